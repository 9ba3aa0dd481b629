"""Learns the networks that New Year's expert ships with: the built-in pack, under every set of options.

python scripts/newyear_networks.py
"""

import hashlib
import sys
from itertools import product

import msgspec

from kitchentable.core.game import MOST_PLAYERS
from kitchentable.games.newyear.options import Rules
from kitchentable.games.newyear.referee import NEW_YEAR
from kitchentable.strategy.newyear.bots import features, network, normal
from kitchentable.strategy.newyear.bots.networks import learn_weights
from kitchentable.strategy.newyear.bots.shipped import FILE, Shipped, network_key
from kitchentable.strategy.newyear.learning import fitting, practice, rounds


def wanted() -> dict[str, tuple[Rules, int]]:
    switches = [option.name for option in NEW_YEAR.options if option.kind == "switch"]
    tables = [
        (NEW_YEAR.rules(players, dict(zip(switches, settings, strict=True))), players)
        for players in range(1, MOST_PLAYERS + 1)
        for settings in product((False, True), repeat=len(switches))
    ]
    return {network_key(*table): table for table in tables}


def inputs() -> str:
    """The rules, the features and the constants of learning. Only learning again shows a change to the code itself."""
    constants = {
        name: value
        for module in (features, network, normal, fitting, practice, rounds)
        for name, value in vars(module).items()
        if name.isupper() and isinstance(value, int | float)
    }
    whole = msgspec.json.encode((sorted(wanted()), features.Feature._fields, constants), order="sorted")
    return hashlib.sha256(whole).hexdigest()


if __name__ == "__main__":
    tables, weights = wanted(), {}
    for key, table in tables.items():
        weights[key] = learn_weights(*table)
        print(f"\r{len(weights)} of {len(tables)}", end="", file=sys.stderr)
    FILE.write_bytes(msgspec.msgpack.encode(Shipped(inputs(), weights)))
    print(f"\n{FILE}: {FILE.stat().st_size:,} bytes")
