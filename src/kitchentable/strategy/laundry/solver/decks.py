"""Every deck that a solo game can meet, as counts of the seven kinds.

A morning's deck has all its jokers, since one that was turned up caused a reshuffle, and has lost whole rows.
Mornings are numbered by the rows they have lost, so those that the early days can reach come first, and 0 is fresh.
"""

from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from kitchentable.strategy.compiling.layouts import Ints
from kitchentable.strategy.laundry.arrays import JOKER, KIND_COUNT, ROW

Numbers = NDArray[np.int32]
Counts = NDArray[np.uint8]
FRESH = 0


class Decks:
    """A deck's code is the sum of `strides` over the cards it has lost."""

    def __init__(self, full: tuple[int, ...]) -> None:
        self.full = np.array(full)
        self.size = sum(full)
        self.strides: Ints = np.cumprod([1, *(self.full[:-1] + 1)])
        # The most rows that can be gone from a deck that still holds one.
        self.deepest = self.size // ROW - 1
        gone = np.indices(self.full[::-1] + 1, np.uint8).reshape(KIND_COUNT, -1)[::-1]
        self._gone, drawn = gone.T, gone.sum(axis=0, dtype=np.uint8)
        self._drawn = np.where(gone[JOKER] <= drawn % ROW, drawn, self.size)
        mornings = [self._codes(rows * ROW) for rows in range(self.deepest + 1)]
        # Where the mornings that have lost so many rows begin.
        self.starts: list[int] = np.cumsum([0, *map(len, mornings)]).tolist()
        # By code. Any deck that is no morning's gets reshuffled.
        self.mornings: Numbers = np.full(len(drawn), FRESH, np.int32)
        self.mornings[np.concatenate(mornings)] = np.arange(self.starts[-1])

    def _codes(self, drawn: int) -> Ints:
        return np.flatnonzero(self._drawn == drawn)

    def rows_gone(self, day: int) -> int:
        """At most, on that day's morning."""
        return min(day - 1, self.deepest)

    def mornings_of(self, day: int) -> int:
        return self.starts[self.rows_gone(day) + 1]

    @cached_property
    def layers(self) -> list[tuple[Counts, Numbers]]:
        """By cards drawn: each deck's counts, and its place in the next layer after a card of each kind.

        After a row's last card, that is the number of tomorrow's morning.
        """
        codes = [self._codes(drawn) for drawn in range((self.deepest + 1) * ROW)]
        places = np.zeros_like(self.mornings)
        for layer in codes:
            places[layer] = np.arange(len(layer))
        layers = []
        for drawn, layer in enumerate(codes):
            left = np.ascontiguousarray(self.full - self._gone[layer], np.uint8)
            following = self.mornings if drawn % ROW == ROW - 1 else places
            layers.append((left, following[layer[:, None] + self.strides * (left > 0)]))
        return layers


@cache
def decks_of(full: tuple[int, ...]) -> Decks:
    return Decks(full)
