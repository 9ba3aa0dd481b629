"""Rules and views as records, and a bot's choice as a step."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from kitchentable.core.game import Step
from kitchentable.core.notation import PASS
from kitchentable.games.laundry import state
from kitchentable.games.laundry.options import Rules
from kitchentable.games.laundry.steps import Hang, Predict
from kitchentable.games.laundry.weather import KINDS, Card
from kitchentable.strategy.compiling.layouts import blank
from kitchentable.strategy.laundry import almanac, arrays
from kitchentable.strategy.laundry.arrays import (
    CARDS,
    HANGINGS,
    NUMBER_OF,
    PILES,
    ROW,
    TIE,
    UNKNOWN,
)
from kitchentable.strategy.laundry.layout import DECLINE, NONE, PackedRules, Position

PHASES = tuple(state.Phase)
_FIRST_BIT = {card: CARDS.index(card) for card in KINDS}


@lru_cache(maxsize=8)
def packed_rules(rules: Rules, players: int) -> PackedRules:
    packed = blank(PackedRules)
    for name in Rules.__struct_fields__:
        if name in PackedRules.__annotations__:
            setattr(packed, name, getattr(rules, name))
    packed.players, packed.most_loads, packed.has_futon = players, rules.most_loads, rules.futon != "off"
    packed.deck, packed.boxed = arrays.deck_by_kind(rules).sum(), arrays.SECOND_JOKER if rules.jokers == 1 else 0
    packed.effects = arrays.effects(rules)
    packed.gains, packed.futon_kept = arrays.gains(rules), arrays.futon_kept(rules)
    packed.best_day = max(packed.gains[arrays.allowed(rules, rules.cap, False)].max(), 1)
    today = arrays.forecast_odds(rules).sum(axis=-1) @ packed.gains.T
    for futon in range(2):
        for loads in range(PILES):
            choices = arrays.allowed(rules, loads, bool(futon))
            packed.choice_count[futon, loads] = len(choices)
            packed.choices[futon, loads, : len(choices)] = choices
            points = today[..., choices]
            most = points >= points.max(axis=-1, keepdims=True) - TIE
            packed.obvious[..., futon, loads] = most @ (1 << np.array(choices, np.int64))
    packed.row_odds, (worth, foreseen) = arrays.row_odds(rules), almanac.worth_by_days(rules)
    packed.worth[: len(worth)], packed.foreseen[: len(foreseen)] = worth, foreseen
    packed.real_worth[: len(worth)], _ = almanac.worth_by_days(rules, almanac.REAL_DECK)
    if rules.prediction_cards:
        packed.card_worth[: rules.days + 2] = almanac.card_worth(rules, worth)
    return packed


def mask_of(cards: Iterable[Card]) -> int:
    return sum((1 << count) - 1 << _FIRST_BIT[card] for card, count in Counter(cards).items())


def position_of(view: state.View) -> Position:
    position, players = blank(Position), view.players
    position.phase, position.day, position.weather = PHASES.index(view.phase), view.day, (view.weather or 1) - 1
    position.dealer, position.turn, position.deck = view.dealer, view.turn, view.deck
    position.seen = (1 << len(CARDS)) - 1 - mask_of((*view.unseen, *view.hand, *filter(None, [view.face_down])))
    position.rows = len(view.rows)
    position.places[: len(view.rows)] = [row.position - 1 for row in view.rows]
    position.forecasts[: len(view.rows)] = [KINDS[row.forecast] for row in view.rows]
    position.predictor = position.predicted_place = NONE
    if laid := view.prediction:
        position.predictor, position.predicted_place = laid.seat, laid.position - 1
        position.predicted_kind = KINDS[laid.card] if laid.card else UNKNOWN
    position.room, position.futon_on_line = view.room_on_line(), view.futon_on_line()
    position.settled, position.joker = len(view.weathers), any(KINDS[card] == arrays.JOKER for card in view.cards)
    position.weathers[: len(view.weathers)] = [weather - 1 for weather in view.weathers]
    position.piles[:players], position.scores[:players] = view.piles, view.scores
    position.futons[:players] = view.futons
    position.hung[:players] = [NUMBER_OF[hang] if hang else 0 for hang in view.hung]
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
        return _FIRST_BIT[step.card] * ROW + step.position - 1
    return NUMBER_OF[step] if isinstance(step, Hang) else DECLINE
