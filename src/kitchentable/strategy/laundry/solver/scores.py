"""What solo play can expect, exactly. Rules that cannot be solved are refused by name."""

from kitchentable.games.laundry.options import Rules
from kitchentable.strategy.laundry.solver.cache import solution_for
from kitchentable.strategy.laundry.solver.induction import Progress, opening_value, value_of
from kitchentable.strategy.laundry.solver.limits import HORIZON, unsolvable


def start_value(rules: Rules, progress: Progress | None = None) -> float:
    """With perfect play. A game within the horizon leaves its tables in the cache, for hints and fast play."""
    if rules.days > HORIZON or unsolvable(rules):
        return value_of(rules, progress)
    solution = solution_for(rules, 1, progress)
    return opening_value(solution.values[solution.starts[rules.days] :].swapaxes(1, 2), rules)


def value_without_forecast(rules: Rules, progress: Progress | None = None) -> float:
    """With perfect play by somebody who sees the morning's weather and counts cards, but is shown no forecast."""
    return value_of(rules, progress, forecast=False)
