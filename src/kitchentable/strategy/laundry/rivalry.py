"""Playing to win: today in full, with each rival hanging as `normal` would, and the later days by the duel."""

import numpy as np

from kitchentable.core.game import MOST_PLAYERS
from kitchentable.games.laundry.options import USUAL_FORECAST
from kitchentable.strategy.laundry.charts import (
    DRIED,
    JOKER,
    LOADS,
    OUTCOMES,
    PILES,
    WEATHERS,
    WITH_FUTON,
    Floats,
    Ints,
)
from kitchentable.strategy.laundry.duel import FULL, LEADS, LEVEL, Duel
from kitchentable.strategy.laundry.layout import HANGING, House, Notes, Table, compilable
from kitchentable.strategy.laundry.weighing import usual_hanging

# What a point is worth beside a whole win. It keeps the play sensible in a game as good as won or lost.
POINT = 0.001
# The columns of a seat's evening.
SCORE, PILE, FUTON = range(3)


@compilable
def _others_hang(
    house: House, table: Table, notes: Notes, row: int, hung: Ints, seat: int, until: int, room: int, free: int
) -> tuple[int, int]:
    """From `seat` up to `until`. Gives the room that is left, and whether a futon still fits."""
    while seat != until:
        if table.piles[seat] < PILES:
            futon = table.futons[seat]
            hung[seat] = usual_hanging(house, table, notes, row, table.piles[seat], futon, futon & free, room)
            room, free = room - LOADS[hung[seat]], free * (hung[seat] < WITH_FUTON)
        seat = (seat + 1) % house.players
    return room, free


@compilable
def _beyond_the_duel(house: House, table: Table, duelled: int, weather: int, evenings: Ints, seat: int) -> float:
    """The score, and what the duel leaves out: the days beyond its reach."""
    left, futon, pile = house.days - table.day, evenings[seat, FUTON], evenings[seat, PILE]
    to_come = house.worth[left, futon, weather, pile]
    return float(evenings[seat, SCORE] + to_come - house.worth[duelled, futon, weather, pile])


@compilable
def _merit(house: House, table: Table, duel: Duel, evenings: Ints, weather: int, in_hand: float) -> float:
    """The share of the win. Each rival has a claim to it in proportion to their odds in the duel."""
    me, left, first = table.turn, house.days - table.day, table.dealer + 1
    duelled, futon, pile = min(left, len(duel.chances) - 1), evenings[me, FUTON], evenings[me, PILE]
    foreseen = left > 0 and table.rows > 1 and table.positions[1] == USUAL_FORECAST - 1 and table.forecasts[0] != JOKER
    tomorrow = duel.chances[duelled, 1 + table.forecasts[1] if foreseen else 0]
    own, claims = _beyond_the_duel(house, table, duelled, weather, evenings, me) + in_hand, 1.0
    for rival in range(house.players):
        if rival != me:
            lead = own - _beyond_the_duel(house, table, duelled, weather, evenings, rival)
            place = min(max(LEVEL + (lead / duel.unit if left else lead), 0.0), LEADS - 1.001)
            second = int((me - first) % house.players > (rival - first) % house.players)
            by_lead = tomorrow[second, futon, evenings[rival, FUTON], weather, pile, evenings[rival, PILE]]
            below = int(place)
            chance = by_lead[below] + (place - below) * (by_lead[below + 1] - by_lead[below])
            claims += (1 - chance) / max(chance, 1e-9)
    return float(1 / claims + POINT * (evenings[me, SCORE] + in_hand + house.worth[left, futon, weather, pile]))


@compilable
def hang_to_win(
    house: House, table: Table, notes: Notes, duel: Duel, odds: Floats, their_row: int, in_hand: float
) -> tuple[int, float]:
    """The best hanging and its merit, also before the hanging has begun. `in_hand` is a card's worth in points."""
    me, hung, evenings = table.turn, table.hung.copy(), np.empty((MOST_PLAYERS, 3), np.int64)
    first = me if table.phase == HANGING else table.dealer
    room, free = _others_hang(house, table, notes, their_row, hung, first, me, table.room, 1 - table.futon_on_line)
    airing, loads = table.futons[me] & free, min(table.piles[me], room)
    best, most = 0, -np.inf
    for place in range(house.choice_count[airing, loads]):
        hung[me] = mine = house.choices[airing, loads, place]
        following, left = (me + 1) % house.players, room - LOADS[mine]
        _others_hang(house, table, notes, their_row, hung, following, table.dealer, left, free * (mine < WITH_FUTON))
        merit = 0.0
        for outcome in range(OUTCOMES):
            for seat in range(house.players):
                hanging = hung[seat] if table.piles[seat] < PILES else 0
                evenings[seat, SCORE] = table.scores[seat] + house.gains[hanging, outcome]
                evenings[seat, PILE] = min(table.piles[seat], FULL) - DRIED[hanging, outcome]
                evenings[seat, FUTON] = table.futons[seat] & house.futon_kept[hanging, outcome]
            for weather in range(WEATHERS):
                if odds[outcome, weather]:
                    merit += odds[outcome, weather] * _merit(house, table, duel, evenings, weather, in_hand)
        if merit > most + 1e-9:
            best, most = mine, merit
    return best, most
