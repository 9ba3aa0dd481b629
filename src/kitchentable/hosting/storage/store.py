"""The database as the event loop sees it: reads on a few threads, writes on one that commits waiting moves together."""

import asyncio
import logging
import queue
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, IntegrityError

from kitchentable.hosting.storage import schema
from kitchentable.hosting.storage.database import READERS, cause_of
from kitchentable.hosting.storage.news import News, TableChanged, publish
from kitchentable.tables.errors import Unavailable

T = TypeVar("T")
logger = logging.getLogger(__name__)

_APPEND = schema.log.insert()


class LostRace(Exception):
    """Another write took that key first, or the table is gone. Nothing was stored."""


@dataclass(slots=True)
class _Write:
    done: asyncio.Future[Any]
    row: dict[str, Any] | None = None
    work: Callable[[Connection], Any] | None = None
    news: News | None = None
    result: Any = None
    error: Exception | None = None


class Store:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.shared = engine.name == "postgresql"
        self._loop = asyncio.get_running_loop()
        self._readers = ThreadPoolExecutor(READERS, thread_name_prefix="reader")
        self._waiting: queue.SimpleQueue[_Write | None] = queue.SimpleQueue()
        self._complained = float("-inf")
        self._writer = threading.Thread(target=self._write_until_closed, name="writer", daemon=True)
        self._writer.start()

    async def read(self, query: Callable[..., T], *arguments: object) -> T:
        """Run `query(connection, *arguments)` off the event loop."""

        def run() -> T:
            with self.engine.connect() as connection:
                return query(connection, *arguments)

        try:
            return await self._loop.run_in_executor(self._readers, run)
        except DBAPIError as error:
            self._complain(error)
            raise Unavailable("The server cannot reach its saved games just now. Try again in a moment.") from None

    async def write(self, work: Callable[[Connection], T], news: News | None = None) -> T:
        """Run `work` in a transaction of its own, and return once that is durable."""
        result: T = await self._submit(_Write(self._loop.create_future(), work=work, news=news))
        return result

    async def append(
        self, table_id: str, seq: int, entry: str, also: Callable[[Connection], None] | None = None
    ) -> None:
        """Add to a table's log, with `also` in the same transaction, and return once that is durable."""
        news = TableChanged(table_id, seq) if self.shared else None
        await self._submit(_Write(self._loop.create_future(), log_row(table_id, seq, entry), also, news))

    def tell(self, news: News) -> None:
        """Pass something that is not stored to the other servers, if there can be any. It may be lost."""
        if self.shared:
            done = self._submit(_Write(self._loop.create_future(), news=news))
            done.cancel()

    async def close(self) -> None:
        self._waiting.put(None)
        await asyncio.to_thread(self._writer.join)
        await asyncio.to_thread(self._readers.shutdown)
        self.engine.dispose()

    def _submit(self, write: _Write) -> asyncio.Future[Any]:
        self._waiting.put(write)
        return write.done

    def _write_until_closed(self) -> None:
        while True:
            batch = [self._waiting.get()]
            while not self._waiting.empty():
                batch.append(self._waiting.get())
            writes = [write for write in batch if write is not None]
            # Plain moves are nearly all the traffic, and share one statement and one flush to disk.
            if together := [write for write in writes if write.work is None]:
                self._commit(together)
            for write in writes:
                if write.work is not None:
                    self._commit([write])
            if len(writes) < len(batch):
                return

    def _commit(self, writes: Sequence[_Write]) -> None:
        try:
            with self.engine.begin() as connection:
                if rows := [write.row for write in writes if write.row is not None]:
                    connection.execute(_APPEND, rows)
                for write in writes:
                    if write.work is not None:
                        write.result = write.work(connection)
                if self.shared:
                    publish(connection, [write.news for write in writes if write.news is not None])
        except IntegrityError:
            if len(writes) > 1:  # one of them lost a race, which must not cost the others their moves
                for write in writes:
                    self._commit([write])
                return
            writes[0].error = LostRace()
        except DBAPIError as error:
            self._complain(error)
            for write in writes:
                write.error = Unavailable("The server could not save that. Try again in a moment.")
        except Exception as error:  # the writer must outlive a fault in one piece of work
            for write in writes:
                write.error = error
        self._loop.call_soon_threadsafe(_answer, writes)

    def _complain(self, error: DBAPIError) -> None:
        if time.monotonic() - self._complained > 10:
            self._complained = time.monotonic()
            logger.error("The database failed: %s", cause_of(error))


def log_row(table_id: str, seq: int, entry: str) -> dict[str, Any]:
    return {"table_id": table_id, "seq": seq, "at_ms": time.time_ns() // 1_000_000, "entry": entry}


def _answer(writes: Sequence[_Write]) -> None:
    for write in writes:
        if write.done.cancelled():
            continue
        if write.error is None:
            write.done.set_result(write.result)
        else:
            write.done.set_exception(write.error)
