"""Setting up a table: from the form, or from the deal of a finished one."""

from typing import Annotated

import msgspec
from litestar import Response, get, post
from litestar.params import Parameter

from kitchentable.core.errors import Refusal
from kitchentable.core.game import MOST_PLAYERS
from kitchentable.core.match import check_players
from kitchentable.present.players import BOT_NAMES
from kitchentable.tables.errors import Forbidden
from kitchentable.tables.opening import Wish
from kitchentable.web.api.operations import number
from kitchentable.web.api.shapes import LARGEST_SEED
from kitchentable.web.context import tables_of, visitor_of, words_of
from kitchentable.web.pages.browser import AnyRequest, page
from kitchentable.web.pages.games import edition_at
from kitchentable.web.pages.house_rules import house_rules_fields, read_house_rules


@get("/new/{game:str}")
async def new_table_page(
    request: AnyRequest, game: str, players: Annotated[int, Parameter(ge=1, le=MOST_PLAYERS)] = 2
) -> Response[str]:
    edition = edition_at(game)
    return page(
        request,
        "new.html",
        edition=edition,
        package=edition.package,
        players=players,
        most_players=MOST_PLAYERS,
        bot_names=BOT_NAMES,
        house_rules=house_rules_fields(edition, words_of(request)),
    )


@post("/new/{game:str}")
async def new_table(request: AnyRequest, game: str) -> dict[str, str]:
    edition, visitor, words = edition_at(game), visitor_of(request), words_of(request)
    if visitor.key is None:
        raise Forbidden("This browser keeps no cookies, so it cannot keep a seat.")
    form = await request.form()
    players = number("players", str(form.get("players", "")))
    check_players(players)
    kinds = [str(form.get(f"seat-{seat}", "")) for seat in range(players)]
    wish = Wish(
        game,
        seats=[f"bot:{form.get(f'bot-{seat}')}" if kind == "bot" else kind for seat, kind in enumerate(kinds)],
        names=[str(form.get(f"name-{seat}", "")) for seat in range(players)],
        rules=await read_house_rules(form, edition, players, words),
        seed=_seed(str(form.get("seed", ""))),
        companion="companion" in form,
    )
    return {"id": (await tables_of(request).create(wish, visitor, [visitor.key])).id}


def _seed(typed: str) -> int | None:
    if not typed.strip():
        return None
    try:
        seed = int(typed)
    except ValueError:
        seed = None
    if seed is None or abs(seed) > LARGEST_SEED:
        raise Refusal("A seed is a whole number of up to 19 digits, such as 2024.")
    return seed


@get("/t/{table_id:str}/deal")
async def deal_page(request: AnyRequest, table_id: str) -> Response[str]:
    """Offers a finished table's deal afresh, and shows nothing of how it went."""
    table = await tables_of(request).get(table_id)
    if not (table.over and table.seeded):
        raise Forbidden("A deal can be passed on once its game is over, if it was dealt from a seed.")
    first = next((number for number, seat in enumerate(table.seats) if seat.party is not None), 0)
    order = {
        "game": table.game.name,
        "seats": ["me" if n == first else f"bot:{seat.bot or 'normal'}" for n, seat in enumerate(table.seats)],
        "rules": table.rules,
        "seed": table.seed,
    }
    return page(
        request, "deal.html", table=table, package=table.edition.package, order=msgspec.json.encode(order).decode()
    )
