"""The routes of the API. Their docstrings are published in its schema."""

from typing import Any

import msgspec

from kitchentable.core.errors import Refusal, at, quoted
from kitchentable.core.records import Record
from kitchentable.strategy.review import as_json
from kitchentable.tables import changes
from kitchentable.tables.opening import Wish
from kitchentable.tables.service import CODE_SECONDS, Tables
from kitchentable.tables.table import Table
from kitchentable.tables.visitors import Visitor, key_of, new_token
from kitchentable.web.api import shapes
from kitchentable.web.api.live import live
from kitchentable.web.api.operations import OPERATIONS, AnyRequest, number, operation, query_number
from kitchentable.web.api.schema import schema
from kitchentable.web.api.snapshots import SnapshotJson, snapshot
from kitchentable.web.context import caller_of, tables_of, visitor_of, words_of


@operation("GET /healthz")
async def health(request: AnyRequest) -> shapes.Healthy:
    """Whether the database answers."""
    await tables_of(request).ping()
    return shapes.Healthy()


@operation("GET /api/openapi.json")
async def openapi(request: AnyRequest) -> dict[str, Any]:
    """This schema."""
    return schema()


@operation("POST /api/tables", 201, (429,))
async def create_table(request: AnyRequest, body: shapes.NewTable) -> shapes.Created:
    """Open a table. Play starts once no seat is open."""
    if body.seed is not None and abs(body.seed) > shapes.LARGEST_SEED:
        bounds = {"low": -shapes.LARGEST_SEED, "high": shapes.LARGEST_SEED, "found": quoted(body.seed)}
        raise at("seed", Refusal("expected a whole number from {low} to {high}, not {found}.", **bounds))
    wish = Wish(body.game, body.seats, body.rules or {}, body.seed, body.companion, body.name or "", body.names)
    token, keys = _new_keys(request)
    return shapes.Created((await tables_of(request).create(wish, visitor_of(request), keys)).id, token)


@operation("POST /api/records", 201, (429,), name=str)
async def upload_record(request: AnyRequest, body: bytes) -> shapes.Created:
    """Open a table where a record stops. The token plays every seat."""
    token, keys = _new_keys(request)
    name = request.query_params.get("name", "")
    return shapes.Created(
        (await tables_of(request).create_from_record(body, name, visitor_of(request), keys)).id, token
    )


@operation("POST /api/dailies", 201, (429,))
async def open_daily(request: AnyRequest, body: shapes.NewDaily) -> shapes.Created:
    """Open the daily deal, or find the first attempt at it. Send the same token every day to keep a history."""
    caller = caller_of(request)
    token = caller.token or new_token()
    table = await tables_of(request).daily(body.game, body.date, body.name, caller.visitor, key_of(token))
    # A page's script is never shown the cookie.
    return shapes.Created(table.id, "" if caller.by_cookie else token)


@operation("POST /api/claims", 201, (404, 409, 429))
async def claim_seat(request: AnyRequest, body: shapes.Claim) -> shapes.Created:
    """Take the seats that a one-time code stands for."""
    token, keys = _new_keys(request)
    return shapes.Created((await tables_of(request).claim(body.code, visitor_of(request), keys)).id, token)


@operation("GET /api/tables/{id}", since=int)
async def read_table(request: AnyRequest) -> SnapshotJson:
    """The table, with the asker's events after the seq `since`."""
    since, table = query_number(request, "since"), await _table(request)
    tables_of(request).look(table, visitor_of(request))
    return snapshot(table, visitor_of(request), since)


@operation("DELETE /api/tables/{id}", 204)
async def delete_table(request: AnyRequest) -> None:
    """Delete the table for everybody. Only its host can."""
    await tables_of(request).delete(await _table(request), visitor_of(request))


@operation("POST /api/tables/{id}/join", 201, (409,))
async def join_table(request: AnyRequest, body: shapes.Named) -> shapes.Joined:
    """Take the first open seat."""
    table, (token, keys) = await _table(request), _new_keys(request)
    await tables_of(request).change(table, visitor_of(request), lambda: changes.join(table, keys, body.name))
    return shapes.Joined(token, table.owned(visitor_of(request)._replace(key=keys[0]))[0])


@operation("POST /api/tables/{id}/moves", refusals=(409,))
async def move(request: AnyRequest, body: shapes.Move) -> SnapshotJson:
    """Take a step. The answer comes once it is stored, and has its events."""
    return await make_move(tables_of(request), request.path_params["id"], visitor_of(request), body)


async def make_move(tables: Tables, table_id: str, visitor: Visitor, body: shapes.Move) -> SnapshotJson:
    table = await tables.get(table_id, body.seq)
    await tables.change(table, visitor, lambda: changes.move(table, visitor, body.seq, body.step))
    return snapshot(table, visitor, body.seq)


@operation("POST /api/tables/{id}/undo", refusals=(409, 429))
async def undo(request: AnyRequest, body: shapes.At) -> SnapshotJson:
    """Take back your last move, while nothing has been revealed and nobody has acted since."""
    table, visitor = await _table(request, body.seq), visitor_of(request)
    await tables_of(request).change(table, visitor, lambda: changes.undo(table, visitor, body.seq))
    return snapshot(table, visitor, body.seq)


