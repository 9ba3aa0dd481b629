"""Jobs in worker processes, each done once however many ask."""

import asyncio
import os
from collections import OrderedDict
from collections.abc import Hashable
from typing import Any, TypeVar

from kitchentable.hosting.pool import Pool
from kitchentable.tables.jobs import Job

T = TypeVar("T")

# Generous, because the first job that compiles waits for the compiler as well.
SECONDS = 600
_ANSWERS_KEPT = 256


class Workers:
    """Two pools, so that no quick hint or move waits behind the compiler, the solver, the lab or printing."""

    def __init__(self) -> None:
        # At least two workers, so that no one visitor has them all; and behind the server for the processor.
        size = min(max(os.cpu_count() or 2, 2), 4)
        self.quick, self.slow = Pool(size, niceness=2), Pool(size, niceness=5)
        self._answers: OrderedDict[Hashable, asyncio.Task[Any]] = OrderedDict()

    async def run(self, job: Job[T], address: str) -> T:
        pool = self.slow if job.compiles else self.quick
        if job.key is None:
            return await pool.run(address, job.run, seconds=SECONDS)
        task = self._answers.pop(job.key, None)
        if task is None:
            task = asyncio.create_task(pool.run(address, job.run, seconds=SECONDS))
            task.add_done_callback(lambda done: self._keep_if_answered(job.key, done))
        self._answers[job.key] = task
        answer: T = await asyncio.shield(task)
        return answer

    async def aclose(self) -> None:
        tasks = list(self._answers.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self.quick.aclose()
        await self.slow.aclose()

    def _keep_if_answered(self, key: Hashable, task: asyncio.Task[Any]) -> None:
        if task.cancelled() or task.exception() is not None:
            self._answers.pop(key, None)
        while len(self._answers) > _ANSWERS_KEPT:
            self._answers.popitem(last=False)
