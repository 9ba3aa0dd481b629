"""The expert: perfect where the game is solved, and elsewhere the choice that wins most of the futures it imagines."""

import math

import numpy as np

from kitchentable.strategy.compiled import jit
from kitchentable.strategy.laundry.charts import CARDS_OF_KIND, KIND_COUNT, ROW, Floats, Ints
from kitchentable.strategy.laundry.counting import count_prospects
from kitchentable.strategy.laundry.driver import admit_to_compiled_code
from kitchentable.strategy.laundry.layout import DECLINE, HANGING, MOST_CHOICES, House, Notes, Table, compilable
from kitchentable.strategy.laundry.policies import NORMAL, choose_hanging, first_card, is_open, predict_by_odds
from kitchentable.strategy.laundry.rollouts import POINT, POINTS, SHARE, SQUARES, cost_of_future, roll_out
from kitchentable.strategy.laundry.store import Solution
from kitchentable.strategy.laundry.weighing import best_hanging, known_row, may_air, row_after

# The work for one choice, in `cost_of_future`'s unit. It is fixed, so that seeds repeat.
EFFORT = 60_000
FEWEST_FUTURES = 8
DAYS_AHEAD = 4
# A card is worth keeping only for days that the futures reach.
DAYS_AHEAD_OF_CARDS = 15
# By how many standard errors another choice must beat the usual one.
DOUBT = 0.5


@jit()
def choose_as_expert(
    house: House, table: Table, notes: Notes, hand: int, laid: int, solution: Solution, whim: int
) -> int:
    if table.phase != HANGING:
        usual = predict_by_odds(house, table, notes, hand)
    elif house.players > 1:
        usual = choose_hanging(NORMAL, house, table, notes, laid, table.room, whim)
    else:
        return _hang_alone(house, table, notes, hand, laid, known_row(table, laid), solution)[0]
    candidates = _candidates(house, table, hand, usual)
    reckoned = np.zeros(len(candidates))
    if house.players == 1:
        for place in range(len(candidates)):
            row = row_after(known_row(table, laid), candidates[place])
            reckoned[place] = _hang_alone(house, table, notes, hand, laid, row, solution)[1]
    return _race(house, table, notes, hand, laid, candidates, reckoned, whim)


@compilable
def _hang_alone(
    house: House, table: Table, notes: Notes, hand: int, laid: int, row: int, solution: Solution
) -> tuple[int, float]:
    count_prospects(house, table, notes, hand, laid, row, solution)
    return best_hanging(house, notes, table.futons[0], table.futons[0], table.piles[0], table.room)


@compilable
def _candidates(house: House, table: Table, hand: int, usual: int) -> Ints:
    """The usual choice first. Cards of one kind are one candidate."""
    candidates, count = np.full(MOST_CHOICES + 1, usual), 1
    if table.phase == HANGING:
        airing, loads = may_air(table), min(table.piles[table.turn], table.room)
        for place in range(house.choice_count[airing, loads]):
            candidates[count] = house.choices[airing, loads, place]
            count += candidates[count] != usual
    else:
        candidates[count] = DECLINE
        count += usual != DECLINE
        for kind in range(KIND_COUNT):
            cards = hand & CARDS_OF_KIND[kind]
            for position in range(ROW if cards else 0):
                candidates[count] = first_card(cards) * ROW + position
                count += candidates[count] != usual and is_open(house, table, position)
    return candidates[:count]


@compilable
def _race(
    house: House, table: Table, notes: Notes, hand: int, laid: int, candidates: Ints, reckoned: Floats, key: int
) -> int:
    """Each round drops the worse half. The usual choice stays to the end, and yields only to a clear winner."""
    last_day = table.day + (DAYS_AHEAD if table.phase == HANGING else DAYS_AHEAD_OF_CARDS)
    running, rounds, futures = len(candidates), 1, 0
    while 1 << rounds < running:
        rounds += 1
    per_round = EFFORT // (rounds * cost_of_future(house, table, last_day))
    totals, merits = np.zeros((running, SQUARES + 1)), np.empty(running)
    while running > 1:
        more = max(per_round // running, FEWEST_FUTURES)
        roll_out(
            house, table, notes, table.turn, hand, laid, candidates[:running], key, futures, more, last_day, totals
        )
        futures += more
        for place in range(running):
            merits[place] = (totals[place, SHARE] + POINT * totals[place, POINTS]) / futures + POINT * reckoned[place]
        if running == 2:
            error = math.sqrt(totals[1, SQUARES]) / futures
            return int(candidates[1 if merits[1] > merits[0] + DOUBT * error else 0])
        for _ in range(running - max(2, (running + 1) // 2)):
            worst = 1
            for place in range(2, running):
                if merits[place] <= merits[worst]:
                    worst = place
            running -= 1
            for place in range(worst, running):
                candidates[place], merits[place] = candidates[place + 1], merits[place + 1]
                reckoned[place] = reckoned[place + 1]
                for column in range(SQUARES + 1):
                    totals[place, column] = totals[place + 1, column]
    return int(candidates[0])


admit_to_compiled_code()
