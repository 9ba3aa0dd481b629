import threading

import pytest

from kitchentable.catalog import edition
from kitchentable.core.errors import Refusal
from kitchentable.core.game import Over
from kitchentable.core.match import replay
from kitchentable.core.records import read_record
from kitchentable.strategy.simulate import LARGEST_BATCH, in_order, seated, simulate, spans

GAMES = ["laundry", "new-year"]


def run(name, bots, games, seed=1, **options):
    chosen = edition(name)
    return simulate(chosen.game, chosen.strategy, chosen.game.rules(len(bots), {}), bots, games, seed, **options)


@pytest.mark.compiler
@pytest.mark.parametrize("name", GAMES)
def test_a_seed_gives_the_same_result_on_any_number_of_cores(name):
    one, two, five = (run(name, ["normal", "random", "easy"], 1500, jobs=jobs) for jobs in (1, 2, 5))
    assert one == two == five
    assert one != run(name, ["normal", "random", "easy"], 1500, seed=2)


@pytest.mark.compiler
@pytest.mark.parametrize("name", GAMES)
def test_the_summary_is_that_of_the_saved_games_as_the_referee_replays_them(name, tmp_path):
    summary = run(name, ["normal", "easy"], 12, jobs=2, records=tmp_path / "new" / "folder")
    matches = [replay(edition(name).game, read_record(path)) for path in (tmp_path / "new" / "folder").iterdir()]
    assert len({tuple(match.steps) for match in matches}) == 12
    assert all(isinstance(match.pending, Over) for match in matches)
    assert summary.steps == sum(len(match.steps) for match in matches)
    assert summary.mean_scores == pytest.approx([sum(match.scores[seat] for match in matches) / 12 for seat in (0, 1)])


@pytest.mark.compiler
def test_saving_the_games_does_not_change_them(tmp_path):
    assert run("laundry", ["random", "easy"], 30, records=tmp_path) == run("laundry", ["random", "easy"], 30)


@pytest.mark.compiler
def test_a_shared_laundry_win_counts_as_a_share():
    assert sum(run("laundry", ["normal"] * 3, 300).win_rates) == pytest.approx(1)


@pytest.mark.parametrize("games", [1, 2, 251, 1000, 300_001])
@pytest.mark.parametrize("heavy", [False, True])
def test_batches_cover_each_game_once_and_stay_small(games, heavy):
    batches = list(spans(games, heavy))
    assert [number for batch in batches for number in batch] == list(range(games))
    assert max(map(len, batches)) <= LARGEST_BATCH


def test_work_keeps_its_order_and_never_runs_far_ahead_of_the_reader():
    handed_out, threads = [], set()

    def tasks():
        for task in range(100):
            handed_out.append(task)
            yield task

    def work(task):
        threads.add(threading.get_ident())
        return task * task

    for done, result in enumerate(in_order(work, tasks(), jobs=3)):
        assert result == done * done
        assert len(handed_out) <= done + 6
    assert len(handed_out) == 100
    assert len(threads) > 1


def test_one_bot_fills_all_seats_or_each_seat_has_its_own():
    assert seated(["easy"], 3) == ("easy",) * 3
    assert seated(["easy", "expert"], 2) == ("easy", "expert")
    with pytest.raises(Refusal, match="each of the 4 seats"):
        seated(["easy", "expert"], 4)
    with pytest.raises(Refusal, match="expert"):
        seated(["exprt"], 1)
