"""Hints, reviews and daily deals: worked out in the pool, once however many ask."""

import asyncio
import datetime
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from kitchentable.catalog import EDITIONS
from kitchentable.core.game import Choice
from kitchentable.strategy.daily import Result, frozen_result
from kitchentable.strategy.interface import Hint
from kitchentable.strategy.review import Review
from kitchentable.tables import changes, jobs
from kitchentable.tables.errors import Conflict
from kitchentable.tables.pool import Pool
from kitchentable.tables.shelf import Change, Shelf
from kitchentable.tables.table import Table
from kitchentable.tables.visitors import Visitor

T = TypeVar("T")
_ANSWERS_KEPT = 256


class Adviser:
    def __init__(self, shelf: Shelf, pool: Pool) -> None:
        self._shelf, self._pool = shelf, pool
        self._answers: OrderedDict[Hashable, asyncio.Task[Any]] = OrderedDict()
        self._rehearsals: list[asyncio.Task[None]] = []

    async def hint(self, table: Table, visitor: Visitor) -> Hint:
        """For the visitor's pending choice. That they took it is stored before they see it."""
        changes.party_of(table, visitor)
        changes.check_turn(table, visitor)
        if not isinstance(table.pending, Choice):
            raise Conflict("There is no choice to give a hint for: the table is waiting for a card or a die.")
        state, may_solve = table.state, table.may_solve_for(visitor)
        view = table.game.view(state, table.pending.seat)
        hint = await self._once(
            ("hint", _position(table), may_solve), visitor, jobs.hint, table.game.name, view, may_solve
        )

        def taken() -> Change | None:
            if table.state is not state:
                raise Conflict("The table has changed meanwhile. Look again.")
            return changes.hint_taken(table)

        await self._shelf.change(table, taken)
        return hint

    async def review(self, table: Table, visitor: Visitor, seat: int) -> Review:
        """Not before the end: a review would show a seat's cards, and be a hint that nobody was told of."""
        changes.seat_at(table, seat)
        if not table.over:
            raise Conflict("A game is reviewed once it has ended.")
        may_solve = table.may_solve_for(visitor)
        key = ("review", _position(table), seat, may_solve)
        return await self._once(key, visitor, jobs.reviewed, table.record(visitor), seat, may_solve)

    async def daily(self, game: str, day: datetime.date, visitor: Visitor) -> Result:
        return frozen_result(game, day) or await self._once(
            ("daily", game, day), visitor, jobs.experts_result, game, day
        )

    def get_ready(self) -> None:
        """Starts on what the first hint would wait for, while its player is still reading the front page."""
        self._rehearsals = [
            asyncio.create_task(self._pool.run("", jobs.rehearse, game, long=True, seconds=jobs.SECONDS))
            for game in EDITIONS
        ]

    async def close(self) -> None:
        tasks = [*self._answers.values(), *self._rehearsals]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _once(self, key: Hashable, visitor: Visitor, job: Callable[..., T], *arguments: object) -> T:
        task = self._answers.pop(key, None)
        if task is None:
            task = asyncio.create_task(self._pool.run(visitor.address, job, *arguments, seconds=jobs.SECONDS))
            task.add_done_callback(lambda done: self._keep_if_answered(key, done))
        self._answers[key] = task
        answer: T = await asyncio.shield(task)
        return answer

    def _keep_if_answered(self, key: Hashable, task: asyncio.Task[Any]) -> None:
        if task.cancelled() or task.exception() is not None:
            self._answers.pop(key, None)
        while len(self._answers) > _ANSWERS_KEPT:
            self._answers.popitem(last=False)


def _position(table: Table) -> Hashable:
    """Not `seq`, which taking the hint itself moves on."""
    return table.id, len(table.line.steps), table.rearrangements
