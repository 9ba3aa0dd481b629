"""Our recommended house rules. Each gives the options for a number of players."""

from collections.abc import Callable

PRESETS: dict[str, Callable[[int], dict[str, object]]] = {
    "versus": lambda players: {"cap": 2 * players + 1},
    "read-the-sky": lambda players: {"wet_penalty": 1},
}
