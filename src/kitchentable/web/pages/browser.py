"""What a browser prefers, as its script wrote it into cookies, and the answers that it is sent."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from typing import Any

from litestar import MediaType, Request, Response
from markupsafe import Markup

from kitchentable.web.boards.templating import render
from kitchentable.web.context import words_of

AnyRequest = Request[Any, Any, Any]

PACES = ("normal", "quick", "instant")
# A page holds one visitor's cards and one language.
UNCACHED = {"Cache-Control": "no-store"}
MINUTES_FROM_UTC = {str(minutes): minutes for minutes in range(-12 * 60, 14 * 60 + 1, 15)}


@dataclass(frozen=True)
class Preferences:
    switches: frozenset[str]
    pace: str
    today: date


def preferences_of(request: AnyRequest) -> Preferences:
    cookies = request.cookies
    offset = timedelta(minutes=MINUTES_FROM_UTC.get(cookies.get("utc-offset", ""), 0))
    return Preferences(
        switches=frozenset(cookies.get("switches", "").split(".")),
        pace=cookies["pace"] if cookies.get("pace") in PACES else PACES[0],
        today=(datetime.now(UTC) + offset).date(),
    )


def page(request: AnyRequest, template: str, /, status: int = 200, **context: object) -> Response[str]:
    """Renders a template that extends base.html."""
    html = render(template, words_of(request), request=request, preferences=preferences_of(request), **context)
    return Response(str(html), status_code=status, media_type=MediaType.HTML, headers=UNCACHED)


def fragment(html: Markup) -> Response[dict[str, str]]:
    """Part of a page, for the script to put in place."""
    return Response({"html": str(html)}, status_code=200, headers=UNCACHED)
