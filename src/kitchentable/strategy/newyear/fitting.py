"""Fits the network to practice games: TD(λ) targets, cross-entropy, and Adam on small batches."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from kitchentable.strategy.compiled import jit
from kitchentable.strategy.newyear.dice import below
from kitchentable.strategy.newyear.lanes import load, root, store
from kitchentable.strategy.newyear.layout import FEATURES, HIDDEN, Network
from kitchentable.strategy.newyear.network import OUTPUT, Floats, hidden_layer, judge, verdict, weighted_sum

BATCH = 32
FITTING = np.dtype(
    [
        ("steps", "i8"),
        # The batch, turned on its side. The output's row holds the errors.
        ("inputs", "f4", (FEATURES + 1, BATCH)),
        ("hidden", "f4", (BATCH, HIDDEN)),
        ("blame", "f4", (BATCH, HIDDEN)),
        ("momentum", "f4", (FEATURES + 1, HIDDEN)),
        ("spread", "f4", (FEATURES + 1, HIDDEN)),
    ]
)


@jit(_nrt=False, error_model="numpy")
def fit(
    net: Network,
    fitting: Any,
    features: Floats,
    luck: NDArray[np.float64],
    last: NDArray[np.bool_],
    targets: NDArray[np.float64],
    trace: float,
    steps: int,
    rate: float,
) -> None:
    # Targets follow the moves that were played. Those of the best-looking move would add up the network's flattery
    # over a hundred turns.
    later = 0.0
    for turn in range(len(targets) - 1, -1, -1):
        targets[turn] = (0.0 if last[turn] else later) - luck[turn]
        later = trace * targets[turn] + (1 - trace) * judge(net, features[turn])
    for _ in range(steps):
        fitting.steps += 1
        for item in range(BATCH):
            turn = below(np.uint64(0), item + BATCH * fitting.steps, len(targets))
            for feature in range(FEATURES):
                fitting.inputs[feature, item] = features[turn, feature]
            hidden = hidden_layer(net, features[turn])
            error = verdict(net, hidden) - targets[turn]
            slope = hidden * hidden / (hidden * hidden + 0.25)
            fitting.inputs[OUTPUT, item] = error
            store(fitting.hidden, item, hidden)
            store(fitting.blame, item, error * load(net.weights, OUTPUT) * slope)
        memory = max(0.005, 1 / fitting.steps)
        for row in range(FEATURES + 1):
            gradient = weighted_sum(fitting.hidden if row == OUTPUT else fitting.blame, fitting.inputs[row], BATCH)
            momentum = 0.9 * load(fitting.momentum, row) + 0.1 * gradient
            spread = (1 - memory) * load(fitting.spread, row) + memory * (gradient * gradient + 1e-8)
            store(fitting.momentum, row, momentum)
            store(fitting.spread, row, spread)
            store(net.weights, row, load(net.weights, row) - rate * momentum / root(spread))
