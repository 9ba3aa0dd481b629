"""A cache that is bounded by the size of what it holds."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

Value = TypeVar("Value")
# The dictionary's own bytes for each entry.
_OVERHEAD = 200


class SizedCache(Generic[Value]):
    """Drops what has gone unused for longest."""

    def __init__(self, most_bytes: int) -> None:
        self.most_bytes, self.bytes = most_bytes, 0
        self._entries: OrderedDict[Hashable, tuple[Value, int]] = OrderedDict()

    def get(self, key: Hashable) -> Value | None:
        entry = self._entries.get(key)
        if entry is None:
            return None
        self._entries.move_to_end(key)
        return entry[0]

    def put(self, key: Hashable, value: Value, size: int) -> None:
        self.pop(key)
        self._entries[key] = (value, size + _OVERHEAD)
        self.bytes += size + _OVERHEAD
        while self.bytes > self.most_bytes:
            self.pop(next(iter(self._entries)))

    def pop(self, key: Hashable) -> Value | None:
        value, size = self._entries.pop(key, (None, 0))
        self.bytes -= size
        return value
