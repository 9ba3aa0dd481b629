"""Jobs in worker processes, each done once however many ask."""

import asyncio
import os
from collections.abc import Hashable
from typing import Any, TypeVar

from kitchentable.core.sized_cache import SizedCache
from kitchentable.hosting.pool import Pool
from kitchentable.tables.jobs import Job

T = TypeVar("T")

# Generous, because the first job that compiles waits for the compiler as well.
SECONDS = 600
# A guess at a review, the largest.
_ANSWER_BYTES = 40_000


class Workers:
    """Two pools, so that no quick hint or move waits behind the compiler, the solver, the lab or printing."""

    def __init__(self) -> None:
        # At least two workers, so that no one visitor has them all; and behind the server for the processor.
        size = min(max(os.cpu_count() or 2, 2), 4)
        self.quick, self.slow = Pool(size, niceness=2), Pool(size, niceness=5)
        self._under_way: dict[Hashable, asyncio.Task[Any]] = {}
        self._answers: SizedCache[Any] = SizedCache(256 * _ANSWER_BYTES)

    async def run(self, job: Job[T], address: str) -> T:
        pool = self.slow if job.compiles else self.quick
        if job.key is None:
            return await pool.run(address, job.run, seconds=SECONDS)
        answer: T | None = self._answers.get(job.key)
        if answer is not None:
            return answer
        if job.key not in self._under_way:
            task = self._under_way[job.key] = asyncio.create_task(pool.run(address, job.run, seconds=SECONDS))
            task.add_done_callback(lambda _: self._keep_answer(job.key))
        done: T = await asyncio.shield(self._under_way[job.key])
        return done

    async def aclose(self) -> None:
        for task in self._under_way.values():
            task.cancel()
        await asyncio.gather(*self._under_way.values(), return_exceptions=True)
        await self.quick.aclose()
        await self.slow.aclose()

    def _keep_answer(self, key: Hashable) -> None:
        task = self._under_way.pop(key)
        if not task.cancelled() and task.exception() is None:
            self._answers.put(key, task.result(), _ANSWER_BYTES)
