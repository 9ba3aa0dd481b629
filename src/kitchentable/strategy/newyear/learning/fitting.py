"""Fits the network to practice games: TD(λ) targets, cross-entropy, and Adam on small batches."""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from kitchentable.strategy.compiling.functions import compiled_without_allocation
from kitchentable.strategy.compiling.layouts import Floats, Singles
from kitchentable.strategy.compiling.vectors import root, store
from kitchentable.strategy.newyear.bots.network import (
    HIDDEN,
    OUTPUT,
    SHAPE,
    Network,
    chance_of_winning,
    hidden_layer,
    output_layer,
    row_of,
    weighted_sum,
)
from kitchentable.strategy.newyear.fast.dice import numbered_draw
from kitchentable.strategy.newyear.layout import FEATURES

BATCH = 32


class Optimiser:
    steps: int
    # The batch, turned on its side. The output's row holds the errors.
    inputs: Annotated[Singles, (FEATURES + 1, BATCH)]
    hidden: Annotated[Singles, (BATCH, HIDDEN)]
    hidden_errors: Annotated[Singles, (BATCH, HIDDEN)]
    # Adam's running means of the gradient, and of its square.
    momentum: Annotated[Singles, SHAPE]
    mean_square: Annotated[Singles, SHAPE]


@compiled_without_allocation
def fit(
    network: Network,
    optimiser: Optimiser,
    features: Singles,
    luck: Floats,
    last: NDArray[np.bool_],
    targets: Floats,
    trace: float,
    steps: int,
    rate: float,
) -> None:
    # Targets follow the steps that were played. Those of the best-looking step would add up the network's flattery
    # over a hundred turns.
    later = 0.0
    for turn in range(len(targets) - 1, -1, -1):
        targets[turn] = (0.0 if last[turn] else later) - luck[turn]
        later = trace * targets[turn] + (1 - trace) * chance_of_winning(network, features[turn])
    for _ in range(steps):
        optimiser.steps += 1
        for item in range(BATCH):
            turn = numbered_draw(0, item + BATCH * optimiser.steps, len(targets))
            for feature in range(FEATURES):
                optimiser.inputs[feature, item] = features[turn, feature]
            hidden = hidden_layer(network, features[turn])
            error = output_layer(network, hidden) - targets[turn]
            slope = hidden * hidden / (hidden * hidden + 0.25)
            optimiser.inputs[OUTPUT, item] = error
            store(optimiser.hidden, item * HIDDEN, hidden)
            store(optimiser.hidden_errors, item * HIDDEN, error * row_of(network, OUTPUT) * slope)
        memory = max(0.005, 1 / optimiser.steps)
        for row in range(FEATURES + 1):
            factors = optimiser.hidden if row == OUTPUT else optimiser.hidden_errors
            gradient = weighted_sum(factors, optimiser.inputs[row], BATCH)
            momentum = 0.9 * row_of(optimiser.momentum, row) + 0.1 * gradient
            mean_square = (1 - memory) * row_of(optimiser.mean_square, row) + memory * (gradient * gradient + 1e-8)
            store(optimiser.momentum, row * HIDDEN, momentum)
            store(optimiser.mean_square, row * HIDDEN, mean_square)
            store(network, row * HIDDEN, row_of(network, row) - rate * momentum / root(mean_square))
