"""A hint and the review, as the table's page shows them.

The page asks for a quick one first. If a better one is worth waiting for, that answer says so, and the page asks again.
"""

from bisect import bisect_left

from kitchentable.routes.api import shapes
from kitchentable.routes.api.advice import take_hint
from kitchentable.routes.pages.table import viewer_of
from kitchentable.routes.request import Request
from kitchentable.routes.route import Routes
from kitchentable.screens.figures import Scale, graph_of, main_cause, rounded_parts
from kitchentable.screens.updates import stops_of
from kitchentable.strategy.review import no_review
from kitchentable.tables.advice import hint_job, review_job
from kitchentable.tables.errors import Conflict

ROUTES = Routes()


@ROUTES.add("POST /t/{id}/hint")
async def hint(request: Request, body: shapes.At) -> dict[str, str]:
    viewer, language, quick = await viewer_of(request), request.words.language, request.switch("quick")
    # A hint speaks of a hand, which on a shared device may by now be somebody else's.
    if viewer.table.kept_since(body.seq) != viewer.steps:
        raise Conflict("The game has moved on. Ask again.")
    refining = quick and hint_job(viewer.table, viewer.visitor, quick=False).compiles
    given = await take_hint(request, viewer.table, quick)
    scale = given.unit and Scale(given.unit, language, places=2)
    return request.fragment("table/hint.html", viewer=viewer, hint=given, scale=scale, refining=refining)


@ROUTES.add("GET /t/{id}/review")
async def review(request: Request) -> dict[str, str]:
    viewer = await viewer_of(request)
    table, words = viewer.table, viewer.words
    seat, quick = request.number("seat"), request.switch("quick")
    if not table.ruleset.has_expert:
        return request.fragment("table/no-review.html", reason=words.refusal(no_review()))
    job = review_job(table, viewer.visitor, seat, quick=quick)
    if quick and job.compiles:
        return request.fragment("table/no-review.html", reason="")
    reviewed = await request.host.work(job, viewer.visitor)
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
        refining=quick and review_job(table, viewer.visitor, seat, quick=False).compiles,
        stops=[bisect_left(stops, mistake.steps) for mistake in reviewed.mistakes],
    )
