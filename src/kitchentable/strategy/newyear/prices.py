"""What things cost in a pack, in turns and coins. This is all that the bots know of a pack besides its cards."""

import numpy as np

from kitchentable.games.newyear.options import SLOTS
from kitchentable.strategy.newyear.layout import (
    COINS,
    DECORATIONS,
    FACES,
    FOOD,
    GIFTS,
    PRICES,
    SWEETS,
    TREE,
    TRINKETS,
    WORKING,
    Deck,
)

# Each goal, and the counters that serve it.
GOODS = {
    GIFTS: [GIFTS, SWEETS, TRINKETS],
    FOOD: [FOOD, SWEETS],
    DECORATIONS: [DECORATIONS],
    TREE: [TREE],
    WORKING: [WORKING],
}


def set_prices(deck: Deck) -> None:
    rows = deck.rolls[: deck.moves]
    change = (deck.gain[rows] - deck.pay[rows] - deck.lose[rows]).sum(axis=1)
    for move, row in zip(np.repeat(np.arange(deck.moves), FACES), rows.flat, strict=True):
        change[move, deck.shift_from[row]] -= deck.shift_count[row]
        change[move, deck.shift_to[row]] += deck.shift_count[row]
    average = change / FACES
    # A card that needs something, such as a sale or the attic, cannot be relied on turn after turn.
    steady = deck.has_needs[: deck.moves] == 0
    deck.wage = max(1.0, average[steady, COINS].max(initial=0))
    spent = np.maximum(0, -average[:, COINS])
    for good, counters in GOODS.items():
        made = average[:, counters].sum(axis=1)
        sources = np.flatnonzero((made > 0) & steady if (made[steady] > 0).any() else made > 0)
        if sources.size:
            best = sources[np.argmin((1 + spent[sources] / deck.wage) / made[sources])]
            deck.turns_for[good], deck.coins_for[good] = 1 / made[best], spent[best] / made[best]
        else:
            # Only events can bring it, if anything.
            deck.turns_for[good] = SLOTS / 3
    asked = np.unique(np.append(deck.pay[rows, COINS], 1))
    asked = asked[asked > 0]
    deck.prices[:] = asked[np.arange(PRICES) * (asked.size - 1) // (PRICES - 1)]
