"""The expert's judgement: a network with one hidden layer, from a position's features to the team's chance of winning.

It uses only arithmetic that IEEE 754 fixes to the last bit, in a fixed order: no `exp`, no BLAS, no fast math. Learning
magnifies any difference, and a seed must give the same game on every computer, compiled or not.
"""

import numpy as np

from kitchentable.strategy.compiling.functions import compilable, compiled_as, inlined
from kitchentable.strategy.compiling.layouts import Singles
from kitchentable.strategy.compiling.vectors import Vector, load, root, total
from kitchentable.strategy.newyear.layout import FEATURES

HIDDEN = 32
# A row of weights for each feature, then the output's.
Network = Singles
SHAPE = (FEATURES + 1, HIDDEN)
OUTPUT = FEATURES


@compilable
def row_of(matrix: Singles, row: int) -> Vector:
    return load(matrix, row * HIDDEN, HIDDEN)


@compilable
def logistic(log_odds: float) -> float:
    odds = 1 + min(20.0, max(-20.0, log_odds)) / 256
    for _ in range(8):
        odds *= odds
    return odds / (1 + odds)


def _weighted_sum_by_rows(matrix: Singles, x: Singles, count: int) -> Vector:
    even, odd = x[0] * row_of(matrix, 0), x[1] * row_of(matrix, 1)
    for pair in range(1, count // 2):
        even = even + x[2 * pair] * row_of(matrix, 2 * pair)
        odd = odd + x[2 * pair + 1] * row_of(matrix, 2 * pair + 1)
    summed: Vector = even + odd
    return summed


@compiled_as(_weighted_sum_by_rows)
def weighted_sum(matrix: Singles, x: Singles, count: int) -> Vector:
    """Of an even number of rows, as two running sums.

    Two keep the processor from waiting for either, and a running sum has one possible order, which `sum` has not.
    """
    terms = np.asarray(x)[:count, np.newaxis] * matrix[:count]
    sums = np.add.accumulate(terms.reshape(-1, 2 * HIDDEN))[-1]
    summed: Vector = sums[:HIDDEN] + sums[HIDDEN:]
    return summed


@inlined
def hidden_layer(network: Network, features: Singles) -> Vector:
    """Each unit is a ramp with a rounded corner."""
    inputs = weighted_sum(network, features, FEATURES)
    hidden: Vector = 0.5 * (inputs + root(inputs * inputs + 1.0))
    return hidden


@inlined
def output_layer(network: Network, hidden: Vector) -> float:
    return logistic(total(hidden * row_of(network, OUTPUT)))


@compilable
def chance_of_winning(network: Network, features: Singles) -> float:
    return output_layer(network, hidden_layer(network, features))
