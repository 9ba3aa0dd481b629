"""Fast play: whole games of bots on the twin, compiled."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kitchentable.games.newyear.options import SLOTS
from kitchentable.strategy.compiled import jit
from kitchentable.strategy.interface import BOTS, Batch
from kitchentable.strategy.newyear.arrays import Packed
from kitchentable.strategy.newyear.dice import chance_step, draw, game_key
from kitchentable.strategy.newyear.easy import easy_step
from kitchentable.strategy.newyear.expert import best_step, is_foregone
from kitchentable.strategy.newyear.layout import (
    CALL,
    DECORATED,
    DECORATIONS,
    EVENT_DRAW,
    GO,
    NOTES,
    OFFER,
    POSITION,
    REST,
    SEATS,
    TREE,
    WON,
    WORKING,
    Deck,
    Network,
    Notes,
    Position,
    blank,
    twofold,
)
from kitchentable.strategy.newyear.normal import normal_step
from kitchentable.strategy.newyear.twin import begin, gifts_and_food_short, is_legal, take

RANDOM, EASY, NORMAL = (BOTS.index(name) for name in ("random", "easy", "normal"))
# A seat may pass the call, roll, draw an event, go, roll and answer.
MOST_STEPS = SLOTS * SEATS * 6
LAST_EARLY_SLOT = SLOTS // 2
FIGURES = ("slot", "short_gifts", "short_food", "short_tree", "short_decorated", "short_decorations", "short_working")
STEPS, WIN, SCORES = range(len(FIGURES), len(FIGURES) + 3)


def play(packed: Packed, net: Network, bots: Sequence[str], seed: int, first: int, count: int, record: bool) -> Batch:
    pack = packed.rules.pack
    results = np.zeros((count, SCORES + packed.players), np.int64)
    chosen = np.zeros((count, len(pack.actions)), np.int16)
    events = np.zeros((count, 2, len(pack.events)), np.int16)
    log = np.zeros((count if record else 0, MOST_STEPS, 2), np.int16)
    seats = np.array([BOTS.index(bot) for bot in bots])
    now, notes = blank(POSITION), blank(NOTES)
    _play(packed.deck, now, notes, net, seats, np.uint64(seed % 2**64), first, results, chosen, events, log)
    figures: dict[str, NDArray[Any]] = {name: results[:, column] for column, name in enumerate(FIGURES)}
    figures |= {"chosen": chosen, "early_events": events[:, 0], "events": events.sum(axis=1)}
    records = [
        [str(packed.step(phase, number)) for phase, number in game[:steps].tolist()]
        for game, steps in zip(log, results[:, STEPS], strict=False)
    ]
    wins = results[:, WIN, np.newaxis] * np.ones(packed.players)
    return Batch(results[:, STEPS], results[:, SCORES:], wins, figures, records if record else None)


@twofold
def random_step(deck: Deck, now: Position, key: np.uint64) -> int:
    if now.phase == OFFER:
        return draw(key, now, 0, 2)
    if now.phase == CALL:
        return draw(key, now, 0, deck.players + 1) - 1
    # Trying again is quicker than listing the legal moves, and as fair.
    attempt = 0
    while True:
        move = draw(key, now, attempt, deck.moves + 1) - 1
        if move == REST or is_legal(deck, now, move):
            return move
        attempt += 1


@jit(_nrt=False)
def _play(
    deck: Deck,
    now: Position,
    notes: Notes,
    net: Network,
    bots: NDArray[np.int64],
    seed: np.uint64,
    first: int,
    results: NDArray[np.int64],
    chosen: NDArray[np.int16],
    events: NDArray[np.int16],
    log: NDArray[np.int16],
) -> None:
    for game in range(len(results)):
        key = game_key(seed, first + game)
        begin(deck, now)
        steps = 0
        while now.phase < WON:
            phase, bot = now.phase, bots[now.seat]
            if phase < CALL:
                step = chance_step(deck, now, key)
            elif bot == RANDOM:
                step = random_step(deck, now, key)
            elif bot == EASY:
                step = easy_step(deck, now, notes)
            else:
                step, chance = (REST, 0.0) if bot == NORMAL else best_step(deck, now, notes, net)
                if is_foregone(notes, chance):
                    step = normal_step(deck, now, notes)
            if phase == GO and step != REST:
                chosen[game, deck.card[step]] += 1
            elif phase == EVENT_DRAW:
                events[game, int(now.slot > LAST_EARLY_SLOT), step] += 1
            if len(log):
                log[game, steps, 0], log[game, steps, 1] = phase, step
            steps += 1
            take(deck, now, step)
        result = results[game]
        result[0], result[STEPS], result[WIN] = now.slot, steps, now.phase == WON
        result[1], result[2] = gifts_and_food_short(deck, now)
        for column, counter in enumerate((TREE, DECORATED, DECORATIONS, WORKING)):
            result[3 + column] = max(0, deck.goal[counter] - now.counters[0, counter])
        for seat in range(deck.players):
            result[SCORES + seat] = now.score[seat]
