"""What a longer forecast is worth to a solo player.

The solver counts cards but sees one day. This sees up to five, and affords that by drawing every card from a full
deck. It plays that simpler game perfectly, so the differences between its values are exact for it.
"""

import numpy as np
from msgspec.structs import replace

from kitchentable.games.laundry.options import USUAL_FORECAST, Rules
from kitchentable.strategy.laundry import arrays
from kitchentable.strategy.laundry.almanac import Consequences
from kitchentable.strategy.laundry.arrays import PILES, WEATHERS


def value_with_forecast(rules: Rules, days_seen: int) -> float:
    """The expected score with the usual forecast for `days_seen` days, today included. There is no futon."""
    consequences, deck = Consequences(replace(rules, futon="off")), arrays.deck_by_kind(rules)
    shares, odds = deck / deck.sum(), arrays.forecast_odds(rules)[USUAL_FORECAST - 1]
    if days_seen == 0:
        odds, shares = np.tensordot(shares, odds, 1)[None], np.ones(1)
    kinds = len(shares)
    # By the forecasts that are up, nearest first and as one number, then weather and yesterday evening's pile.
    mornings = np.zeros((kinds ** max(days_seen, 1), WEATHERS, PILES))
    for _ in range(rules.days):
        evenings = np.tensordot(mornings.reshape(-1, kinds, WEATHERS, PILES), shares, (1, 0))
        best = [consequences.values(odds, evening)[:, :, 0].max(axis=-1) for evening in evenings]
        mornings[..., :-1] = np.stack(best, axis=1).reshape(-1, WEATHERS, PILES - 1)
    start = mornings[..., 1].mean(axis=1)
    while len(start) > 1:
        start = start.reshape(-1, kinds) @ shares
    return float(start[0])
