"""The tables of one server, as its routes use them."""

import asyncio
import contextlib
import datetime
import time
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, Engine

from kitchentable.catalog import edition
from kitchentable.core.errors import Refusal
from kitchentable.strategy.daily import daily_seed
from kitchentable.tables import changes, opening
from kitchentable.tables.advice import Adviser
from kitchentable.tables.audience import HEARTBEAT_SECONDS, Watcher
from kitchentable.tables.bots import Bots
from kitchentable.tables.company import Company
from kitchentable.tables.entries import Outcome, Rematched
from kitchentable.tables.errors import Busy, Conflict, Forbidden, NotFound
from kitchentable.tables.pool import Pool
from kitchentable.tables.rates import Rate
from kitchentable.tables.shelf import Change, Shelf, insertion
from kitchentable.tables.storage import queries
from kitchentable.tables.storage.news import Listener, Signal
from kitchentable.tables.storage.store import Beaten, Store
from kitchentable.tables.table import Table
from kitchentable.tables.visitors import Visitor, key_of_code, new_code

CODE_SECONDS = 600
TABLES_AN_HOUR = 120
SOCKETS = 8000
SOCKETS_FROM_AN_ADDRESS = 100


class Daily(NamedTuple):
    """A first attempt at a daily deal. `table_id` is None once the table is deleted."""

    day: datetime.date
    table_id: str | None
    over: bool
    scores: tuple[int, ...]
    winners: tuple[int, ...]


