"""The tables that this server has in memory, kept in step with the database.

Memory changes only after the database has, so nobody is ever shown a move that a crash could take back.
"""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Sequence
from typing import NamedTuple
from weakref import WeakValueDictionary

import msgspec
from sqlalchemy import Connection

from kitchentable.catalog import edition
from kitchentable.core.game import Over
from kitchentable.tables import rulesets
from kitchentable.tables.entries import Entry, Outcome, Seated, Setup, Undone, decode_entry, stored
from kitchentable.tables.errors import Conflict, NotFound
from kitchentable.tables.line import Frame
from kitchentable.tables.storage import queries
from kitchentable.tables.storage.news import Changed
from kitchentable.tables.storage.store import Beaten, Store
from kitchentable.tables.table import Table
from kitchentable.tables.visitors import TABLE_ID

IDLE_BYTES = 64 * 2**20

Work = Callable[[Connection], None]


class Change(NamedTuple):
    """An entry to store, its steps worked out, and whatever else must happen in the same transaction."""

    entry: Entry
    frames: Sequence[Frame] = ()
    also: Work | None = None


def no_such_table() -> NotFound:
    return NotFound("There is no such table. It may have been deleted, or the link may be cut short.")


class Shelf:
    def __init__(self, store: Store, changed: Callable[[Table, bool], None], idle_bytes: int = IDLE_BYTES) -> None:
        """`changed` hears of each change to a table, and whether its seating may be part of it."""
        self._store, self._changed, self._room = store, changed, idle_bytes
        # One object for each table while anything uses it; beyond that, only the recently used are held.
        self.loaded: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._recent: OrderedDict[str, tuple[Table, int]] = OrderedDict()
        self._loading: dict[str, asyncio.Task[Table]] = {}

    async def get(self, table_id: str, at: int | None = None) -> Table:
        """The table as the database has it. A change made `at` the seq in memory needs no read: its write will tell."""
        table = self.loaded.get(table_id)
        if table is None:
            if not TABLE_ID.fullmatch(table_id):
                raise no_such_table()
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            table = await asyncio.shield(self._loading[table_id])
        elif table.seq != at:
            await self.catch_up(table)
        self._hold(table)
        return table

    async def add(self, table: Table, also: Work | None = None) -> None:
        """Stores a table that has its first entry."""
        insert = insertion(table)

        def work(connection: Connection) -> None:
            insert(connection)
            if also is not None:
                also(connection)

        await self._store.write(work)
        self._hold(self.loaded.setdefault(table.id, table))

    async def change(self, table: Table, decide: Callable[[], Change | None]) -> None:
        """Stores what `decide` makes of the table. If another server was quicker, it is asked again."""
        async with table.lock:
            while (change := decide()) is not None:
                seq = table.seq + 1
                try:
                    await self._store.append(table.id, seq, stored(change.entry), _bookkeeping(table, change))
                except Beaten:
                    await self.catch_up(table)
                    if table.seq < seq:
                        raise Conflict("The table has changed meanwhile. Look again.") from None
                    continue
                if table.seq < seq:  # else a reader has found it in the database already
                    table.apply(change.entry, change.frames)
                    self._changed(table, isinstance(change.entry, Seated))
                return

    async def catch_up(self, table: Table) -> None:
        # From the last entry that we have, so that an empty answer means a deleted table.
        first = table.seq
        entries = await self._store.read(queries.entries, table.id, first)
        if not entries:
            self.forget(table)
            raise no_such_table()
        if new := entries[table.seq - first + 1 :]:
            for entry in new:
                table.apply(decode_entry(entry))
            self._changed(table, True)

    async def remove(self, table: Table) -> None:
        await self._store.write(lambda connection: queries.remove_table(connection, table.id), Changed(table.id, None))
        self.forget(table)

    def forget(self, table: Table) -> None:
        table.deleted = True
        self.loaded.pop(table.id, None)
        self._room += self._recent.pop(table.id, (table, 0))[1]
        table.audience.ring()

    async def _load(self, table_id: str) -> Table:
        try:
            return self.loaded.setdefault(table_id, await self._store.read(_replayed, table_id))
        finally:
            del self._loading[table_id]

    def _hold(self, table: Table) -> None:
        # A generous guess: decoded rules take several times their text.
        size = 8000 + 6 * len(table.ruleset.body) + 600 * len(table.line.steps) + 40 * table.seq
        self._room += self._recent.pop(table.id, (table, 0))[1] - size
        self._recent[table.id] = (table, size)
        while self._room < 0:
            self._room += self._recent.popitem(last=False)[1][1]


def insertion(table: Table) -> Work:
    heading = queries.Heading(table.id, table.game.name, table.ruleset.digest, stored(table.setup), table.created)
    entry = Seated(table.seats, table.keys, tuple(map(str, table.line.steps)))
    outcome = stored(Outcome(table.scores, table.winners)) if table.over else None

    def insert(connection: Connection) -> None:
        queries.add_table(connection, heading, table.ruleset.body, stored(entry))
        queries.set_members(connection, table.id, entry.keys)
        if outcome is not None:
            queries.set_outcome(connection, table.id, outcome)

    return insert


def _bookkeeping(table: Table, change: Change) -> Work | None:
    """What keeps the lists of people's games true. An ordinary move needs none, and can share a transaction."""
    entry, outcome = change.entry, None
    if change.frames and isinstance(ending := table.game.pending(state := change.frames[-1].after), Over):
        outcome = stored(Outcome(table.game.scores(state), ending.winners))
    reopened = table.over and isinstance(entry, Undone)
    if outcome is None and not reopened and change.also is None and not isinstance(entry, Seated):
        return None

    def work(connection: Connection) -> None:
        if isinstance(entry, Seated):
            queries.set_members(connection, table.id, entry.keys)
        if outcome is not None or reopened:
            queries.set_outcome(connection, table.id, outcome)
        if change.also is not None:
            change.also(connection)

    return work


def _replayed(connection: Connection, table_id: str) -> Table:
    heading = queries.heading(connection, table_id)
    if heading is None:
        raise no_such_table()
    setup = msgspec.json.decode(heading.setup, type=Setup)
    ruleset = rulesets.in_use(heading.rules, setup.players)
    body = "" if ruleset else queries.rules_body(connection, heading.rules)
    entries = queries.entries(connection, table_id, 1)
    if body is None or not entries:  # deleted while we read
        raise no_such_table()
    if ruleset is None:
        kind = edition(heading.game)
        ruleset = rulesets.ruleset(kind, setup.players, kind.game.rules(setup.players, msgspec.json.decode(body)))
    table = Table(table_id, ruleset, setup, heading.created)
    for entry in entries:
        table.apply(decode_entry(entry))
    return table
