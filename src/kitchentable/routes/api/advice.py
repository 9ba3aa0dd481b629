"""The routes for hints and reviews. Their docstrings are published in the schema."""

from typing import Any

from kitchentable.routes.api import shapes
from kitchentable.routes.request import Request
from kitchentable.routes.route import Routes
from kitchentable.strategy.interface import Hint, values_of
from kitchentable.strategy.review import as_json
from kitchentable.tables import changes
from kitchentable.tables.advice import hint_job, review_job
from kitchentable.tables.table import Table

ROUTES = Routes()


@ROUTES.add("POST /api/tables/{id}/hint", refusals=(409, 429))
async def hint(request: Request, body: shapes.HintRequest) -> shapes.Hint:
    """The value of each of your legal steps, best first. Everybody is shown that you asked, so seq may grow."""
    table = await request.table()
    changes.party_of(table, request.visitor)
    changes.check_current(table, body.seq)
    given = await take_hint(request, table, body.quick)
    reasons = {str(advice.step): table.edition.explain(advice, table.rules, request.words) for advice in given.advice}
    return shapes.Hint(table.seq, given.seat, given.exact, given.unit, values_of(given), reasons)


@ROUTES.add("GET /api/tables/{id}/review", refusals=(409, 429), seat=int, quick=bool)
async def review(request: Request) -> dict[str, Any]:
    """Luck and decisions in a finished game, as `kitchentable review --json` gives them. `seat` defaults to yours."""
    seat, table = request.number("seat"), await request.table()
    job = review_job(table, request.visitor, seat, quick=request.switch("quick"))
    return as_json(await request.host.work(job, request.visitor))


async def take_hint(request: Request, table: Table, quick: bool) -> Hint:
    """That they took it is stored before they see it."""
    state = table.state
    given = await request.host.work(hint_job(table, request.visitor, quick=quick), request.visitor)
    await request.host.change(table, request.visitor, lambda: changes.hint_taken(table, state))
    return given
