"""Random play through the referees, and how its cost grows with the days.

python benchmarks/referees.py
"""

import random
import time
from statistics import median

from kitchentable.catalog import edition
from kitchentable.core.game import Over

# Many short rounds and their median, since a shared machine's speed drifts.
ROUNDS, SECONDS = 9, 0.3


def steps_per_cpu_second(name: str, players: int, **given: object) -> float:
    game, rng = edition(name).game, random.Random(0)
    rules = game.rules(players, given)
    steps, began = 0, time.process_time()
    while time.process_time() - began < SECONDS:
        state = game.start(players, rules)
        while not isinstance(pending := game.pending(state), Over):
            state, _ = game.apply(state, rng.choice(pending.steps))
            steps += 1
    return steps / (time.process_time() - began)


def seconds_for_a_full_game(days: int) -> float:
    """Random players soon run out of clothes. These hang all they can, under a sky where it dries."""
    game = edition("laundry").game
    rules = game.rules(1, {"days": days})
    games, began = 0, time.process_time()
    while time.process_time() - began < SECONDS:
        state = game.start(1, rules)
        while not isinstance(pending := game.pending(state), Over):
            if state.phase == "hanging":
                step = pending.steps[-1]
            else:
                step = next((s for s in pending.steps if str(s)[-1] in "HDr1" and "K" not in str(s)), pending.steps[0])
            state, _ = game.apply(state, step)
        assert state.day == days
        games += 1
    return (time.process_time() - began) / games


if __name__ == "__main__":
    for name in ("laundry", "new-year"):
        for players in (1, 4):
            speed = median(steps_per_cpu_second(name, players) for _ in range(ROUNDS))
            print(f"{name}, players {players}: {speed:,.0f} steps per CPU-second")
    ratio = median(seconds_for_a_full_game(360) / seconds_for_a_full_game(36) for _ in range(ROUNDS))
    print(f"360 days cost {ratio:.1f} times as much as 36")
