"""Laundry's quick hints: how long they take without the compiler, and how true their values are.

python benchmarks/laundry_hints.py [cold] [calibration]
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator

from kitchentable.core.chance import SeededChance
from kitchentable.core.game import Choice
from kitchentable.core.match import Match
from kitchentable.games.laundry.presets import PRESETS
from kitchentable.games.laundry.referee import LAUNDRY
from kitchentable.strategy.effort import Effort
from kitchentable.strategy.laundry.strategy import STRATEGY
from kitchentable.strategy.review import review

GAMES: list[tuple[int, dict[str, object]]] = [
    (1, {}),
    (2, {}),
    (6, {}),
    (1, PRESETS["read-the-sky"](1)),
    (2, PRESETS["versus"](2)),
    (6, PRESETS["versus"](6)),
    (1, {"prediction_cards": 3}),
    (4, {"prediction_cards": 3}),
    (1, {"forecast_days": 3}),
]
BANDS = 5


def choices(match: Match, seed: int) -> Iterator[Choice]:
    source = SeededChance(seed)
    match.let_chance_play(source)
    while isinstance(pending := match.pending, Choice):
        yield pending
        match.let_chance_play(source)


def first_use(number: int) -> None:
    """In a fresh process. A first review would pay for what the first hint does, and a first move costs the same."""
    players, given = GAMES[number]
    match, delays = Match.begin(LAUNDRY, players, given), []
    for pending in choices(match, 1):
        began = time.process_time()
        hint = STRATEGY.hint(match.view(pending.seat), may_solve=False)
        delays.append(time.process_time() - (began if delays else 0))
        match.take(hint.advice[0].step)
    began = time.process_time()
    review(LAUNDRY, STRATEGY, match.record(), most=Effort.QUICK)
    assert "numba" not in sys.modules
    print(
        f"{players} {given!s:<52} first hint {delays[0]:.2f} CPU-s with Python's start, later ones"
        f" {1000 * statistics.median(delays):.0f} ms (at most {1000 * max(delays[1:]):.0f}),"
        f" then a review {time.process_time() - began:.2f} s"
    )


def cold() -> None:
    for number in range(len(GAMES)):
        with tempfile.TemporaryDirectory() as home:
            # Idle threads of NumPy's would be counted as work.
            environment = os.environ | {"KITCHENTABLE_HOME": home, "OPENBLAS_NUM_THREADS": "1"}
            subprocess.run([sys.executable, __file__, str(number)], env=environment, check=True)


def calibration() -> None:
    """The expert's values at its own choices, beside how its games against `normal` ended."""
    for players, given in [game for game in GAMES if game[0] > 1] + [(4, {})]:
        rules, bands = LAUNDRY.rules(players, given), [[] for _ in range(BANDS)]
        for seat in range(players):
            bots = ["expert" if other == seat else "normal" for other in range(players)]
            batch = STRATEGY.play(rules, bots, seat, 0, 600 // players, record=True)
            for game, steps in enumerate(batch.records):
                match = Match(LAUNDRY, players, rules)
                for number, step in enumerate(steps):
                    if (
                        (number + game) % 4 == 0
                        and isinstance(pending := match.pending, Choice)
                        and pending.seat == seat
                    ):
                        value = STRATEGY.expect(match.view(seat), may_solve=False).value
                        bands[min(int(value * BANDS), BANDS - 1)].append((value, batch.wins[game, seat]))
                    match.take(LAUNDRY.parse(step))
        means = [map(statistics.mean, zip(*band, strict=True)) for band in bands if band]
        print(players, given, "said/won:", ", ".join(f"{said:.0%}/{won:.0%}" for said, won in means), flush=True)


if __name__ == "__main__":
    for part in sys.argv[1:] or ["cold", "calibration"]:
        if part.isdigit():
            first_use(int(part))
        else:
            {"cold": cold, "calibration": calibration}[part]()
