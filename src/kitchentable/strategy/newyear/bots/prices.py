"""What things cost in a pack, in turns and coins. This is all that the bots know of a pack besides its cards."""

import numpy as np

from kitchentable.games.newyear.goal import FILLED_BY
from kitchentable.games.newyear.options import SLOTS
from kitchentable.games.newyear.pack import Pack, Row
from kitchentable.strategy.compiling.layouts import Floats
from kitchentable.strategy.newyear.layout import COINS, COUNTERS, FACES, INDEX, PRICES, PackedRules


def coins_asked(row: Row) -> int:
    return -sum(flow.by for flow in row.flows if flow.is_price and flow.counter == "coins")


def set_prices(rules: PackedRules, pack: Pack) -> None:
    cards = pack.action_at.values()
    average = np.array([_average_change(card.rolls) for card in cards]).reshape(-1, COUNTERS)
    # A card that needs something, such as a sale or the attic, cannot be relied on turn after turn.
    steady = np.array([not card.needs for card in cards], bool)
    rules.wage = max(1.0, average[steady, COINS].max(initial=0))
    spent = np.maximum(0, -average[:, COINS])
    for name, counters in FILLED_BY.items():
        good, made = INDEX[name], average[:, [INDEX[counter] for counter in counters]].sum(axis=1)
        sources = np.flatnonzero((made > 0) & steady if (made[steady] > 0).any() else made > 0)
        if sources.size:
            best = sources[np.argmin((1 + spent[sources] / rules.wage) / made[sources])]
            rules.turns_for[good], rules.coins_for[good] = 1 / made[best], spent[best] / made[best]
        else:
            # Only events can bring it, if anything.
            rules.turns_for[good] = SLOTS / 3
    asked = sorted({max(1, coins_asked(row)) for card in cards for row in card.rolls} | {1})
    rules.usual_prices[:] = [asked[rank * (len(asked) - 1) // (PRICES - 1)] for rank in range(PRICES)]


def _average_change(rolls: tuple[Row, ...]) -> Floats:
    """Of each counter, if every row is taken and there is enough of everything."""
    change = np.zeros(COUNTERS)
    for row in rolls:
        for flow in row.flows:
            change[INDEX[flow.counter]] += flow.by * len(row.faces)
            if flow.source:
                change[INDEX[flow.source]] -= flow.by * len(row.faces)
    return change / FACES
