"""How long the first hint, expert's move, review and daily deal take after an install, beside a bare start.

    python benchmarks/first_use.py [--repeats N]

Each is asked of a new server with an empty cache, so it includes starting a worker process. Times are medians.
"""

import argparse
import datetime
import statistics
import sys
import tempfile
import time
from functools import cache, partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from kitchentable.catalog import EDITIONS
from kitchentable.core.chance import SeededChance
from kitchentable.core.match import Match
from kitchentable.core.records import encode_record
from tests.support.players import Player, answered, ask
from tests.support.server import Server


@cache
def finished_record(game, players):
    """A whole game, as `normal` plays it."""
    kind, chance = EDITIONS[game], SeededChance(1)
    match = Match.begin(kind.game, players, {})
    match.let_chance_play(chance)
    while match.next is not None:
        match.take(kind.strategy.choose("normal", match.view(match.next), 0))
        match.let_chance_play(chance)
    return encode_record(match.record())


def hint(server, game, players):
    player = Player.opening(server, ["me"] * players, game, seed=1)
    return lambda: answered(player.post("hint", seq=1, quick=True))


def expert_move(server, game, players):
    player = Player.opening(server, ["bot:expert", *["me"] * (players - 1)], game, seed=1)

    def watch():
        with player.socket() as socket:
            while '"seq":1,' in socket.recv():
                pass

    return watch


def review(server, game, players):
    made = answered(ask(server, "POST", "/api/records", content=finished_record(game, players)), 201)
    return lambda: answered(Player(server, made["id"], made["token"]).ask("GET", "review", params={"quick": True}))


def daily_deal(server, game):
    body = {"game": game, "date": datetime.datetime.now(datetime.UTC).date().isoformat()}
    return lambda: answered(ask(server, "POST", "/api/dailies", json=body), 201)


def timed(action):
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def measure(prepare):
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder, environment={"KITCHENTABLE_HOME": folder})
        start = timed(server.start)
        try:
            return start, timed(prepare(server))
        finally:
            server.stop()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=3)
    repeats = parser.parse_args().repeats
    for game in EDITIONS:
        cases = {"daily deal": partial(daily_deal, game=game)} | {
            f"{case.__name__.replace('_', ' ')}, {players} at the table": partial(case, game=game, players=players)
            for case in (hint, expert_move, review)
            for players in (1, 4)
        }
        for name, prepare in cases.items():
            start, wait = map(statistics.median, zip(*(measure(prepare) for _ in range(repeats)), strict=True))
            print(f"{game}, {name}: {wait:.2f} s, {wait / start:.1f} times a start of {start:.2f} s", flush=True)


if __name__ == "__main__":
    main()
