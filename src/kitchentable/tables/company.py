"""Keeps each table's audience true, across all the servers that share a database."""

import asyncio
import contextlib
import secrets
from collections import Counter
from collections.abc import Iterator

from kitchentable.core.errors import Refusal
from kitchentable.tables.audience import Watcher
from kitchentable.tables.errors import Busy
from kitchentable.tables.shelf import Shelf
from kitchentable.tables.storage.news import Changed, News, Present, Signal, Signalled
from kitchentable.tables.storage.store import Store
from kitchentable.tables.table import Table
from kitchentable.tables.visitors import Visitor


class Company:
    def __init__(self, store: Store, shelf: Shelf, most: int, most_from_an_address: int) -> None:
        self._store, self._shelf = store, shelf
        self._most, self._most_from_an_address = most, most_from_an_address
        self._server = secrets.token_hex(6)
        self._watching = 0
        self._by_address: Counter[str] = Counter()
        self._reading: set[asyncio.Task[None]] = set()

    @contextlib.contextmanager
    def watching(self, table: Table, visitor: Visitor, presence: bool) -> Iterator[Watcher]:
        if self._watching >= self._most:
            raise Busy("The server has reached its limit of connections, {most}.", most=self._most)
        if self._by_address[visitor.address] >= self._most_from_an_address:
            raise Busy("Your address has reached its limit of connections, {most}.", most=self._most_from_an_address)
        watcher = Watcher(visitor, presence)
        self._watching += 1
        self._by_address[visitor.address] += 1
        table.audience.watchers.add(watcher)
        try:
            self.recount(table)
            if self._store.shared and len(table.audience.watchers) == 1:
                self._read_again(table)  # news that came while the table was being read had nobody to be for
            yield watcher
        finally:
            table.audience.watchers.remove(watcher)
            self._watching -= 1
            self._by_address[visitor.address] -= 1
            if not self._by_address[visitor.address]:
                del self._by_address[visitor.address]
            self.recount(table)

    def recount(self, table: Table) -> None:
        before = table.audience.here
        table.audience.recount(table.keys)
        if table.audience.here != before:
            self.announce(table)

    def announce(self, table: Table, asking: bool = False) -> None:
        self._store.tell(Present(table.id, self._server, *table.audience.here, asking))

    def signal(self, table: Table, signal: Signal) -> None:
        table.audience.ring_for_presence(signal)
        self._store.tell(Signalled(table.id, self._server, signal))

    def hear(self, news: News) -> None:
        table = self._shelf.loaded.get(news.table)
        if table is None:
            return
        match news:
            case Changed(seq=None):
                self._shelf.forget(table)
            case Changed(seq=int(seq)) if seq > table.seq and table.audience.watchers:
                self._read_again(table, seq)
            case Present() if news.server != self._server:
                table.audience.hear(news)
                self.recount(table)
                if news.asking and table.audience.watchers:
                    self.announce(table)
            case Signalled() if news.server != self._server:
                table.audience.ring_for_presence(news.signal)

    def resume(self) -> None:
        """After news may have been missed. Tables without watchers are read anyway when they are next asked for."""
        for table in list(self._shelf.loaded.values()):
            if table.audience.watchers:
                self._read_again(table)
                self.announce(table, asking=True)

    def beat(self) -> None:
        for table in list(self._shelf.loaded.values()):
            table.audience.recount(table.keys)
            if table.audience.watchers:
                self.announce(table)
                table.audience.ring_for_presence()

    async def close(self) -> None:
        for task in self._reading:
            task.cancel()
        await asyncio.gather(*self._reading, return_exceptions=True)

    def _read_again(self, table: Table, seq: int | None = None) -> None:
        async def read() -> None:
            async with table.lock:  # the news may be of a change that this server is just finishing
                if seq is not None and table.seq >= seq:
                    return
            while table.audience.watchers and not table.deleted:
                with contextlib.suppress(Refusal):
                    await self._shelf.catch_up(table)
                    return
                await asyncio.sleep(1)

        task = asyncio.create_task(read())
        self._reading.add(task)
        task.add_done_callback(self._reading.discard)
