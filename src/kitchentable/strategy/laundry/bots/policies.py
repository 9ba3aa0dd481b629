"""`random`, `easy` and `normal`. Tables run these functions as they stand, and fast play runs them compiled."""

import math

from kitchentable.games.laundry.weather import Weather
from kitchentable.strategy.compiling.functions import compilable, inlined
from kitchentable.strategy.interface import check_bot
from kitchentable.strategy.laundry.arrays import (
    ACE,
    BLACK,
    CARDS_OF_KIND,
    KIND_COUNT,
    KIND_OF,
    KING,
    LOAD_COUNTS,
    PILES,
    QUEEN,
    RED,
    ROW,
    SECOND_JOKER,
    TIE,
    WITH_FUTON,
    covered,
    kind_at,
)
from kitchentable.strategy.laundry.bots.evaluation import BEST, WORTH, evaluate, known_row, may_air
from kitchentable.strategy.laundry.layout import DECLINE, NONE, PackedRules, Position, Scratch

# The last is for the lab, which prices a prediction card by comparing it with `normal`.
POLICIES = ("random", "easy", "normal", "expert", "normal-no-predictions")
RANDOM, EASY, NORMAL, EXPERT, NEVER_PREDICTS = range(len(POLICIES))
# A bot is given this many random `bits`.
RANDOM_BITS = 32

LIGHT_CLOUD, CLOUDY = Weather.LIGHT_CLOUD - 1, Weather.CLOUDY - 1
FIRST_OF_DAYTIME = 2
WORRYING_PILE = PILES - 3


def policy_of(bot: str) -> int:
    if bot not in POLICIES:
        check_bot(bot)
    return POLICIES.index(bot)


@inlined
def choose_hanging(
    bot: int, rules: PackedRules, position: Position, scratch: Scratch, laid: int, room: int, bits: int
) -> int:
    if bot == RANDOM:
        airing, loads = may_air(position) & 1, min(position.piles[position.turn & 7], room) & 7
        return int(rules.choices[airing, loads, bits * rules.choice_count[airing, loads] >> RANDOM_BITS & 31])
    if bot == EASY:
        return hang_by_thumb(rules, position, known_row(position, laid), room)
    return int(scratch.memo[evaluate(rules, position, scratch, known_row(position, laid), room), BEST])


@compilable
def choose_prediction(bot: int, rules: PackedRules, position: Position, scratch: Scratch, hand: int, bits: int) -> int:
    if bot == RANDOM:
        return predict_at_random(rules, position, hand, bits)
    if bot == EASY:
        return predict_by_thumb(rules, position, hand)
    return DECLINE if bot == NEVER_PREDICTS else predict_by_odds(rules, position, scratch, hand)


@compilable
def first_card(cards: int) -> int:
    card = 0
    while not cards >> card & 1:
        card += 1
    return card


@compilable
def size_of(cards: int) -> int:
    size = 0
    while cards:
        cards &= cards - 1
        size += 1
    return size


@compilable
def is_open(rules: PackedRules, position: Position, place: int) -> bool:
    return not (rules.protect_forecast == 1 and place == position.places[0])


@compilable
def predict_at_random(rules: PackedRules, position: Position, hand: int, bits: int) -> int:
    if hand & SECOND_JOKER and hand & SECOND_JOKER >> 1:
        hand -= SECOND_JOKER
    places = ROW - rules.protect_forecast
    pick = (bits * (size_of(hand) * places + 1) >> RANDOM_BITS) - 1
    if pick < 0:
        return DECLINE
    for _ in range(pick // places):
        hand &= hand - 1
    place = pick % places
    if rules.protect_forecast and place >= position.places[0]:
        place += 1
    return first_card(hand) * ROW + place


@compilable
def guess_weather(weather: int, first: int, second: int) -> int:
    """Takes the weather to stay as it is unless a known card says otherwise, and expects the worst of a queen."""
    for kind in (first, second):
        if kind == ACE:
            weather = 0
        elif kind in (KING, QUEEN):
            weather = CLOUDY + 2
        elif kind == RED:
            weather -= 1
        elif kind == BLACK:
            weather += 1
    return weather


@compilable
def hang_by_thumb(rules: PackedRules, position: Position, row: int, room: int) -> int:
    """Fills a line when it looks fine, and hangs whatever the sky when the basket or the calendar runs out."""
    pile = position.piles[position.turn]
    night = guess_weather(position.weather, kind_at(row, 0), kind_at(row, 1))
    daytime = guess_weather(night, kind_at(row, 2), kind_at(row, 3))
    pressed = pile >= WORRYING_PILE or position.day == rules.days
    loads = min(pile, room)
    by_night = by_day = 0
    if daytime <= CLOUDY or (pressed and night > LIGHT_CLOUD):
        by_day = min(loads, rules.most_loads)
    if (night <= LIGHT_CLOUD or pressed) and not (rules.once_a_day and by_day):
        by_night = min(loads - by_day, rules.most_loads)
    if pressed and not by_day and not rules.once_a_day:
        by_day = min(loads - by_night, rules.most_loads)
    airs = may_air(position) and (daytime <= 0 or (position.day == rules.days and daytime <= CLOUDY))
    return (WITH_FUTON if airs else 0) + by_night * LOAD_COUNTS + by_day


@compilable
def predict_by_thumb(rules: PackedRules, position: Position, hand: int) -> int:
    """Brightens the daytime with an ace or a red card once there is a full line to dry."""
    bright = hand & (CARDS_OF_KIND[ACE] | CARDS_OF_KIND[RED])
    if not bright or position.piles[position.turn] < rules.most_loads:
        return DECLINE
    card, place = first_card(bright), FIRST_OF_DAYTIME
    forecast = position.forecasts[0]
    if not is_open(rules, position, place) or (place == position.places[0] and forecast in (ACE, KIND_OF[card])):
        place -= 1
    return card * ROW + place


@compilable
def patience(rules: PackedRules, position: Position) -> float:
    """Roughly what a card adds, in points, if it is kept for the best of the turns to come."""
    turns = (rules.days - position.day) / (1 if rules.prediction_passes else rules.players)
    return math.log(1 + turns / position.hand_sizes[position.turn])


@compilable
def predict_by_odds(rules: PackedRules, position: Position, scratch: Scratch, hand: int) -> int:
    """Lays the card that adds most to its own points, unless a later turn is likely to offer more."""
    row = known_row(position, NONE)
    as_it_lies = scratch.memo[evaluate(rules, position, scratch, row, position.room), WORTH]
    best, most = DECLINE, as_it_lies + patience(rules, position) / TIE + 1
    for kind in range(KIND_COUNT):
        cards = hand & CARDS_OF_KIND[kind]
        for place in range(ROW if cards else 0):
            if is_open(rules, position, place):
                worth = scratch.memo[
                    evaluate(rules, position, scratch, covered(row, place, kind), position.room), WORTH
                ]
                if worth > most:
                    best, most = first_card(cards) * ROW + place, worth + 1.0
    return best
