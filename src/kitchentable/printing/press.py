"""Makes the PDF. Python decides every word and number; the typst templates only lay them out."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any, Protocol

import msgspec
import noto_cjk_sans_jp_bold
import noto_cjk_sans_jp_regular
from msgspec import Struct

from kitchentable.catalog import edition
from kitchentable.core.errors import at
from kitchentable.core.shapes import unknown
from kitchentable.present.art import picture, pictures
from kitchentable.present.rulebooks.by_game import rulebook
from kitchentable.present.words import Words, words
from kitchentable.printing import laundry, newyear
from kitchentable.printing.ink import paled

TEMPLATES = Path(__file__).parent / "templates"
FONTS = [Path(str(font.FONT_PATH)).parent for font in (noto_cjk_sans_jp_regular, noto_cjk_sans_jp_bold)]
# Our names, and typst's.
PAPERS = {"a4": "a4", "letter": "us-letter"}


class Order(Struct, frozen=True):
    language: str = "en"
    paper: str = "a4"
    low_ink: bool = False


class _Box(Protocol):
    """What a game has on paper, besides its rulebook."""

    @property
    def VIVID(self) -> tuple[str, ...]: ...

    def components(self, words: Words, rules: Any, named: Collection[str]) -> dict[str, object]: ...


_BOXES: dict[str, _Box] = {"laundry": laundry, "newyear": newyear}


def print_edition(game: str, options: Mapping[str, object], order: Order) -> bytes:
    """The whole game, for any number of players, with `options` as its house rules."""
    # The server imports this module, but only its workers print.
    import typst

    if order.paper not in PAPERS:
        raise at("paper", unknown(order.paper, PAPERS))
    chosen, spoken = edition(game), words(order.language)
    rules, box = chosen.game.rules(1, options), _BOXES[chosen.package]
    art = {name: picture(chosen.package, name) for name in pictures(chosen.package)}
    if order.low_ink:
        art |= {name: paled(markup) for name, markup in art.items() if not name.startswith(box.VIVID)}
    data = {
        "language": order.language,
        "paper": PAPERS[order.paper],
        "low_ink": order.low_ink,
        "art": art,
        "book": rulebook(chosen.package, spoken, rules, named=options),
        "labels": _labels(spoken),
        "game": box.components(spoken, rules, options),
    }
    # The texts travel as JSON and are never evaluated, so a pack's `#` or `$` is only ever a character.
    return typst.compile(
        TEMPLATES / f"{chosen.package}.typ",
        font_paths=FONTS,
        # So that every machine prints the same, one without Japanese fonts too.
        ignore_system_fonts=True,
        sys_inputs={"edition": msgspec.json.encode(data).decode()},
        pdf_tags=False,
    )


def _labels(spoken: Words) -> dict[str, object]:
    # Only the layout knows its page numbers, so the template fills these in.
    pages = {name: f"{{{name}}}" for name in ("last", "next", "end")}
    return {
        "edition": spoken.say_in("paper", "Print and play"),
        "players": spoken.say_in("paper", "1 to 6 players"),
        "making": spoken.say_in("paper", "Making your copy"),
        "steps": [
            (
                spoken.say("Print at actual size."),
                spoken.say(
                    "The ruler on each sheet should measure 10 cm. If your printer shrinks it a little, everything "
                    "still fits together, as long as all pages shrink alike."
                ),
            ),
            (
                spoken.say("Pages 1–{last}: double-sided.", **pages),
                spoken.say(
                    "Flip on the long edge, and each back lands behind its card. With a one-sided printer, glue "
                    "each page of backs behind the page before it."
                ),
            ),
            (
                spoken.say("Pages {next}–{end}: single-sided.", **pages),
                spoken.say("Thick paper is best, or glue the sheets to a cereal box."),
            ),
            (
                spoken.say("Cut from cross to cross."),
                spoken.say("Cut on the front, along the marks. Dashed lines are for folding. Leave the boards whole."),
            ),
            (
                spoken.say("Find a pencil."),
                spoken.say("Everything else is here, even a paper die, though a real one rolls better."),
            ),
        ],
        "contents": spoken.say_in("paper", "In this edition"),
        "page": spoken.say_in("paper", "Page"),
        "rules": spoken.say_in("paper", "Rules"),
        "notes": spoken.say_in("paper", "Notes and memorable games"),
        "backs": spoken.say_in("paper", "Backs"),
        "ruler": spoken.say_in("paper", "10 cm"),
        "die": spoken.say("Cut round the die, fold it, and glue the tabs inside."),
        "credit": spoken.say("Made with kitchentable. The Japanese and Russian texts are model-written."),
    }
