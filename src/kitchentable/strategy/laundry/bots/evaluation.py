"""`normal`'s evaluation: a day's odds against the days to come, by the almanac.

`laid` is the seat's own face-down card, or NONE.
"""

import numpy as np

from kitchentable.strategy.compiling.functions import compilable, compiled_as
from kitchentable.strategy.compiling.layouts import Floats
from kitchentable.strategy.laundry.arrays import (
    DRIED,
    FACE_DOWN_ROW,
    KIND_COUNT,
    KIND_OF,
    OUTCOMES,
    PILES,
    ROW,
    ROW_NUMBERS,
    TIE,
    WEATHERS,
    covered,
)
from kitchentable.strategy.laundry.layout import DECLINE, MEMO, NONE, PackedRules, Position, Scratch

# The columns of the memo. WORTH is in units of TIE; OBVIOUS has a bit for each hanging that expects most points today.
KEY, BEST, WORTH, OBVIOUS = range(4)


@compilable
def known_row(position: Position, laid: int) -> int:
    row = covered(FACE_DOWN_ROW, position.places[0], position.forecasts[0])
    if position.predictor == NONE:
        return row
    return covered(row, position.predicted_place, position.predicted_kind if laid == NONE else KIND_OF[laid])


@compilable
def row_after(row: int, prediction: int) -> int:
    return row if prediction == DECLINE else covered(row, prediction % ROW, KIND_OF[prediction // ROW])


@compilable
def may_air(position: Position) -> int:
    return int(position.futons[position.turn & 7] & (1 - position.futon_on_line))


@compilable
def usual_odds(rules: PackedRules, row: int, weather: int) -> Floats:
    """By outcome and evening weather, if every card came from a full deck."""
    odds: Floats = np.asarray(rules.row_odds)[ROW_NUMBERS[row], weather]
    return odds


def _note_cell_by_cell(scratch: Scratch, odds: Floats, evenings: Floats, futon: int, pile: int) -> None:
    chances, prospects = scratch.chances, scratch.prospects
    for outcome in range(OUTCOMES):
        chances[outcome] = 0.0
        for weather in range(WEATHERS):
            chances[outcome] += odds[outcome, weather]
        for kept in range(futon + 1):
            for left in range(pile + 1):
                total = 0.0
                for weather in range(WEATHERS):
                    total += odds[outcome, weather] * evenings[kept, weather, left]
                prospects[outcome, kept, left] = total


@compiled_as(_note_cell_by_cell)
def note_prospects(scratch: Scratch, odds: Floats, evenings: Floats, futon: int, pile: int) -> None:
    """Fills in `scratch.chances`, and `scratch.prospects` at least up to this futon and pile."""
    np.sum(odds, axis=1, out=np.asarray(scratch.chances))
    np.einsum("ow,fwp->ofp", odds, evenings, out=np.asarray(scratch.prospects))


@compilable
def points_today(rules: PackedRules, scratch: Scratch, hanging: int) -> float:
    chances, gains = scratch.chances, rules.gains
    total = 0.0
    for outcome in range(OUTCOMES):
        total += chances[outcome] * gains[hanging, outcome]
    return total


@compilable
def points_to_come(rules: PackedRules, scratch: Scratch, hanging: int, futon: int, pile: int) -> float:
    """Today's and all later days'."""
    prospects, kept = scratch.prospects, rules.futon_kept
    total = points_today(rules, scratch, hanging)
    for outcome in range(OUTCOMES):
        total += prospects[outcome, futon & kept[hanging, outcome], pile - DRIED[hanging, outcome]]
    return total


@compilable
def best_hanging(
    rules: PackedRules, scratch: Scratch, futon: int, airing: int, pile: int, room: int
) -> tuple[int, float]:
    """By the prospects in `scratch`. Of equals, the most modest."""
    loads, choices = min(pile, room), rules.choices
    best, most = 0, -1e9
    for index in range(rules.choice_count[airing, loads]):
        worth = points_to_come(rules, scratch, choices[airing, loads, index], futon, pile)
        if worth > most + TIE:
            best, most = choices[airing, loads, index], worth
    return best, most


@compilable
def evaluate(rules: PackedRules, position: Position, scratch: Scratch, row: int, room: int) -> int:
    """Evaluates the hangings of the seat whose turn it is, and gives the entry of the memo that has the result."""
    pile, futon = position.piles[position.turn], position.futons[position.turn]
    return _evaluate(rules, position, scratch, row, pile, futon, may_air(position), room)


@compilable
def usual_hanging(
    rules: PackedRules, position: Position, scratch: Scratch, row: int, pile: int, futon: int, airing: int, room: int
) -> int:
    """What `normal` would hang today in anybody's place."""
    return int(scratch.memo[_evaluate(rules, position, scratch, row, pile, futon, airing, room), BEST])


@compilable
def _evaluate(
    rules: PackedRules, position: Position, scratch: Scratch, row: int, pile: int, futon: int, airing: int, room: int
) -> int:
    tomorrow = 1 + position.places[1] * KIND_COUNT + position.forecasts[1] if position.rows > 1 else 0
    key = (position.day * WEATHERS + position.weather) * PILES + pile
    key = ((key * PILES + min(pile, room)) * 2 + futon) * 2 + airing
    key = (key * 32 + tomorrow) * 8**ROW + row
    entry = int(key % (MEMO - 15))
    if scratch.memo[entry, KEY] != key:
        scratch.memo[entry, KEY] = key
        _evaluate_afresh(rules, position, scratch, row, pile, futon, airing, room, entry)
    return entry


@compilable
def _evaluate_afresh(
    rules: PackedRules,
    position: Position,
    scratch: Scratch,
    row: int,
    pile: int,
    futon: int,
    airing: int,
    room: int,
    entry: int,
) -> None:
    left = rules.days - position.day
    evenings = np.asarray(rules.worth)[left]
    if position.rows > 1:
        evenings = np.asarray(rules.foreseen)[left, position.places[1], position.forecasts[1]]
    note_prospects(scratch, usual_odds(rules, row, position.weather), evenings, futon, pile)
    best, worth = best_hanging(rules, scratch, futon, airing, pile, room)
    loads, most, obvious = min(pile, room), -1e9, 0
    for index in range(rules.choice_count[airing, loads]):
        hanging = rules.choices[airing, loads, index]
        points = points_today(rules, scratch, hanging)
        if points > most + TIE:
            most, obvious = points, 0
        if points >= most - TIE:
            obvious |= 1 << hanging
    scratch.memo[entry, BEST], scratch.memo[entry, WORTH], scratch.memo[entry, OBVIOUS] = (
        best,
        round(worth / TIE),
        obvious,
    )
