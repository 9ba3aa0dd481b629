"""The table's page, and what its script asks for."""

from typing import Annotated

import msgspec
from litestar import Response, get, post
from litestar.params import Parameter
from markupsafe import Markup

from kitchentable.core.game import Seat
from kitchentable.present.rulebooks.book import rulebook
from kitchentable.tables.service import CODE_SECONDS
from kitchentable.web.boards.templating import WEB, render
from kitchentable.web.context import tables_of, visitor_of, words_of
from kitchentable.web.pages import updates
from kitchentable.web.pages.browser import UNCACHED, AnyRequest, fragment, page, preferences_of
from kitchentable.web.pages.invitation import addresses_of
from kitchentable.web.pages.viewer import Viewer

Count = Annotated[int | None, Parameter(ge=0)]


async def viewer_of(request: AnyRequest, table_id: str, shown: Seat | None = None) -> Viewer:
    table = await tables_of(request).get(table_id)
    return Viewer(table, visitor_of(request), words_of(request), preferences_of(request), shown)


@get("/t/{table_id:str}")
async def table_page(request: AnyRequest, table_id: str) -> Response[str]:
    viewer = await viewer_of(request, table_id)
    update = updates.opening_page(viewer, addresses_of(request))
    package = viewer.table.edition.package
    return page(
        request,
        "table/page.html",
        table=viewer.table,
        package=package,
        has_script=(WEB / "static" / package / "board.js").exists(),
        parts={name: Markup(html) for name, html in update.parts.items()},
        shown=update.status,
        status_json=msgspec.json.encode(update.status).decode(),
    )


@get("/t/{table_id:str}/update")
async def table_update(
    request: AnyRequest,
    table_id: str,
    since: Count = None,
    shown: Count = None,
    stop: Count = None,
    previous: Count = None,
    drawn: bool = False,
) -> Response[updates.Update]:
    viewer = await viewer_of(request, table_id, shown)
    addresses = addresses_of(request)
    if stop is not None and viewer.table.over:
        update = await updates.past(viewer, addresses, stop, previous=previous, drawn=drawn)
    else:
        update = await updates.present(viewer, addresses, since=since, drawn=drawn)
    return Response(update, headers=UNCACHED)


@get("/t/{table_id:str}/log")
async def table_log(request: AnyRequest, table_id: str) -> Response[dict[str, str]]:
    viewer = await viewer_of(request, table_id)
    sentences = viewer.sentences(viewer.steps - updates.MOST_STEPS_TOLD, viewer.steps)
    return fragment(render("table/log.html", viewer.words, sentences=sentences))


@get("/t/{table_id:str}/rules")
async def table_rules(request: AnyRequest, table_id: str) -> Response[dict[str, str]]:
    table, words = await tables_of(request).get(table_id), words_of(request)
    package = table.edition.package
    book = rulebook(package, words, table.rules, table.players)
    return fragment(render("rulebook.html", words, book=book, package=package, level=3))


@post("/t/{table_id:str}/seats/{seat:int}/code")
async def seat_code(request: AnyRequest, table_id: str, seat: int) -> Response[dict[str, str]]:
    tables = tables_of(request)
    code = await tables.issue_code(await tables.get(table_id), visitor_of(request), seat)
    context = {"code": code, "minutes": CODE_SECONDS // 60, "addresses": addresses_of(request)}
    return fragment(render("table/seat-code.html", words_of(request), **context))
