"""What a longer forecast is worth to a solo player.

The solver counts cards but sees one day. This sees up to five, and affords that by drawing every card from a full
deck. It plays that simpler game perfectly, so the differences between its values are exact for it.
"""

from collections import Counter
from itertools import product

import numpy as np

from kitchentable.games.laundry.options import NOTHING_TO_WEAR, POSITIONS, USUAL_FORECAST, Rules
from kitchentable.games.laundry.weather import (
    KINDS,
    Kind,
    Weather,
    daytime_is_dry,
    full_deck,
    night_is_dry,
    weather_after,
)
from kitchentable.lab.statistics import Floats

FIRST_PILE = 2


def value_with_forecast(rules: Rules, days_seen: int) -> float:
    """The expected score with the usual forecast for `days_seen` days, today included. There is no futon."""
    counts = Counter(KINDS[card] for card in full_deck(rules.jokers))
    odds = np.array([counts[kind] / counts.total() for kind in Kind])
    day = _day(rules, odds)
    if days_seen == 0:
        day, odds = np.einsum("wfndv,f->wndv", day, odds)[:, None], np.ones(1)
    later = max(0, days_seen - 1)
    # By pile, weather, today's forecast and the later ones. The piles 0 and 8 stay at 0: nobody plays with them.
    values = np.zeros((NOTHING_TO_WEAR + 1, len(Weather), len(odds), len(odds) ** later))
    chances = day.sum(axis=-1)
    for _ in range(rules.days):
        tomorrow = values.reshape(*values.shape[:2], -1, len(odds)) @ odds
        ahead = np.einsum("wfndv,pvl->pndwfl", day, tomorrow)
        for pile in range(1, NOTHING_TO_WEAR):
            values[pile] = np.max(
                [
                    sum(
                        (rules.points_for(night, bool(n)) + rules.points_for(daytime, bool(d)))
                        * chances[..., n, d, None]
                        + ahead[pile + 1 - n * night - d * daytime, n, d]
                        for n, d in product((0, 1), repeat=2)
                    )
                    for night, daytime in _hangings(rules, pile)
                ],
                axis=0,
            )
    start = values[FIRST_PILE].mean(axis=0)
    for _ in range(later + 1):
        start = start.reshape(-1, len(odds)) @ odds
    return float(start[0])


def _hangings(rules: Rules, pile: int) -> list[tuple[int, int]]:
    pairs = product(range(rules.most_loads + 1), repeat=2)
    return [(n, d) for n, d in pairs if n + d <= min(pile, rules.cap) and not (rules.once_a_day and n and d)]


def _day(rules: Rules, odds: Floats) -> Floats:
    """Given the morning's weather and the forecast: the chance of each night, daytime and last weather."""
    changes = np.zeros((len(Kind), len(Weather), len(Weather)))
    for kind, weather in product(Kind, Weather):
        changes[kind, weather - 1, weather_after(kind, weather, rules.downpour_stays) - 1] = 1
    changes[Kind.QUEEN] = 1 / len(Weather)
    unknown = np.tensordot(odds, changes, 1)
    night, daytime = (
        np.array([[[dries(first, second) == dry for dry in (False, True)] for second in Weather] for first in Weather])
        for dries in (night_is_dry, daytime_is_dry)
    )
    days = [
        np.einsum(
            "wa,ab,bc,cv,abn,cvd->wndv",
            *(known if position == USUAL_FORECAST else unknown for position in POSITIONS),
            night,
            daytime,
        )
        for known in changes
    ]
    return np.stack(days, axis=1)
