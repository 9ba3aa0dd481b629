"""The daily deal: one seed for each game and date, played solo with the default rules.

`daily.csv` has twenty years of dates. Each has the first candidate seed that the first release's expert finished,
and that expert's result. A better expert must not change anybody's deal, so the file is never made again.
"""

import csv
import hashlib
from collections.abc import Mapping
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from kitchentable.core.chance import SeededChance
from kitchentable.core.game import AnyGame, Choice
from kitchentable.core.match import Match
from kitchentable.strategy.interface import Strategy

FROZEN = Path(__file__).with_suffix(".csv")


class Result(NamedTuple):
    """How a solo game ended. `summary` has what results are compared by, of the keys in `Game.summary`."""

    score: int
    won: bool
    summary: Mapping[str, Any]


def candidate(game: str, day: date, number: int) -> int:
    """Everybody must get the same deal, so this must never change."""
    digest = hashlib.blake2b(f"daily/{game}/{day.isoformat()}/{number}".encode(), digest_size=4).digest()
    return int.from_bytes(digest) >> 1


def daily_seed(game: str, day: date) -> int:
    return candidate(game, day, _frozen(game, day).get("candidate", 0))


def frozen_result(game: str, day: date) -> Result | None:
    figures = _frozen(game, day)
    summary = {name: figure for name, figure in figures.items() if name not in ("candidate", "score")}
    return Result(figures["score"], True, summary) if figures else None


def experts_result(game: AnyGame, strategy: Strategy, seed: int) -> Result:
    """For a date that is not frozen. Nobody has tried its deal, so the expert may lose."""
    match, source = Match.begin(game, 1, {}), SeededChance(seed)
    match.let_chance_play(source)
    while isinstance(match.pending, Choice):
        # The expert's own randomness has nothing to do with the deal's seed, or it could foresee the dice.
        match.take(strategy.choose("expert", match.view(0), len(match.steps)))
        match.let_chance_play(source)
    return Result(match.scores[0], bool(match.winners), game.summary(match.state))


def _frozen(game: str, day: date) -> dict[str, int]:
    """A column is named for its game and its figure, as in "new-year slot"."""
    rows = _rows()
    row = zip(rows["date"], rows.get(day.isoformat(), ()), strict=False)
    return {column.split()[1]: int(cell) for column, cell in row if column.split()[0] == game}


@cache
def _rows() -> dict[str, list[str]]:
    with FROZEN.open(encoding="ascii", newline="") as file:
        return {first: rest for first, *rest in csv.reader(file)}
