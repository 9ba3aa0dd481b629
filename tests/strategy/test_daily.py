from datetime import date, timedelta

import pytest

from kitchentable.catalog import edition
from kitchentable.core.chance import SeededChance
from kitchentable.core.game import Chance
from kitchentable.core.match import Match
from kitchentable.strategy.daily import attempt, candidate, deal

DAY = date(2026, 6, 15)
DAYS = [DAY + timedelta(days) for days in range(60)]


def test_the_seeds_that_a_date_tries_never_change():
    assert [candidate("laundry", DAY, 0), candidate("laundry", DAY, 1), candidate("new-year", DAY, 0)] == [
        1301790272,
        1218774263,
        1121116628,
    ]


@pytest.mark.parametrize("name", ["laundry", "new-year"])
def test_the_experts_result_is_a_real_game_on_the_days_seed(name):
    chosen = edition(name)
    dealt = deal(chosen.game, chosen.strategy, DAY)
    match, source = Match.begin(chosen.game, 1, {}), SeededChance(dealt.seed)
    for text in dealt.steps:
        if isinstance(match.pending, Chance):
            assert str(source.draw(match.pending)) == text
        match.take(chosen.game.parse(text))
    assert (match.pending.winners, match.scores) == ((0,), (dealt.score,))
    assert dealt == deal(chosen.game, chosen.strategy, DAY)
    assert dealt.seed != deal(chosen.game, chosen.strategy, DAYS[1]).seed


@pytest.mark.parametrize("name", ["laundry", "new-year"])
def test_a_deal_that_the_expert_cannot_finish_is_skipped(name):
    game, strategy = edition(name).game, edition(name).strategy
    hopeless = next(day for day in DAYS if attempt(game, strategy, day, candidate(name, day, 0)) is None)
    dealt = deal(game, strategy, hopeless)
    assert dealt.seed in [candidate(name, hopeless, number) for number in range(1, 9)]
    assert all(pile < 8 for pile in dealt.summary.get("piles", ()))
