"""The expert learns each set of rules by playing it, with a fixed amount of work and from fixed seeds.

A lesson is a batch of turns played with the network so far, then a fit of the network to how the latest lessons' games
went on. The first lessons watch `normal`, so that there are wins to learn from.
"""

from functools import lru_cache

import msgspec
import numpy as np

from kitchentable.games.newyear.options import Rules
from kitchentable.strategy.newyear.arrays import packed
from kitchentable.strategy.newyear.fitting import BATCH, FITTING, fit
from kitchentable.strategy.newyear.layout import FEATURES, NETWORK, NOTES, POSITION, Deck, Network, blank
from kitchentable.strategy.newyear.network import Floats
from kitchentable.strategy.newyear.practice import practise

LESSONS = 80
LESSONS_WATCHING = 6
LESSONS_REMEMBERED = 40
TURNS_A_LESSON = 2500
# A pack with more rows and moves than this makes each turn dearer, and gets fewer turns.
USUAL_SIZE = 100
FEWEST_TURNS_A_LESSON = 100
FITS_A_TURN = 3
FIRST_RATE, LAST_RATE = 0.003, 0.0001
# A turn's target looks about this far ahead. Further is noisier; nearer, and the ending is not felt at the start.
SLOTS_TRACED = 1.2
# Features that hardly vary are not blown up to the size of the others.
LEAST_SPREAD = 1.5


def network_for(rules: Rules, players: int) -> Network:
    """Practice covers the purses of all three difficulties, so they share a network."""
    return _network(msgspec.msgpack.encode(msgspec.structs.replace(rules, difficulty="standard")), players)


@lru_cache(maxsize=64)
def _network(rules: bytes, players: int) -> Network:
    return learn(packed(msgspec.msgpack.decode(rules, type=Rules), players).deck)


def learn(deck: Deck) -> Network:
    now, trial, notes, fitting = blank(POSITION), blank(POSITION), blank(NOTES), blank(FITTING)
    # The pupil reads features that are centred and scaled; the network is the same function of the plain ones.
    pupil, net = blank(NETWORK), blank(NETWORK)
    # NumPy promises that this older generator will never change its numbers.
    pupil.weights = np.random.RandomState(0).random_sample(pupil.weights.shape) / 5 - 0.1
    size = max(USUAL_SIZE, int(deck.rows - deck.events + deck.moves))
    turns = max(FEWEST_TURNS_A_LESSON, TURNS_A_LESSON * USUAL_SIZE // size)
    features = np.zeros((LESSONS_REMEMBERED, turns, FEATURES), np.float32)
    luck = np.zeros((LESSONS_REMEMBERED, turns))
    last = np.zeros(luck.shape, np.bool_)
    for lesson in range(LESSONS):
        page = lesson % LESSONS_REMEMBERED
        practise(
            deck,
            now,
            trial,
            notes,
            net,
            np.uint64(lesson),
            lesson < LESSONS_WATCHING,
            features[page],
            luck[page],
            last[page],
        )
        if lesson == 0:
            mean, spread = _mean_and_spread(features[0])
        features[page] -= mean
        features[page] /= spread
        known = slice(lesson + 1)
        fit(
            pupil,
            fitting,
            features[known].reshape(-1, FEATURES),
            luck[known].ravel(),
            last[known].ravel(),
            np.empty(luck[known].size),
            1.0 if lesson == 0 else 1 - 1 / (SLOTS_TRACED * deck.players + 1),
            FITS_A_TURN * turns // BATCH,
            FIRST_RATE + (LAST_RATE - FIRST_RATE) * lesson / (LESSONS - 1),
        )
        net.weights = pupil.weights
        net.weights[:FEATURES] /= spread[:, np.newaxis]
        for feature in range(1, FEATURES):
            net.weights[0] -= mean[feature] * net.weights[feature]
    return net


def _mean_and_spread(features: Floats) -> tuple[Floats, Floats]:
    """A running sum has one possible order, where `mean` and `std` may add as the processor likes."""
    mean = features.cumsum(axis=0)[-1] / len(features)
    spread = np.maximum(np.sqrt(np.square(features - mean).cumsum(axis=0)[-1] / len(features)), LEAST_SPREAD)
    # The first feature is always 1, and its weights are the units' biases.
    mean[0], spread[0] = 0, 1
    return mean, spread
