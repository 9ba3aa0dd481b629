"""What there is to count, and the goal that it is counted against."""

from typing import Literal, get_args

from msgspec import Struct

OwnCounter = Literal["coins", "gifts", "sweets", "trinkets"]
# No card names `decorated`, so it is not among these.
Counter = Literal[OwnCounter, "food", "decorations", "tree", "attic", "unchecked", "broken", "working"]
COUNTERS: tuple[Counter, ...] = get_args(Counter)
OWN: frozenset[Counter] = frozenset(get_args(OwnCounter))
SCORING: frozenset[Counter] = frozenset({"food", "decorations", "tree", "gifts", "sweets", "trinkets", "working"})


class Team(Struct, frozen=True):
    food: int = 0
    decorations: int = 0
    tree: int = 0
    decorated: int = 0
    attic: int = 0
    unchecked: int = 0
    broken: int = 0
    working: int = 0


class Held(Struct, frozen=True):
    """With a shared purse, everybody's `coins` is the pool."""

    coins: int = 0
    gifts: int = 0
    sweets: int = 0
    trinkets: int = 0
