"""The front page, the list of a browser's games, and the rules."""

from typing import Annotated

from litestar import Response, get
from litestar.params import Parameter

from kitchentable.catalog import EDITIONS
from kitchentable.present.rulebooks.book import rulebook
from kitchentable.web.context import tables_of, visitor_of, words_of
from kitchentable.web.pages.browser import AnyRequest, page
from kitchentable.web.pages.daily import dailies_of
from kitchentable.web.pages.games import edition_at, notes_of
from kitchentable.web.pages.names import names_of

ON_THE_FRONT_PAGE = 3
ON_A_PAGE = 20


@get("/")
async def front_page(request: AnyRequest) -> Response[str]:
    visitor = visitor_of(request)
    return page(
        request,
        "front.html",
        boxes=[(edition, await dailies_of(request, edition)) for edition in EDITIONS.values()],
        tables=await tables_of(request).of_visitor(visitor, over=False, limit=ON_THE_FRONT_PAGE),
        visitor=visitor,
        notes_of=notes_of,
        names_of=names_of,
    )


@get("/games")
async def games_page(
    request: AnyRequest, finished: bool = False, skip: Annotated[int, Parameter(ge=0, le=1_000_000)] = 0
) -> Response[str]:
    visitor = visitor_of(request)
    tables = await tables_of(request).of_visitor(visitor, over=finished, limit=ON_A_PAGE + 1, offset=skip)
    return page(
        request,
        "games.html",
        tables=tables[:ON_A_PAGE],
        finished=finished,
        older=skip + ON_A_PAGE if len(tables) > ON_A_PAGE else None,
        visitor=visitor,
        notes_of=notes_of,
        names_of=names_of,
    )


@get("/rules/{game:str}")
async def rules_page(request: AnyRequest, game: str) -> Response[str]:
    edition = edition_at(game)
    book = rulebook(edition.package, words_of(request), edition.game.rules(1, {}))
    return page(request, "rules.html", game=game, package=edition.package, book=book)
