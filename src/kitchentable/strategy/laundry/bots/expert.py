"""The expert: perfect where the game is solved, counting cards when alone, and playing to win against rivals."""

import numpy as np

from kitchentable.strategy.compiling.functions import compilable, compiled
from kitchentable.strategy.laundry.arrays import CARDS_OF_KIND, KIND_COUNT, ROW, UNKNOWN
from kitchentable.strategy.laundry.bots.counting import count_prospects
from kitchentable.strategy.laundry.bots.duel import Duel
from kitchentable.strategy.laundry.bots.evaluation import best_hanging, covered, known_row
from kitchentable.strategy.laundry.bots.policies import first_card, is_open, patience
from kitchentable.strategy.laundry.bots.rivals import hang_to_win
from kitchentable.strategy.laundry.layout import DECLINE, HANGING, NONE, PackedRules, Position, Scratch
from kitchentable.strategy.laundry.solver.cache import Solution

# Rivals share the weather that a card makes, so keeping it adds less to a lead than to a score.
SHARED_CARD = 0.4
# What a card of each kind is worth keeping beside an average one: ace, jack, queen, king, red, black, joker.
KEEPING = np.array([1.6, 0.6, 0.6, 0.3, 1.1, 0.3, 0.6])


@compiled
def choose_as_expert(
    rules: PackedRules, position: Position, scratch: Scratch, hand: int, laid: int, solution: Solution, duel: Duel
) -> int:
    row, their_row = known_row(position, laid), known_row(position, NONE)
    kept = 0.0 if position.phase == HANGING else patience(rules, position) * (SHARED_CARD if rules.players > 1 else 1)
    hanging, most = _best_day(rules, position, scratch, hand, laid, solution, duel, row, their_row, kept)
    if position.phase == HANGING:
        return hanging
    best = DECLINE
    for kind in range(KIND_COUNT):
        cards = hand & CARDS_OF_KIND[kind]
        for place in range(ROW if cards else 0):
            if is_open(rules, position, place):
                shown = covered(row, place, UNKNOWN if rules.prediction_face_down else kind)
                spared = kept * (1 - KEEPING[kind])
                with_card = covered(row, place, kind)
                _, merit = _best_day(rules, position, scratch, hand, laid, solution, duel, with_card, shown, spared)
                if merit > most + 1e-9:
                    best, most = first_card(cards) * ROW + place, merit
    return best


@compilable
def _best_day(
    rules: PackedRules,
    position: Position,
    scratch: Scratch,
    hand: int,
    laid: int,
    solution: Solution,
    duel: Duel,
    row: int,
    their_row: int,
    in_hand: float,
) -> tuple[int, float]:
    count_prospects(rules, position, scratch, hand, laid, row, solution)
    if rules.players > 1:
        return hang_to_win(rules, position, scratch, duel, scratch.odds.copy(), their_row, in_hand)
    hanging, points = best_hanging(
        rules, scratch, position.futons[0], position.futons[0], position.piles[0], position.room
    )
    return hanging, points + in_hand
