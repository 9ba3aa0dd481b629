"""Our recommended house rules. Each gives the options for a number of players."""

from collections.abc import Callable

PRESETS: dict[str, Callable[[int], dict[str, object]]] = {
    # The tight line and the one futon separate equal players. The penalty keeps that from favouring a seat.
    "versus": lambda players: {"cap": 2 * players + 1, "futon": "retry", "wet_penalty": 1},
    "read-the-sky": lambda players: {"wet_penalty": 1},
}
