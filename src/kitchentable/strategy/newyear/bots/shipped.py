"""Which rules the package brings a network for. Every page of a table asks, so this needs no NumPy."""

import hashlib
from functools import cache
from pathlib import Path

import msgspec

from kitchentable.games.newyear.options import Rules

FILE = Path(__file__).with_name("networks.msgpack")


class Shipped(msgspec.Struct, frozen=True):
    """`inputs` is a digest of all that the networks were learnt from. Their weights are little-endian."""

    inputs: str
    weights: dict[str, bytes]


@cache
def shipped() -> Shipped:
    return msgspec.msgpack.decode(FILE.read_bytes(), type=Shipped)


def network_key(rules: Rules, players: int) -> str:
    """Practice covers the purses of all three difficulties, so they share a network."""
    options = msgspec.structs.asdict(rules) | {"pack": rules.pack.play_digest, "difficulty": None}
    given = {name: value for name, value in options.items() if value}
    return hashlib.sha256(msgspec.json.encode((players, given), order="sorted")).hexdigest()[:32]


def must_learn(rules: Rules, players: int) -> bool:
    return network_key(rules, players) not in shipped().weights
