"""Who is connected to one table, through this server and through others."""

import asyncio
import time
from collections import deque
from collections.abc import Mapping

from kitchentable.tables.storage.news import Present, Signal
from kitchentable.tables.visitors import Visitor

HEARTBEAT_SECONDS = 20


class Watcher:
    """One connection. Nothing queues up for it but a few signals: when it can take more, it gets the present state."""

    __slots__ = ("bell", "presence", "signals", "visitor")

    def __init__(self, visitor: Visitor, presence: bool) -> None:
        self.visitor = visitor
        self.presence = presence
        self.bell = asyncio.Event()
        self.signals: deque[Signal] = deque(maxlen=8)


class Audience:
    def __init__(self) -> None:
        self.watchers: set[Watcher] = set()
        self.parties: frozenset[int] = frozenset()
        self.spectators = 0
        self.here: tuple[frozenset[int], int] = (frozenset(), 0)
        self._elsewhere: dict[str, tuple[Present, float]] = {}

    def hear(self, present: Present) -> None:
        self._elsewhere[present.server] = (present, time.monotonic())

    def recount(self, keys: Mapping[str, int]) -> None:
        parties = [keys.get(watcher.visitor.key or "") for watcher in self.watchers]
        self.here = frozenset(party for party in parties if party is not None), parties.count(None)
        # A server that was killed says no goodbye, and is forgotten when it has missed two heartbeats.
        oldest = time.monotonic() - 2.5 * HEARTBEAT_SECONDS
        self._elsewhere = {server: heard for server, heard in self._elsewhere.items() if heard[1] > oldest}
        others = [present for present, _ in self._elsewhere.values()]
        counted = (
            self.here[0].union(*(other.parties for other in others)),
            self.here[1] + sum(other.spectators for other in others),
        )
        if counted != (self.parties, self.spectators):
            self.parties, self.spectators = counted
            self.ring_for_presence()

    def ring(self) -> None:
        for watcher in self.watchers:
            watcher.bell.set()

    def ring_for_presence(self, signal: Signal | None = None) -> None:
        for watcher in self.watchers:
            if watcher.presence:
                if signal is not None:
                    watcher.signals.append(signal)
                watcher.bell.set()
