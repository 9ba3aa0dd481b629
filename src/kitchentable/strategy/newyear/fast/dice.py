"""Keyed chance for fast play: a draw depends on the seed, the game's number, the slot, the seat and its purpose.

So two rule sets, or two bots, meet the same dice however differently their games go. For compiled code only.
"""

from kitchentable.strategy.compiling.functions import compilable, inlined
from kitchentable.strategy.compiling.splitmix import below, mix
from kitchentable.strategy.newyear.layout import PackedRules, Position
from kitchentable.strategy.newyear.twin.turns import is_legal, possible_steps


@compilable
def game_key(seed: int, game: int) -> int:
    return mix(mix(seed, 0), game - 1)


@compilable
def numbered_draw(key: int, number: int, count: int) -> int:
    """Below `count`. The stream's draws are numbered from 1, and use the high half of their bits."""
    return below(mix(key, number - 1) >> 32, count)


@compilable
def draw(key: int, position: Position, attempt: int, count: int) -> int:
    return numbered_draw(key, attempt << 12 | position.slot << 7 | position.seat << 4 | position.phase, count)


@inlined
def random_step(rules: PackedRules, position: Position, key: int) -> int:
    """Chance's, or the `random` bot's.

    Drawing again is quicker than listing the legal steps, and gives the same event whichever others are out.
    """
    first, count = possible_steps(rules, position)
    attempt = 0
    while True:
        step = first + draw(key, position, attempt, count)
        if is_legal(rules, position, step):
            return step
        attempt += 1
