"""The laundry bots: the speed of fast play, their scores alone, and each against the one below it.

python benchmarks/laundry_bots.py [speed] [strength]

With `pip install open_spiel`, speed is measured in turns with OpenSpiel's Pig, played at random all in C++.
"""

import importlib.util
import itertools
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial

import numpy as np

from kitchentable.games.laundry.referee import LAUNDRY
from kitchentable.strategy.interface import BOTS
from kitchentable.strategy.laundry.strategy import STRATEGY

ROUNDS = 15
SECONDS = 0.2
BATCH = 8192
NUMBERS = itertools.count()


def laundry(players: int) -> int:
    batch = STRATEGY.play(LAUNDRY.rules(players, {}), ["random"] * players, next(NUMBERS), 0, BATCH)
    return int(batch.steps.sum())


def pig() -> Callable[[], int]:
    import pyspiel

    game = pyspiel.load_game("pig")
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]

    def play() -> int:
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, next(NUMBERS))
        return state.move_number()

    return play


def rate(play: Callable[[], int]) -> float:
    steps, began = 0, time.process_time()
    while (spent := time.process_time() - began) < SECONDS:
        steps += play()
    return steps / spent


def speed() -> None:
    engines = {f"laundry for {players}": partial(laundry, players) for players in (1, 2, 4, 6)}
    if importlib.util.find_spec("pyspiel"):
        engines["Pig"] = pig()
    for play in engines.values():
        play()
    rounds = [{name: rate(play) for name, play in engines.items()} for _ in range(ROUNDS)]
    for name in engines:
        ratio = f", {statistics.median(r[name] / r['Pig'] for r in rounds):.1f} times Pig" if "Pig" in engines else ""
        print(f"{name}: {statistics.median(r[name] for r in rounds) / 1e6:.1f} million steps per CPU-second{ratio}")


def share(bot: str, rival: str, players: int, games: int, **given: object) -> None:
    """Each deal is played once from each seat."""
    rules, deals = LAUNDRY.rules(players, given), games // players
    seatings = [[bot if seat == own else rival for seat in range(players)] for own in range(players)]
    wins = np.mean([STRATEGY.play(rules, bots, 0, 0, deals).wins[:, own] for own, bots in enumerate(seatings)], axis=0)
    margin = 1.96 * wins.std() / deals**0.5
    print(f"{bot} against {players - 1} {rival} {given or ''}: {wins.mean():.1%} ± {margin:.1%}", flush=True)


def strength() -> None:
    for bot in BOTS[:3]:
        scores = STRATEGY.play(LAUNDRY.rules(1, {}), [bot], 0, 0, 250_000).scores
        print(f"{bot} alone: {scores.mean():.2f} ± {1.96 * scores.std() / len(scores) ** 0.5:.2f}")
    for rival, bot in itertools.pairwise(BOTS):
        share(bot, rival, 2, 60_000)
    share("expert", "normal", 4, 8_000)
    for given in {"cap": 5}, {"futon": "retry"}, {"forecast_days": 3}, {"prediction_cards": 3}:
        share("expert", "normal", 2, 5_000, **given)


if __name__ == "__main__":
    for part in sys.argv[1:] or ["speed", "strength"]:
        {"speed": speed, "strength": strength}[part]()
