"""Worker processes for everything that takes long, shared fairly between addresses.

The standard library's process pool serves in order of arrival and cannot stop one job, so one visitor could fill it.
"""

import asyncio
import contextlib
import itertools
import pickle
import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from kitchentable.core.errors import Refusal
from kitchentable.hosting.worker import LENGTH, WorkerReply, pack
from kitchentable.tables.errors import Busy, Unavailable

T = TypeVar("T")

_MAIN = "from kitchentable.hosting.worker import main; main()"


class JobFailed(Exception):
    """A fault in a job's own code; the text is the worker's traceback."""


@dataclass(eq=False, slots=True)
class _Job:
    address: str
    long: bool
    admitted: asyncio.Future[None]


class Pool:
    def __init__(self, size: int, *, niceness: int = 0, per_address: int = 8, capacity: int = 64) -> None:
        self._size, self._niceness, self._per_address, self._capacity = size, niceness, per_address, capacity
        self._queued: list[_Job] = []
        self._running: list[_Job] = []
        self._jobs: Counter[str] = Counter()
        self._last_served: dict[str, int] = {}
        self._turns = itertools.count(1)
        self._idle: list[asyncio.subprocess.Process] = []
        self._workers: set[asyncio.subprocess.Process] = set()
        self._tasks: set[asyncio.Task[Any]] = set()

    async def run(
        self,
        address: str,
        function: Callable[..., T],
        *arguments: object,
        long: bool = False,
        seconds: float = 120,
    ) -> T:
        """Call a module-level function in a worker. A `long` job is killed if its caller is cancelled."""
        if self._jobs[address] >= self._per_address:
            raise Busy("The server is already working on {n} things for you. Try again shortly.", n=self._per_address)
        if len(self._queued) >= self._capacity:
            raise Busy("The server's queue of {n} jobs is full. Try again shortly.", n=self._capacity)
        message = pack((function, arguments))
        job = _Job(address, long, asyncio.get_running_loop().create_future())
        self._jobs[address] += 1
        self._queued.append(job)
        self._admit()
        try:
            await job.admitted
        except asyncio.CancelledError:
            self._release(job)
            raise
        task = asyncio.create_task(self._perform(message, seconds))
        self._tasks.add(task)
        task.add_done_callback(lambda _: self._finish(job, task))
        # A short job is left to end: its worker's compiled code is worth more than the moment that killing it saves.
        result: T = await (task if long else asyncio.shield(task))
        return result

    async def aclose(self) -> None:
        self._size = 0
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        for worker in list(self._workers):
            await self._dismiss(worker)

    def _admit(self) -> None:
        while len(self._running) < self._size and (ready := [job for job in self._queued if self._may_start(job)]):
            job = min(ready, key=lambda job: self._last_served.get(job.address, 0))
            self._queued.remove(job)
            self._running.append(job)
            self._last_served[job.address] = next(self._turns)
            job.admitted.set_result(None)

    def _may_start(self, job: _Job) -> bool:
        """Neither long jobs together, nor one address's jobs of a kind, may take the last worker."""
        if job.admitted.cancelled():
            return False
        alike = sum(other.long == job.long and (job.long or other.address == job.address) for other in self._running)
        return alike < max(1, self._size - 1)

    def _finish(self, job: _Job, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled():
            task.exception()  # marks it as seen, for when the caller has left
        self._release(job)

    def _release(self, job: _Job) -> None:
        (self._running if job in self._running else self._queued).remove(job)
        self._jobs[job.address] -= 1
        if not self._jobs[job.address]:
            del self._jobs[job.address]
            self._last_served.pop(job.address, None)
        self._admit()

    async def _perform(self, message: bytes, seconds: float) -> Any:
        worker = await self._hire()
        try:
            async with asyncio.timeout(seconds):
                kind, value = await _converse(worker, message)
        except BaseException as error:
            await self._dismiss(worker)
            if isinstance(error, TimeoutError):
                raise Refusal("That takes longer than the server's limit of {n} s.", n=round(seconds)) from None
            if isinstance(error, asyncio.IncompleteReadError | ConnectionError):
                raise Unavailable("The server's work on that was interrupted. Try again in a moment.") from None
            raise
        self._idle.append(worker)
        if kind == "refusal":
            raise value
        if kind == "fault":
            raise JobFailed(value)
        return value

    async def _hire(self) -> asyncio.subprocess.Process:
        while self._idle:
            worker = self._idle.pop()  # the last one used is the likeliest to have its code compiled
            if worker.returncode is None:
                return worker
            self._workers.discard(worker)
        pipe = asyncio.subprocess.PIPE
        # -P: the folder that the server was started from is no place to import from.
        command = (sys.executable, "-P", "-c", _MAIN, str(self._niceness))
        worker = await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe)
        self._workers.add(worker)
        return worker

    async def _dismiss(self, worker: asyncio.subprocess.Process) -> None:
        self._workers.discard(worker)
        with contextlib.suppress(ProcessLookupError):
            worker.kill()
        await worker.wait()


async def _converse(worker: asyncio.subprocess.Process, message: bytes) -> WorkerReply:
    assert worker.stdin is not None
    assert worker.stdout is not None
    worker.stdin.write(message)
    await worker.stdin.drain()
    (length,) = LENGTH.unpack(await worker.stdout.readexactly(LENGTH.size))
    reply: WorkerReply = pickle.loads(await worker.stdout.readexactly(length))
    return reply
