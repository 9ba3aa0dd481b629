"""What a position, or a choice in it, is worth to the seat that looks at it."""

from collections.abc import Sequence
from itertools import product
from typing import Literal

import numpy as np
from msgspec.structs import replace

from kitchentable.games.laundry.state import Phase, Row, View
from kitchentable.games.laundry.weather import KINDS, Weather
from kitchentable.strategy.compiling.layouts import Floats, blank
from kitchentable.strategy.interface import Expectation
from kitchentable.strategy.laundry import arrays
from kitchentable.strategy.laundry.arrays import DRIED, OUTCOMES
from kitchentable.strategy.laundry.bots.counting import count_prospects
from kitchentable.strategy.laundry.bots.evaluation import known_row, row_after
from kitchentable.strategy.laundry.fast.twin import key_of
from kitchentable.strategy.laundry.hints.calibration import almanac_scale
from kitchentable.strategy.laundry.hints.rollouts import AS_IT_STANDS, POINTS, SHARE, cost_of_future, roll_out
from kitchentable.strategy.laundry.layout import DECLINE, Scratch, own_cards, packed_rules, position_of
from kitchentable.strategy.laundry.solver.cache import UNSOLVED, Solution, solution_at

# In `cost_of_future`'s unit. A review values every position of a game.
EXPECT_EFFORT = 800_000
DAYS_AHEAD = 15
FEWEST_FUTURES = 100


class Valuation:
    """A view, ready for the compiled code."""

    def __init__(self, view: View, solution: Solution, scratch: Scratch | None = None) -> None:
        self.view, self.solution = view, solution
        self.packed, self.position = packed_rules(view.rules, view.players), position_of(view)
        self.scratch = blank(Scratch) if scratch is None else scratch
        self.hand, self.laid = own_cards(view)
        self.seat = view.seat or 0

    @property
    def exact(self) -> bool:
        return self.solution is not UNSOLVED

    def chances(self, prediction: int = DECLINE) -> Floats:
        """Of each of today's outcomes."""
        row = row_after(known_row(self.position, self.laid), prediction)
        count_prospects(self.packed, self.position, self.scratch, self.hand, self.laid, row, self.solution)
        return self.scratch.chances.copy()

    def reckon(self, hangings: Sequence[int], prediction: int = DECLINE) -> Floats:
        """A lone player's final score after each hanging, if they lay no more predictions."""
        chances, packed, view = self.chances(prediction), self.packed, self.view
        futons = view.futons[0] * packed.futon_kept[hangings]
        to_come = self.scratch.prospects[range(OUTCOMES), futons, view.piles[0] - DRIED[hangings]].sum(axis=1)
        scale = 1.0 if self.exact else almanac_scale(view.rules, view.rules.days - view.day)
        return np.asarray(view.scores[0] + scale * (packed.gains[hangings] @ chances + to_come))

    def reckon_best(self, prediction: int = DECLINE) -> float:
        futon, loads = self.position.futons[0], min(self.view.piles[0], self.view.rules.cap)
        hangings = self.packed.choices[futon, loads, : self.packed.choice_count[futon, loads]]
        return float(self.reckon(hangings.tolist(), prediction).max())

    def imagine(self, choices: Sequence[int], seed: int, effort: int) -> tuple[Floats, Floats]:
        """Each choice's mean share of the win, and its mean points as `roll_out` counts them."""
        last_day, totals = self.view.day + DAYS_AHEAD, np.zeros((len(choices), 2))
        futures = max(
            effort // (int(cost_of_future(self.packed, self.position, last_day)) * len(choices)), FEWEST_FUTURES
        )
        seen = self.packed, self.position, self.scratch, self.seat, self.hand, self.laid
        roll_out(*seen, np.array(choices), key_of(seed), 0, futures, last_day, totals)
        return totals[:, SHARE] / futures, totals[:, POINTS] / futures


def unit_of(view: View) -> Literal["score", "chance"]:
    return "score" if view.players == 1 else "chance"


def expect(view: View, seed: int, may_solve: bool) -> Expectation:
    if view.phase is Phase.OVER:
        leaders = view.leaders()
        result = view.scores[0] if view.players == 1 else (view.seat in leaders) / len(leaders)
        return Expectation(float(result), True, unit_of(view))
    valuation = Valuation(view, solution_at(view, may_solve))
    if view.players > 1:
        shares, _ = valuation.imagine([AS_IT_STANDS], seed, EXPECT_EFFORT)
        return Expectation(float(shares[0]), False, "chance")
    value = _alone(valuation)
    if view.hand or view.phase is Phase.DEAL:
        value += valuation.imagine([AS_IT_STANDS], seed, EXPECT_EFFORT)[1][0]
    return Expectation(float(value), valuation.exact, "score")


def _alone(valuation: Valuation) -> float:
    """Averages over chance's steps until today's forecast is up."""
    view = valuation.view
    if view.hung[0]:
        return float(valuation.reckon([valuation.position.hung[0]])[0])
    if view.rows:
        return valuation.reckon_best()
    if view.weather is None:
        mornings = [replace(view, day=1, piles=(view.piles[0] + 1,), weather=weather) for weather in Weather]
    else:
        mornings = [view]
    rolled = view.phase is Phase.FORECAST_CARD
    places = [view.forecast_position] if rolled else [place + 1 for place in arrays.forecast_places(view.rules)]
    by_kind = {KINDS[card]: card for card in view.unseen}
    total = 0.0
    for morning, place, (kind, card) in product(mornings, places, by_kind.items()):
        unseen = list(view.unseen)
        unseen.remove(card)
        forecast = replace(morning, rows=(Row(place, card),), unseen=tuple(unseen))
        cards = sum(KINDS[other] is kind for other in view.unseen)
        total += cards * Valuation(forecast, valuation.solution, valuation.scratch).reckon_best()
    return total / (len(mornings) * len(places) * len(view.unseen))
