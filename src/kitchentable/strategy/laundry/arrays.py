"""The rules as arrays, filled in by asking the rules modules.

Weathers count from 0 here, and so do a row's positions, which are called places.
A row is a number with three bits for each place's kind.
A card is a number, and a set of cards is a mask with a bit for each.
A hanging is its index in HANGINGS. An outcome says what dried: `DAYTIMES` if the night did, plus the daytime's grade.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import product

import numpy as np

from kitchentable.games.laundry import odds
from kitchentable.games.laundry.choices import hangings_up_to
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
from kitchentable.strategy.compiling.functions import compilable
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
_WEATHER, _KIND_OR_NONE = tuple(Weather), (*Kind, None)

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

# Under any rules, a player hangs 0 to 4 loads on a line.
LOAD_COUNTS = 5
HANGINGS = tuple(
    Hang(night, day, bool(futon)) for futon, night, day in product(range(2), range(LOAD_COUNTS), range(LOAD_COUNTS))
)
NUMBER_OF = {hang: number for number, hang in enumerate(HANGINGS)}
WITH_FUTON = LOAD_COUNTS * LOAD_COUNTS
NIGHT_LOADS = np.array([hang.night for hang in HANGINGS], np.int64)
DAYTIME_LOADS = np.array([hang.daytime for hang in HANGINGS], np.int64)
LOADS = NIGHT_LOADS + DAYTIME_LOADS
# The same hanging without the futon.
ON_THE_LINES = np.arange(len(HANGINGS)) % WITH_FUTON
# By hanging and outcome.
DRIED = np.outer(NIGHT_LOADS, np.arange(OUTCOMES) >= DAYTIMES) + np.outer(
    DAYTIME_LOADS, np.arange(OUTCOMES) % DAYTIMES != WET
)


FACE_DOWN_ROW = UNKNOWN * 0o1111
# A forecast and a prediction are all that can be known of a row.
KNOWABLE_ROWS = [kinds for kinds in product(range(UNKNOWN + 1), repeat=ROW) if kinds.count(UNKNOWN) >= ROW - 2]
# Each row's number in that list.
ROW_NUMBERS = np.zeros(FACE_DOWN_ROW + 1, np.int64)
ROW_NUMBERS[(np.array(KNOWABLE_ROWS) << 3 * np.arange(ROW)).sum(axis=1)] = np.arange(len(KNOWABLE_ROWS))


@compilable
def kind_at(row: int, place: int) -> int:
    return row >> 3 * place & 7


@compilable
def covered(row: int, place: int, kind: int) -> int:
    return row & ~(7 << 3 * place) | kind << 3 * place


# The rows that show only a forecast, by its place and kind.
FORECAST_ROWS = np.array([[covered(FACE_DOWN_ROW, place, kind) for kind in Kind] for place in range(ROW)])


def deck_by_kind(rules: Rules) -> Ints:
    return np.array(odds.count_kinds(full_deck(rules.jokers)))


def forecast_places(rules: Rules) -> list[int]:
    return [place - 1 for place in (POSITIONS if rules.forecast_by_die else (USUAL_FORECAST,))]


def effects(rules: Rules) -> Ints:
    """The weather that follows, by kind and weather. A queen's is left to the die."""
    return np.array([[weather_after(kind, weather, rules.downpour_stays) - 1 for weather in Weather] for kind in Kind])


def changes(rules: Rules) -> Floats:
    """The chance of each change, by kind, weather before and weather after."""
    chances = np.zeros((KIND_COUNT, WEATHERS, WEATHERS))
    for kind, before in product(Kind, Weather):
        for after, faces in odds.weathers_after(kind, before, rules.downpour_stays):
            chances[kind, before - 1, after - 1] = faces / WEATHERS
    return chances


def today_of(weather: int, settled: Sequence[int], kinds: Sequence[int], downpour_stays: bool) -> odds.Today:
    known = tuple(_KIND_OR_NONE[kind] for kind in kinds)
    return odds.Today(_WEATHER[weather], tuple(_WEATHER[noted] for noted in settled), known, downpour_stays)


def by_outcome(days: Mapping[odds.Day, int]) -> Floats:
    """Ways as chances, by outcome and evening weather."""
    chances, total = np.zeros((OUTCOMES, WEATHERS)), sum(days.values())
    for (night, daytime, futon, evening), ways in days.items():
        chances[night * DAYTIMES + daytime + futon, evening - 1] = ways / total
    return chances


def row_odds(rules: Rules) -> Floats:
    """If every card came from a full deck: by the row's number, the morning's weather, outcome and evening weather.

    It is filled in for the rows that these rules can show, and for the usual forecast.
    """
    deck, places = odds.count_kinds(full_deck(rules.jokers)), {USUAL_FORECAST - 1, *forecast_places(rules)}
    chances = np.zeros((len(KNOWABLE_ROWS), WEATHERS, OUTCOMES, WEATHERS))
    for number, kinds in enumerate(KNOWABLE_ROWS):
        known = {place for place, kind in enumerate(kinds) if kind != UNKNOWN}
        if (known & places and len(known) <= 1 + rules.prediction_cards) or (not known and rules.prediction_face_down):
            chances[number] = _odds_of_row(kinds, deck, rules.downpour_stays)
    return chances


@cache
def _odds_of_row(kinds: tuple[int, ...], deck: odds.Counts, downpour_stays: bool) -> list[Floats]:
    mornings = (today_of(weather, (), kinds, downpour_stays) for weather in range(WEATHERS))
    return [by_outcome(odds.ways_of_day(today, deck, endless=True)) for today in mornings]


def forecast_odds(rules: Rules) -> Floats:
    """`row_odds` by the forecast's place and kind."""
    chances: Floats = row_odds(rules)[ROW_NUMBERS[FORECAST_ROWS]]
    return chances


def allowed(rules: Rules, loads: int, futon: bool) -> list[int]:
    """The hangings of at most so many loads, the most modest first."""
    hangings = sorted(hangings_up_to(rules, loads, futon=futon), key=lambda hang: (hang.futon, hang.loads, hang.night))
    return [NUMBER_OF[hang] for hang in hangings]


def barred(rules: Rules, hangings: Ints, loads: int, futon: bool) -> Floats:
    """To add to the values of `hangings`, so that only an allowed one can be the best."""
    legal = set(allowed(rules, loads, futon))
    return np.array([0.0 if hanging in legal else -np.inf for hanging in hangings.tolist()])


def gains(rules: Rules) -> Ints:
    """Points, by hanging and outcome."""
    return np.array(
        [
            [
                hang.points(rules, night, daytime != WET, daytime == FUTON_DRY)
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
