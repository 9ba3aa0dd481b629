"""The expert's say at a table: hints, the review, and its own game on the daily deal."""

from bisect import bisect_left

from litestar import Response, get, post
from msgspec import Struct

from kitchentable.core.errors import Refusal
from kitchentable.tables.errors import Conflict
from kitchentable.web.boards.templating import render
from kitchentable.web.context import tables_of
from kitchentable.web.pages.browser import AnyRequest, fragment
from kitchentable.web.pages.daily import streak
from kitchentable.web.pages.figures import Scale, graph_of, main_cause, shares
from kitchentable.web.pages.invitation import addresses_of
from kitchentable.web.pages.table import Count, viewer_of
from kitchentable.web.pages.updates import stops_of


class HintRequest(Struct):
    seq: int


@post("/t/{table_id:str}/hint")
async def hint(request: AnyRequest, table_id: str, data: HintRequest) -> Response[dict[str, str]]:
    viewer = await viewer_of(request, table_id)
    # A hint speaks of a hand, which on a shared device may by now be somebody else's.
    if viewer.table.kept_since(data.seq) != viewer.steps:
        raise Conflict("The game has moved on. Ask again.")
    given = await tables_of(request).advice.hint(viewer.table, viewer.visitor)
    scale = Scale(given.unit, viewer.words.language, places=2)
    odds = Scale("chance", viewer.words.language)
    return fragment(render("table/hint.html", viewer.words, viewer=viewer, hint=given, scale=scale, odds=odds))


@get("/t/{table_id:str}/review")
async def review(request: AnyRequest, table_id: str, seat: Count = None) -> Response[dict[str, str]]:
    viewer = await viewer_of(request, table_id)
    table, words = viewer.table, viewer.words
    seat = min(viewer.owned, default=0) if seat is None else seat
    reviewed = await tables_of(request).advice.review(table, viewer.visitor, seat)
    scale, stops = Scale(reviewed.unit, words.language), stops_of(viewer)
    parts = shares(reviewed, scale)

    def moment(steps: int) -> str:
        summary = table.game.summary(table.line.state_at(steps))
        return viewer.notes.moment(summary, table.rules, words, viewer.telling.nocturnal)

    return fragment(
        render(
            "table/review.html",
            words,
            viewer=viewer,
            review=reviewed,
            scale=scale,
            fine_scale=Scale(reviewed.unit, words.language, places=2),
            parts=parts,
            main_cause=main_cause(parts),
            graph=graph_of(reviewed, scale),
            moment=moment,
            stops=[bisect_left(stops, mistake.steps) for mistake in reviewed.mistakes],
        )
    )


@get("/t/{table_id:str}/daily")
async def daily_result(request: AnyRequest, table_id: str) -> Response[dict[str, str]]:
    viewer = await viewer_of(request, table_id)
    table, words, notes = viewer.table, viewer.words, viewer.notes
    if table.daily is None or not table.over:
        raise Refusal("This is not a finished daily deal.")
    expert = await tables_of(request).advice.daily(table.game.name, table.daily, viewer.visitor)
    history = await tables_of(request).dailies(viewer.visitor, table.game.name)
    played = (table.scores[0], bool(table.winners), table.game.summary(table.state))
    return fragment(
        render(
            "table/daily.html",
            words,
            viewer=viewer,
            table=table,
            result=notes.result(*played, words),
            experts_result=notes.result(*expert, words),
            lead=notes.merit(*played) - notes.merit(*expert),
            streak=streak(history, viewer.preferences.today),
            link=addresses_of(request).link(f"/daily/{table.game.name}"),
        )
    )
