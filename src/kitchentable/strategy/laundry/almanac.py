"""What the days ahead are worth to a lone player if every card came from a full deck.

This ignores only card counting, and takes milliseconds where the solver takes seconds.
"""

import numpy as np

from kitchentable.games.laundry.options import Rules
from kitchentable.strategy.compiling.layouts import Floats, Ints
from kitchentable.strategy.laundry import arrays
from kitchentable.strategy.laundry.arrays import DAYTIMES, KIND_COUNT, OUTCOMES, PILES, ROW, WEATHERS


def row_odds(rules: Rules, rows: Ints) -> Floats:
    """For rows of four kinds: the chance by row, morning weather, outcome and evening weather."""
    first, second, third, fourth = arrays.changes(rules)[rows.T]
    night = np.einsum("rab,rbc,bcn->ranc", first, second, np.eye(2)[arrays.NIGHT])
    daytime = np.einsum("rcd,rde,deg->rcge", third, fourth, np.eye(DAYTIMES)[arrays.DAYTIME])
    odds: Floats = np.einsum("ranc,rcge->range", night, daytime)
    return odds.reshape(len(rows), WEATHERS, OUTCOMES, WEATHERS)


def forecast_odds(rules: Rules) -> Floats:
    """`row_odds` by the forecast's position and kind."""
    rows = np.full((ROW, KIND_COUNT, ROW), arrays.UNKNOWN)
    for place in range(ROW):
        rows[place, :, place] = range(KIND_COUNT)
    return row_odds(rules, rows.reshape(-1, ROW)).reshape(ROW, KIND_COUNT, WEATHERS, OUTCOMES, WEATHERS)


class Consequences:
    """What each hanging leads to, by outcome, evening weather, futon, yesterday evening's pile and hanging."""

    def __init__(self, rules: Rules) -> None:
        futons = arrays.futon_states(rules)
        self.hangings = np.array(arrays.allowed(rules, rules.cap, futons > 1))
        outcome, weather, futon, pile, hanging = np.ix_(
            np.arange(OUTCOMES), np.arange(WEATHERS), np.arange(futons), np.arange(1, PILES), self.hangings
        )
        illegal = (arrays.LOADS[hanging] > pile) | ((hanging >= arrays.WITH_FUTON) & (futon == 0))
        self.barred: Floats = np.where(illegal, -np.inf, 0.0)[0, 0]
        self.points: Ints = arrays.gains(rules)[hanging, outcome]
        futon = futon * arrays.futon_kept(rules)[hanging, outcome]
        # The evening, as a place in a table by futon, weather and pile.
        self.evening: Ints = (futon * WEATHERS + weather) * PILES + np.maximum(pile - arrays.DRIED[hanging, outcome], 0)

    def values(self, odds: Floats, tomorrow: Floats) -> Floats:
        """By whatever `odds` begins with, futon, yesterday evening's pile and hanging."""
        results = (self.points + tomorrow.ravel()[self.evening]).reshape(OUTCOMES * WEATHERS, -1)
        values = odds.reshape(*odds.shape[:-2], -1) @ results
        return values.reshape(*odds.shape[:-2], *self.barred.shape) + self.barred


def fill_almanac(rules: Rules, worth: Floats, foreseen: Floats) -> None:
    """`worth` is by days left, futon, weather and evening pile; `foreseen` has the next forecast after the days."""
    places, futons = arrays.forecast_places(rules), arrays.futon_states(rules)
    odds, consequences, deck = forecast_odds(rules)[places], Consequences(rules), arrays.deck_by_kind(rules)
    for left in range(1, rules.days + 1):
        best = consequences.values(odds, worth[left - 1]).max(axis=-1).swapaxes(2, 3)
        worth[left, :futons, :, :-1] = np.einsum("k,pkfwn->fwn", deck / deck.sum() / len(places), best)
        if rules.forecast_days > 1:
            foreseen[left, places, :, :futons, :, :-1] = best
