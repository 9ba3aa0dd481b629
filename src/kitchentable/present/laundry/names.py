"""What the weathers, cards and positions are called."""

from kitchentable.games.laundry.weather import JOKER, KINDS, Card, Kind, Weather
from kitchentable.present.words import Words, phrase

_WEATHERS = {
    Weather.SUNNY: phrase("sunny"),
    Weather.LIGHT_CLOUD: phrase("light cloud"),
    Weather.CLOUDY: phrase("cloudy"),
    Weather.DRIZZLE: phrase("drizzle"),
    Weather.RAIN: phrase("rain"),
    Weather.DOWNPOUR: phrase("downpour"),
}
_POSITIONS = (phrase("night 1"), phrase("night 2"), phrase("daytime 1"), phrase("daytime 2"))
_RANKS = {"A": phrase("ace"), "J": phrase("jack"), "Q": phrase("queen"), "K": phrase("king")}
_SUITS = {
    "S": phrase("{rank} of spades"),
    "H": phrase("{rank} of hearts"),
    "D": phrase("{rank} of diamonds"),
    "C": phrase("{rank} of clubs"),
}
_EFFECTS = {
    Kind.ACE: phrase("turns sunny"),
    Kind.JACK: phrase("swaps sun and downpour, else no change"),
    Kind.QUEEN: phrase("the die decides"),
    Kind.KING: phrase("turns to rain"),
    Kind.RED: phrase("one step better"),
    Kind.BLACK: phrase("one step worse"),
    Kind.JOKER: phrase("no change, reshuffle"),
}
_KINDS = {
    Kind.ACE: _RANKS["A"],
    Kind.JACK: _RANKS["J"],
    Kind.QUEEN: _RANKS["Q"],
    Kind.KING: _RANKS["K"],
    Kind.RED: phrase("red, 2 to 10"),
    Kind.BLACK: phrase("black, 2 to 10"),
    Kind.JOKER: phrase("joker"),
}


def weather_name(weather: Weather, words: Words) -> str:
    return words.say(_WEATHERS[weather])


def position_name(position: int, words: Words) -> str:
    return words.say(_POSITIONS[position - 1])


def rank_name(rank: str, words: Words) -> str:
    return words.say(_RANKS[rank]) if rank in _RANKS else rank


def card_name(card: Card, words: Words) -> str:
    """In words, since screen readers disagree about the suit symbols."""
    if card == JOKER:
        return words.say("joker")
    return words.say(_SUITS[card[-1]], rank=rank_name(card[:-1], words))


def kind_name(kind: Kind, words: Words) -> str:
    return words.say(_KINDS[kind])


def effect_name(kind: Kind, words: Words) -> str:
    return words.say(_EFFECTS[kind])


def card_and_effect(card: Card, words: Words) -> str:
    return words.say("{card} ({effect})", card=card_name(card, words), effect=effect_name(KINDS[card], words))


def capital(text: str) -> str:
    """Unlike `str.capitalize`, this leaves the rest of the text alone."""
    return text[:1].upper() + text[1:]


def figure(score: int) -> str:
    return str(score).replace("-", "\N{MINUS SIGN}")