class Tables:
    """Where a method takes `keys`, they are the hashes of the tokens that will play the seats that it gives."""

    def __init__(self, store: Store, pool: Pool, *, rate_limit: bool = True, sockets: int = SOCKETS) -> None:
        self._store, self._rate_limit = store, rate_limit
        self._shelf = Shelf(store, self._changed)
        self._bots = Bots(self._shelf, pool)
        self._company = Company(store, self._shelf, sockets, SOCKETS_FROM_AN_ADDRESS if rate_limit else sockets)
        self.advice = Adviser(self._shelf, pool)
        self._new_tables, self._guesses, self._signals = Rate(TABLES_AN_HOUR, 3600), Rate(20, 600), Rate(10, 10)

    @classmethod
    @contextlib.asynccontextmanager
    async def running(
        cls, engine: Engine, pool: Pool, *, rate_limit: bool = True, sockets: int = SOCKETS
    ) -> AsyncIterator["Tables"]:
        async with contextlib.AsyncExitStack() as stack:
            store = Store(engine)
            tables = cls(store, pool, rate_limit=rate_limit, sockets=sockets)
            for part in (store, tables._company, tables._bots, tables.advice):
                stack.push_async_callback(part.close)
            if store.shared:
                stack.push_async_callback(Listener(engine, tables._company.hear, tables._company.resume).close)
            stack.callback(asyncio.create_task(tables._keep_house()).cancel)
            yield tables

    async def ping(self) -> None:
        await self._store.read(queries.ping)

    async def get(self, table_id: str, at: int | None = None) -> Table:
        known = table_id in self._shelf.loaded
        table = await self._shelf.get(table_id, at)
        if not known:
            self._company.announce(table, asking=True)
        return table

    def look(self, table: Table, visitor: Visitor) -> None:
        table.last_look = (visitor, time.monotonic())
        self._bots.nudge(table)

    @contextlib.contextmanager
    def watching(self, table: Table, visitor: Visitor, presence: bool = False) -> Iterator[Watcher]:
        with self._company.watching(table, visitor, presence) as watcher:
            self._bots.nudge(table)
            yield watcher

    async def change(self, table: Table, visitor: Visitor, decide: Callable[[], Change | None]) -> None:
        """Does one of the things in `changes`, and returns once it is stored."""
        await self._shelf.change(table, decide)
        self.look(table, visitor)

    async def create(self, wish: opening.Wish, visitor: Visitor, keys: Sequence[str]) -> Table:
        self._count_new_table(visitor)
        table = await asyncio.to_thread(opening.wished_for, wish, keys)  # checking a large pack takes a while
        await self._shelf.add(table)
        return table

    async def create_from_record(self, data: bytes, name: str, visitor: Visitor, keys: Sequence[str]) -> Table:
        self._count_new_table(visitor)
        table = await asyncio.to_thread(opening.from_record, data, name, keys)
        await self._shelf.add(table)
        return table

    async def daily(self, game: str, day: datetime.date, name: str, visitor: Visitor, key: str) -> Table:
        """The first attempt of `key` at that day's deal; or, if they have deleted it, one that does not count."""
        game, now = edition(game).game.name, datetime.datetime.now(datetime.UTC)
        if not (now - datetime.timedelta(hours=12)).date() <= day <= (now + datetime.timedelta(hours=14)).date():
            raise Refusal("It is not {day} anywhere in the world now. Check this device's clock.", day=day.isoformat())
        attempts = await self.dailies(visitor._replace(key=key), game)
        first = next((attempt for attempt in attempts if attempt.day == day), None)
        if first is not None and first.table_id is not None:
            return await self.get(first.table_id)
        self._count_new_table(visitor)
        wish = opening.Wish(game, ["me"], seed=daily_seed(game, day), name=name, daily=None if first else day)
        table = opening.wished_for(wish, [key])
        try:
            await self._shelf.add(table, None if first else lambda db: queries.add_daily(db, key, game, day, table.id))
        except Beaten:  # by their own double tap
            return await self.daily(game, day, name, visitor, key)
        return table

    async def rematch(self, table: Table, visitor: Visitor, same_deal: bool) -> str:
        """The id of the next table, at which everybody has the same seat and token."""
        changes.party_of(table, visitor)
        earlier = table.rematch
        if earlier is not None:
            with contextlib.suppress(NotFound):
                return (await self.get(earlier)).id
        self._count_new_table(visitor)

        def decide() -> Change | None:
            if not table.over:
                raise Conflict("A rematch has to wait for the end of this game.")
            if table.rematch != earlier:
                return None
            following = opening.rematch_of(table, same_deal)
            return Change(Rematched(following.id), also=insertion(following))

        await self._shelf.change(table, decide)
        assert table.rematch is not None
        return table.rematch

    async def delete(self, table: Table, visitor: Visitor) -> None:
        if not table.is_host(visitor):
            raise Forbidden("Only the host can do that.")
        await self._shelf.remove(table)

    async def issue_code(self, table: Table, visitor: Visitor, seat: int) -> str:
        """A one-time code that seats another device in the place of `seat` and of those who share its device."""
        issuer, party = changes.party_of(table, visitor), changes.seat_at(table, seat).party
        if party is None or (party != issuer and not table.can_vouch(visitor, seat)):
            raise Forbidden(
                "You can get a code for your own seat, or for an absent player's while no cards are secret."
            )
        code, meaning = new_code(), queries.Code(table.id, party, issuer)
        try:
            await self._store.write(lambda db: queries.add_code(db, key_of_code(code), meaning, CODE_SECONDS))
        except Beaten:
            raise Conflict("The table has changed meanwhile. Look again.") from None
        return code

    async def claim(self, typed: str, visitor: Visitor, keys: Sequence[str]) -> Table:
        if self._rate_limit and not self._guesses.allows(visitor.address):
            raise Busy("Too many codes were tried: the limit is {most} in ten minutes.", most=self._guesses.count)
        wrong = NotFound("That code is wrong, used up, or more than ten minutes old.")
        code_hash = key_of_code(typed)
        code = await self._store.read(queries.find_code, code_hash)
        if code is None:
            raise wrong
        table = await self.get(code.table_id)

        def spend(connection: Connection) -> None:
            if not queries.spend_code(connection, code_hash):
                raise wrong
            queries.share_daily(connection, table.id, keys[0])

        moving = code.issuer == code.party
        await self._shelf.change(table, lambda: changes.admit(table, code.party, keys, moving)._replace(also=spend))
        return table

    def signal(self, table: Table, visitor: Visitor, reaction: str | None, point: str | None) -> None:
        owned = table.owned(visitor)
        if not owned:
            raise Forbidden("You are watching this table, and have no seat at it.")
        if not self._signals.allows((table.id, owned[0])):
            raise Busy("Not so fast: the limit is {most} reactions in ten seconds.", most=self._signals.count)
        self._company.signal(table, Signal(owned[0], reaction, point))

    async def of_visitor(self, visitor: Visitor, over: bool = False, limit: int = 20, offset: int = 0) -> list[Table]:
        """Their games in progress, or their finished ones, the last played first."""
        found = []
        for table_id in await self._store.read(queries.tables_of, visitor.key or "", over, limit, offset):
            with contextlib.suppress(NotFound):
                found.append(await self.get(table_id))
        return found

    async def dailies(self, visitor: Visitor, game: str) -> list[Daily]:
        """Newest first."""
        attempts = []
        for day, table_id, text in await self._store.read(queries.dailies_of, visitor.key or "", game):
            outcome = Outcome((), ()) if text is None else msgspec.json.decode(text, type=Outcome)
            attempts.append(Daily(day, table_id, text is not None, outcome.scores, outcome.winners))
        return attempts

    def _count_new_table(self, visitor: Visitor) -> None:
        if self._rate_limit and not self._new_tables.allows(visitor.address):
            raise Busy("Your address has reached its limit of new tables, {most} an hour.", most=TABLES_AN_HOUR)

    def _changed(self, table: Table, reseated: bool) -> None:
        if reseated:
            self._company.recount(table)
        table.audience.ring()
        self._bots.nudge(table)

    async def _keep_house(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            self._company.beat()
            for rate in (self._new_tables, self._guesses, self._signals):
                rate.forget_the_rested()
