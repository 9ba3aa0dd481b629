"""The expert's judgement: a network with one hidden layer, from a position's features to the team's chance of winning.

It uses only arithmetic that IEEE 754 fixes to the last bit, in a fixed order: no `exp`, no BLAS, no fast math. Learning
magnifies any difference, and a seed must give the same game on every computer.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from kitchentable.strategy.newyear.lanes import load, root, total
from kitchentable.strategy.newyear.layout import FEATURES, Network, twofold

Floats = NDArray[np.float32]

OUTPUT = FEATURES


@twofold
def logistic(log_odds: float) -> float:
    odds = 1 + min(20.0, max(-20.0, log_odds)) / 256
    for _ in range(8):
        odds *= odds
    return odds / (1 + odds)


@twofold
def weighted_sum(matrix: Floats, x: Floats, count: int) -> Any:
    """Of an even number of rows. Two running sums keep the processor from waiting for either."""
    even, odd = x[0] * load(matrix, 0), x[1] * load(matrix, 1)
    for pair in range(1, count // 2):
        even = even + x[2 * pair] * load(matrix, 2 * pair)
        odd = odd + x[2 * pair + 1] * load(matrix, 2 * pair + 1)
    return even + odd


@twofold
def hidden_layer(net: Network, x: Floats) -> Any:
    """Each unit is a ramp with a rounded corner."""
    inputs = weighted_sum(net.weights, x, FEATURES)
    return 0.5 * (inputs + root(inputs * inputs + 1.0))


@twofold
def verdict(net: Network, hidden: Any) -> float:
    return logistic(float(total(hidden * load(net.weights, OUTPUT))))


@twofold
def judge(net: Network, x: Floats) -> float:
    return verdict(net, hidden_layer(net, x))
