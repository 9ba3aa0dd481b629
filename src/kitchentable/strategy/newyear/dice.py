"""Keyed chance for fast play: a draw depends on the seed, the game's number, the slot, the seat and its purpose.

So two rule sets, or two bots, meet the same dice however differently their games go. For compiled code only.
"""

import numpy as np

from kitchentable.strategy.newyear.layout import EVENT_DRAW, FACES, Deck, Position, twofold

GOLDEN = np.uint64(0x9E3779B97F4A7C15)
FIRST = np.uint64(0xBF58476D1CE4E5B9)
SECOND = np.uint64(0x94D049BB133111EB)


@twofold
def mix(key: np.uint64, number: int) -> np.uint64:
    """The output of SplitMix64 for the stream `key` at `number`."""
    bits = key + np.uint64(number) * GOLDEN
    bits = (bits ^ (bits >> np.uint64(30))) * FIRST
    bits = (bits ^ (bits >> np.uint64(27))) * SECOND
    return bits ^ (bits >> np.uint64(31))


@twofold
def game_key(seed: np.uint64, game: int) -> np.uint64:
    return mix(mix(seed, 1), game)


@twofold
def below(key: np.uint64, number: int, count: int) -> int:
    return int(np.int64(((mix(key, number) >> np.uint64(32)) * np.uint64(count)) >> np.uint64(32)))


@twofold
def draw(key: np.uint64, now: Position, attempt: int, count: int) -> int:
    return below(key, attempt << 12 | now.slot << 7 | now.seat << 4 | now.phase, count)


@twofold
def chance_step(deck: Deck, now: Position, key: np.uint64) -> int:
    if now.phase != EVENT_DRAW:
        return 1 + draw(key, now, 0, FACES)
    # Drawing again, not counting along the stack, gives the same card whichever others are out.
    attempt = 0
    while True:
        event = draw(key, now, attempt, deck.events)
        if not now.drawn[event]:
            return event
        attempt += 1
