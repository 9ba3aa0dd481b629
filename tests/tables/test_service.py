import asyncio
import datetime
import gc
import random
import shutil
from pathlib import Path

import msgspec
import pytest
from sqlalchemy import func, select

from kitchentable.core.errors import Refusal
from kitchentable.strategy.daily import daily_seed
from kitchentable.tables import changes, opening
from kitchentable.tables.bots import seed_for
from kitchentable.tables.errors import Busy, NotFound
from kitchentable.tables.opening import Wish
from kitchentable.tables.shelf import Shelf
from kitchentable.tables.storage import schema
from kitchentable.tables.storage.database import open_database
from kitchentable.tables.storage.store import Store
from kitchentable.tables.visitors import Visitor, key_of
from tests.support.randomized import random_rules

AIKO, BORIS = Visitor(key_of("aiko"), "192.0.2.1"), Visitor(key_of("boris"), "192.0.2.2")


def create(tables, visitor=AIKO, game="laundry", seats=("me",), **wish):
    return tables.create(Wish(game, seats, **wish), visitor, [visitor.key])


def move(tables, table, visitor=AIKO, step=None):
    text = str(step or table.legal(visitor)[-1])
    return tables.change(table, visitor, lambda: changes.move(table, visitor, table.seq, text))


def undo(tables, table, visitor=AIKO):
    return tables.change(table, visitor, lambda: changes.undo(table, visitor, table.seq))


async def finish(tables, table, visitor=AIKO):
    while not table.over:
        await move(tables, table, visitor)


def everything_about(table):
    history = [(table.kept_since(seq), table.undone_since(seq)) for seq in range(table.seq + 1)]
    return table.state, table.line.steps, table.line.events, table.seats, table.keys, table.can_undo(AIKO), history


def count(database, table):
    engine = open_database(database)
    with engine.connect() as connection:
        rows = connection.scalar(select(func.count()).select_from(table))
    engine.dispose()
    return rows


def test_a_table_read_from_its_log_is_the_table_that_wrote_it(with_tables):
    rng = random.Random(4)

    async def play(tables):
        played = {}
        for game in ("laundry", "new-year") * 3:
            players, rules = random_rules(game, rng)
            rules = msgspec.json.decode(msgspec.json.encode(rules))
            table = await create(tables, game=game, seats=["me"] * players, rules=rules, companion=rng.random() < 0.4)
            for _ in range(50):
                if table.can_undo(AIKO) and rng.random() < 0.3:
                    await undo(tables, table)
                elif not table.over:
                    await move(tables, table, step=rng.choice(table.legal(AIKO)))
            frames = list(table.line.frames())
            assert [table.line.state_at(n) for n in range(len(frames))] == [frame.before for frame in frames]
            assert ([frame.events for frame in frames], frames[-1].after) == (table.line.events, table.state)
            played[table.id] = everything_about(table)
        return played

    async def reopen(tables):
        return {table_id: everything_about(await tables.get(table_id)) for table_id in played}

    played = with_tables(play)
    assert with_tables(reopen) == played


def test_a_visitors_games_are_listed_as_in_progress_or_finished_the_last_played_first(with_tables):
    async def body(tables):
        older, newer, short = [await create(tables, rules={"days": days}) for days in (15, 15, 1)]
        shared = await create(tables, BORIS, seats=["me", "open"])
        await tables.change(shared, AIKO, lambda: changes.join(shared, [AIKO.key], "Aiko"))
        await finish(tables, short)
        await asyncio.sleep(0.01)
        await move(tables, older)
        going_on = await tables.of_visitor(AIKO)
        assert (going_on[0], set(going_on)) == (older, {older, newer, shared})
        assert await tables.of_visitor(AIKO, limit=1, offset=1) == going_on[1:2]
        assert await tables.of_visitor(AIKO, over=True) == [short]
        assert await tables.of_visitor(BORIS) == [shared]
        assert await tables.of_visitor(Visitor(None, "")) == []

    with_tables(body)


def test_correcting_the_last_card_of_a_companion_game_makes_it_a_game_in_progress_again(with_tables):
    async def body(tables):
        table = await create(tables, rules={"days": 1}, companion=True)
        await finish(tables, table)
        assert await tables.of_visitor(AIKO) == []
        await undo(tables, table)
        assert await tables.of_visitor(AIKO) == [table]

    with_tables(body)


def test_a_seat_that_moves_takes_its_place_in_the_list_along(with_tables):
    async def body(tables):
        table = await create(tables)
        await tables.claim(await tables.issue_code(table, AIKO, 0), BORIS, [BORIS.key])
        assert [await tables.of_visitor(visitor) for visitor in (AIKO, BORIS)] == [[], [table]]

    with_tables(body)


