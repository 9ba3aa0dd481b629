"""The laundry solver: its values, time and memory, a hint's delay, the quick hint's loss, and two independent checks.

python benchmarks/laundry_solver.py [values] [hints] [quick] [long] [brute-force] [million]

With no argument it runs them all. It solves into an empty cache of its own.
"""

import os
import resource
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from kitchentable.core.chance import SeededChance
from kitchentable.core.game import Over
from kitchentable.games.laundry.presets import PRESETS
from kitchentable.strategy.laundry.solver.scores import start_value
from kitchentable.strategy.laundry.strategy import STRATEGY
from tests.strategy.laundry.helpers import after, brute_force, quick_against_exact, rules_of

# From an independent solver, to be met to four decimals.
KNOWN = [
    ({"days": 1}, 1.64300),
    ({"days": 2}, 3.35872),
    ({"days": 3}, 5.02267),
    ({"days": 7}, 12.35275),
    ({}, 26.70998),
    ({"days": 30}, 50.71970),
    ({"points": [1, 2, 3, 4]}, 14.49279),
    ({"downpour_stays": True}, 26.47611),
    ({"jokers": 1}, 26.85377),
    ({"once_a_day": True}, 28.57652),
    ({"futon": "once"}, 33.59391),
    ({"futon": "retry"}, 34.47774),
]


def solve(given: dict[str, object]) -> float:
    cpu, wall = time.process_time(), time.perf_counter()
    value = start_value(rules_of(**given))
    spent = f"{time.process_time() - cpu:6.1f} CPU-s {time.perf_counter() - wall:6.1f} s"
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> (20 if sys.platform == "darwin" else 10)
    print(f"{given!s:<58} {value:10.5f} {spent}, peak so far {peak} MB", flush=True)
    return value


def values() -> bool:
    return all([abs(solve(given) - known) < 5e-5 for given, known in KNOWN])  # noqa: C419 (print every row)


def long_games() -> bool:
    """Further days can only add points, since a player may always hang nothing."""
    solve({"futon": "retry", "forecast_by_die": True})
    return solve({"days": 45}) < solve({"days": 90})


def hints() -> bool:
    solve({})
    delays = []
    for seed in range(20):
        match = after("")
        match.let_chance_play(SeededChance(seed))
        while not isinstance(match.pending, Over):
            began = time.process_time()
            hint = STRATEGY.hint(match.view(0), may_solve=True)
            delays.append(1000 * (time.process_time() - began))
            match.take(hint.advice[0].step)
            match.let_chance_play(SeededChance(seed))
    print(
        f"an exact hint: median {statistics.median(delays):.1f} CPU-ms, slowest after the first {max(delays[1:]):.1f}"
    )
    return hint.exact


def quick() -> bool:
    """On 2,000 positions for each set of rules. The bound is for the default ones, which come first."""
    mean_losses = []
    for given in {}, PRESETS["read-the-sky"](1), PRESETS["versus"](1):
        losses, errors = quick_against_exact(rules_of(**given), 2000)
        loss, distances = statistics.mean(losses), sorted(map(abs, errors))
        print(
            f"the quick hint {given or ''} loses {loss:.5f} a choice, and is best on {losses.count(0) / 2000:.1%}."
            f" Its value is off by {statistics.mean(errors):+.2f} on average, {statistics.mean(distances):.2f} either"
            f" way, and at most {distances[-20]:.2f} on 99 % of positions",
            flush=True,
        )
        mean_losses.append(loss)
    return mean_losses[0] < 0.002


def through_the_referee() -> bool:
    """Two days, from the first day's last card."""
    match = after("die 4, card 2H, hang 1 1, card 3H, card 4S", days=2, cap=2, wet_penalty=1)
    brute, solved = brute_force(match.state), STRATEGY.expect(match.view(0), may_solve=True).value
    print(f"brute force {brute:.6f}, solver {solved:.6f}")
    return abs(brute - solved) < 1e-5


def million() -> bool:
    scores = STRATEGY.play(rules_of(), ["expert"], 0, 0, 1_000_000).scores
    solved, margin = start_value(rules_of()), 1.96 * scores.std() / 1000
    print(f"a million games of the expert: {scores.mean():.4f} ± {margin:.4f} (95 %), solver {solved:.4f}")
    return bool(abs(scores.mean() - solved) < margin)


if __name__ == "__main__":
    parts = {
        "values": values,
        "hints": hints,
        "quick": quick,
        "long": long_games,
        "brute-force": through_the_referee,
        "million": million,
    }
    failed = []
    for name in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as home:
            # Code that is compiled already stays so: only the tables are forgotten.
            os.environ["KITCHENTABLE_HOME"] = home
            start_value(rules_of(days=1, cap=1))
            failed += [] if parts[name]() else [name]
    sys.exit(f"Disagreed: {', '.join(failed)}" if failed else 0)
