"""Weighing a day's odds against the days to come, by the almanac. `laid` is the seat's own face-down card, or NONE."""

from kitchentable.strategy.laundry.charts import (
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
    Floats,
)
from kitchentable.strategy.laundry.layout import DECLINE, MEMO, NONE, House, Notes, Table, compilable

# A row is a number with three bits for each position's kind.
FACE_DOWN_ROW = UNKNOWN * 0o1111
# The columns of the memo. WORTH is in units of TIE; OBVIOUS has a bit for each hanging that expects most points today.
KEY, BEST, WORTH, OBVIOUS = range(4)


@compilable
def kind_at(row: int, position: int) -> int:
    return row >> 3 * position & 7


@compilable
def covered(row: int, position: int, kind: int) -> int:
    return row & ~(7 << 3 * position) | kind << 3 * position


@compilable
def known_row(table: Table, laid: int) -> int:
    row = covered(FACE_DOWN_ROW, table.positions[0], table.forecasts[0])
    if table.predictor == NONE:
        return row
    return covered(row, table.predicted_position, table.predicted_kind if laid == NONE else KIND_OF[laid])


@compilable
def row_after(row: int, prediction: int) -> int:
    return row if prediction == DECLINE else covered(row, prediction % ROW, KIND_OF[prediction // ROW])


@compilable
def may_air(table: Table) -> int:
    return int(table.futons[table.turn & 7] & (1 - table.futon_on_line))


@compilable
def note_odds(house: House, notes: Notes, row: int, weather: int) -> None:
    """Fills in `notes.odds`, by outcome and evening weather."""
    changes, night, noon, odds = house.changes, notes.night, notes.noon, notes.odds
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
def note_prospects(notes: Notes, odds: Floats, evenings: Floats, futon: int, pile: int) -> None:
    """Fills in `notes.chances`, and `notes.prospects` up to this futon and pile."""
    chances, prospects = notes.chances, notes.prospects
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
def points_today(house: House, notes: Notes, hanging: int) -> float:
    chances, gains = notes.chances, house.gains
    total = 0.0
    for outcome in range(OUTCOMES):
        total += chances[outcome] * gains[hanging, outcome]
    return total


@compilable
def points_to_come(house: House, notes: Notes, hanging: int, futon: int, pile: int) -> float:
    """Today's and all later days'."""
    prospects, kept = notes.prospects, house.futon_kept
    total = points_today(house, notes, hanging)
    for outcome in range(OUTCOMES):
        total += prospects[outcome, futon & kept[hanging, outcome], pile - DRIED[hanging, outcome]]
    return total


@compilable
def best_hanging(house: House, notes: Notes, futon: int, airing: int, pile: int, room: int) -> tuple[int, float]:
    """By the prospects in the notes. Of equals, the most modest."""
    loads, choices = min(pile, room), house.choices
    best, most = 0, -1e9
    for place in range(house.choice_count[airing, loads]):
        worth = points_to_come(house, notes, choices[airing, loads, place], futon, pile)
        if worth > most + TIE:
            best, most = choices[airing, loads, place], worth
    return best, most


@compilable
def weigh(house: House, table: Table, notes: Notes, row: int, room: int) -> int:
    """Weighs the hangings of the seat whose turn it is, and gives the line of the memo that has the result."""
    return _weigh(house, table, notes, row, table.piles[table.turn], table.futons[table.turn], may_air(table), room)


@compilable
def usual_hanging(
    house: House, table: Table, notes: Notes, row: int, pile: int, futon: int, airing: int, room: int
) -> int:
    """What `normal` would hang today in anybody's place."""
    return int(notes.memo[_weigh(house, table, notes, row, pile, futon, airing, room), BEST])


@compilable
def _weigh(house: House, table: Table, notes: Notes, row: int, pile: int, futon: int, airing: int, room: int) -> int:
    tomorrow = 1 + table.positions[1] * KIND_COUNT + table.forecasts[1] if table.rows > 1 else 0
    key = (table.day * WEATHERS + table.weather) * PILES + pile
    key = ((key * PILES + min(pile, room)) * 2 + futon) * 2 + airing
    key = (key * 32 + tomorrow) * 8**ROW + row
    line = int(key % (MEMO - 15))
    if notes.memo[line, KEY] != key:
        notes.memo[line, KEY] = key
        _weigh_afresh(house, table, notes, row, pile, futon, airing, room, line)
    return line


@compilable
def _weigh_afresh(
    house: House, table: Table, notes: Notes, row: int, pile: int, futon: int, airing: int, room: int, line: int
) -> None:
    left = house.days - table.day
    evenings = house.foreseen[left, table.positions[1], table.forecasts[1]] if table.rows > 1 else house.worth[left]
    note_odds(house, notes, row, table.weather)
    note_prospects(notes, notes.odds, evenings, futon, pile)
    best, worth = best_hanging(house, notes, futon, airing, pile, room)
    loads, most, obvious = min(pile, room), -1e9, 0
    for place in range(house.choice_count[airing, loads]):
        hanging = house.choices[airing, loads, place]
        points = points_today(house, notes, hanging)
        if points > most + TIE:
            most, obvious = points, 0
        if points >= most - TIE:
            obvious |= 1 << hanging
    notes.memo[line, BEST], notes.memo[line, WORTH], notes.memo[line, OBVIOUS] = best, round(worth / TIE), obvious
