"""The records that bots and the twin compute on. Python and compiled code read them alike, by attribute."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Annotated, Any, TypeVar, cast, get_args, get_type_hints

import numpy as np

from kitchentable.core.game import MOST_PLAYERS, Step
from kitchentable.core.notation import PASS
from kitchentable.games.laundry import state
from kitchentable.games.laundry.options import Rules
from kitchentable.games.laundry.steps import Hang, Predict
from kitchentable.games.laundry.weather import KINDS, Card
from kitchentable.strategy.laundry import almanac, charts
from kitchentable.strategy.laundry.charts import (
    CARDS,
    HANGINGS,
    KIND_COUNT,
    OUTCOMES,
    PILES,
    ROW,
    TIE,
    UNKNOWN,
    WEATHERS,
    Floats,
    Ints,
)

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])

# Each function, and whether to inline it.
COMPILABLE: list[tuple[Callable[..., Any], bool]] = []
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


def compilable(function: F) -> F:
    """Leaves a function as it is, for a table to call without importing numba; compiled code may call it too."""
    COMPILABLE.append((function, False))
    return function


def inlined(function: F) -> F:
    """`compilable`, for the path that every day of fast play takes. Inlining more would only slow the compiler."""
    COMPILABLE.append((function, True))
    return function


class House:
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


class Table:
    """What everybody can see. A bot gets this and its own cards, and never `Hidden`."""

    phase: int
    day: int
    weather: int
    dealer: int
    turn: int
    deck: int
    # The cards turned up since the last reshuffle.
    seen: int
    rows: int
    forecast_position: int
    forecast_rolls: int
    predictor: int
    predicted_position: int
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
    positions: Annotated[Ints, (MOST_ROWS,)]
    forecasts: Annotated[Ints, (MOST_ROWS,)]
    weathers: Annotated[Ints, (ROW,)]


class Hidden:
    """What only the twin knows. `deal` decides chance's steps, and `whim` those of the bots."""

    deal: int
    whim: int
    # Every card in a hand or face down on the row.
    held: int
    face_down: int
    hands: Annotated[Ints, (MOST_PLAYERS,)]
    # By row: how often a reshuffle has swept away a row for that day.
    relaid: Annotated[Ints, (MOST_ROWS,)]


class Notes:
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


@cache
def dtype_of(layout: type) -> np.dtype[Any]:
    fields = [
        (name, np.int64) if hint is int else (name, np.int64 if get_args(hint)[0] == Ints else float, get_args(hint)[1])
        for name, hint in get_type_hints(layout, include_extras=True).items()
    ]
    return np.dtype((np.record, fields), align=True)


def blank(layout: type[T]) -> T:
    return cast(T, np.zeros(1, dtype_of(cast(type, layout)))[0])


@lru_cache(maxsize=8)
def house_of(rules: Rules, players: int) -> House:
    house = blank(House)
    for name in Rules.__struct_fields__:
        if name in House.__annotations__:
            setattr(house, name, getattr(rules, name))
    house.players, house.most_loads, house.has_futon = players, rules.most_loads, rules.futon != "off"
    house.deck, house.boxed = charts.deck_by_kind(rules).sum(), charts.SECOND_JOKER if rules.jokers == 1 else 0
    house.effects, house.changes = charts.effects(rules), charts.changes(rules)
    house.gains, house.futon_kept = charts.gains(rules), charts.futon_kept(rules)
    house.forecast_odds = almanac.forecast_odds(rules)
    today = house.forecast_odds.sum(axis=-1) @ house.gains.T
    for futon in range(2):
        for loads in range(PILES):
            choices = charts.allowed(rules, loads, bool(futon))
            house.choice_count[futon, loads] = len(choices)
            house.choices[futon, loads, : len(choices)] = choices
            points = today[..., choices]
            house.obvious[..., futon, loads] = (points >= points.max(axis=-1, keepdims=True) - TIE) @ (
                1 << np.array(choices)
            )
    almanac.fill_almanac(rules, house.worth, house.foreseen)
    return house


def mask_of(cards: Iterable[Card]) -> int:
    return sum((1 << count) - 1 << CARDS.index(card) for card, count in Counter(cards).items())


def table_of(view: state.View) -> Table:
    table, players = blank(Table), view.players
    table.phase, table.day, table.weather = PHASES.index(view.phase), view.day, (view.weather or 1) - 1
    table.dealer, table.turn, table.deck = view.dealer, view.turn, view.deck
    table.seen = (1 << len(CARDS)) - 1 - mask_of((*view.unseen, *view.hand, *filter(None, [view.face_down])))
    table.rows = len(view.rows)
    table.positions[: len(view.rows)] = [row.position - 1 for row in view.rows]
    table.forecasts[: len(view.rows)] = [KINDS[row.forecast] for row in view.rows]
    table.forecast_position, table.forecast_rolls = view.forecast_position - 1, view.forecast_rolls
    table.predictor = table.predicted_position = NONE
    if laid := view.prediction:
        table.predictor, table.predicted_position = laid.seat, laid.position - 1
        table.predicted_kind = KINDS[laid.card] if laid.card else UNKNOWN
    table.room, table.futon_on_line = view.room_on_line(), view.futon_on_line()
    table.settled, table.joker = len(view.weathers), any(KINDS[card] == charts.JOKER for card in view.cards)
    table.weathers[: len(view.weathers)] = [weather - 1 for weather in view.weathers]
    table.piles[:players], table.scores[:players], table.futons[:players] = view.piles, view.scores, view.futons
    table.hung[:players] = [HANGINGS.index(hang) if hang else 0 for hang in view.hung]
    table.hand_sizes[:players] = view.hand_sizes
    return table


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
