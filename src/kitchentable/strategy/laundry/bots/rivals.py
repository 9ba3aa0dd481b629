"""Playing to win: today in full, with each rival hanging as `normal` would, and the later days by the duel."""

import numpy as np

from kitchentable.core.game import MOST_PLAYERS
from kitchentable.games.laundry.options import USUAL_FORECAST
from kitchentable.strategy.compiling.functions import compilable
from kitchentable.strategy.compiling.layouts import Floats, Ints
from kitchentable.strategy.laundry.arrays import DRIED, JOKER, LOADS, OUTCOMES, PILES, WEATHERS, WITH_FUTON
from kitchentable.strategy.laundry.bots.duel import FULL, LEADS, LEVEL, Duel
from kitchentable.strategy.laundry.bots.evaluation import usual_hanging
from kitchentable.strategy.laundry.layout import HANGING, PackedRules, Position, Scratch

# What a point is worth beside a whole win. It keeps the play sensible in a game as good as won or lost.
POINT = 0.001
# The columns of a seat's evening.
SCORE, PILE, FUTON = range(3)


@compilable
def _others_hang(
    rules: PackedRules,
    position: Position,
    scratch: Scratch,
    row: int,
    hung: Ints,
    seat: int,
    until: int,
    room: int,
    free: int,
) -> tuple[int, int]:
    """From `seat` up to `until`. Gives the room that is left, and whether a futon still fits."""
    while seat != until:
        if position.piles[seat] < PILES:
            futon = position.futons[seat]
            hung[seat] = usual_hanging(rules, position, scratch, row, position.piles[seat], futon, futon & free, room)
            room, free = room - LOADS[hung[seat]], free * (hung[seat] < WITH_FUTON)
        seat = (seat + 1) % rules.players
    return room, free


@compilable
def _beyond_the_duel(
    rules: PackedRules, position: Position, duelled: int, weather: int, evenings: Ints, seat: int
) -> float:
    """The score, and what the duel leaves out: the days beyond its reach."""
    left, futon, pile = rules.days - position.day, evenings[seat, FUTON], evenings[seat, PILE]
    to_come = rules.worth[left, futon, weather, pile]
    return float(evenings[seat, SCORE] + to_come - rules.worth[duelled, futon, weather, pile])


@compilable
def _merit(rules: PackedRules, position: Position, duel: Duel, evenings: Ints, weather: int, in_hand: float) -> float:
    """The share of the win. Each rival has a claim to it in proportion to their odds in the duel."""
    me, left, first = position.turn, rules.days - position.day, position.dealer + 1
    duelled, futon, pile = min(left, len(duel.chances) - 1), evenings[me, FUTON], evenings[me, PILE]
    foreseen = (
        left > 0 and position.rows > 1 and position.places[1] == USUAL_FORECAST - 1 and position.forecasts[0] != JOKER
    )
    tomorrow = duel.chances[duelled, 1 + position.forecasts[1] if foreseen else 0]
    own, claims = _beyond_the_duel(rules, position, duelled, weather, evenings, me) + in_hand, 1.0
    for rival in range(rules.players):
        if rival != me:
            lead = own - _beyond_the_duel(rules, position, duelled, weather, evenings, rival)
            index = min(max(LEVEL + (lead / duel.unit if left else lead), 0.0), LEADS - 1.001)
            second = int((me - first) % rules.players > (rival - first) % rules.players)
            by_lead = tomorrow[second, futon, evenings[rival, FUTON], weather, pile, evenings[rival, PILE]]
            below = int(index)
            chance = by_lead[below] + (index - below) * (by_lead[below + 1] - by_lead[below])
            claims += (1 - chance) / max(chance, 1e-9)
    return float(1 / claims + POINT * (evenings[me, SCORE] + in_hand + rules.worth[left, futon, weather, pile]))


@compilable
def hang_to_win(
    rules: PackedRules, position: Position, scratch: Scratch, duel: Duel, odds: Floats, their_row: int, in_hand: float
) -> tuple[int, float]:
    """The best hanging and its merit, also before the hanging has begun. `in_hand` is a card's worth in points."""
    me, hung, evenings = position.turn, position.hung.copy(), np.empty((MOST_PLAYERS, 3), np.int64)
    first = me if position.phase == HANGING else position.dealer
    room, free = _others_hang(
        rules, position, scratch, their_row, hung, first, me, position.room, 1 - position.futon_on_line
    )
    airing, loads = position.futons[me] & free, min(position.piles[me], room)
    best, most = 0, -np.inf
    for index in range(rules.choice_count[airing, loads]):
        hung[me] = mine = rules.choices[airing, loads, index]
        following, left = (me + 1) % rules.players, room - LOADS[mine]
        _others_hang(
            rules, position, scratch, their_row, hung, following, position.dealer, left, free * (mine < WITH_FUTON)
        )
        merit = 0.0
        for outcome in range(OUTCOMES):
            for seat in range(rules.players):
                hanging = hung[seat] if position.piles[seat] < PILES else 0
                evenings[seat, SCORE] = position.scores[seat] + rules.gains[hanging, outcome]
                evenings[seat, PILE] = min(position.piles[seat], FULL) - DRIED[hanging, outcome]
                evenings[seat, FUTON] = position.futons[seat] & rules.futon_kept[hanging, outcome]
            for weather in range(WEATHERS):
                if odds[outcome, weather]:
                    merit += odds[outcome, weather] * _merit(rules, position, duel, evenings, weather, in_hand)
        if merit > most + 1e-9:
            best, most = mine, merit
    return best, most
