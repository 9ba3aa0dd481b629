"""How much of a core it takes to serve many tables that people play at, half of them at each game.

    python benchmarks/capacity.py [--tables N] [--players N] [--every SECONDS] [--seconds N]

No machine runs a thousand browsers, so each player is a script that makes the page's own requests: it listens on the
page's socket, asks for every frame, and takes compressed answers. `drawing.py` measures real browsers.
"""

import argparse
import asyncio
import contextlib
import gzip
import random
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import msgspec
import psutil
import uvloop
from websockets.asyncio.client import connect

sys.path.insert(0, str(Path(__file__).parent.parent))

from kitchentable.catalog import edition
from kitchentable.core.chance import SeededChance
from kitchentable.core.game import Choice
from kitchentable.tables.history import play_on
from tests.support.crowd import GONE, Http
from tests.support.server import Server

WARM_SECONDS = 15


class Player:
    def __init__(self, port, table, token, language):
        self.port, self.table, self.token, self.language = port, table, token, language
        self.http = Http(port, "Accept-Encoding: gzip\r\n")
        self.seq, self.version, self.busy, self.connected = None, "", asyncio.Lock(), asyncio.Event()

    async def update(self, move=None):
        query = f"since={self.seq}&version={self.version}&drawn=true&lang={self.language}"
        method, path = ("POST", "moves") if move else ("GET", "update")
        ask = partial(self.http.ask, method, f"/t/{self.table.id}/{path}?{query}", move, self.token)
        try:
            status, body = await ask()
        except GONE:  # the server has just closed an idle connection, and a browser would open another
            self.http.close()
            status, body = await ask()
        assert status == 200, body
        update = msgspec.json.decode(body if body.startswith(b"{") else gzip.decompress(body))
        self.seq, self.version = update["status"]["seq"], update["version"]
        return update

    async def follow(self, waits, forgotten):
        url, bearer = f"ws://127.0.0.1:{self.port}/t/{self.table.id}/live", {"Authorization": f"Bearer {self.token}"}
        with contextlib.closing(self.http):
            async with connect(url, additional_headers=bearer, proxy=None, open_timeout=None) as socket:
                async for news in socket:
                    self.connected.set()
                    async with self.busy:
                        if msgspec.json.decode(news)["seq"] > self.seq:
                            update = await self.update()
                            waits.append(time.perf_counter() - self.table.moved_at)
                            # Neither of these ever changes.
                            forgotten.append(not {"layout", "crew"}.isdisjoint(update["patches"]))


class Table:
    """The seed lets it know the legal steps without asking the server, which a page does not do either."""

    def __init__(self, game, players, seed):
        self.game, self.seed, self.rng, self.moved_at = edition(game).game, seed, random.Random(seed), 0.0
        self.state = self.game.start(players, self.game.rules(players, {}))
        self._take(None)

    def _take(self, step):
        for transition in play_on(self.game, self.state, SeededChance(self.seed), step):
            self.state = transition.after

    def choose(self):
        """The seat and its move, or None at the end. Laundry's later steps hang more, which keeps a player in."""
        pending = self.game.pending(self.state)
        if not isinstance(pending, Choice):
            return None
        step = self.rng.choice(pending.steps[len(pending.steps) // 2 if self.game.name == "laundry" else 0 :])
        self._take(step)
        self.seq += 1
        return self.players[pending.seat], {"seq": self.seq - 1, "step": str(step)}

    async def open(self, http, port, players):
        """Some way into its game, so that tables are not all alike."""
        order = {"game": self.game.name, "seats": ["me"] + ["open"] * (players - 1), "seed": self.seed}
        created = await http.json("POST", "/api/tables", order | {"name": f"Host {self.seed}"})
        self.id, tokens, self.seq = created["id"], [created["token"]], players
        for seat in range(1, players):
            name = {"name": f"Guest {self.seed}.{seat}"}
            tokens.append((await http.json("POST", f"/api/tables/{self.id}/join", name))["token"])
        language = self.rng.choice(["en", "ja", "ru"])
        self.players = [Player(port, self, token, language) for token in tokens]
        for _ in range(self.rng.randrange(10 * players)):
            if chosen := self.choose():
                await http.json("POST", f"/api/tables/{self.id}/moves", chosen[1], chosen[0].token)
        for player in self.players:
            player.seq = self.seq

    async def play(self, every, moves):
        await asyncio.sleep(self.rng.uniform(0, every))
        while chosen := self.choose():
            player, move = chosen
            self.moved_at = began = time.perf_counter()
            async with player.busy:
                await player.update(move)
            moves.append(began)
            await asyncio.sleep(every * self.rng.uniform(0.5, 1.5))


async def measure(server, arguments):
    games, first_seed = ("laundry", "new-year"), random.randrange(1 << 30)
    tables = [Table(games[number % 2], arguments.players, first_seed + number) for number in range(arguments.tables)]
    with contextlib.closing(Http(server.port)) as http:
        for table in tables:
            await table.open(http, server.port, arguments.players)
    moves, waits, forgotten, process = [], [], [], psutil.Process(server.process.pid)
    players = [player for table in tables for player in table.players]
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(player.follow(waits, forgotten)) for player in players]
        for player in players:
            await player.connected.wait()
        for player in players:
            await player.update()
        tasks += [group.create_task(table.play(arguments.every, moves)) for table in tables]
        await asyncio.sleep(WARM_SECONDS)
        for counted in (moves, waits, forgotten):
            counted.clear()
        before = sum(process.cpu_times()[:2])
        await asyncio.sleep(arguments.seconds)
        seconds, megabytes = sum(process.cpu_times()[:2]) - before, process.memory_info().rss / 1e6
        for task in tasks:
            task.cancel()
    median, slow = (1000 * sorted(waits)[int(share * len(waits))] for share in (0.5, 0.99))
    print(
        f"{len(tables)} tables of {arguments.players}, {len(moves) / arguments.seconds:.0f} moves a second: "
        f"{1000 * seconds / len(moves):.1f} CPU-ms a move, {seconds / arguments.seconds:.0%} of a core, "
        f"{megabytes:.0f} MB; the others have a move in {median:.0f} ms (median) and {slow:.0f} ms (99 %), "
        f"and {sum(forgotten)} of their {len(forgotten)} updates were whole pages\n"
        f"half a core carries {arguments.every / 2 / (seconds / len(moves)):.0f} such tables"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--tables", type=int, default=250)
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--every", type=float, default=5, help="seconds between a table's moves")
    parser.add_argument("--seconds", type=int, default=30)
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        uvloop.run(measure(server, parser.parse_args()))


if __name__ == "__main__":
    main()
