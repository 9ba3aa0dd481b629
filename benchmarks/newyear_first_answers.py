"""What New Year's first hint, expert move and review cost a new process with an empty cache, imports included.

Python's own bytecode is cached, as it is after an install.

python benchmarks/newyear_first_answers.py
"""

import os
import subprocess
import sys
import tempfile
import time

from kitchentable.core.match import Match
from kitchentable.games.newyear.referee import NEW_YEAR
from kitchentable.strategy.newyear.strategy import STRATEGY
from kitchentable.strategy.review import review

TASKS = ("hint", "expert move", "review")
REPEATS = 5


def measure(task: str, players: int, steps: list[str]) -> None:
    match = Match.begin(NEW_YEAR, players, {})
    for step in steps if task == "review" else ["die 1"]:
        match.take(NEW_YEAR.parse(step))
    work = {
        "hint": lambda: STRATEGY.hint(match.view(0), may_solve=False),
        "expert move": lambda: STRATEGY.choose("expert", match.view(0), 0),
        "review": lambda: review(NEW_YEAR, STRATEGY, match.record(), may_solve=False),
    }[task]
    work()
    first = time.process_time()
    work()
    print(first, time.process_time() - first)


def longest_game(players: int) -> list[str]:
    records = STRATEGY.play(NEW_YEAR.rules(players, {}), ["normal"] * players, 1, 0, 20, record=True).records
    return max(records, key=len)


def in_a_new_process(bytecode: str, *arguments: str) -> list[float]:
    with tempfile.TemporaryDirectory() as home:
        settings = {"KITCHENTABLE_HOME": home, "PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
        printed = subprocess.check_output([sys.executable, __file__, *arguments], env=os.environ | settings)
    return [float(number) for number in printed.split()]


def report(bytecode: str) -> None:
    print("| Players | Task | First, CPU-seconds | Again, ms |\n| --- | --- | --- | --- |")
    for players in (1, 4, 6):
        steps = longest_game(players)
        for task in TASKS:
            runs = sorted(in_a_new_process(bytecode, task, str(players), *steps) for _ in range(REPEATS))
            first, again = runs[REPEATS // 2]
            print(f"| {players} | {task} | {first:.2f} | {1000 * again:.0f} |", flush=True)


if __name__ == "__main__" and len(sys.argv) > 1:
    measure(sys.argv[1], int(sys.argv[2]), sys.argv[3:])
elif __name__ == "__main__":
    with tempfile.TemporaryDirectory() as bytecode:
        report(bytecode)
