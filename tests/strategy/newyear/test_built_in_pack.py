"""What the built-in pack is tuned to. If one of these fails, tune the pack, never the bots."""

import pytest

from kitchentable.games.newyear.options import date_of
from kitchentable.games.newyear.referee import NEW_YEAR
from kitchentable.strategy.newyear.strategy import STRATEGY
from tests.strategy.newyear.support import win_rate

pytestmark = [pytest.mark.compiler, pytest.mark.parametrize("players", range(1, 7))]


def built_in(difficulty):
    return NEW_YEAR.rules(1, {"difficulty": difficulty})


def test_normal_wins_90_75_and_50_per_cent(players):
    for difficulty, target in (("relaxed", 0.9), ("standard", 0.75), ("hard", 0.5)):
        assert win_rate(built_in(difficulty), "normal", players, 2000) == pytest.approx(target, abs=0.05)


def test_each_bot_beats_the_one_below_and_the_expert_by_ten_points_on_hard(players):
    random, easy = (win_rate(built_in("hard"), bot, players, 1000) for bot in ("random", "easy"))
    normal, expert = (win_rate(built_in("hard"), bot, players, 2000) for bot in ("normal", "expert"))
    assert random + 0.1 < easy < normal - 0.03
    assert expert >= normal + 0.1


def test_random_wins_under_one_standard_game_in_a_hundred(players):
    assert win_rate(built_in("standard"), "random", players, 5000) < 0.01


def test_most_standard_wins_come_on_30_or_31_december(players):
    batch = STRATEGY.play(built_in("standard"), ["normal"] * players, 1, 0, 300)
    assert (date_of(batch.figures["slot"][batch.wins[:, 0] > 0]) >= 30).mean() >= 0.5


def test_the_expert_chooses_every_card_but_the_sales_in_one_game_in_ten(players):
    rules = built_in("standard")
    shares = (STRATEGY.play(rules, ["expert"] * players, 1, 0, 2400 // players).figures["chosen"] > 0).mean(axis=0)
    rare = [card.id for card, share in zip(rules.pack.actions, shares, strict=True) if share < 0.1]
    assert set(rare) <= {"sell-trinket", "sell-decoration"}


def test_the_experts_estimate_at_the_start_is_near_its_win_rate(players):
    rules = built_in("standard")
    estimate = STRATEGY.expect(NEW_YEAR.view(NEW_YEAR.start(players, rules), 0), may_solve=False).value
    assert estimate == pytest.approx(win_rate(rules, "expert", players, 600), abs=0.07)
