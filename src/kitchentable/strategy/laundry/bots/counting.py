"""A day's odds from the very cards that the seat has not seen, and what its evenings are worth."""

import numpy as np

from kitchentable.strategy.compiling.functions import compilable, compiled
from kitchentable.strategy.compiling.layouts import Floats, Ints
from kitchentable.strategy.laundry.arrays import (
    CARDS_OF_KIND,
    DAYTIME,
    DAYTIMES,
    JOKER,
    KIND_COUNT,
    NIGHT,
    OUTCOMES,
    PILES,
    QUEEN,
    ROW,
    UNKNOWN,
    WEATHERS,
)
from kitchentable.strategy.laundry.bots.evaluation import best_hanging, kind_at, note_prospects
from kitchentable.strategy.laundry.bots.policies import size_of
from kitchentable.strategy.laundry.layout import NONE, QUEEN_DIE, PackedRules, Position, Scratch
from kitchentable.strategy.laundry.solver.cache import Solution, Values

# A position can go this many ways: a queen has one for each face of the die.
WAYS = KIND_COUNT - 1 + WEATHERS
# A way's columns. It takes a card of TAKES from the deck, where UNKNOWN stands for no card; then comes the weather that
# follows each weather.
TAKES, AFTER = 0, 1
# The piles that a solved table holds.
KEPT = PILES - 1


@compilable
def is_solved(rules: PackedRules, position: Position, solution: Solution) -> bool:
    return rules.days - position.day + 1 < len(solution.starts)


@compilable
def _list_ways(rules: PackedRules, position: Position, place: int, kind: int, ways: Ints, shares: Floats) -> int:
    count = 0
    settled = place < position.settled
    if place == position.settled and position.phase == QUEEN_DIE:
        kind = QUEEN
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
def _foresee(rules: PackedRules, position: Position, scratch: Scratch, jokers: float) -> Floats:
    """The almanac's evenings, put right by the later days' forecasts. `jokers` is the chance of one on any day."""
    left = rules.days - position.day
    rows = max(min(position.rows - 1, left), 0)
    evenings: Floats = rules.worth[left - rows].copy()
    for row in range(rows, 0, -1):
        tomorrow = evenings.copy()
        for weather in range(WEATHERS):
            odds = rules.forecast_odds[position.places[row], position.forecasts[row], weather]
            note_prospects(scratch, odds, tomorrow, rules.has_futon, PILES - 1)
            swept = 1.0 if position.forecasts[row - 1] == JOKER or (row == 1 and position.joker) else jokers
            for futon in range(rules.has_futon + 1):
                for pile in range(KEPT):
                    _, foreseen = best_hanging(rules, scratch, futon, futon, pile + 1, rules.cap)
                    unforeseen = rules.worth[left - row + 1, futon, weather, pile]
                    evenings[futon, weather, pile] = swept * unforeseen + (1 - swept) * foreseen
    return evenings


@compiled
def count_prospects(
    rules: PackedRules, position: Position, scratch: Scratch, hand: int, laid: int, row: int, solution: Solution
) -> None:
    """Fills in the notes' odds, chances and prospects for the rest of today. All are exact where the game is solved."""
    gone = position.seen | hand | (0 if laid == NONE else 1 << laid)
    solved = is_solved(rules, position, solution) and position.day < rules.days
    unseen, strides, code, cards = np.ones(KIND_COUNT + 1), np.zeros(KIND_COUNT + 1, np.int64), 0, 0.0
    for kind in range(KIND_COUNT):
        unseen[kind], strides[kind] = size_of(CARDS_OF_KIND[kind] & ~gone), solution.strides[kind] * solved
        code += strides[kind] * size_of(CARDS_OF_KIND[kind] & gone & ~rules.boxed)
        cards += unseen[kind]
    futons = rules.has_futon + 1
    if rules.players > 1:
        # Against rivals, evenings are judged by the duel.
        values, start = np.empty((1, 0, WEATHERS, KEPT), np.float32), 0
    elif solved:
        values, start = solution.values, solution.starts[rules.days - position.day]
    else:
        evenings = _foresee(rules, position, scratch, min(1.0, (ROW - 1) * unseen[JOKER] / max(cards, 1.0)))
        values, start = np.empty((1, futons, WEATHERS, KEPT), np.float32), 0
        for futon, weather, pile in np.ndindex(futons, WEATHERS, KEPT):
            values[0, futon, weather, pile] = evenings[futon, weather, pile]
    ways, shares, counts = (
        np.empty((ROW, WAYS, AFTER + WEATHERS), np.int64),
        np.empty((ROW, WAYS)),
        np.empty(ROW, np.int64),
    )
    for place in range(ROW):
        counts[place] = _list_ways(rules, position, place, kind_at(row, place), ways[place], shares[place])
    _add_up(scratch, position.weather, ways, shares, counts, unseen, strides, code, solution, values, start)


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
    solution: Solution,
    values: Values,
    start: int,
) -> None:
    """Over every way the four positions can go. A way weighs as many as there are cards for it."""
    odds, chances, prospects, mornings = scratch.odds, scratch.chances, scratch.prospects, solution.mornings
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
