"""The records that bots and the twin compute on. Python and compiled code read them alike, by attribute."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated

import numpy as np

from kitchentable.core.game import MOST_PLAYERS, Step
from kitchentable.core.notation import PASS
from kitchentable.games.laundry import state
from kitchentable.games.laundry.options import Rules
from kitchentable.games.laundry.steps import Hang, Predict
from kitchentable.games.laundry.weather import KINDS, Card
from kitchentable.strategy.compiling.layouts import Floats, Ints, blank
from kitchentable.strategy.laundry import almanac, arrays
from kitchentable.strategy.laundry.arrays import (
    CARDS,
    HANGINGS,
    KIND_COUNT,
    OUTCOMES,
    PILES,
    ROW,
    TIE,
    UNKNOWN,
    WEATHERS,
)

PHASES = tuple(state.Phase)
DEAL, FIRST_WEATHER, FORECAST_DIE, FORECAST_CARD, PREDICTION, HANGING, WEATHER_CARD, QUEEN_DIE, OVER = range(9)
MOST_DAYS = 365
MOST_ROWS = 5
MOST_CHOICES = 32
MEMO = 1 << 16
# Several times what the longest game takes.
MOST_STEPS = 1 << 16
NONE = -1
# A prediction is `card * ROW + position`, or this.
DECLINE = -1


class PackedRules:
    """The rules."""

    players: int
    days: int
    cap: int
    most_loads: int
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
    effects: Annotated[Ints, (KIND_COUNT, WEATHERS)]
    gains: Annotated[Ints, (len(HANGINGS), OUTCOMES)]
    futon_kept: Annotated[Ints, (len(HANGINGS), OUTCOMES)]
    # The legal hangings, by whether the futon may be aired and the most loads that may be hung.
    choice_count: Annotated[Ints, (2, PILES)]
    choices: Annotated[Ints, (2, PILES, MOST_CHOICES)]
    # A bit for each hanging that expects most points today, by the forecast's position and kind, weather, and as above.
    obvious: Annotated[Ints, (ROW, KIND_COUNT, WEATHERS, 2, PILES)]
    changes: Annotated[Floats, (KIND_COUNT + 1, WEATHERS, WEATHERS)]
    forecast_odds: Annotated[Floats, (ROW, KIND_COUNT, WEATHERS, OUTCOMES, WEATHERS)]
    worth: Annotated[Floats, (MOST_DAYS + 1, 2, WEATHERS, PILES)]
    foreseen: Annotated[Floats, (MOST_DAYS + 1, ROW, KIND_COUNT, 2, WEATHERS, PILES)]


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
    forecast_place: int
    forecast_rolls: int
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
    """A bot's scrap paper. The memo only saves work: no choice depends on what is in it."""

    memo: Annotated[Ints, (MEMO, 4)]
    night: Annotated[Floats, (2, WEATHERS)]
    noon: Annotated[Floats, (2, WEATHERS)]
    odds: Annotated[Floats, (OUTCOMES, WEATHERS)]
    # The chance of each outcome, and that chance times what the evening is then worth, by futon and pile.
    chances: Annotated[Floats, (OUTCOMES,)]
    prospects: Annotated[Floats, (OUTCOMES, 2, PILES)]


class Tally:
    """One game's steps, and the figures that the lab studies."""

    steps: int
    keeps_figures: int
    shared_days: int
    alike_days: int
    # What a lone player's predictions have added to the points they expect, in millionths.
    foretold: int
    by_seat: Annotated[Ints, (8, MOST_PLAYERS)]
    log: Annotated[Ints, (MOST_STEPS,)]


FIGURES = ("out", "hangings", "capped", "unobvious", "dry", "wet", "predictions", "futons")
OUT, HANGINGS_MADE, CAPPED, UNOBVIOUS, DRY_LOADS, WET_LOADS, PREDICTIONS_MADE, FUTONS_AIRED = range(len(FIGURES))


