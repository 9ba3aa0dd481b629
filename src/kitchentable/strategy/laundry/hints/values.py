"""What a position, or a choice in it, is worth to the seat that looks at it."""

from itertools import product
from typing import Literal

from msgspec.structs import replace

from kitchentable.core.game import Step
from kitchentable.games.laundry.odds import count_kinds
from kitchentable.games.laundry.state import Phase, Row, View
from kitchentable.games.laundry.weather import KINDS, Weather
from kitchentable.strategy.compiling.layouts import blank, plain
from kitchentable.strategy.interface import Expectation
from kitchentable.strategy.laundry import arrays
from kitchentable.strategy.laundry.bots.duel import duel_for
from kitchentable.strategy.laundry.bots.expert import (
    choose_as_expert,
    first_of_best,
    judge_lone_plans,
    prediction_index,
)
from kitchentable.strategy.laundry.bots.plans import list_plans
from kitchentable.strategy.laundry.layout import MERIT, VALUE, Scratch
from kitchentable.strategy.laundry.packing import choice_of, own_cards, packed_rules, position_of, step_of
from kitchentable.strategy.laundry.solver.cache import solution_for
from kitchentable.strategy.laundry.solver.lookup import note_exact_prospects


class Valuation:
    """The expert's evaluation of a view whose forecast is up, or the solver's if it is to be `exact`."""

    def __init__(self, view: View, exact: bool) -> None:
        records = packed_rules(view.rules, view.players), position_of(view), blank(Scratch)
        rules, position, scratch = plain(records[0]), plain(records[1]), plain(records[2])
        seat = view.seat or 0
        self._predicting = view.phase is Phase.PREDICTION and view.turn == seat
        if exact:
            note_exact_prospects(*records, solution_for(view.rules, view.players))
            list_plans(rules, position, scratch, seat, arrays.FACE_DOWN_ROW)
            judge_lone_plans(rules, position, scratch)
            choice = scratch.plans[first_of_best(scratch), seat]
        else:
            duel = duel_for(view.rules, view.players)
            choice = choose_as_expert(rules, position, scratch, duel, seat, *own_cards(view))
        self._plan_of = {scratch.plans[plan, seat]: plan for plan in range(scratch.plan_count)}
        self._found = scratch.by_prediction if self._predicting else scratch.by_plan
        self._most = 1.0 if view.players > 1 else float("inf")
        self.best = step_of(choice, self._predicting)

    def value(self, step: Step) -> float:
        return min(float(self._found[self._index(step), VALUE]), self._most)

    def merit(self, step: Step) -> float:
        return float(self._found[self._index(step), MERIT])

    def _index(self, step: Step) -> int:
        return prediction_index(choice_of(step)) if self._predicting else self._plan_of[choice_of(step)]


def unit_of(view: View) -> Literal["score", "chance"]:
    return "score" if view.players == 1 else "chance"


def expect(view: View, exact: bool) -> Expectation:
    if view.phase is Phase.OVER:
        leaders = view.leaders()
        result = view.scores[0] if view.players == 1 else (view.seat in leaders) / len(leaders)
        return Expectation(float(result), True, unit_of(view))
    return Expectation(_value(view, exact), exact, unit_of(view))


def _value(view: View, exact: bool) -> float:
    """Averages over chance's steps until today's forecast is up."""
    if view.rows:
        valuation = Valuation(view, exact)
        return valuation.value(valuation.best)
    mornings = [view]
    if view.weather is None:
        piles, hands = tuple(pile + 1 for pile in view.piles), (view.rules.prediction_cards,) * view.players
        mornings = [replace(view, day=1, piles=piles, hand_sizes=hands, weather=weather) for weather in Weather]
    rolled = view.phase is Phase.FORECAST_CARD
    positions = [view.forecast_position] if rolled else [place + 1 for place in arrays.forecast_places(view.rules)]
    counts, examples = count_kinds(view.unseen), {KINDS[card]: card for card in view.unseen}
    total = 0.0
    for morning, position, (kind, card) in product(mornings, positions, examples.items()):
        unseen = list(view.unseen)
        unseen.remove(card)
        total += counts[kind] * _value(replace(morning, rows=(Row(position, card),), unseen=tuple(unseen)), exact)
    return total / (len(mornings) * len(positions) * len(view.unseen))
