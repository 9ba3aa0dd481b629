"""Jinja, set up once for each language."""

from functools import cache, partial
from pathlib import Path

from babel.dates import format_date
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from kitchentable.present.art import picture
from kitchentable.present.words import LANGUAGES, Words, words

WEB = Path(__file__).parent.parent


def art_url(package: str, name: str) -> str:
    return f"/art/{package}/{name}.svg"


def _inline_picture(package: str, name: str) -> Markup:
    return Markup(picture(package, name))


@cache
def _environment(language: str) -> Environment:
    environment = Environment(
        loader=FileSystemLoader([WEB / "templates", WEB / "boards", WEB]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    spoken = words(language)
    environment.globals.update(
        say=spoken.say,
        say_n=spoken.say_n,
        say_in=spoken.say_in,
        pick=spoken.pick,
        words=spoken,
        languages=LANGUAGES,
        art_url=art_url,
        picture=_inline_picture,
    )
    environment.filters["day"] = partial(format_date, format="long", locale=language)
    return environment


def render(template: str, spoken: Words, /, **context: object) -> Markup:
    """`template` is a path under web/templates, web/boards or web."""
    return Markup(_environment(spoken.language).get_template(template).render(context))
