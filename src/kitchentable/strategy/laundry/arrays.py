"""The rules as arrays, filled in by asking the rules modules.

Weathers and positions count from 0 here. A card is a number, and a set of cards is a mask with a bit for each.
A hanging is its place in HANGINGS. An outcome says what dried: `DAYTIMES` if the night did, plus the daytime's grade.
"""

from itertools import product

import numpy as np

from kitchentable.games.laundry.options import NOTHING_TO_WEAR, POSITIONS, USUAL_FORECAST, Rules
from kitchentable.games.laundry.steps import Hang
from kitchentable.games.laundry.weather import (
    KINDS,
    Kind,
    Weather,
    daytime_is_dry,
    full_deck,
    futon_is_dry,
    night_is_dry,
    weather_after,
)
from kitchentable.strategy.compiling.layouts import Floats, Ints

WEATHERS = len(Weather)
ROW = len(POSITIONS)
PILES = NOTHING_TO_WEAR
KIND_COUNT = len(Kind)
ACE, QUEEN, KING, RED, BLACK, JOKER = map(int, (Kind.ACE, Kind.QUEEN, Kind.KING, Kind.RED, Kind.BLACK, Kind.JOKER))
# The kind of a face-down card.
UNKNOWN = KIND_COUNT
# Values closer than this are equal, so that rounding never decides a choice.
TIE = 1e-6

CARDS = tuple(sorted(full_deck(2), key=KINDS.__getitem__))
CARD_COUNT = len(CARDS)
# Sorted by kind, so the jokers come last.
SECOND_JOKER = 1 << CARD_COUNT - 1
KIND_OF = np.array([KINDS[card] for card in CARDS], np.int64)
CARDS_OF_KIND = np.array([sum(1 << int(card) for card in np.flatnonzero(kind == KIND_OF)) for kind in Kind], np.int64)

WET, DRY, FUTON_DRY = range(3)
DAYTIMES = 3
OUTCOMES = 2 * DAYTIMES
NIGHT = np.array([[night_is_dry(a, b) for b in Weather] for a in Weather], np.int64)
DAYTIME = np.array([[daytime_is_dry(a, b) + futon_is_dry(a, b) for b in Weather] for a in Weather], np.int64)

LINE = 5
HANGINGS = tuple(Hang(night, day, bool(futon)) for futon, night, day in product(range(2), range(LINE), range(LINE)))
WITH_FUTON = LINE * LINE
NIGHT_LOADS = np.array([hang.night for hang in HANGINGS], np.int64)
DAYTIME_LOADS = np.array([hang.daytime for hang in HANGINGS], np.int64)
LOADS = NIGHT_LOADS + DAYTIME_LOADS
# The same hanging without the futon.
ON_THE_LINES = np.arange(len(HANGINGS)) % WITH_FUTON
# By hanging and outcome.
DRIED = np.outer(NIGHT_LOADS, np.arange(OUTCOMES) >= DAYTIMES) + np.outer(
    DAYTIME_LOADS, np.arange(OUTCOMES) % DAYTIMES != WET
)


def deck_by_kind(rules: Rules) -> Ints:
    return np.bincount([KINDS[card] for card in full_deck(rules.jokers)])


def forecast_places(rules: Rules) -> list[int]:
    return [place - 1 for place in (POSITIONS if rules.forecast_by_die else (USUAL_FORECAST,))]


def effects(rules: Rules) -> Ints:
    """The weather that follows, by kind and weather. A queen's is left to the die."""
    return np.array([[weather_after(kind, weather, rules.downpour_stays) - 1 for weather in Weather] for kind in Kind])


def changes(rules: Rules) -> Floats:
    """The chance of each change, by kind, weather before and weather after. UNKNOWN is any card of a full deck."""
    known = np.eye(WEATHERS)[effects(rules)]
    known[QUEEN] = 1 / WEATHERS
    deck = deck_by_kind(rules)
    return np.concatenate([known, [np.einsum("k,kab->ab", deck / deck.sum(), known)]])


def allowed(rules: Rules, loads: int, futon: bool) -> list[int]:
    """The hangings of at most so many loads, the most modest first."""
    return [
        number
        for number, hang in sorted(enumerate(HANGINGS), key=lambda numbered: (numbered[1].futon, numbered[1].loads))
        if hang.loads <= loads
        and max(hang.night, hang.daytime) <= rules.most_loads
        and not (rules.once_a_day and hang.night and hang.daytime)
        and (futon or not hang.futon)
    ]


def gains(rules: Rules) -> Ints:
    """Points, by hanging and outcome."""
    return np.array(
        [
            [
                rules.points_for(hang.night, night)
                + rules.points_for(hang.daytime, daytime != WET)
                + (rules.points_for_futon(daytime == FUTON_DRY) if hang.futon else 0)
                for night, daytime in product((False, True), range(DAYTIMES))
            ]
            for hang in HANGINGS
        ]
    )


def futon_kept(rules: Rules) -> Ints:
    """1 where a player who had a futon to air still has, by hanging and outcome."""
    retried = [rules.futon == "retry" and outcome % DAYTIMES != FUTON_DRY for outcome in range(OUTCOMES)]
    return np.array([[not hang.futon or again for again in retried] for hang in HANGINGS], np.int64)


def futon_states(rules: Rules) -> int:
    """A futon is 1 while it may be aired, and 0 afterwards or without the variant."""
    return 1 if rules.futon == "off" else 2
