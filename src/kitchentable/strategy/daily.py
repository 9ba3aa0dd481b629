"""The daily deal: one seed for each game and date, played solo with the default rules."""

import hashlib
from datetime import date
from itertools import count

from msgspec import Struct

from kitchentable.core.chance import SeededChance
from kitchentable.core.game import AnyGame, Choice, Over
from kitchentable.core.match import Match
from kitchentable.strategy.interface import Strategy

# A solo laundry player is always listed as the winner, so the winners alone do not tell whether a deal was finished.
FALLING_OUT = "ran-out"


class Deal(Struct, frozen=True):
    """`seed` is for `SeededChance`. The rest is the expert's game on it: `summary` is the game's own, at the end."""

    day: date
    seed: int
    score: int
    summary: dict[str, object]
    steps: tuple[str, ...]


def candidate(game: str, day: date, attempt: int) -> int:
    """Everybody must get the same deal, so this must never change."""
    digest = hashlib.blake2b(f"daily/{game}/{day.isoformat()}/{attempt}".encode(), digest_size=4).digest()
    return int.from_bytes(digest) >> 1


def deal(game: AnyGame, strategy: Strategy, day: date) -> Deal:
    """The date's first candidate that the expert finishes: with clothes to wear, or with the holiday ready."""
    attempts = (attempt(game, strategy, day, candidate(game.name, day, number)) for number in count())
    return next(filter(None, attempts))


def attempt(game: AnyGame, strategy: Strategy, day: date, seed: int) -> Deal | None:
    """The expert's game on a seed, or None if it does not finish."""
    match, source = Match.begin(game, 1, {}), SeededChance(seed)
    events = list(match.let_chance_play(source))
    while isinstance(pending := match.pending, Choice):
        # The expert's own randomness has nothing to do with the deal's seed, or it could foresee the dice.
        forced = len(pending.steps) == 1
        events += match.take(pending.steps[0] if forced else strategy.choose("expert", match.view(0), len(match.steps)))
        events += match.let_chance_play(source)
    if pending == Over(()) or any(event.kind == FALLING_OUT for event in events):
        return None
    return Deal(day, seed, match.scores[0], game.summary(match.state), tuple(map(str, match.steps)))
