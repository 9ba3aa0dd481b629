"""New tables, before they are stored: from a request, a record, or a finished table."""

import datetime
import time
from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from kitchentable.catalog import edition
from kitchentable.core.errors import Refusal, at
from kitchentable.core.match import check_players, replay
from kitchentable.core.records import decode_record
from kitchentable.core.shapes import item_place, unknown
from kitchentable.strategy.interface import BOTS
from kitchentable.tables.entries import HOST, Seat, Seated, Setup
from kitchentable.tables.errors import Conflict
from kitchentable.tables.line import play_on, take, written
from kitchentable.tables.rulesets import Ruleset, ruleset
from kitchentable.tables.table import Table
from kitchentable.tables.visitors import new_table_id, tidy_name

SEAT_KINDS = ("me", "open", *(f"bot:{bot}" for bot in BOTS))


class Wish(Struct, frozen=True):
    """The table that a host asks for. `names` go by seat; `name` is for the first of the host's own."""

    game: str
    seats: Sequence[str]
    rules: Mapping[str, object] = {}
    seed: int | None = None
    companion: bool = False
    name: str = ""
    names: Sequence[str] = ()
    daily: datetime.date | None = None


def wished_for(wish: Wish, keys: Sequence[str]) -> Table:
    kind, players = edition(wish.game), len(wish.seats)
    check_players(players)
    seats = _seats(wish)
    if wish.companion and wish.seed is not None:
        raise Refusal("A companion table takes its cards and dice from you, so it cannot have a seed.")
    rules = ruleset(kind, players, kind.game.rules(players, wish.rules))
    table = _table(rules, Setup(players, wish.seed, wish.companion, wish.daily))
    if table.seeded and any(seat.open for seat in seats):
        opening = play_on(table.game, table.state, table.chance)
        if any(table.game.keeping_secrets(frame.after) for frame in opening):
            raise Refusal(
                "Whoever knows the seed knows every hand, so a seeded table with an open seat cannot have "
                "prediction cards."
            )
    return _seat(table, seats, dict.fromkeys(keys, HOST))


def from_record(data: bytes, name: str, keys: Sequence[str]) -> Table:
    """Whoever brings a record has seen all that is in it, so they play every seat."""
    record = decode_record(data)
    kind = edition(record.game)
    match = replay(kind.game, record)
    table = _table(ruleset(kind, match.players, match.rules), Setup(match.players))
    table.line.extend(take(table.game, table.state, match.steps))
    return _seat(table, _seats(Wish(record.game, ["me"] * match.players, name=name)), dict.fromkeys(keys, HOST))


def rematch_of(table: Table, same_deal: bool) -> Table:
    if same_deal and not table.seeded:
        raise Conflict("This table had no seed, so its deal cannot be repeated.")
    setup = Setup(table.players, table.seed if same_deal else None, table.companion)
    return _seat(_table(table.ruleset, setup), table.seats, table.keys)


def _table(rules: Ruleset, setup: Setup) -> Table:
    return Table(new_table_id(), rules, setup, int(time.time()))


def _seat(table: Table, seats: tuple[Seat, ...], keys: dict[str, int]) -> Table:
    frames = [] if any(seat.open for seat in seats) else play_on(table.game, table.state, table.chance)
    table.apply(Seated(seats, keys, written(frames)), frames)
    return table


def _seats(wish: Wish) -> tuple[Seat, ...]:
    seats, spare_name = [], tidy_name(wish.name)
    for number, kind in enumerate(wish.seats):
        if kind not in SEAT_KINDS:
            raise at(item_place("seats", number), unknown(kind, SEAT_KINDS))
        seat = Seat(party=HOST) if kind == "me" else Seat(bot=kind.partition(":")[2] or None)
        if kind == "me":
            name = tidy_name(wish.names[number]) if number < len(wish.names) else ""
            seat, spare_name = replace(seat, name=name or spare_name), ""
        seats.append(seat)
    return tuple(seats)
