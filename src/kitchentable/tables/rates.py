"""How often somebody may do a thing."""

import time
from collections.abc import Hashable


class Rate:
    """Allows `count` at once, and earns them back evenly over `seconds`."""

    def __init__(self, count: int, seconds: float) -> None:
        self.count = count
        self._seconds = seconds
        self._paid_up: dict[Hashable, float] = {}

    def allows(self, who: Hashable) -> bool:
        now = time.monotonic()
        paid_up = max(now, self._paid_up.get(who, now)) + self._seconds / self.count
        if paid_up > now + self._seconds:
            return False
        self._paid_up[who] = paid_up
        return True

    def forget_the_rested(self) -> None:
        now = time.monotonic()
        self._paid_up = {who: paid_up for who, paid_up in self._paid_up.items() if paid_up > now}
