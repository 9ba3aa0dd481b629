import pytest

from kitchentable.core.errors import Refusal
from kitchentable.tables import changes, opening
from kitchentable.tables.bots import seed_for
from kitchentable.tables.errors import Busy
from kitchentable.tables.opening import TableSpec
from kitchentable.tables.visitors import Visitor, key_of

AIKO = Visitor(key_of("aiko"), "192.0.2.1")


def test_undoing_for_ever_cannot_fill_the_disk_but_the_game_can_go_on():
    table = opening.new_table(TableSpec("laundry", ["me", "me"]), [AIKO.key])
    with pytest.raises(Busy, match=str(changes.MOST_REARRANGEMENTS)):
        for _ in range(changes.MOST_REARRANGEMENTS):
            table.apply(changes.move(table, AIKO, table.seq, "hang 0 0").entry)
            table.apply(changes.undo(table, AIKO, table.seq).entry)
    assert changes.move(table, AIKO, table.seq, "hang 0 0").transitions


def test_bots_repeat_at_a_seeded_table_without_being_given_its_seed_and_never_elsewhere():
    def seeds(**spec):
        return {seed_for(opening.new_table(TableSpec("laundry", ["bot:random"], **spec), [AIKO.key])) for _ in range(4)}

    assert len(seeds(seed=7)) == 1
    assert seeds(seed=7).isdisjoint({7, *seeds(seed=8)})
    assert len(seeds()) == 4


def test_a_name_may_have_forty_characters_however_they_are_composed():
    assert opening.new_table(TableSpec("laundry", ["me"], name="и\u0306" * 40), [AIKO.key]).seats[0].name == "й" * 40
    with pytest.raises(Refusal, match="40"):
        opening.new_table(TableSpec("laundry", ["me"], name="й" * 41), [AIKO.key])
