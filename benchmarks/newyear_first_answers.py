"""What New Year's first hint, expert move and review cost a new process with an empty cache, imports included.

python benchmarks/newyear_first_answers.py
"""

import os
import subprocess
import sys
import tempfile
import time

TASKS = ("hint", "expert move", "review")
REPEATS = 3


def measure(task: str, players: int, steps: list[str]) -> None:
    from kitchentable.core.match import Match
    from kitchentable.games.newyear.referee import NEW_YEAR
    from kitchentable.strategy.newyear.strategy import STRATEGY
    from kitchentable.strategy.review import review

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
    from kitchentable.games.newyear.referee import NEW_YEAR
    from kitchentable.strategy.newyear.strategy import STRATEGY

    records = STRATEGY.play(NEW_YEAR.rules(players, {}), ["normal"] * players, 1, 0, 20, record=True).records
    return max(records, key=len)


if __name__ == "__main__" and len(sys.argv) > 1:
    measure(sys.argv[1], int(sys.argv[2]), sys.argv[3:])
elif __name__ == "__main__":
    print("| Players | Task | First, CPU-seconds | Again, ms |\n| --- | --- | --- | --- |")
    for players in (1, 4, 6):
        steps = longest_game(players)
        for task in TASKS:
            runs = []
            for _ in range(REPEATS):
                with tempfile.TemporaryDirectory() as home:
                    command = [sys.executable, __file__, task, str(players), *steps]
                    printed = subprocess.check_output(command, env=os.environ | {"KITCHENTABLE_HOME": home})
                runs.append(tuple(map(float, printed.split())))
            first, again = sorted(runs)[REPEATS // 2]
            print(f"| {players} | {task} | {first:.2f} | {1000 * again:.0f} |", flush=True)