@lru_cache(maxsize=8)
def packed_rules(rules: Rules, players: int) -> PackedRules:
    packed = blank(PackedRules)
    for name in Rules.__struct_fields__:
        if name in PackedRules.__annotations__:
            setattr(packed, name, getattr(rules, name))
    packed.players, packed.most_loads, packed.has_futon = players, rules.most_loads, rules.futon != "off"
    packed.deck, packed.boxed = arrays.deck_by_kind(rules).sum(), arrays.SECOND_JOKER if rules.jokers == 1 else 0
    packed.effects, packed.changes = arrays.effects(rules), arrays.changes(rules)
    packed.gains, packed.futon_kept = arrays.gains(rules), arrays.futon_kept(rules)
    packed.forecast_odds = almanac.forecast_odds(rules)
    today = packed.forecast_odds.sum(axis=-1) @ packed.gains.T
    for futon in range(2):
        for loads in range(PILES):
            choices = arrays.allowed(rules, loads, bool(futon))
            packed.choice_count[futon, loads] = len(choices)
            packed.choices[futon, loads, : len(choices)] = choices
            points = today[..., choices]
            packed.obvious[..., futon, loads] = (points >= points.max(axis=-1, keepdims=True) - TIE) @ (
                1 << np.array(choices)
            )
    almanac.fill_almanac(rules, packed.worth, packed.foreseen)
    return packed


def mask_of(cards: Iterable[Card]) -> int:
    return sum((1 << count) - 1 << CARDS.index(card) for card, count in Counter(cards).items())


def position_of(view: state.View) -> Position:
    position, players = blank(Position), view.players
    position.phase, position.day, position.weather = PHASES.index(view.phase), view.day, (view.weather or 1) - 1
    position.dealer, position.turn, position.deck = view.dealer, view.turn, view.deck
    position.seen = (1 << len(CARDS)) - 1 - mask_of((*view.unseen, *view.hand, *filter(None, [view.face_down])))
    position.rows = len(view.rows)
    position.places[: len(view.rows)] = [row.position - 1 for row in view.rows]
    position.forecasts[: len(view.rows)] = [KINDS[row.forecast] for row in view.rows]
    position.forecast_place, position.forecast_rolls = view.forecast_position - 1, view.forecast_rolls
    position.predictor = position.predicted_place = NONE
    if laid := view.prediction:
        position.predictor, position.predicted_place = laid.seat, laid.position - 1
        position.predicted_kind = KINDS[laid.card] if laid.card else UNKNOWN
    position.room, position.futon_on_line = view.room_on_line(), view.futon_on_line()
    position.settled, position.joker = len(view.weathers), any(KINDS[card] == arrays.JOKER for card in view.cards)
    position.weathers[: len(view.weathers)] = [weather - 1 for weather in view.weathers]
    position.piles[:players], position.scores[:players], position.futons[:players] = (
        view.piles,
        view.scores,
        view.futons,
    )
    position.hung[:players] = [HANGINGS.index(hang) if hang else 0 for hang in view.hung]
    position.hand_sizes[:players] = view.hand_sizes
    return position


def own_cards(view: state.View) -> tuple[int, int]:
    """The seat's hand, and its face-down prediction or NONE."""
    hand = mask_of(view.hand)
    if not view.face_down:
        return hand, NONE
    return hand, (mask_of((*view.hand, view.face_down)) - hand).bit_length() - 1


def step_of(choice: int, predicting: bool) -> Step:
    if not predicting:
        return HANGINGS[choice]
    return PASS if choice == DECLINE else Predict(CARDS[choice // ROW], int(choice) % ROW + 1)


def choice_of(step: Step) -> int:
    if isinstance(step, Predict):
        return CARDS.index(step.card) * ROW + step.position - 1
    return HANGINGS.index(step) if isinstance(step, Hang) else DECLINE
