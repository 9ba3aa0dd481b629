"""Takes the bots' turns, for as long as somebody is looking."""

import asyncio
import hashlib
import logging
import secrets
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Literal
from weakref import WeakValueDictionary

from kitchentable.catalog import edition
from kitchentable.core.errors import Refusal
from kitchentable.core.game import Choice, Step
from kitchentable.tables import changes, jobs
from kitchentable.tables.pool import Pool
from kitchentable.tables.shelf import Shelf
from kitchentable.tables.table import Table
from kitchentable.tables.visitors import Visitor

logger = logging.getLogger(__name__)

LOOK_SECONDS = 2.0
_THINKING_AFTER, _PREPARING_AFTER = 0.3, 3.0
_SLOW_BOT = "expert"


def seed_for(table: Table) -> int:
    """A seeded table's bots repeat too, yet their seed is no clue to the table's. Other tables' bots never repeat."""
    if table.seed is None:
        return secrets.randbits(31)
    name = f"bot/{table.seed}/{len(table.line.steps)}"
    return int.from_bytes(hashlib.blake2b(name.encode(), digest_size=4, person=b"bot").digest()) >> 1


def onlooker(table: Table) -> Visitor | None:
    """Somebody who is looking, and whose share of the server the bots then use. Players come before spectators."""
    looking = [watcher.visitor for watcher in table.audience.watchers]
    if table.last_look is not None and time.monotonic() - table.last_look[1] < LOOK_SECONDS:
        looking.append(table.last_look[0])
    return max(looking, key=lambda visitor: (table.party_of(visitor) is not None, visitor.local), default=None)


class Bots:
    def __init__(self, shelf: Shelf, pool: Pool) -> None:
        self._shelf, self._pool = shelf, pool
        self._driving: dict[str, asyncio.Task[None]] = {}
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="bots")
        self._turnstiles: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def nudge(self, table: Table) -> None:
        if table.bot_to_move and table.id not in self._driving and onlooker(table):
            self._driving[table.id] = asyncio.create_task(self._drive(table))

    async def close(self) -> None:
        for task in self._driving.values():
            task.cancel()
        await asyncio.gather(*self._driving.values(), return_exceptions=True)
        self._thread.shutdown(wait=False, cancel_futures=True)

    async def _drive(self, table: Table) -> None:
        try:
            while not table.deleted and (bot := table.bot_to_move) and (visitor := onlooker(table)):
                try:
                    await self._take_turn(table, bot, visitor)
                except Refusal:  # a full queue, or a database that is away
                    await asyncio.sleep(1)
                except Exception:
                    logger.exception("The bot %s failed, and will try again.", bot)
                    await asyncio.sleep(10)
        finally:
            del self._driving[table.id]
            _show(table, None)

    async def _take_turn(self, table: Table, bot: str, visitor: Visitor) -> None:
        assert isinstance(table.pending, Choice)
        state, loop = table.state, asyncio.get_running_loop()
        job = (table.game.name, bot, table.game.view(state, table.pending.seat), seed_for(table))
        timers = (
            loop.call_later(_THINKING_AFTER, _show, table, "thinking"),
            loop.call_later(_PREPARING_AFTER, _show, table, "preparing"),
        )
        try:
            if bot == _SLOW_BOT:
                may_solve = table.may_solve_for(visitor)
                step = await self._pool.run(visitor.address, jobs.choose, *job, may_solve, seconds=jobs.SECONDS)
            else:
                step = await self._quickly(visitor.address, *job)
        finally:
            for timer in timers:
                timer.cancel()
        # Meanwhile the move before may have been undone, the seat taken back, or another server may have moved.
        await self._shelf.change(
            table,
            lambda: changes.step_by(table, None, step) if table.state is state and table.bot_to_move == bot else None,
        )
        _show(table, None)

    async def _quickly(self, address: str, game: str, bot: str, view: Any, seed: int) -> Step:
        """In this process, so as not to wait behind experts; but an address rests for longer than its bots work."""

        def choose() -> tuple[Step, float]:
            strategy = edition(game).strategy  # importing it, the first time, is nobody's fault
            began = time.thread_time()
            return strategy.choose(bot, view, seed, may_solve=False), time.thread_time() - began

        async with self._turnstiles.setdefault(address, asyncio.Lock()):
            step, spent = await asyncio.get_running_loop().run_in_executor(self._thread, choose)
            await asyncio.sleep(0.004 + 2 * spent)
        return step


def _show(table: Table, status: Literal["thinking", "preparing"] | None) -> None:
    if table.thinking != status:
        table.thinking = status
        table.audience.ring_for_presence()
