"""The expert, whose evaluation is also the hints': it counts cards, and with rivals it plays to win.

It leaves in `scratch` what it found each choice to be worth.
"""

import numpy as np

from kitchentable.strategy.compiling.functions import compilable
from kitchentable.strategy.laundry.arrays import (
    CARDS_OF_KIND,
    FORECAST_ROWS,
    JOKER,
    KIND_COUNT,
    KIND_OF,
    PILES,
    ROW,
    UNKNOWN,
    WEATHERS,
    covered,
)
from kitchentable.strategy.laundry.bots.counting import count_odds, unseen_of
from kitchentable.strategy.laundry.bots.duel import Duel
from kitchentable.strategy.laundry.bots.evaluation import (
    best_hanging,
    known_row,
    note_prospects,
    points_to_come,
    row_after,
    usual_odds,
)
from kitchentable.strategy.laundry.bots.hands import note_hands
from kitchentable.strategy.laundry.bots.plans import list_plans
from kitchentable.strategy.laundry.bots.policies import first_card, is_open
from kitchentable.strategy.laundry.bots.rivals import judge_plans
from kitchentable.strategy.laundry.layout import (
    DECLINE,
    MERIT,
    NONE,
    PREDICTION,
    VALUE,
    PackedRules,
    Position,
    Scratch,
)

# Merits closer than this are equal, so that no processor's rounding decides a choice. Of equals, the first is taken.
SAME_MERIT = 1e-9


@compilable
def choose_as_expert(
    rules: PackedRules, position: Position, scratch: Scratch, duel: Duel, seat: int, hand: int, laid: int
) -> int:
    """The seat's prediction if that is pending, and else the hanging that it does best to choose, or has chosen."""
    if rules.players == 1:
        _note_evenings(rules, position, scratch, hand, laid)
    plan = _best_plan(rules, position, scratch, duel, seat, hand, laid, DECLINE)
    if position.phase != PREDICTION or position.turn != seat:
        return int(scratch.plans[plan, seat])
    best, most = DECLINE, _note_prediction(scratch, DECLINE, plan)
    for kind in range(KIND_COUNT):
        cards = hand & int(CARDS_OF_KIND[kind])
        for place in range(ROW if cards else 0):
            if is_open(rules, position, place):
                prediction = first_card(cards) * ROW + place
                plan = _best_plan(rules, position, scratch, duel, seat, hand, laid, prediction)
                merit = _note_prediction(scratch, prediction, plan)
                if merit > most + SAME_MERIT:
                    best, most = prediction, merit
    return best


@compilable
def prediction_index(prediction: int) -> int:
    """In `scratch.by_prediction`, where cards of one kind share an index."""
    return KIND_COUNT * ROW if prediction == DECLINE else int(KIND_OF[prediction // ROW]) * ROW + prediction % ROW


@compilable
def _note_prediction(scratch: Scratch, prediction: int, plan: int) -> float:
    for column in VALUE, MERIT:
        scratch.by_prediction[prediction_index(prediction), column] = scratch.by_plan[plan, column]
    return float(scratch.by_plan[plan, MERIT])


@compilable
def _best_plan(
    rules: PackedRules,
    position: Position,
    scratch: Scratch,
    duel: Duel,
    seat: int,
    hand: int,
    laid: int,
    prediction: int,
) -> int:
    """Once the seat has laid this prediction, or none."""
    row, their_row, kept, spent = row_after(known_row(position, laid), prediction), known_row(position, NONE), hand, 0
    if prediction != DECLINE:
        their_row = covered(row, prediction % ROW, UNKNOWN) if rules.prediction_face_down else row
        kept, spent = hand - (1 << prediction // ROW), 1
    note_hands(rules, position, scratch, seat, kept, position.hand_sizes[seat] - spent)
    count_odds(rules, position, scratch, hand, laid, row)
    list_plans(rules, position, scratch, seat, their_row)
    if rules.players > 1:
        judge_plans(rules, position, scratch, duel, seat)
    else:
        note_prospects(scratch, scratch.odds, scratch.evenings, position.futons[0], position.piles[0])
        judge_lone_plans(rules, position, scratch)
    return first_of_best(scratch)


@compilable
def judge_lone_plans(rules: PackedRules, position: Position, scratch: Scratch) -> None:
    """Fills in `scratch.by_plan` from the prospects."""
    for plan in range(scratch.plan_count):
        to_come = points_to_come(rules, scratch, scratch.plans[plan, 0], position.futons[0], position.piles[0])
        scratch.by_plan[plan, VALUE] = scratch.by_plan[plan, MERIT] = position.scores[0] + scratch.in_hand + to_come


@compilable
def first_of_best(scratch: Scratch) -> int:
    best = 0
    for plan in range(1, scratch.plan_count):
        if scratch.by_plan[plan, MERIT] > scratch.by_plan[best, MERIT] + SAME_MERIT:
            best = plan
    return best


@compilable
def _note_evenings(rules: PackedRules, position: Position, scratch: Scratch, hand: int, laid: int) -> None:
    """Fills in `scratch.evenings`: the almanac's, put right by the later days' forecasts unless a joker sweeps them."""
    left, evenings, worth = rules.days - position.day, scratch.evenings, rules.real_worth
    rows, unseen = min(position.rows - 1, left), 0
    for futon in range(rules.has_futon + 1):
        for weather in range(WEATHERS):
            for pile in range(PILES):
                evenings[futon, weather, pile] = worth[left - rows, futon, weather, pile]
    for kind in range(KIND_COUNT if rows else 0):
        unseen += unseen_of(kind, position, hand, laid)
    for row in range(rows, 0, -1):
        swept = min(1.0, (ROW - 1) * unseen_of(JOKER, position, hand, laid) / max(unseen, 1))
        if position.forecasts[row - 1] == JOKER or (row == 1 and position.joker):
            swept = 1.0
        tomorrow = np.asarray(evenings).copy()
        for weather in range(WEATHERS):
            odds = usual_odds(rules, FORECAST_ROWS[position.places[row], position.forecasts[row]], weather)
            note_prospects(scratch, odds, tomorrow, rules.has_futon, PILES - 1)
            for futon in range(rules.has_futon + 1):
                for pile in range(PILES - 1):
                    _, foreseen = best_hanging(rules, scratch, futon, futon, pile + 1, rules.cap)
                    unforeseen = worth[left - row + 1, futon, weather, pile]
                    evenings[futon, weather, pile] = swept * unforeseen + (1 - swept) * foreseen
