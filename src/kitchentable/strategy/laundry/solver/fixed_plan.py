"""Play that ignores the sky: the hanging depends only on the day, the pile and the futon.

The pile says something about the weather, and what it says depends on the earlier days' plan, so no backward pass
finds the best plan. The plan is improved a day at a time in the almanac's model until no change helps; the solver
then gives its exact value.
"""

import numpy as np

from kitchentable.games.laundry.options import USUAL_FORECAST, Rules
from kitchentable.strategy.compiling.layouts import Floats, Ints
from kitchentable.strategy.laundry import arrays
from kitchentable.strategy.laundry.almanac import Consequences
from kitchentable.strategy.laundry.arrays import PILES, WEATHERS
from kitchentable.strategy.laundry.solver.induction import Progress, value_of

MOST_PASSES = 50
# So that a pile which the plan never reaches still gets a sensible hanging, and can be reached by the next plan.
TRACE = 1e-9


def value_ignoring_the_sky(rules: Rules, progress: Progress | None = None) -> float:
    return value_of(rules, progress, forecast=False, plan=best_plan(rules))


def best_plan(rules: Rules) -> Ints:
    """The hanging by day (from 1), futon and yesterday evening's pile."""
    consequences, futons = Consequences(rules), arrays.futon_states(rules)
    deck = arrays.deck_by_kind(rules)
    odds = np.tensordot(deck / deck.sum(), arrays.forecast_odds(rules)[USUAL_FORECAST - 1], 1)
    plan = np.zeros((rules.days + 1, futons, PILES - 1), np.int64)
    reached = np.ones((rules.days + 1, futons, WEATHERS, PILES - 1))
    for _ in range(MOST_PASSES):
        before, worth = plan.copy(), np.zeros((futons, WEATHERS, PILES))
        for day in range(rules.days, 0, -1):
            values = consequences.values(odds, worth).swapaxes(0, 1)
            plan[day] = ((reached[day, ..., None] + TRACE) * values).sum(axis=1).argmax(axis=-1)
            worth[..., :-1] = np.take_along_axis(values, plan[day, :, None, :, None], axis=-1)[..., 0]
        if np.array_equal(plan, before):
            break
        reached = _reached(consequences, odds, plan)
    hangings: Ints = consequences.hangings[plan]
    return hangings


def _reached(consequences: Consequences, odds: Floats, plan: Ints) -> Floats:
    """The chance of each morning, by day, futon, weather and yesterday evening's pile."""
    futons = plan.shape[1]
    reached = np.zeros((len(plan) + 1, futons, WEATHERS, PILES))
    reached[1, futons - 1, :, 1] = 1 / WEATHERS
    for day in range(1, len(plan)):
        evenings = np.take_along_axis(consequences.evening, plan[day, None, None, ..., None], axis=-1)[..., 0]
        chances = np.einsum("fwp,woe->oefp", reached[day, ..., :-1], odds)
        np.add.at(reached[day + 1].reshape(-1), evenings, chances)
    return reached[..., :-1]
