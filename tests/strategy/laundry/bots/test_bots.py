import random
from collections import Counter

import numpy as np
import pytest

from kitchentable.core.errors import Refusal
from kitchentable.core.game import Choice
from kitchentable.games.laundry.steps import Hang
from kitchentable.strategy.interface import BOTS
from kitchentable.strategy.laundry.strategy import STRATEGY
from tests.strategy.laundry.helpers import after, rules_of
from tests.support.randomized import play_at_random, random_match


def mean_score(bot, games=20_000, **given):
    return STRATEGY.play(rules_of(**given), [bot], 0, 0, games).scores.mean()


def share_of_wins(bot, rival, games, **given):
    rules = rules_of(2, **given)
    first, second = STRATEGY.play(rules, [bot, rival], 0, 0, games), STRATEGY.play(rules, [rival, bot], 0, 0, games)
    return np.mean([first.wins[:, 0], second.wins[:, 1]])


@pytest.mark.compiler
def test_alone_easy_averages_20_to_23_and_normal_at_least_26():
    assert mean_score("random") < 20 <= mean_score("easy") <= 23
    assert mean_score("normal") >= 26


@pytest.mark.compiler
@pytest.mark.parametrize(("bot", "rival"), [("easy", "random"), ("normal", "easy"), ("expert", "normal")])
@pytest.mark.parametrize("given", [{}, {"futon": "retry", "forecast_days": 2}, {"prediction_cards": 3}])
def test_each_bot_beats_the_one_below_it(bot, rival, given):
    assert share_of_wins(bot, rival, 1000, **given) > 0.53


@pytest.mark.compiler
def test_normal_gains_from_its_prediction_cards_and_from_a_longer_forecast():
    assert (
        mean_score("normal", 2000, prediction_cards=3)
        > mean_score("normal-no-predictions", 2000, prediction_cards=3) + 2
    )
    assert mean_score("normal", 50_000, forecast_days=2, wet_penalty=1) > mean_score("normal", 50_000, wet_penalty=1)


def test_the_simple_bots_choose_legal_steps_under_any_options():
    rng = random.Random(0)
    for _ in range(12):
        match = random_match("laundry", rng)
        for _ in play_at_random(match, rng):
            if isinstance(pending := match.pending, Choice):
                for bot in BOTS[:3]:
                    assert STRATEGY.choose(bot, match.view(pending.seat), rng.getrandbits(70)) in pending.steps


@pytest.mark.parametrize(
    "match",
    [
        after("die 1, card 2H", futon="once"),
        after("card joker, card joker, card AS, die 1, card 2H", prediction_cards=3, protect_forecast=True),
    ],
)
def test_random_takes_each_legal_step_equally_often(match):
    view = match.view(0)
    taken = Counter(STRATEGY.choose("random", view, seed) for seed in range(60 * len(view.legal)))
    assert set(taken) == set(view.legal)
    assert all(35 < count < 90 for count in taken.values())


def test_an_unknown_bot_is_refused_by_name():
    with pytest.raises(Refusal, match="expret"):
        STRATEGY.play(rules_of(), ["expret"], 0, 0, 1)


@pytest.mark.parametrize(
    ("seat", "one", "other"),
    [
        (
            0,
            "card AS, card 5C, card KS, card KH, die 3, card 2H",
            "card AS, card 5C, card AH, card joker, die 3, card 2H",
        ),
        (
            1,
            "card AS, card AC, card 4D, card KH, die 3, card 2H, predict AS 1, hang 1 1",
            "card KS, card QC, card 4D, card KH, die 3, card 2H, predict KS 1, hang 1 1",
        ),
    ],
    ids=["another hand", "another face-down prediction"],
)
def test_cards_that_a_seat_cannot_see_change_no_choice_and_no_hint(seat, one, other):
    views = [
        after(steps, 2, days=4, prediction_cards=2, prediction_face_down=True).view(seat) for steps in (one, other)
    ]
    for bot in BOTS:
        assert STRATEGY.choose(bot, views[0], 3) == STRATEGY.choose(bot, views[1], 3)
    assert STRATEGY.hint(views[0], may_solve=False) == STRATEGY.hint(views[1], may_solve=False)
    assert STRATEGY.expect(views[0], may_solve=False) == STRATEGY.expect(views[1], may_solve=False)


def test_a_bot_remembers_its_own_face_down_card():
    given = {"days": 2, "prediction_cards": 1, "prediction_face_down": True, "points": [1, 6, 6, 6], "wet_penalty": 1}
    bright, wet = (after(f"card {card}, die 3, card JH, predict {card} 2", **given).view(0) for card in ("AS", "KS"))
    for bot in BOTS[1:]:
        assert STRATEGY.choose(bot, bright, 0).loads == 2
        assert STRATEGY.choose(bot, wet, 0) == Hang(0, 0)


def test_on_the_last_day_an_expert_who_is_behind_will_not_hang_like_the_leader():
    sunny_day = "die 1, card 2H, hang 1 0, hang 2 0, card 3H, card 4H, card 5H"
    wet_day = "card KS, hang 0 0, hang 0 0, card 6H, card 7H, card AH"
    view = after(f"{sunny_day}, {wet_day}, card 8H", 2, days=3, points=[1, 2, 3, 4]).view(0)
    assert view.scores == (1, 2)
    assert STRATEGY.hint(view, may_solve=False).advice[0].value > 0
    values = {advice.step: advice.value for advice in STRATEGY.hint(view, may_solve=False).advice}
    assert values[STRATEGY.choose("expert", view, 0)] == pytest.approx(max(values.values()), abs=0.01)


def test_the_expert_fills_the_line_to_keep_a_rival_off_it():
    view = after("die 5, card KS", 2, days=1, cap=2, points=[1, 0, 0, 0]).view(0)
    assert STRATEGY.choose("normal", view, 0).loads == 1
    assert STRATEGY.choose("expert", view, 0) == Hang(1, 1)


@pytest.mark.compiler
def test_the_expert_takes_55_percent_of_two_player_games_from_normal():
    assert share_of_wins("expert", "normal", 6000) >= 0.55


def test_the_expert_keeps_an_ace_for_a_fuller_basket_but_not_beyond_its_last_turn():
    def choice(days, players=1):
        deal = "card AS, card 2S" if players > 1 else "card AS"
        match = after(f"{deal}, die 3, card 5S", players, days=days, prediction_cards=1)
        return str(STRATEGY.choose("expert", match.view(0), 0))

    assert choice(15) == "pass"
    assert choice(1).startswith("predict AS")
