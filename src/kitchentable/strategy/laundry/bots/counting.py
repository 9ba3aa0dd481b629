"""Today's odds from the very cards that the seat has not seen.

Python asks `games/laundry/odds.py`. Compiled code cannot, and needs the deck that each way leaves as well, to look up
the evening in a solved table: so it adds up the ways here.
"""

import numpy as np
from numpy.typing import NDArray

from kitchentable.games.laundry.odds import ways_of_day
from kitchentable.strategy.compiling.functions import compilable, compiled_as
from kitchentable.strategy.compiling.layouts import Floats, Ints, Singles
from kitchentable.strategy.laundry.arrays import (
    CARDS_OF_KIND,
    DAYTIME,
    DAYTIMES,
    KIND_COUNT,
    NIGHT,
    OUTCOMES,
    PILES,
    QUEEN,
    ROW,
    UNKNOWN,
    WEATHERS,
    by_outcome,
    kind_at,
    today_of,
)
from kitchentable.strategy.laundry.bots.policies import size_of
from kitchentable.strategy.laundry.layout import NONE, QUEEN_DIE, PackedRules, Position, Scratch

# A place can go this many ways: a queen has one for each face of the die.
WAYS = KIND_COUNT - 1 + WEATHERS
# A way's columns. It takes a card of TAKES from the deck, where UNKNOWN stands for no card; then comes the weather that
# follows each weather.
TAKES, AFTER = 0, 1
# The piles that a solved table holds.
KEPT = PILES - 1


@compilable
def unseen_of(kind: int, position: Position, hand: int, laid: int) -> int:
    return size_of(int(CARDS_OF_KIND[kind]) & ~(position.seen | hand | (0 if laid == NONE else 1 << laid)))


@compilable
def _kind_to_come(position: Position, row: int, place: int) -> int:
    return QUEEN if place == position.settled and position.phase == QUEEN_DIE else kind_at(row, place)


def _count_without_table(
    rules: PackedRules, position: Position, scratch: Scratch, hand: int, laid: int, row: int
) -> None:
    values, mornings = np.empty((1, 0, WEATHERS, KEPT), np.float32), np.zeros(1, np.int32)
    add_up_ways(rules, position, scratch, hand, laid, row, values, mornings, np.zeros(KIND_COUNT, np.int64), 0)


@compiled_as(_count_without_table)
def count_odds(rules: PackedRules, position: Position, scratch: Scratch, hand: int, laid: int, row: int) -> None:
    """Fills in `scratch.odds` for the rest of today."""
    kinds = [_kind_to_come(position, row, place) for place in range(position.settled, ROW)]
    settled = position.weathers[: position.settled].tolist()
    today = today_of(position.weather, settled, kinds, bool(rules.downpour_stays))
    unseen = tuple(unseen_of(kind, position, hand, laid) for kind in range(KIND_COUNT))
    np.asarray(scratch.odds)[:] = by_outcome(ways_of_day(today, unseen))


@compilable
def _list_ways(rules: PackedRules, position: Position, place: int, kind: int, ways: Ints, shares: Floats) -> int:
    count = 0
    settled = place < position.settled
    for card in range(KIND_COUNT):
        if (card == 0) if settled else (kind in (UNKNOWN, card)):
            faces = WEATHERS if card == QUEEN else 1
            for face in range(faces):
                ways[count, TAKES], shares[count] = card if kind == UNKNOWN and not settled else UNKNOWN, 1 / faces
                for weather in range(WEATHERS):
                    after = face if card == QUEEN else rules.effects[card, weather]
                    ways[count, AFTER + weather] = position.weathers[place] if settled else after
                count += 1
    return count


@compilable
def add_up_ways(
    rules: PackedRules,
    position: Position,
    scratch: Scratch,
    hand: int,
    laid: int,
    row: int,
    values: Singles,
    mornings: NDArray[np.int32],
    strides: Ints,
    start: int,
) -> None:
    """Fills in the odds, chances and prospects in `scratch`, from a solved table whose tomorrow begins at `start`."""
    unseen, steps, code = np.ones(KIND_COUNT + 1), np.zeros(KIND_COUNT + 1, np.int64), 0
    for kind in range(KIND_COUNT):
        left = unseen_of(kind, position, hand, laid)
        unseen[kind], steps[kind] = left, strides[kind]
        code += strides[kind] * (size_of(CARDS_OF_KIND[kind] & ~rules.boxed) - left)
    ways, shares = np.empty((ROW, WAYS, AFTER + WEATHERS), np.int64), np.empty((ROW, WAYS))
    counts = np.empty(ROW, np.int64)
    for place in range(ROW):
        kind = _kind_to_come(position, row, place)
        counts[place] = _list_ways(rules, position, place, kind, ways[place], shares[place])
    _add_up(scratch, position.weather, ways, shares, counts, unseen, steps, code, mornings, values, start)


@compilable
def _add_up(
    scratch: Scratch,
    morning: int,
    ways: Ints,
    shares: Floats,
    counts: Ints,
    unseen: Floats,
    strides: Ints,
    code: int,
    mornings: NDArray[np.int32],
    values: Singles,
    start: int,
) -> None:
    """Over every way the four places can go. A way weighs as many as there are cards for it."""
    odds, chances, prospects = scratch.odds, scratch.chances, scratch.prospects
    for outcome in range(OUTCOMES):
        for weather in range(WEATHERS):
            odds[outcome, weather] = 0.0
        for pile in range(PILES):
            prospects[outcome, 0, pile] = prospects[outcome, 1, pile] = 0.0
    for a in range(counts[0]):
        first, night_1 = ways[0, a, TAKES], ways[0, a, AFTER + morning]
        after_one = shares[0, a] * unseen[first]
        unseen[first] -= first != UNKNOWN
        for b in range(counts[1] if after_one else 0):
            second, night_2 = ways[1, b, TAKES], ways[1, b, AFTER + night_1]
            after_two, night = after_one * shares[1, b] * unseen[second], NIGHT[night_1, night_2] * DAYTIMES
            unseen[second] -= second != UNKNOWN
            for c in range(counts[2] if after_two else 0):
                third, day_1 = ways[2, c, TAKES], ways[2, c, AFTER + night_2]
                after_three = after_two * shares[2, c] * unseen[third]
                so_far = code + strides[first] + strides[second] + strides[third]
                unseen[third] -= third != UNKNOWN
                for d in range(counts[3] if after_three else 0):
                    fourth, day_2 = np.uint64(ways[3, d, TAKES]), np.uint64(ways[3, d, AFTER + day_1])
                    weight = after_three * shares[3, d] * unseen[fourth]
                    if weight:
                        result = np.uint64(night + DAYTIME[day_1, day_2])
                        deck = np.uint64(start + mornings[so_far + strides[fourth]])
                        odds[result, day_2] += weight
                        for futon in range(values.shape[1]):
                            for pile in range(KEPT):
                                prospects[result, futon, pile] += weight * values[deck, futon, day_2, pile]
                unseen[third] += third != UNKNOWN
            unseen[second] += second != UNKNOWN
        unseen[first] += first != UNKNOWN
    total = 0.0
    for outcome in range(OUTCOMES):
        for weather in range(WEATHERS):
            total += odds[outcome, weather]
    for outcome in range(OUTCOMES):
        chances[outcome] = 0.0
        for weather in range(WEATHERS):
            odds[outcome, weather] /= total
            chances[outcome] += odds[outcome, weather]
        for pile in range(KEPT):
            prospects[outcome, 0, pile] /= total
            prospects[outcome, 1, pile] /= total
