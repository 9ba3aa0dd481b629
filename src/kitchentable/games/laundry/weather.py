"""The weather, what it dries, and the cards that change it."""

from enum import IntEnum
from functools import cache
from typing import NewType


class Weather(IntEnum):
    SUNNY = 1
    LIGHT_CLOUD = 2
    CLOUDY = 3
    DRIZZLE = 4
    RAIN = 5
    DOWNPOUR = 6


class Kind(IntEnum):
    """All that matters about a card."""

    ACE = 0
    JACK = 1
    QUEEN = 2
    KING = 3
    RED = 4
    BLACK = 5
    JOKER = 6


# As the notation writes it: "10H", "AS", "joker".
Card = NewType("Card", str)
JOKER = Card("joker")
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("S", "H", "D", "C")
_NAMED_RANKS = {"A": Kind.ACE, "J": Kind.JACK, "Q": Kind.QUEEN, "K": Kind.KING}
# Seeded draws count along this order, so it must never change.
KINDS: dict[Card, Kind] = {
    Card(rank + suit): _NAMED_RANKS.get(rank, Kind.RED if suit in "HD" else Kind.BLACK)
    for suit in SUITS
    for rank in RANKS
} | {JOKER: Kind.JOKER}
ORDER = {card: place for place, card in enumerate(KINDS)}


def full_deck(jokers: int) -> tuple[Card, ...]:
    return (*KINDS, *[JOKER] * (jokers - 1))


@cache
def weather_after(kind: Kind, weather: Weather, downpour_stays: bool) -> Weather:
    """What a card makes of the weather. A queen leaves that to the die."""
    match kind:
        case Kind.RED:
            return Weather(max(weather - 1, Weather.SUNNY))
        case Kind.BLACK if weather is Weather.DOWNPOUR:
            return weather if downpour_stays else Weather.RAIN
        case Kind.BLACK:
            return Weather(weather + 1)
        case Kind.ACE:
            return Weather.SUNNY
        case Kind.KING:
            return Weather.RAIN
        case Kind.JACK if weather is Weather.SUNNY:
            return Weather.DOWNPOUR
        case Kind.JACK if weather is Weather.DOWNPOUR:
            return Weather.SUNNY
        case _:
            return weather


def night_is_dry(first: Weather, second: Weather) -> bool:
    return max(first, second) <= Weather.CLOUDY


def daytime_is_dry(first: Weather, second: Weather) -> bool:
    """A single spell of drizzle is forgiven."""
    return max(first, second) <= Weather.DRIZZLE and min(first, second) < Weather.DRIZZLE


def futon_is_dry(first: Weather, second: Weather) -> bool:
    """It hangs in the daytime, but is as fussy as the night's washing."""
    return night_is_dry(first, second)