@operation("GET /api/tables/{id}/record", refusals=(403,))
async def read_record(request: AnyRequest) -> Record:
    """The game as a record. Refused while that would show another seat's secret."""
    return (await _table(request)).record(visitor_of(request))


@operation("GET /api/tables/{id}/rules")
async def read_rules(request: AnyRequest) -> dict[str, Any]:
    """Every option of the table, with the card pack that snapshots leave out."""
    rules: dict[str, Any] = msgspec.json.decode((await _table(request)).ruleset.body)
    return rules


@operation("POST /api/tables/{id}/bots", refusals=(409,))
async def fill_seats(request: AnyRequest, body: shapes.WhichBot) -> SnapshotJson:
    """Give every open seat to a bot. For the host, or for any player while the host is not connected."""
    return await _change(request, changes.fill, body.bot)


@operation("POST /api/tables/{id}/seats/{seat}/name", refusals=(429,))
async def rename(request: AnyRequest, body: shapes.Named) -> SnapshotJson:
    """Rename your own seat."""
    return await _change(request, changes.rename, _seat(request), body.name)


@operation("POST /api/tables/{id}/seats/{seat}/hand-over", refusals=(409, 429))
async def hand_over(request: AnyRequest, body: shapes.WhichBot) -> SnapshotJson:
    """Let a bot play your own seat, or that of a player who is not connected."""
    return await _change(request, changes.hand_over, _seat(request), body.bot)


@operation("POST /api/tables/{id}/seats/{seat}/take-back")
async def take_back(request: AnyRequest) -> SnapshotJson:
    """Take your seat back from its bot."""
    return await _change(request, changes.take_back, _seat(request))


@operation("POST /api/tables/{id}/seats/{seat}/code", 201, (409,))
async def issue_code(request: AnyRequest) -> shapes.Code:
    """A one-time code that moves your own seats to another device, or lets an absent player back in from a new one."""
    code = await tables_of(request).issue_code(await _table(request), visitor_of(request), _seat(request))
    return shapes.Code(code, CODE_SECONDS)


@operation("POST /api/tables/{id}/rematch", 201, (409, 429))
async def rematch(request: AnyRequest, body: shapes.Rematch) -> shapes.Following:
    """Open the next table for the same people. Whoever asks second is given the same one."""
    following = await tables_of(request).rematch(await _table(request), visitor_of(request), body.same_deal)
    return shapes.Following(following)


@operation("POST /api/tables/{id}/signals", 204, (429,))
async def signal(request: AnyRequest, body: shapes.NewSignal) -> None:
    """React, or point at something. Sockets that asked for presence get it; it is not stored."""
    if (body.reaction is None) == (body.point is None):
        raise Refusal("Send either a reaction or something to point at.")
    tables_of(request).signal(await _table(request), visitor_of(request), body.reaction, body.point)


@operation("POST /api/tables/{id}/hint", refusals=(409, 429))
async def hint(request: AnyRequest, body: shapes.At) -> shapes.Hint:
    """The value of each of your legal steps, best first. Everybody is shown that you asked, so seq may grow."""
    table, visitor, words = await _table(request), visitor_of(request), words_of(request)
    changes.party_of(table, visitor)
    changes.check_current(table, body.seq)
    given = await tables_of(request).advice.hint(table, visitor)
    values = {str(advice.step): advice.value for advice in given.advice}
    reasons = {str(advice.step): table.edition.explain(advice, table.rules, words) for advice in given.advice}
    return shapes.Hint(table.seq, given.seat, given.exact, given.unit, values, reasons)


@operation("GET /api/tables/{id}/review", refusals=(409, 429), seat=int)
async def review(request: AnyRequest) -> dict[str, Any]:
    """Luck and decisions in a finished game, as `kitchentable review --json` gives them. `seat` defaults to yours."""
    seat, table, visitor = query_number(request, "seat"), await _table(request), visitor_of(request)
    seat = next(iter(table.owned(visitor)), 0) if seat is None else seat
    return as_json(await tables_of(request).advice.review(table, visitor, seat))


async def _table(request: AnyRequest, at_seq: int | None = None) -> Table:
    return await tables_of(request).get(request.path_params["id"], at_seq)


def _seat(request: AnyRequest) -> int:
    return number("seat", request.path_params["seat"])


async def _change(request: AnyRequest, change: Any, *arguments: object) -> SnapshotJson:
    table, visitor = await _table(request), visitor_of(request)
    before = table.seq
    await tables_of(request).change(table, visitor, lambda: change(table, visitor, *arguments))
    return snapshot(table, visitor, before)


def _new_keys(request: AnyRequest) -> tuple[str, list[str]]:
    """A token for new seats, and the keys to them: its own, after the cookie's if one of our pages is asking."""
    token, caller = new_token(), caller_of(request)
    browser = caller.visitor.key if caller.by_cookie and "origin" in request.headers else None
    return token, [key for key in (browser, key_of(token)) if key]


ROUTES = [*(declared.handler() for declared in OPERATIONS), live]
