"""The rules, a position and a bot's notes as NumPy records.

Compiled code gets a record as one pointer, with no reference counting, and uncompiled code reads it by the same names.
"""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from numba.extending import register_jitable

from kitchentable.core.game import MOST_PLAYERS
from kitchentable.games.newyear.checks import MOST_CARDS

Function = TypeVar("Function", bound=Callable[..., Any])

Deck = Any
Position = Any
Notes = Any
Network = Any

COUNTER_NAMES = (
    *("coins", "gifts", "sweets", "trinkets"),
    *("food", "decorations", "tree", "decorated", "attic", "unchecked", "broken", "working"),
)
COINS, GIFTS, SWEETS, TRINKETS, FOOD, DECORATIONS, TREE, DECORATED, ATTIC, UNCHECKED, BROKEN, WORKING = range(12)
COUNTERS = len(COUNTER_NAMES)
OWN = 4  # The counters before this one belong to a player, the rest to the team.

# What is pending. Chance takes the first four, a seat the next three.
EVENT_ROLL, EVENT_DRAW, ACTION_ROLL, DECORATE_ROLL, CALL, GO, OFFER, WON, LOST = range(9)
PASS = -1
REST = -1
DECLINE, ACCEPT = range(2)
NOBODY = -1

SEATS = MOST_PLAYERS
FACES = 6
CARDS = MOST_CARDS
MOVES = 4 * CARDS  # A card may lie at all four places.
ROWS = FACES * (CARDS + 1)
PRICES = 6
FEATURES = 50
HIDDEN = 32

DECK = np.dtype(
    [
        ("players", "i8"),
        ("shared_purse", "i8"),
        ("share_gifts", "i8"),
        ("return_events", "i8"),
        ("start", "i8", (SEATS, COUNTERS)),
        ("purses", "i8", 2),  # The least and the most starting coins of any difficulty.
        ("goal", "i8", COUNTERS),
        ("scored", "i8", COUNTERS),
        # A move is a card at one of its places.
        ("moves", "i8"),
        ("place", "i8", MOVES),
        ("card", "i8", MOVES),
        ("has_needs", "i8", MOVES),
        ("needs", "i8", (MOVES, COUNTERS)),
        ("rolls", "i8", (MOVES, FACES)),
        ("decorate", "i8", FACES),
        # A row is an effect. The events come first; equal rows of cards are stored once.
        ("rows", "i8"),
        ("pay", "i8", (ROWS, COUNTERS)),
        ("lose", "i8", (ROWS, COUNTERS)),
        ("gain", "i8", (ROWS, COUNTERS)),
        ("shift_from", "i8", ROWS),
        ("shift_to", "i8", ROWS),
        ("shift_count", "i8", ROWS),
        ("offered", "i8", ROWS),
        ("events", "i8"),
        ("everyone", "i8", CARDS),
        ("skip", "i8", CARDS),
        ("bonus", "i8", CARDS),
        ("closes", "i8", CARDS),  # One bit for each place.
        # What the bots make of the pack: see prices.py.
        ("wage", "f8"),
        ("turns_for", "f8", COUNTERS),
        ("coins_for", "f8", COUNTERS),
        ("prices", "i8", PRICES),
    ]
)

POSITION = np.dtype(
    [
        ("phase", "i8"),
        ("slot", "i8"),
        ("seat", "i8"),
        ("roller", "i8"),  # NOBODY, unless the slot is spent on decorating.
        ("move", "i8"),
        ("row", "i8"),
        ("closed", "i8"),
        ("bonus", "i8", SEATS),
        ("skip", "i8", SEATS),
        ("score", "i8", SEATS),
        ("counters", "i8", (SEATS, COUNTERS)),  # What is shared is kept with seat 0.
        ("hand", "i8", COUNTERS),  # All twelve counters as one player has them, while an effect is worked out.
        ("events_out", "i8"),
        ("drawn", "i1", CARDS + 4),
    ]
)

NOTES = np.dtype(
    [
        # The goal as one seat sees it, with the other players' holdings counted in.
        ("gifts_wanted", "i8"),
        ("sweets_pooled", "i8"),
        ("food_wanted", "i8"),
        ("others_short", "i8"),
        ("others_coins", "i8"),
        ("standing", "f8"),  # The value of changing nothing.
        ("row_value", "f8", ROWS),
        ("move_value", "f8", MOVES),
        # The expert's.
        ("accepted", "f8"),  # The value of taking the row on offer.
        ("slots_left", "i8"),
        ("own_turns", "i8"),
        ("team_turns", "i8"),
        ("others", "f4", FEATURES),
        ("features", "f4", FEATURES),
    ]
)

# A row of weights for each feature, then the output's.
NETWORK = np.dtype([("weights", "f4", (FEATURES + 1, HIDDEN))])


def blank(layout: np.dtype[np.void]) -> Any:
    return np.zeros(1, (np.record, layout))[0]


def twofold(function: Function) -> Function:
    """Leaves a function as plain Python, and lets compiled code call it too. It must not allocate."""
    return register_jitable(_nrt=False, error_model="numpy")(function)