def test_a_pack_is_stored_once_and_deleting_tables_leaves_nothing_of_them(with_tables, database):
    async def body(tables):
        made = [await create(tables, game="new-year") for _ in range(3)]
        await tables.issue_code(made[0], AIKO, 0)
        assert made[0].rules is made[1].rules
        for table in made:
            assert count(database, schema.rules) == 1
            await tables.delete(table, AIKO)
        with pytest.raises(NotFound):
            await move(tables, made[0])

    with_tables(body)
    assert {count(database, table) for table in schema.metadata.tables.values()} == {0}


def test_the_first_attempt_at_a_daily_deal_stays_in_the_history_even_when_deleted(with_tables):
    today = datetime.datetime.now(datetime.UTC).date()

    async def body(tables):
        first, same = await asyncio.gather(*(tables.daily("laundry", today, "", AIKO, AIKO.key) for _ in range(2)))
        assert (first.seed, first) == (daily_seed("laundry", today), same)
        assert await tables.dailies(AIKO, "laundry") == [(today, first.id, False, (), ())]
        await tables.claim(await tables.issue_code(first, AIKO, 0), BORIS, [BORIS.key])
        await finish(tables, first, BORIS)
        await tables.delete(first, BORIS)
        await finish(tables, await tables.daily("laundry", today, "", AIKO, AIKO.key))
        for visitor in (AIKO, BORIS):
            assert await tables.dailies(visitor, "laundry") == [(today, None, True, first.scores, (0,))]
        assert await tables.dailies(AIKO, "new-year") == []

    with_tables(body)


def test_undoing_for_ever_cannot_fill_the_disk_but_the_game_can_go_on():
    table = opening.wished_for(Wish("laundry", ["me", "me"]), [AIKO.key])
    with pytest.raises(Busy, match=str(changes.MOST_REARRANGEMENTS)):
        for _ in range(changes.MOST_REARRANGEMENTS):
            table.apply(changes.move(table, AIKO, table.seq, "hang 0 0").entry)
            table.apply(changes.undo(table, AIKO, table.seq).entry)
    assert changes.move(table, AIKO, table.seq, "hang 0 0").frames


def test_idle_tables_leave_memory_and_those_in_use_stay(tmp_path):
    async def main():
        store = Store(open_database(str(tmp_path / "tables.sqlite3")))
        shelf, ids = Shelf(store, lambda *_: None, idle_bytes=100_000), []

        async def add():
            table = opening.wished_for(Wish("laundry", ["me"]), [AIKO.key])
            await shelf.add(table)
            ids.append(table.id)
            return table

        in_use = await add()
        for _ in range(40):
            await add()
        gc.collect()
        assert 2 < len(shelf.loaded) < 15
        assert ids[1] not in shelf.loaded
        assert await shelf.get(ids[0]) is in_use
        one, other = await asyncio.gather(shelf.get(ids[1]), shelf.get(ids[1]))
        assert one is other
        await store.close()

    asyncio.run(main())


def test_bots_repeat_at_a_seeded_table_without_being_given_its_seed_and_never_elsewhere():
    def seeds(**wish):
        return {seed_for(opening.wished_for(Wish("laundry", ["bot:random"], **wish), [AIKO.key])) for _ in range(4)}

    assert len(seeds(seed=7)) == 1
    assert seeds(seed=7).isdisjoint({7, *seeds(seed=8)})
    assert len(seeds()) == 4


def test_a_name_may_have_forty_characters_however_they_are_composed():
    assert opening.wished_for(Wish("laundry", ["me"], name="и\u0306" * 40), [AIKO.key]).seats[0].name == "й" * 40
    with pytest.raises(Refusal, match="40"):
        opening.wished_for(Wish("laundry", ["me"], name="й" * 41), [AIKO.key])


class TestTheFirstReleasesDatabase:
    """Every later version must open it. Its players' tokens are "aiko" and "boris"."""

    @pytest.fixture
    def database(self, tmp_path):
        return str(shutil.copy(Path(__file__).parent.parent / "samples" / "tables-0001.sqlite3", tmp_path))

    def test_its_tables_open_as_they_were_and_go_on(self, with_tables):
        async def body(tables):
            (finished,) = await tables.of_visitor(BORIS, over=True)
            assert (finished.scores, finished.hints, finished.seq) == ((1, 1), [1, 0], 14)
            assert [seat.name for seat in finished.seats] == ["愛子", "Борис"]
            going_on = {table.game.name: table for table in await tables.of_visitor(AIKO) if not table.daily}
            assert going_on["laundry"].id == finished.rematch
            assert going_on["new-year"].record(AIKO).steps == ("die 2", "go home cook", "die 4")
            for table in going_on.values():
                await move(tables, table)
            (attempt,) = await tables.dailies(AIKO, "laundry")
            assert (await tables.get(attempt.table_id)).daily == attempt.day == datetime.date(2026, 12, 25)

        with_tables(body)
