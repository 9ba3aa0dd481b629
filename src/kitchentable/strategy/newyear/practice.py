"""The games that the expert learns from: each position between turns, and how much the dice then gave or took."""

import numpy as np
from numpy.typing import NDArray

from kitchentable.strategy.compiled import jit
from kitchentable.strategy.newyear.dice import below, chance_step, draw, game_key
from kitchentable.strategy.newyear.expert import best_step, chance_of_hand
from kitchentable.strategy.newyear.features import describe, look_ahead
from kitchentable.strategy.newyear.layout import (
    CALL,
    COINS,
    COUNTERS,
    DECORATED,
    EVENT_DRAW,
    EVENT_ROLL,
    FEATURES,
    GO,
    NOBODY,
    WON,
    Deck,
    Network,
    Notes,
    Position,
    twofold,
)
from kitchentable.strategy.newyear.network import Floats, judge
from kitchentable.strategy.newyear.normal import normal_step
from kitchentable.strategy.newyear.twin import begin, event_happens, is_legal, pick_up, take

# One move in so many is an experiment, which shows where the moves that the network dislikes really lead.
TURNS_AN_EXPERIMENT = 50
UNKNOWN = -1.0
MOST_EVENTS_TRIED = 24


@twofold
def begin_with_any_purse(deck: Deck, now: Position, key: np.uint64) -> None:
    """Mostly a poor one, since games that might go either way teach most."""
    begin(deck, now)
    least, most = deck.purses[0], deck.purses[1]
    least = max(0, least - (most - least) // 3)
    coins = least + min(below(key, 0, most - least + 1), below(key, -1, 2 * (most - least) + 1))
    for seat in range(deck.players):
        now.counters[seat, COINS] = coins * (deck.players if deck.shared_purse else 1)


@twofold
def luck_of_event(deck: Deck, now: Position, trial: Position, notes: Notes, net: Network, drawn: int) -> float:
    """How much better the drawn card is judged than the average of those that might have come."""
    trial.phase, trial.slot, trial.seat = now.phase, now.slot, now.seat
    own = total = 0.0
    tried = 0
    for offset in range(deck.events):
        event = (drawn + offset) % deck.events
        if not now.drawn[event] and tried < MOST_EVENTS_TRIED:
            for seat in range(deck.players):
                trial.bonus[seat], trial.skip[seat] = now.bonus[seat], now.skip[seat]
                for counter in range(COUNTERS):
                    trial.counters[seat, counter] = now.counters[seat, counter]
            event_happens(deck, trial, event)
            look_ahead(deck, trial, notes, now.seat, now.seat, now.counters[0, DECORATED])
            pick_up(deck, trial, now.seat)
            chance = chance_of_hand(deck, trial, notes, net)
            own, total, tried = chance if offset == 0 else own, total + chance, tried + 1
    return own - total / tried


@jit(_nrt=False)
def practise(
    deck: Deck,
    now: Position,
    trial: Position,
    notes: Notes,
    net: Network,
    seed: np.uint64,
    watching: bool,
    features: Floats,
    luck: NDArray[np.float64],
    last: NDArray[np.bool_],
) -> None:
    """Fills the arrays with turns.

    `luck` is that of any event, and how much better the next position was judged than the best move had promised.
    Taking it out of the targets removes most of their noise, and the cost of experiments. After a game's `last` turn
    the next position counts as 0, so that turn's luck includes minus its whole value.
    """
    turn, game = -1, 0
    while True:
        key = game_key(seed, game)
        game += 1
        begin_with_any_purse(deck, now, key)
        begun, promised = False, UNKNOWN
        while now.phase < WON:
            if now.phase == CALL or (now.phase == EVENT_ROLL and now.roller == NOBODY):
                look_ahead(deck, now, notes, now.seat, now.seat, now.counters[0, DECORATED])
                pick_up(deck, now, now.seat)
                if describe(deck, now, notes) >= 0:
                    break
                judged = judge(net, notes.features)
                if begun:
                    luck[turn] += 0.0 if promised == UNKNOWN else judged - promised
                if turn + 1 == len(luck):
                    if begun:
                        luck[turn], last[turn] = luck[turn] - judged, True
                    return
                turn, begun, promised = turn + 1, True, UNKNOWN
                luck[turn], last[turn] = 0.0, False
                for feature in range(FEATURES):
                    features[turn, feature] = notes.features[feature]
            if now.phase < CALL:
                step = chance_step(deck, now, key)
                if now.phase == EVENT_DRAW and now.roller == NOBODY:
                    luck[turn] += luck_of_event(deck, now, trial, notes, net, step)
            elif watching:
                step = normal_step(deck, now, notes)
            else:
                step, chance = best_step(deck, now, notes, net)
                if now.phase == GO:
                    promised = chance
                    move = draw(key, now, 0, TURNS_AN_EXPERIMENT * deck.moves)
                    if move < deck.moves and is_legal(deck, now, move):
                        step = move
            take(deck, now, step)
        luck[turn] -= (1.0 if now.phase == WON else 0.0) if promised == UNKNOWN else promised
        last[turn] = True
