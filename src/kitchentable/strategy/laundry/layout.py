"""The records that bots and the twin compute on. Python and compiled code read them alike, by attribute."""

from typing import Annotated

from kitchentable.core.game import MOST_PLAYERS
from kitchentable.strategy.compiling.layouts import Floats, Ints
from kitchentable.strategy.laundry.arrays import (
    HANGINGS,
    KIND_COUNT,
    KNOWABLE_ROWS,
    OUTCOMES,
    PILES,
    ROW,
    WEATHERS,
)

# The phases, in the order of the referee's.
DEAL, FIRST_WEATHER, FORECAST_DIE, FORECAST_CARD, PREDICTION, HANGING, WEATHER_CARD, QUEEN_DIE, OVER = range(9)
MOST_DAYS = 365
MOST_ROWS = 5
MOST_CHOICES = 32
MEMO = 1 << 16
# Several times what the longest game takes.
MOST_STEPS = 1 << 16
NONE = -1
# A prediction is `card * ROW + place`, or this.
DECLINE = -1
# A value is an expected score or a share of the win. The expert goes by the merit, which also breaks near ties.
VALUE, MERIT = range(2)


class PackedRules:
    """The rules, and the tables that follow from them."""

    players: int
    days: int
    cap: int
    most_loads: int
    downpour_stays: int
    once_a_day: int
    has_futon: int
    forecast_by_die: int
    forecast_days: int
    prediction_cards: int
    protect_forecast: int
    prediction_passes: int
    prediction_face_down: int
    deck: int
    # The cards left in the box.
    boxed: int
    # The most points that a day's loads can bring, and at least 1.
    best_day: int
    effects: Annotated[Ints, (KIND_COUNT, WEATHERS)]
    gains: Annotated[Ints, (len(HANGINGS), OUTCOMES)]
    futon_kept: Annotated[Ints, (len(HANGINGS), OUTCOMES)]
    # The legal hangings, by whether the futon may be aired and the most loads that may be hung.
    choice_count: Annotated[Ints, (2, PILES)]
    choices: Annotated[Ints, (2, PILES, MOST_CHOICES)]
    # A bit for each hanging that expects most points today, by the forecast's place and kind, weather, and as above.
    obvious: Annotated[Ints, (ROW, KIND_COUNT, WEATHERS, 2, PILES)]
    # By the row's number and the morning's weather, if every card came from a full deck.
    row_odds: Annotated[Floats, (len(KNOWABLE_ROWS), WEATHERS, OUTCOMES, WEATHERS)]
    # The almanac, as `normal` reads it.
    worth: Annotated[Floats, (MOST_DAYS + 1, 2, WEATHERS, PILES)]
    foreseen: Annotated[Floats, (MOST_DAYS + 1, ROW, KIND_COUNT, 2, WEATHERS, PILES)]
    # For the expert: `worth` put right for a real deck, and the worth of a prediction card by turns left and kind.
    real_worth: Annotated[Floats, (MOST_DAYS + 1, 2, WEATHERS, PILES)]
    card_worth: Annotated[Floats, (MOST_DAYS + 2, KIND_COUNT + 1)]


class Position:
    """What everybody can see. A bot gets this and its own cards, and never `Secrets`."""

    phase: int
    day: int
    weather: int
    dealer: int
    turn: int
    deck: int
    # The cards turned up since the last reshuffle.
    seen: int
    rows: int
    predictor: int
    predicted_place: int
    predicted_kind: int
    room: int
    futon_on_line: int
    # How many of today's weathers are noted, and whether a joker has taken effect.
    settled: int
    joker: int
    piles: Annotated[Ints, (MOST_PLAYERS,)]
    scores: Annotated[Ints, (MOST_PLAYERS,)]
    futons: Annotated[Ints, (MOST_PLAYERS,)]
    hung: Annotated[Ints, (MOST_PLAYERS,)]
    hand_sizes: Annotated[Ints, (MOST_PLAYERS,)]
    places: Annotated[Ints, (MOST_ROWS,)]
    forecasts: Annotated[Ints, (MOST_ROWS,)]
    weathers: Annotated[Ints, (ROW,)]


class Secrets:
    """What only the twin knows. `chance_key` decides chance's steps, and `bots_key` those of the bots."""

    chance_key: int
    bots_key: int
    # Every card in a hand or face down on the row.
    held: int
    face_down: int
    hands: Annotated[Ints, (MOST_PLAYERS,)]
    # By row: how often a reshuffle has swept away a row for that day.
    relaid: Annotated[Ints, (MOST_ROWS,)]


class Scratch:
    """A bot's working memory. The memo only saves work: no choice depends on what is in it."""

    memo: Annotated[Ints, (MEMO, 4)]
    # Today's, counted: by outcome and evening weather. Then what a lone player's evenings are worth.
    odds: Annotated[Floats, (OUTCOMES, WEATHERS)]
    evenings: Annotated[Floats, (2, WEATHERS, PILES)]
    # The chance of each outcome, and that chance times what the evening is then worth, by futon and pile.
    chances: Annotated[Floats, (OUTCOMES,)]
    prospects: Annotated[Floats, (OUTCOMES, 2, PILES)]
    # The points that the seat's prediction cards will add, and the factor by which the hands better its odds.
    in_hand: float
    edge: float
    # A plan is what each seat hangs. There is one for each hanging that the seat in question can choose.
    plan_count: int
    plans: Annotated[Ints, (MOST_CHOICES, MOST_PLAYERS)]
    # The VALUE and MERIT of each plan, and of each prediction by `kind * ROW + place`, with DECLINE last.
    by_plan: Annotated[Floats, (MOST_CHOICES, 2)]
    by_prediction: Annotated[Floats, (KIND_COUNT * ROW + 1, 2)]


class Tally:
    """One game's steps, and the figures that the lab studies."""

    steps: int
    shared_days: int
    alike_days: int
    by_seat: Annotated[Ints, (8, MOST_PLAYERS)]
    log: Annotated[Ints, (MOST_STEPS,)]


FIGURES = ("out", "hangings", "capped", "unobvious", "dry", "wet", "predictions", "futons")
OUT, HANGINGS_MADE, CAPPED, UNOBVIOUS, DRY_LOADS, WET_LOADS, PREDICTIONS_MADE, FUTONS_AIRED = range(len(FIGURES))
