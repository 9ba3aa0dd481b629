"""What the days ahead are worth to a lone player if every card came from a full deck.

This ignores only card counting. It takes milliseconds where the solver takes seconds.
"""

from itertools import product

import numpy as np

from kitchentable.games.laundry.options import Rules
from kitchentable.strategy.compiling.layouts import Floats, Ints
from kitchentable.strategy.laundry import arrays
from kitchentable.strategy.laundry.arrays import (
    FORECAST_ROWS,
    KIND_COUNT,
    OUTCOMES,
    PILES,
    ROW,
    ROW_NUMBERS,
    UNKNOWN,
    WEATHERS,
    covered,
)

# A real deck runs out of bad cards, so wet spells end sooner than here, and fewer players run out of clothes.
# With this `reprieve` the almanac's values come closest to the solver's.
REAL_DECK = 0.3
# Evening piles, about as often as sound play has them.
USUAL_PILES = np.repeat(range(6), [2, 4, 4, 3, 2, 1])


class Consequences:
    """What each hanging leads to, by outcome, evening weather, futon, yesterday evening's pile and hanging."""

    def __init__(self, rules: Rules) -> None:
        futons = arrays.futon_states(rules)
        self.hangings = np.array(arrays.allowed(rules, rules.cap, futons > 1))
        outcome, weather, futon, pile, hanging = np.ix_(
            np.arange(OUTCOMES), np.arange(WEATHERS), np.arange(futons), np.arange(1, PILES), self.hangings
        )
        self.barred: Floats = np.array(
            [
                [arrays.barred(rules, self.hangings, loads, bool(airs)) for loads in range(1, PILES)]
                for airs in range(futons)
            ]
        )
        self.points: Ints = arrays.gains(rules)[hanging, outcome]
        futon = futon * arrays.futon_kept(rules)[hanging, outcome]
        # The evening, as an index into a table by futon, weather and pile.
        self.evening: Ints = (futon * WEATHERS + weather) * PILES + np.maximum(pile - arrays.DRIED[hanging, outcome], 0)

    def values(self, odds: Floats, tomorrow: Floats) -> Floats:
        """By whatever `odds` begins with, futon, yesterday evening's pile and hanging."""
        results = (self.points + tomorrow.ravel()[self.evening]).reshape(OUTCOMES * WEATHERS, -1)
        values = odds.reshape(*odds.shape[:-2], -1) @ results
        return values.reshape(*odds.shape[:-2], *self.barred.shape) + self.barred


def worth_by_days(rules: Rules, reprieve: float = 0.0) -> tuple[Floats, Floats]:
    """The points to come by days left, futon, weather and evening pile; and by the next forecast too, after the days.

    With a chance of `reprieve`, a player who would run out of clothes plays on.
    """
    places, futons = arrays.forecast_places(rules), arrays.futon_states(rules)
    odds, consequences, shares = arrays.forecast_odds(rules)[places], Consequences(rules), _forecast_shares(rules)
    worth = np.zeros((rules.days + 1, 2, WEATHERS, PILES))
    foreseen = np.zeros((rules.days + 1 if rules.forecast_days > 1 else 0, ROW, KIND_COUNT, 2, WEATHERS, PILES))
    for left in range(1, rules.days + 1):
        tomorrow = worth[left - 1].copy()
        tomorrow[..., -1] = reprieve * tomorrow[..., -2]
        best = consequences.values(odds, tomorrow).max(axis=-1).swapaxes(2, 3)
        worth[left, :futons, :, :-1] = np.einsum("k,pkfwn->fwn", shares, best)
        if rules.forecast_days > 1:
            foreseen[left, places, :, :futons, :, :-1] = best
    return worth, foreseen


def card_worth(rules: Rules, worth: Floats) -> Floats:
    """What a prediction card adds if it is laid on the best of so many turns, by turns and kind.

    Each turn is taken for a day in the middle of a game. The kind UNKNOWN is any card of a full deck.
    """
    consequences, odds = Consequences(rules), arrays.row_odds(rules)
    by_row = consequences.values(odds, worth[rules.days // 2])[:, :, 0].max(axis=-1)[..., USUAL_PILES]
    gains = np.zeros((KIND_COUNT, ROW, KIND_COUNT, *by_row.shape[1:]))
    forecast_places = arrays.forecast_places(rules)
    for kind, forecast, place in product(range(KIND_COUNT), forecast_places, range(ROW)):
        if not (rules.protect_forecast and place == forecast):
            rows = FORECAST_ROWS[forecast]
            gain = by_row[ROW_NUMBERS[[covered(row, place, kind) for row in rows]]] - by_row[ROW_NUMBERS[rows]]
            gains[kind, forecast] = np.maximum(gains[kind, forecast], gain)
    gains, shares, deck = gains[:, forecast_places], _forecast_shares(rules), arrays.deck_by_kind(rules)
    kept = np.zeros((rules.days + 2, KIND_COUNT + 1))
    for turns in range(1, len(kept)):
        better = np.maximum(gains, kept[turns - 1, :-1, None, None, None, None]).mean(axis=(-2, -1))
        kept[turns, :-1] = np.einsum("cpk,k->c", better, shares)
    kept[:, UNKNOWN] = kept[:, :-1] @ deck / deck.sum()
    return kept


def _forecast_shares(rules: Rules) -> Floats:
    """The chance of a forecast of each kind, at any one of its places."""
    deck = arrays.deck_by_kind(rules)
    return np.asarray(deck / deck.sum() / len(arrays.forecast_places(rules)))
