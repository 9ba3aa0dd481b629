"""Corrects the almanac's estimates for long games.

A real deck runs out of bad cards, so long wet spells are rarer than the almanac thinks, and so is running out of
clothes. Over many days that adds up, and simulated games measure it.
"""

from functools import lru_cache

import numpy as np
from msgspec.structs import replace

from kitchentable.games.laundry.options import Rules
from kitchentable.strategy.laundry.fast import batches
from kitchentable.strategy.laundry.layout import packed_rules
from kitchentable.strategy.laundry.solver.cache import HORIZON

GAMES = 10_000
# Under rules that pay less than this, a ratio would be mostly noise.
LEAST_POINTS = 10


def almanac_scale(rules: Rules, days_left: int) -> float:
    """What a lone player's points to come must be multiplied by."""
    if rules.days <= HORIZON or days_left == 0:
        return 1.0
    lengths = sorted({HORIZON, min(3 * HORIZON, rules.days), rules.days})
    plain = replace(rules, prediction_cards=0, forecast_days=1)
    scales = [_measured(replace(plain, days=days)) for days in lengths]
    return float(np.interp(days_left, [0, *lengths], [1, *scales]))


@lru_cache(maxsize=64)
def _measured(rules: Rules) -> float:
    packed = packed_rules(rules, 1)
    foretold = packed.worth[rules.days, packed.has_futon, :, 1].mean()
    if foretold < LEAST_POINTS:
        return 1.0
    return float(batches.play(rules, ["normal"], 0, 0, GAMES, record=False).scores.mean() / foretold)
