"""Our recommended house rules. Each gives the options for a number of players."""

from collections.abc import Callable

PRESETS: dict[str, Callable[[int], dict[str, object]]] = {
    "family": lambda players: {"shared_purse": True, "share_gifts": True},
    "to-the-letter": lambda players: {"refuse_any_roll": True},
}
