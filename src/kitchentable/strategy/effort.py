"""What an answer may wait for, and what stands in for an expert that is not to be had."""

from enum import IntEnum
from typing import Any

from kitchentable.core.game import Step
from kitchentable.strategy.compiling import NoCompiler, has_compiler
from kitchentable.strategy.interface import Hint, Strategy


class Effort(IntEnum):
    """All but the first need the compiler, and the first time they may take a minute."""

    QUICK = 0
    LEARN = 1
    SOLVE = 2


def has_expert(strategy: Strategy, rules: Any, players: int) -> bool:
    """Without one, `normal` stands in, hints give no values, and there is no review."""
    return not strategy.must_learn(rules, players) or has_compiler()


def effort_for(strategy: Strategy, view: Any, most: Effort) -> Effort:
    """What the best answer about this position takes on this machine, up to `most`."""
    if most >= Effort.SOLVE and strategy.can_solve(view) and has_compiler():
        return Effort.SOLVE
    if most >= Effort.LEARN and strategy.must_learn(view.rules, view.players) and has_compiler():
        return Effort.LEARN
    return Effort.QUICK


def review_effort(quick: bool, most: Effort = Effort.SOLVE) -> Effort:
    """Nothing stands in for the expert in a review, so even a quick one waits for it to learn."""
    return Effort.LEARN if quick else most


def best_hint(strategy: Strategy, view: Any, most: Effort) -> Hint:
    effort = effort_for(strategy, view, most)
    try:
        return strategy.hint(view, may_solve=effort >= Effort.SOLVE, may_learn=effort >= Effort.LEARN)
    except NoCompiler:  # it is installed, but broken
        return strategy.hint(view, may_solve=False, may_learn=False)


def choose_or_stand_in(strategy: Strategy, bot: str, view: Any, seed: int) -> Step:
    try:
        return strategy.choose(bot, view, seed)
    except NoCompiler:
        return strategy.choose("normal", view, seed)
