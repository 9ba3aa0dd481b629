"""What tables ask of worker processes. Workers import this, so it stays clear of the database."""

import datetime
from typing import Any

from kitchentable.catalog import edition
from kitchentable.core.chance import SeededChance
from kitchentable.core.game import Step
from kitchentable.core.match import Match
from kitchentable.core.records import Record
from kitchentable.strategy import daily
from kitchentable.strategy.interface import Hint
from kitchentable.strategy.review import Review, review

# Generous, because the first job after installing waits for the compiler as well.
SECONDS = 600


def choose(game: str, bot: str, view: Any, seed: int, may_solve: bool) -> Step:
    return edition(game).strategy.choose(bot, view, seed, may_solve=may_solve)


def hint(game: str, view: Any, may_solve: bool) -> Hint:
    return edition(game).strategy.hint(view, may_solve=may_solve)


def rehearse(game: str) -> None:
    """Takes a hint in a default solo game, which leaves its compiled code and solved table in the cache."""
    match = Match.begin(edition(game).game, 1, {})
    match.let_chance_play(SeededChance(0))
    hint(game, match.view(0), may_solve=True)


def reviewed(record: Record, seat: int, may_solve: bool) -> Review:
    kind = edition(record.game)
    return review(kind.game, kind.strategy, record, seat, may_solve=may_solve)


def experts_result(game: str, day: datetime.date) -> daily.Result:
    kind = edition(game)
    return daily.experts_result(kind.game, kind.strategy, daily.daily_seed(game, day))
