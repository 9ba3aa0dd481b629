"""Keeps any one address to a share of the server's own time.

Requests differ a hundredfold in cost, so counting them would either let a flood of dear ones through or stop a
classroom's cheap ones. Instead each is charged the processor time that it really took.
"""

import time
import types
from collections import Counter, OrderedDict
from collections.abc import Awaitable, Generator
from typing import Any

SHARE = 0.4
BURST_SECONDS = 3.0
MOST_AT_ONCE = 200
_ADDRESSES_KEPT = 10_000


class CpuTimeLimit:
    def __init__(self) -> None:
        self._paid_up: OrderedDict[str, float] = OrderedDict()
        self._under_way: Counter[str] = Counter()

    def allows(self, address: str) -> bool:
        owed = (self._paid_up.get(address, 0) - time.monotonic()) * SHARE
        return owed < BURST_SECONDS and self._under_way[address] < MOST_AT_ONCE

    @types.coroutine
    def charging(self, address: str, work: Awaitable[None]) -> Generator[Any, None, None]:
        """Awaits `work`, timing each stretch that it runs for, and not its waits."""
        stretches, interruption = work.__await__(), None
        self._under_way[address] += 1
        try:
            while True:
                began = time.thread_time()
                try:
                    waiting_for = stretches.send(None) if interruption is None else stretches.throw(interruption)
                except StopIteration:
                    return
                finally:
                    self._charge(address, time.thread_time() - began)
                try:
                    interruption = yield waiting_for
                except BaseException as error:  # a cancellation, which is for the work to handle
                    interruption = error
        finally:
            self._under_way[address] -= 1
            if not self._under_way[address]:
                del self._under_way[address]

    def _charge(self, address: str, seconds: float) -> None:
        self._paid_up[address] = max(self._paid_up.pop(address, 0), time.monotonic()) + seconds / SHARE
        if len(self._paid_up) > _ADDRESSES_KEPT:
            self._paid_up.popitem(last=False)
