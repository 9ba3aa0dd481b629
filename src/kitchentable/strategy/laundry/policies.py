"""The bots that need no search. Tables run these functions as they stand, and fast play runs them compiled."""

import math

from kitchentable.games.laundry.weather import Weather
from kitchentable.strategy.laundry.charts import (
    ACE,
    BLACK,
    CARDS_OF_KIND,
    KIND_COUNT,
    KIND_OF,
    KING,
    LINE,
    PILES,
    QUEEN,
    RED,
    ROW,
    SECOND_JOKER,
    TIE,
    WITH_FUTON,
)
from kitchentable.strategy.laundry.layout import DECLINE, NONE, House, Notes, Table, compilable, inlined
from kitchentable.strategy.laundry.weighing import BEST, WORTH, covered, kind_at, known_row, may_air, weigh

# The last is for the lab, which prices a prediction card by comparing it with `normal`.
POLICIES = ("random", "easy", "normal", "expert", "normal-no-predictions")
RANDOM, EASY, NORMAL, EXPERT, NEVER_PREDICTS = range(len(POLICIES))
# A bot's `whim` is a random number of this many bits.
WHIM_BITS = 32

LIGHT_CLOUD, CLOUDY = Weather.LIGHT_CLOUD - 1, Weather.CLOUDY - 1
FIRST_OF_DAYTIME = 2
WORRYING_PILE = PILES - 3


@inlined
def choose_hanging(bot: int, house: House, table: Table, notes: Notes, laid: int, room: int, whim: int) -> int:
    if bot == RANDOM:
        airing, loads = may_air(table) & 1, min(table.piles[table.turn & 7], room) & 7
        return int(house.choices[airing, loads, whim * house.choice_count[airing, loads] >> WHIM_BITS & 31])
    if bot == EASY:
        return hang_by_thumb(house, table, known_row(table, laid), room)
    return int(notes.memo[weigh(house, table, notes, known_row(table, laid), room), BEST])


@compilable
def choose_prediction(bot: int, house: House, table: Table, notes: Notes, hand: int, whim: int) -> int:
    if bot == RANDOM:
        return predict_at_random(house, table, hand, whim)
    if bot == EASY:
        return predict_by_thumb(house, table, hand)
    return DECLINE if bot == NEVER_PREDICTS else predict_by_odds(house, table, notes, hand)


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
def is_open(house: House, table: Table, position: int) -> bool:
    return not (house.protect_forecast == 1 and position == table.positions[0])


@compilable
def predict_at_random(house: House, table: Table, hand: int, whim: int) -> int:
    if hand & SECOND_JOKER and hand & SECOND_JOKER >> 1:
        hand -= SECOND_JOKER
    positions = ROW - house.protect_forecast
    pick = (whim * (size_of(hand) * positions + 1) >> WHIM_BITS) - 1
    if pick < 0:
        return DECLINE
    for _ in range(pick // positions):
        hand &= hand - 1
    position = pick % positions
    if house.protect_forecast and position >= table.positions[0]:
        position += 1
    return first_card(hand) * ROW + position


@compilable
def outlook_after(weather: int, first: int, second: int) -> int:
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
def hang_by_thumb(house: House, table: Table, row: int, room: int) -> int:
    """Fills a line when it looks fine, and hangs whatever the sky when the basket or the calendar runs out."""
    pile = table.piles[table.turn]
    night = outlook_after(table.weather, kind_at(row, 0), kind_at(row, 1))
    daytime = outlook_after(night, kind_at(row, 2), kind_at(row, 3))
    pressed = pile >= WORRYING_PILE or table.day == house.days
    loads = min(pile, room)
    by_night = by_day = 0
    if daytime <= CLOUDY or (pressed and night > LIGHT_CLOUD):
        by_day = min(loads, house.most_loads)
    if (night <= LIGHT_CLOUD or pressed) and not (house.once_a_day and by_day):
        by_night = min(loads - by_day, house.most_loads)
    if pressed and not by_day and not house.once_a_day:
        by_day = min(loads - by_night, house.most_loads)
    airs = may_air(table) and (daytime <= 0 or (table.day == house.days and daytime <= CLOUDY))
    return (WITH_FUTON if airs else 0) + by_night * LINE + by_day


@compilable
def predict_by_thumb(house: House, table: Table, hand: int) -> int:
    """Brightens the daytime with an ace or a red card once there is a full line to dry."""
    bright = hand & (CARDS_OF_KIND[ACE] | CARDS_OF_KIND[RED])
    if not bright or table.piles[table.turn] < house.most_loads:
        return DECLINE
    card, position = first_card(bright), FIRST_OF_DAYTIME
    forecast = table.forecasts[0]
    if not is_open(house, table, position) or (position == table.positions[0] and forecast in (ACE, KIND_OF[card])):
        position -= 1
    return card * ROW + position


@compilable
def patience(house: House, table: Table) -> float:
    """Roughly what a card adds, in points, if it is kept for the best of the turns to come."""
    turns = (house.days - table.day) / (1 if house.prediction_passes else house.players)
    return math.log(1 + turns / table.hand_sizes[table.turn])


@compilable
def predict_by_odds(house: House, table: Table, notes: Notes, hand: int) -> int:
    """Lays the card that adds most to its own points, unless a later turn is likely to offer more."""
    row = known_row(table, NONE)
    best, most = (
        DECLINE,
        notes.memo[weigh(house, table, notes, row, table.room), WORTH] + patience(house, table) / TIE + 1,
    )
    for kind in range(KIND_COUNT):
        cards = hand & CARDS_OF_KIND[kind]
        for position in range(ROW if cards else 0):
            if is_open(house, table, position):
                worth = notes.memo[weigh(house, table, notes, covered(row, position, kind), table.room), WORTH]
                if worth > most:
                    best, most = first_card(cards) * ROW + position, worth + 1.0
    return best
