"""The daily deal's page: today's game, the streak, and the days gone by."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from litestar import Response, get

from kitchentable.catalog import Edition
from kitchentable.tables.service import Daily
from kitchentable.web.context import tables_of, visitor_of
from kitchentable.web.pages.browser import AnyRequest, page, preferences_of
from kitchentable.web.pages.games import edition_at, notes_of

DAY = timedelta(days=1)


@dataclass(frozen=True)
class Dailies:
    """One browser's daily deals of one game, newest first."""

    history: Sequence[Daily]
    today: Daily | None
    streak: int


def streak(history: Sequence[Daily], today: date) -> int:
    """Days in a row whose deal was played to its end. Today's not having been played yet breaks nothing."""
    finished = {daily.day for daily in history if daily.over}
    last = today if today in finished else today - DAY
    days = 0
    while last - days * DAY in finished:
        days += 1
    return days


async def dailies_of(request: AnyRequest, edition: Edition) -> Dailies:
    history = await tables_of(request).dailies(visitor_of(request), edition.game.name)
    today = preferences_of(request).today
    return Dailies(history, next((daily for daily in history if daily.day == today), None), streak(history, today))


@get("/daily/{game:str}")
async def daily_page(request: AnyRequest, game: str) -> Response[str]:
    edition = edition_at(game)
    dailies = await dailies_of(request, edition)
    return page(
        request, "daily.html", edition=edition, package=edition.package, notes=notes_of(edition), dailies=dailies
    )
