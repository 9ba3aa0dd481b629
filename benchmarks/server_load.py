"""The server under load: two-player tables, both players on sockets, every move durable.

    python benchmarks/server_load.py [flat-out] [paced] [memory] [late-days] [many-tables] [disk]

Without names, runs them all. CPU-seconds are the server process's, so PostgreSQL's own are left out.
"""

import argparse
import asyncio
import contextlib
import random
import re
import secrets
import sys
import tempfile
import time
from pathlib import Path

import psutil
import uvloop

sys.path.insert(0, str(Path(__file__).parent.parent))

from kitchentable.catalog import edition
from kitchentable.core.game import Chance
from kitchentable.core.match import Match
from kitchentable.hosting.storage import schema
from kitchentable.hosting.storage.database import open_database
from tests.support.crowd import Crowd, Http
from tests.support.postgres import Cluster
from tests.support.server import Server

TABLES, WARM_SECONDS, SECONDS = 50, 2, 10


def cpu_seconds(server):
    return sum(psutil.Process(server.process.pid).cpu_times()[:2])


def megabytes(server):
    return psutil.Process(server.process.pid).memory_info().rss / 1e6


async def measure(server, label, **manner):
    crowd = Crowd([server.port], **manner)
    await crowd.open(TABLES)
    async with crowd.at_play():
        await asyncio.sleep(WARM_SECONDS)
        crowd.latencies.clear()
        moves, cpu, began = crowd.moves, cpu_seconds(server), time.perf_counter()
        await asyncio.sleep(SECONDS)
        moves, cpu, wall = crowd.moves - moves, cpu_seconds(server) - cpu, time.perf_counter() - began
        latencies = sorted(crowd.latencies)
    p50, p99 = (1000 * latencies[int(share * len(latencies))] for share in (0.5, 0.99))
    print(
        f"{label}: {moves / cpu:,.0f} moves per CPU-second, {moves / wall:,.0f} a second, "
        f"to the other player in {p50:.1f} ms (median) and {p99:.1f} ms (99 %), {megabytes(server):.0f} MB"
    )


async def flat_out(server):
    await measure(server, "laundry, flat out")
    await measure(server, "New Year, flat out", game="new-year")
    await measure(server, "laundry, flat out, compressed sockets", compression="deflate")


async def paced(server):
    await measure(server, "laundry, paced", think=TABLES / 260)


async def memory(server):
    """Half of each game, with sockets compressed as browsers ask, and some way into play."""
    crowds = [Crowd([server.port], game=game, compression="deflate") for game in ("laundry", "new-year")]
    async with contextlib.AsyncExitStack() as stack:
        for crowd in crowds:
            await crowd.open(500)
            await stack.enter_async_context(crowd.at_play())
            while crowd.moves < 10_000:
                await asyncio.sleep(0.1)
            crowd.moving = False
        await asyncio.sleep(2)
        sockets = len(psutil.Process(server.process.pid).net_connections())
        print(f"1,000 connected tables, 20 moves into play: {megabytes(server):.0f} MB, {sockets:,} connections")


def sunny_record(day):
    """Two players on the morning of `day`. Left to fair cards, they would run out of clothes long before 300."""
    match, rng = Match.begin(edition("laundry").game, 2, {"days": 365}), random.Random(day)
    while match.state.day < day:
        pending = match.pending
        if isinstance(pending, Chance):
            kind = [step for step in pending.steps if re.fullmatch(r"die 1|card (joker|A.|\d+[HD])", str(step))]
            match.take(rng.choice(kind or pending.steps))
        else:
            match.take(pending.steps[-1])
    return match.record()


async def late_days(server):
    with contextlib.closing(Http(server.port)) as http:
        tables = {
            day: [await http.json("POST", "/api/records", record) for record in [sunny_record(day)] * 15]
            for day in (3, 30, 300)
        }
        spent, moves = dict.fromkeys(tables, 0.0), dict.fromkeys(tables, 0)
        for day in (3, 30, 300) * 2:
            for table in tables[day]:
                path = f"/api/tables/{table['id']}"
                table["seen"] = await http.json("GET", path, token=table["token"])
            before = cpu_seconds(server)
            for table in tables[day]:
                for _ in range(60):  # played and taken back, so that the day stays the same
                    path, token = f"/api/tables/{table['id']}", table["token"]
                    move = {"seq": table["seen"]["seq"], "step": table["seen"]["legal"][-1]}
                    moved = await http.json("POST", f"{path}/moves", move, token)
                    table["seen"] = await http.json("POST", f"{path}/undo", {"seq": moved["seq"]}, token)
                    moves[day] += 1
            spent[day] += cpu_seconds(server) - before
    for day in tables:
        print(f"a move and its undo on day {day}, one at a time: {1000 * spent[day] / moves[day]:.2f} CPU-ms")


async def many_tables(server):
    await Crowd([server.port]).open(100)
    await measure(server, "beside 100 stored tables")
    engine = open_database(server.database)
    with engine.begin() as connection:
        model = connection.execute(schema.tables.select().limit(1)).mappings().one()
        entries = connection.execute(schema.log.select().limit(10)).mappings().all()
        for _ in range(100):
            ids = sorted(secrets.token_urlsafe(12) for _ in range(1000))
            connection.execute(schema.tables.insert(), [{**model, "id": one} for one in ids])
            rows = [{**entry, "table_id": one, "seq": seq} for one in ids for seq, entry in enumerate(entries, 1)]
            connection.execute(schema.log.insert(), rows)
    engine.dispose()
    await measure(server, "beside 100,000 stored tables")


async def disk(server):
    for game in ("laundry", "new-year"):
        crowd, before = Crowd([server.port], game=game), stored_bytes(server)
        await crowd.open(TABLES)
        async with crowd.at_play():
            while crowd.moves < 5000:
                await asyncio.sleep(0.1)
        print(f"{game}: {(stored_bytes(server) - before) / crowd.moves:.0f} bytes stored for each move")


def stored_bytes(server):
    engine = open_database(server.database)
    sizes = {
        "sqlite": "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
        "postgresql": "SELECT pg_database_size(current_database())",
    }
    with engine.connect() as connection:
        size = connection.exec_driver_sql(sizes[engine.name]).scalar()
    engine.dispose()
    return size


def main():
    runs = {run.__name__.replace("_", "-"): run for run in (flat_out, paced, memory, late_days, many_tables, disk)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(runs))
    parser.add_argument("--postgresql", action="store_true")
    arguments = parser.parse_args()
    with Cluster() if arguments.postgresql else contextlib.nullcontext() as cluster:
        for name in arguments.names or runs:
            with tempfile.TemporaryDirectory() as folder, Server(folder, cluster and cluster.new_database()) as server:
                uvloop.run(runs[name](server))


if __name__ == "__main__":
    main()
