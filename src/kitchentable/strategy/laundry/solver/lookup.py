"""A position's exact values, from a solved table."""

import numpy as np

from kitchentable.strategy.compiling.functions import compilable, compiled
from kitchentable.strategy.laundry.bots.counting import add_up_ways
from kitchentable.strategy.laundry.bots.evaluation import known_row
from kitchentable.strategy.laundry.layout import NONE, PackedRules, Position, Scratch
from kitchentable.strategy.laundry.solver.cache import Solution


@compilable
def is_solved(rules: PackedRules, position: Position, solution: Solution) -> bool:
    return rules.days - position.day + 1 < len(solution.starts)


@compiled
def note_exact_prospects(rules: PackedRules, position: Position, scratch: Scratch, solution: Solution) -> None:
    """Fills in `scratch.chances` and `scratch.prospects`."""
    values, starts, mornings, strides = solution
    left = rules.days - position.day
    if not left:
        values, strides = np.empty((1, 0, 0, 0), np.float32), np.zeros_like(strides)
    add_up_ways(rules, position, scratch, 0, NONE, known_row(position, NONE), values, mornings, strides, starts[left])
