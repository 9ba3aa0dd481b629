import errno
import os
import shutil

import pytest

from kitchentable.strategy.laundry.solver import cache
from kitchentable.strategy.laundry.solver.scores import start_value
from kitchentable.strategy.laundry.strategy import STRATEGY
from tests.strategy.laundry.helpers import after, rules_of

pytestmark = pytest.mark.compiler
THREE_DAYS = pytest.approx(5.02267, abs=1e-5)


@pytest.fixture
def folder(monkeypatch, tmp_path):
    monkeypatch.setenv("KITCHENTABLE_HOME", str(tmp_path))
    return tmp_path / "cache" / "solved"


def solves(rules):
    reports = []
    start_value(rules, lambda *report: reports.append(report))
    return bool(reports)


def test_a_table_is_solved_once_and_serves_rules_that_play_alike(folder):
    assert solves(rules_of(days=3))
    assert not solves(rules_of(days=3))
    assert not solves(rules_of(days=3, cap=40, points=[1, 3, 6, 50], protect_forecast=True))
    assert solves(rules_of(days=3, jokers=1))
    assert solves(rules_of(days=3, downpour_stays=True))


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-100],
        lambda data: data[:-20] + bytes(16) + data[-4:],
        lambda data: data * 2,
    ],
    ids=["emptied", "cut short", "overwritten", "lengthened"],
)
def test_a_damaged_table_is_solved_again(folder, damage):
    start_value(rules_of(days=3))
    (path,) = folder.iterdir()
    sound = path.read_bytes()
    path.write_bytes(damage(sound))
    assert start_value(rules_of(days=3)) == THREE_DAYS
    assert path.read_bytes() == sound


def test_another_game_s_table_under_this_name_is_not_believed(folder):
    start_value(rules_of(days=3))
    (path,) = folder.iterdir()
    start_value(rules_of(days=3, wet_penalty=2))
    (other,) = set(folder.iterdir()) - {path}
    other.replace(path)
    assert start_value(rules_of(days=3)) == THREE_DAYS


def test_a_cache_that_cannot_be_written_costs_only_the_keeping(folder):
    folder.parent.write_text("a file where the folder should be")
    assert start_value(rules_of(days=3)) == THREE_DAYS


def test_a_full_disk_costs_one_try_and_leaves_nothing(folder, monkeypatch):
    tries = []

    def on_a_full_disk(handle, mode):
        tries.append(handle)
        os.close(handle)
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(cache.os, "fdopen", on_a_full_disk)
    assert start_value(rules_of(days=3)) == THREE_DAYS
    assert STRATEGY.expect(after("", days=3).view(0), may_solve=True).value == THREE_DAYS
    assert (len(tries), list(folder.iterdir())) == (1, [])


def test_a_folder_in_a_table_s_place_is_done_without(folder):
    start_value(rules_of(days=3))
    (path,) = folder.iterdir()
    path.unlink()
    path.mkdir()
    assert start_value(rules_of(days=3)) == THREE_DAYS


def test_a_table_that_is_cut_short_or_deleted_while_in_use_is_solved_again(folder):
    view = after("die 2, card 7H", days=3).view(0)
    sound = STRATEGY.hint(view, may_solve=True)
    (path,) = folder.iterdir()
    os.truncate(path, 10)
    assert STRATEGY.hint(view, may_solve=True) == sound
    shutil.rmtree(folder)
    assert STRATEGY.hint(view, may_solve=True) == sound


def test_an_interrupted_solve_leaves_nothing(folder):
    def interrupt(done, work):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        start_value(rules_of(days=3), interrupt)
    assert not list(folder.iterdir())


def test_new_points_for_every_hint_keep_the_cache_bounded_and_the_table_in_use(folder, monkeypatch):
    monkeypatch.setattr(cache, "CACHE_BYTES", 3 << 20)
    folder.mkdir(parents=True)
    abandoned = folder / "killed.partial"
    abandoned.write_bytes(b"half a table")
    os.utime(abandoned, (0, 0))
    start_value(rules_of(days=2))
    for points in range(10, 16):
        start_value(rules_of(days=2, points=[1, 2, points, 0]))
        assert not solves(rules_of(days=2))
        assert len(list(folder.iterdir())) <= 3
    assert not abandoned.exists()


def test_nothing_is_solved_without_leave_and_the_estimate_is_close(folder):
    view = after("die 2, card 7H", days=5).view(0)
    estimate, start = STRATEGY.hint(view, may_solve=False), STRATEGY.expect(view, may_solve=False)
    assert STRATEGY.choose("expert", view, 0) == estimate.advice[0].step
    assert not (estimate.exact or start.exact or folder.exists())
    assert start.value == pytest.approx(STRATEGY.expect(view, may_solve=True).value, abs=0.1)
