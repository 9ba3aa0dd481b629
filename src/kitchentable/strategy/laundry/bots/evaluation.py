"""Weighing a day's odds against the days to come, by the almanac. `laid` is the seat's own face-down card, or NONE."""

from kitchentable.strategy.compiling.functions import compilable
from kitchentable.strategy.compiling.layouts import Floats
from kitchentable.strategy.laundry.arrays import (
    DAYTIME,
    DAYTIMES,
    DRIED,
    KIND_COUNT,
    KIND_OF,
    NIGHT,
    OUTCOMES,
    PILES,
    ROW,
    TIE,
    UNKNOWN,
    WEATHERS,
)
from kitchentable.strategy.laundry.layout import DECLINE, MEMO, NONE, PackedRules, Position, Scratch

# A row is a number with three bits for each position's kind.
FACE_DOWN_ROW = UNKNOWN * 0o1111
# The columns of the memo. WORTH is in units of TIE; OBVIOUS has a bit for each hanging that expects most points today.
KEY, BEST, WORTH, OBVIOUS = range(4)


@compilable
def kind_at(row: int, place: int) -> int:
    return row >> 3 * place & 7


@compilable
def covered(row: int, place: int, kind: int) -> int:
    return row & ~(7 << 3 * place) | kind << 3 * place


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
def note_odds(rules: PackedRules, scratch: Scratch, row: int, weather: int) -> None:
    """Fills in `scratch.odds`, by outcome and evening weather."""
    changes, night, noon, odds = rules.changes, scratch.night, scratch.noon, scratch.odds
    first, second, third, fourth = kind_at(row, 0), kind_at(row, 1), kind_at(row, 2), kind_at(row, 3)
    for a in range(WEATHERS):
        night[0, a] = night[1, a] = noon[0, a] = noon[1, a] = 0.0
        for outcome in range(OUTCOMES):
            odds[outcome, a] = 0.0
    for a in range(WEATHERS):
        for b in range(WEATHERS):
            night[NIGHT[a, b], b] += changes[first, weather, a] * changes[second, a, b]
    for dry in range(2):
        for a in range(WEATHERS):
            for b in range(WEATHERS):
                noon[dry, b] += night[dry, a] * changes[third, a, b]
        for a in range(WEATHERS):
            for b in range(WEATHERS):
                odds[dry * DAYTIMES + DAYTIME[a, b], b] += noon[dry, a] * changes[fourth, a, b]


@compilable
def note_prospects(scratch: Scratch, odds: Floats, evenings: Floats, futon: int, pile: int) -> None:
    """Fills in `scratch.chances`, and `scratch.prospects` up to this futon and pile."""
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
    """By the prospects in the notes. Of equals, the most modest."""
    loads, choices = min(pile, room), rules.choices
    best, most = 0, -1e9
    for index in range(rules.choice_count[airing, loads]):
        worth = points_to_come(rules, scratch, choices[airing, loads, index], futon, pile)
        if worth > most + TIE:
            best, most = choices[airing, loads, index], worth
    return best, most


@compilable
def weigh(rules: PackedRules, position: Position, scratch: Scratch, row: int, room: int) -> int:
    """Weighs the hangings of the seat whose turn it is, and gives the line of the memo that has the result."""
    return _weigh(
        rules,
        position,
        scratch,
        row,
        position.piles[position.turn],
        position.futons[position.turn],
        may_air(position),
        room,
    )


@compilable
def usual_hanging(
    rules: PackedRules, position: Position, scratch: Scratch, row: int, pile: int, futon: int, airing: int, room: int
) -> int:
    """What `normal` would hang today in anybody's place."""
    return int(scratch.memo[_weigh(rules, position, scratch, row, pile, futon, airing, room), BEST])


@compilable
def _weigh(
    rules: PackedRules, position: Position, scratch: Scratch, row: int, pile: int, futon: int, airing: int, room: int
) -> int:
    tomorrow = 1 + position.places[1] * KIND_COUNT + position.forecasts[1] if position.rows > 1 else 0
    key = (position.day * WEATHERS + position.weather) * PILES + pile
    key = ((key * PILES + min(pile, room)) * 2 + futon) * 2 + airing
    key = (key * 32 + tomorrow) * 8**ROW + row
    line = int(key % (MEMO - 15))
    if scratch.memo[line, KEY] != key:
        scratch.memo[line, KEY] = key
        _weigh_afresh(rules, position, scratch, row, pile, futon, airing, room, line)
    return line


@compilable
def _weigh_afresh(
    rules: PackedRules,
    position: Position,
    scratch: Scratch,
    row: int,
    pile: int,
    futon: int,
    airing: int,
    room: int,
    line: int,
) -> None:
    left = rules.days - position.day
    evenings = (
        rules.foreseen[left, position.places[1], position.forecasts[1]] if position.rows > 1 else rules.worth[left]
    )
    note_odds(rules, scratch, row, position.weather)
    note_prospects(scratch, scratch.odds, evenings, futon, pile)
    best, worth = best_hanging(rules, scratch, futon, airing, pile, room)
    loads, most, obvious = min(pile, room), -1e9, 0
    for index in range(rules.choice_count[airing, loads]):
        hanging = rules.choices[airing, loads, index]
        points = points_today(rules, scratch, hanging)
        if points > most + TIE:
            most, obvious = points, 0
        if points >= most - TIE:
            obvious |= 1 << hanging
    scratch.memo[line, BEST], scratch.memo[line, WORTH], scratch.memo[line, OBVIOUS] = best, round(worth / TIE), obvious
