"""The table's page, and what its script asks for."""

import msgspec
from markupsafe import Markup

from kitchentable.core.game import Seat
from kitchentable.present.rulebooks.by_game import rulebook
from kitchentable.routes.request import Request
from kitchentable.routes.route import Routes
from kitchentable.screens import updates
from kitchentable.screens.viewer import Viewer

ROUTES = Routes()


async def viewer_of(request: Request, shown: Seat | None = None) -> Viewer:
    table = await request.table()
    presence = request.host.presence(table)
    return Viewer(
        table, presence, request.visitor, request.words, request.preferences, request.addresses, request.links, shown
    )


@ROUTES.add("GET /t/{id}")
async def table_page(request: Request) -> Markup:
    viewer = await viewer_of(request)
    update = updates.opening_page(viewer)
    return request.page(
        "table/page.html",
        table=viewer.table,
        package=viewer.table.edition.package,
        parts={name: Markup(html) for name, html in update.parts.items()},
        shown=update.status,
        status_json=msgspec.json.encode(update.status).decode(),
    )


@ROUTES.add("GET /t/{id}/update")
async def table_update(request: Request) -> updates.Update:
    since, shown, stop, previous = (request.number(name, 0) for name in ("since", "shown", "stop", "previous"))
    viewer, drawn = await viewer_of(request, shown), request.switch("drawn")
    if stop is not None and viewer.table.over:
        return await updates.past(viewer, request.host.pause, stop, previous=previous, drawn=drawn)
    return await updates.present(viewer, request.host.pause, since=since, drawn=drawn)


@ROUTES.add("GET /t/{id}/log")
async def table_log(request: Request) -> dict[str, str]:
    viewer = await viewer_of(request)
    sentences = viewer.sentences(viewer.steps - updates.MOST_STEPS_TOLD, viewer.steps)
    return request.fragment("table/log.html", sentences=sentences)


@ROUTES.add("GET /t/{id}/rules")
async def table_rules(request: Request) -> dict[str, str]:
    table = await request.table()
    book = rulebook(table.edition.package, request.words, table.rules, table.players)
    return request.fragment("rulebook.html", book=book, package=table.edition.package, level=3)
