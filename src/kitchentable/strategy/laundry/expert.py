"""The expert: perfect where the game is solved, counting cards when alone, and playing to win against rivals."""

import numpy as np

from kitchentable.strategy.compiled import jit
from kitchentable.strategy.laundry.charts import CARDS_OF_KIND, KIND_COUNT, ROW, UNKNOWN
from kitchentable.strategy.laundry.counting import count_prospects
from kitchentable.strategy.laundry.driver import admit_to_compiled_code
from kitchentable.strategy.laundry.duel import Duel
from kitchentable.strategy.laundry.layout import DECLINE, HANGING, NONE, House, Notes, Table, compilable
from kitchentable.strategy.laundry.policies import first_card, is_open, patience
from kitchentable.strategy.laundry.rivalry import hang_to_win
from kitchentable.strategy.laundry.store import Solution
from kitchentable.strategy.laundry.weighing import best_hanging, covered, known_row

# Rivals share the weather that a card makes, so keeping it adds less to a lead than to a score.
SHARED_CARD = 0.4
# What a card of each kind is worth keeping beside an average one: ace, jack, queen, king, red, black, joker.
KEEPING = np.array([1.6, 0.6, 0.6, 0.3, 1.1, 0.3, 0.6])


@jit()
def choose_as_expert(
    house: House, table: Table, notes: Notes, hand: int, laid: int, solution: Solution, duel: Duel
) -> int:
    row, their_row = known_row(table, laid), known_row(table, NONE)
    kept = 0.0 if table.phase == HANGING else patience(house, table) * (SHARED_CARD if house.players > 1 else 1)
    hanging, most = _best_day(house, table, notes, hand, laid, solution, duel, row, their_row, kept)
    if table.phase == HANGING:
        return hanging
    best = DECLINE
    for kind in range(KIND_COUNT):
        cards = hand & CARDS_OF_KIND[kind]
        for position in range(ROW if cards else 0):
            if is_open(house, table, position):
                shown = covered(row, position, UNKNOWN if house.prediction_face_down else kind)
                spared = kept * (1 - KEEPING[kind])
                with_card = covered(row, position, kind)
                _, merit = _best_day(house, table, notes, hand, laid, solution, duel, with_card, shown, spared)
                if merit > most + 1e-9:
                    best, most = first_card(cards) * ROW + position, merit
    return best


@compilable
def _best_day(
    house: House,
    table: Table,
    notes: Notes,
    hand: int,
    laid: int,
    solution: Solution,
    duel: Duel,
    row: int,
    their_row: int,
    in_hand: float,
) -> tuple[int, float]:
    count_prospects(house, table, notes, hand, laid, row, solution)
    if house.players > 1:
        return hang_to_win(house, table, notes, duel, notes.odds.copy(), their_row, in_hand)
    hanging, points = best_hanging(house, notes, table.futons[0], table.futons[0], table.piles[0], table.room)
    return hanging, points + in_hand


admit_to_compiled_code()
