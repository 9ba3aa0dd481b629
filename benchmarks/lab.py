"""How long the lab takes to compare two sets of rules, and whether its memory grows with the number of games.

    python benchmarks/lab.py

Each figure is a whole `kitchentable lab` process between normal bots, start-up and writing the report included.
"""

import os
import subprocess
import sys
import tempfile
import time

COMPARISONS = {"laundry": "versus", "new-year": "family"}
RUNS = [(1, 10_000), (6, 10_000), (1, 200_000), (1, 400_000)]


def lab(game: str, players: int, games: int) -> tuple[float, float, float]:
    """Seconds, CPU-seconds, and the peak of memory in MB."""
    options = ["--preset", COMPARISONS[game], "--players", str(players), "--games", str(games)]
    with tempfile.TemporaryDirectory() as folder:
        started = time.perf_counter()
        command = [sys.executable, "-m", "kitchentable", "lab", game, *options]
        process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit(f"{' '.join(command)} failed.")
        bytes_per_unit = 1 if sys.platform == "darwin" else 1024
        return time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * bytes_per_unit / 1e6


if __name__ == "__main__":
    print("| Game | Players | Games each | Seconds | CPU-seconds | Peak MB |\n| --- | --- | --- | --- | --- | --- |")
    for game in COMPARISONS:
        lab(game, 1, 100)  # compiles
        for players, games in RUNS:
            seconds, cpu, memory = lab(game, players, games)
            print(f"| {game} | {players} | {games:,} | {seconds:.1f} | {cpu:.1f} | {memory:.0f} |", flush=True)
