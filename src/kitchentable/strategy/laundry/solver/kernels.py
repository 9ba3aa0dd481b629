"""The solver's inner loops. Each takes every `parts`-th block of a layer of decks, so threads can share a layer.

A deck's entry in a table is a run of blocks of eight lanes, by weather, what dried and futon. Lane n holds the chance
of what dried times the worth of an evening with a pile of n. A pile of 7 is worth nothing, since the next morning ends
the game, so the last lane holds the chance itself.
"""

from typing import NamedTuple

import numpy as np

from kitchentable.strategy.compiling.functions import compiled, inlined
from kitchentable.strategy.compiling.layouts import Floats, Ints
from kitchentable.strategy.compiling.vectors import filled, larger, load, multiply_add, store
from kitchentable.strategy.laundry.arrays import JOKER, KIND_COUNT, UNKNOWN, WEATHERS
from kitchentable.strategy.laundry.solver.decks import Counts, Numbers

LANES = 8
BLOCK = 128


class Turn(NamedTuple):
    """Turning one card, as a sparse matrix from the next layer's entries to this one's, which `ends` cuts into rows.

    Each term adds `width` floats from `sources` in the entry of the deck without a card of `kinds`, times `chances`.
    """

    width: int
    ends: Ints
    kinds: Ints
    sources: Ints
    chances: Floats


class Options(NamedTuple):
    """By futon and hanging: where each outcome's lanes begin, its points, and minus infinity for too small a pile."""

    counts: Ints
    sources: Ints
    points: Floats
    barred: Floats


@inlined
def _turn_card(
    turn: Turn, left: Counts, after: Numbers, deck: int, later: Floats, into: Floats, start: int, odds: Floats, at: Ints
) -> None:
    """`odds` and `at` are scratch space, by kind."""
    width, ends, kinds, sources, chances = turn
    cards = 0
    for kind in range(KIND_COUNT):
        cards += left[deck, kind]
    for kind in range(KIND_COUNT):
        odds[kind], at[kind] = left[deck, kind] * (1 / cards), after[deck, kind] * WEATHERS * width
    # Unsigned indexes spare numba its test for negative ones.
    first = np.uint64(0)
    for row in range(len(ends)):
        last, target = np.uint64(ends[row]), start + row * width
        if width == LANES:
            a = filled(0.0, LANES)
            for term in range(first, last):
                which = np.uint64(kinds[term])
                a = multiply_add(a, odds[which] * chances[term], load(later, at[which] + sources[term], LANES))
            store(into, target, a)
        else:
            for lane in range(0, width, 2 * LANES):
                a = b = filled(0.0, LANES)
                for term in range(first, last):
                    which = np.uint64(kinds[term])
                    weight, source = odds[which] * chances[term], at[which] + sources[term] + lane
                    a, b = (
                        multiply_add(a, weight, load(later, source, LANES)),
                        multiply_add(b, weight, load(later, source + LANES, LANES)),
                    )
                store(into, target + lane, a)
                store(into, target + lane + LANES, b)
        first = last


@compiled
def turn_layer(
    turn: Turn,
    left: Counts,
    after: Numbers,
    later: Floats,
    into: Floats,
    forecast: int,
    most_left: int,
    fewest_jokers: int,
    part: int,
    parts: int,
) -> None:
    """Skips decks that cannot follow this forecast: with over `most_left` of its kind, or too few jokers."""
    odds, at = np.empty(KIND_COUNT), np.empty(KIND_COUNT, np.int64)
    for block in range(part * BLOCK, len(left), parts * BLOCK):
        for deck in range(block, min(block + BLOCK, len(left))):
            if forecast == UNKNOWN or (left[deck, forecast] <= most_left and left[deck, JOKER] >= fewest_jokers):
                _turn_card(turn, left, after, deck, later, into, deck * len(turn.ends) * turn.width, odds, at)


@compiled
def choose_layer(
    turn: Turn,
    left: Counts,
    after: Numbers,
    later: Floats,
    options: Options,
    decks: Numbers,
    weights: Floats,
    today: Floats,
    part: int,
    parts: int,
) -> None:
    """Turns the night's first card for each morning's deck, and adds the best hanging's worth to `today`."""
    counts, sources, points, barred = options
    futons, most, outcomes = sources.shape
    odds, at, chances = np.empty(KIND_COUNT), np.empty(KIND_COUNT, np.int64), np.empty((WEATHERS, outcomes))
    per_weather = outcomes * futons * LANES
    entry = np.zeros(WEATHERS * per_weather + LANES)
    for block in range(part * BLOCK, len(decks), parts * BLOCK):
        for morning in range(block, min(block + BLOCK, len(decks))):
            if weights[morning] == 0:
                continue
            _turn_card(turn, left, after, decks[morning], later, entry, 0, odds, at)
            for weather in range(WEATHERS):
                for outcome in range(outcomes):
                    for futon in range(futons):
                        last_lane = np.uint64(weather * per_weather + (outcome * futons + futon + 1) * LANES - 1)
                        chances[weather, outcome], entry[last_lane] = entry[last_lane], 0.0
            for weather in range(WEATHERS):
                for futon in range(futons):
                    best = filled(-np.inf, LANES)
                    for option in range(counts[futon]):
                        worth, expected = load(barred, (futon * most + option) * LANES, LANES), 0.0
                        for outcome in range(outcomes):
                            expected += chances[weather, outcome] * points[futon, option, outcome]
                            lanes = load(entry, weather * per_weather + sources[futon, option, outcome], LANES)
                            worth = multiply_add(worth, 1.0, lanes)
                        best = larger(best, multiply_add(worth, 1.0, filled(expected, LANES)))
                    place = ((morning * WEATHERS + weather) * futons + futon) * LANES
                    store(today, place, multiply_add(load(today, place, LANES), weights[morning], best))
