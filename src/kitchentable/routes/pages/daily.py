"""The daily deal's page, and the result beside the expert's at the end of a deal."""

from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from kitchentable.catalog import Edition
from kitchentable.core.errors import Refusal
from kitchentable.routes.pages.table import viewer_of
from kitchentable.routes.request import Request
from kitchentable.routes.route import Routes
from kitchentable.screens.captions.by_game import captions_of
from kitchentable.strategy.daily import Result, frozen_result
from kitchentable.tables.daily import Attempt, attempt_on, experts_job, streak

ROUTES = Routes()


@dataclass(frozen=True)
class Dailies:
    """One browser's daily deals of one game, newest first."""

    history: Sequence[Attempt]
    today: Attempt | None
    streak: int


async def dailies_of(request: Request, edition: Edition) -> Dailies:
    history, today = await request.host.attempts_of(request.visitor, edition.game.name), request.preferences.today
    return Dailies(history, attempt_on(today, history), streak(history, today))


@ROUTES.add("GET /daily/{game}")
async def daily_page(request: Request) -> Markup:
    edition = request.edition
    dailies = await dailies_of(request, edition)
    return request.page(
        "daily.html", edition=edition, package=edition.package, captions=captions_of(edition), dailies=dailies
    )


@ROUTES.add("GET /t/{id}/daily")
async def daily_result(request: Request) -> dict[str, str]:
    viewer = await viewer_of(request)
    table, captions, game = viewer.table, viewer.captions, viewer.table.game.name
    if table.daily is None or not table.over:
        raise Refusal("This is not a finished daily deal.")
    played = Result(table.scores[0], bool(table.winners), table.game.summary(table.state))
    expert = frozen_result(game, table.daily) or await request.host.work(
        experts_job(game, table.daily), request.visitor
    )
    return request.fragment(
        "table/daily.html",
        viewer=viewer,
        table=table,
        result=captions.result(*played, request.words),
        experts_result=captions.result(*expert, request.words),
        lead=captions.merit(*played) - captions.merit(*expert),
        streak=(await dailies_of(request, table.edition)).streak,
        link=request.links.to(f"daily/{game}"),
    )
