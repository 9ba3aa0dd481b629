import hashlib
import json
from datetime import date, timedelta
from pathlib import Path

import msgspec
import pytest

from kitchentable.catalog import edition
from kitchentable.core.chance import SeededChance
from kitchentable.core.game import Chance
from kitchentable.core.match import Match
from kitchentable.strategy.daily import FROZEN, candidate, daily_seed, experts_result, frozen_result

DAY = date(2026, 6, 15)
GAMES = ["laundry", "new-year"]
# Whole games of the first release's expert, some of them on dates whose first candidates it could not finish.
SAMPLES = [
    json.loads(line) for line in (Path(__file__).parent.parent / "samples/daily-games.jsonl").read_text().splitlines()
]


def test_the_seeds_that_a_date_tries_never_change():
    assert [candidate("laundry", DAY, 0), candidate("laundry", DAY, 1), candidate("new-year", DAY, 0)] == [
        1301790272,
        1218774263,
        1121116628,
    ]


def test_the_frozen_deals_are_never_made_again():
    assert hashlib.sha256(FROZEN.read_bytes()).hexdigest() == (
        "fb451a5610424983892ba8ee446de8ae96198779a9f51d967ab3fee9d4c4ace9"
    )


def test_what_decides_play_in_the_default_pack_never_changes_since_the_frozen_deals_rest_on_it():
    def bare(part):
        if isinstance(part, dict):
            return {key: bare(value) for key, value in part.items() if key not in ("title", "text", "picture", "note")}
        return [bare(item) for item in part] if isinstance(part, list | tuple) else part

    pack = msgspec.to_builtins(edition("new-year").game.rules(1, {}).pack)
    play = [bare(pack[key]) for key in ("coins", "attic", "actions", "decorate", "events")]
    assert hashlib.sha256(json.dumps(play, sort_keys=True).encode()).hexdigest()[:16] == "9eba3f1819d2cd9f"


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: f"{sample['game']} {sample['date']}")
def test_the_experts_result_is_a_real_game_that_it_finished_on_the_days_seed(sample):
    game, day = edition(sample["game"]).game, date.fromisoformat(sample["date"])
    assert daily_seed(game.name, day) == sample["seed"] != daily_seed(game.name, day + timedelta(1))
    match, source = Match.begin(game, 1, {}), SeededChance(sample["seed"])
    for text in sample["steps"]:
        if isinstance(match.pending, Chance):
            assert str(source.draw(match.pending)) == text
        match.take(game.parse(text))
    result, summary = frozen_result(game.name, day), game.summary(match.state)
    assert (match.winners, match.scores, result.won) == ((0,), (result.score,), True)
    assert result.summary == {key: summary[key] for key in summary.keys() & {"slot"}}
    assert all(pile < 8 for pile in summary.get("piles", ()))


@pytest.mark.parametrize("name", GAMES)
def test_a_deal_that_the_expert_could_not_finish_was_skipped(name):
    days = [DAY + timedelta(days) for days in range(60)]
    numbers = {[candidate(name, day, number) for number in range(9)].index(daily_seed(name, day)) for day in days}
    assert {0, 1} <= numbers


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("day", [date(2025, 12, 31), date(2046, 1, 1)])
def test_other_dates_take_their_first_candidate_and_todays_expert_plays_it(name, day):
    chosen, seed = edition(name), daily_seed(name, day)
    assert (seed, frozen_result(name, day)) == (candidate(name, day, 0), None)
    result = experts_result(chosen.game, chosen.strategy, seed)
    assert result == experts_result(chosen.game, chosen.strategy, seed)
    assert result.score > 0


def test_the_expert_may_lose_a_deal_that_nobody_has_tried():
    chosen = edition("new-year")
    results = (experts_result(chosen.game, chosen.strategy, seed) for seed in range(60))
    lost = next(result for result in results if not result.won)
    assert lost.summary["slot"] >= 17
