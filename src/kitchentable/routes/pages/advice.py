"""A hint and the review, as the table's page shows them."""

from bisect import bisect_left

from kitchentable.routes.api import shapes
from kitchentable.routes.api.advice import take_hint
from kitchentable.routes.pages.table import viewer_of
from kitchentable.routes.request import Request
from kitchentable.routes.route import Routes
from kitchentable.screens.figures import Scale, graph_of, main_cause, rounded_parts
from kitchentable.screens.updates import stops_of
from kitchentable.tables.advice import review_job
from kitchentable.tables.errors import Conflict

ROUTES = Routes()


@ROUTES.add("POST /t/{id}/hint")
async def hint(request: Request, body: shapes.At) -> dict[str, str]:
    viewer, language = await viewer_of(request), request.words.language
    # A hint speaks of a hand, which on a shared device may by now be somebody else's.
    if viewer.table.kept_since(body.seq) != viewer.steps:
        raise Conflict("The game has moved on. Ask again.")
    given = await take_hint(request, viewer.table)
    scale, odds = Scale(given.unit, language, places=2), Scale("chance", language)
    return request.fragment("table/hint.html", viewer=viewer, hint=given, scale=scale, odds=odds)


@ROUTES.add("GET /t/{id}/review")
async def review(request: Request) -> dict[str, str]:
    viewer = await viewer_of(request)
    table, words = viewer.table, viewer.words
    reviewed = await request.host.work(review_job(table, viewer.visitor, request.number("seat")), viewer.visitor)
    scale, stops = Scale(reviewed.unit, words.language), stops_of(viewer)
    parts = rounded_parts(reviewed, scale)

    def moment(steps: int) -> str:
        summary = table.game.summary(table.history.state_at(steps))
        return viewer.captions.moment(summary, table.rules, words, viewer.telling.nocturnal)

    return request.fragment(
        "table/review.html",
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
