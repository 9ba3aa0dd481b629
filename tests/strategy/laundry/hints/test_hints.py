import random

import msgspec
import pytest

from kitchentable.core.game import Choice
from kitchentable.games.laundry.referee import LAUNDRY
from kitchentable.present.laundry.advice import explain
from kitchentable.present.words import LANGUAGES, words
from kitchentable.strategy.laundry.hints import advice as hints
from kitchentable.strategy.laundry.hints import values
from kitchentable.strategy.laundry.strategy import STRATEGY
from tests.strategy.laundry.helpers import after, rules_of
from tests.support.randomized import play_at_random, random_match


def advice_on(step, match):
    hint = STRATEGY.hint(match.view(match.pending.seat))
    return next(advice for advice in hint.advice if str(advice.step) == step)


def reason_for(step, match, language="en"):
    return explain(advice_on(step, match), match.rules, words(language))


def test_the_chance_of_drying_counts_the_unseen_cards():
    # After an ace, only a king, one of three jacks or a queen with a 5 or 6 spoils the daytime.
    match = after("die 1, card JS, hang 0 0, card 2H, card 3H, card 4H, card AS", days=3)
    assert advice_on("hang 0 2", match).success == pytest.approx(1 - (4 + 3 + 4 / 3) / 49)
    assert advice_on("hang 0 0", match).success is None


def test_a_hint_says_when_loads_are_worth_saving():
    match = after("die 1, card AS")
    assert str(STRATEGY.hint(match.view(0)).advice[0].step) == "hang 0 0"
    assert "save loads for a full line" in reason_for("hang 0 0", match)
    assert reason_for("hang 0 1", match) == (
        "The chance of drying by day is 82%. On average that makes 0.8 points today. "
        "It spends loads that would be worth more on a full line later."
    )
    assert reason_for("hang 0 1", match, "ja").startswith("昼に乾く確率は82%です。今日の期待得点は0.8点です。")
    assert "В среднем это 0,8 очка" in reason_for("hang 0 1", match, "ru")


def test_a_hint_warns_of_having_nothing_to_wear_except_on_the_last_day():
    idle = ", ".join(f"card {n}H, hang 0 0, card {n}D, card {n}S, card {n}C" for n in range(2, 7))
    assert "nothing to wear tomorrow is 100%" in reason_for("hang 0 0", after(f"die 1, {idle}, card AS"))
    assert "nothing to wear" not in reason_for("hang 0 0", after(f"die 1, {idle}, card AS", days=6))


def test_a_prediction_s_reason_gives_the_chances_before_and_after():
    match = after("card AS, die 6, card KH", days=1, prediction_cards=1)
    assert STRATEGY.hint(match.view(0)).advice[0].step.card == "AS"
    # Of the 52 unseen cards, three kings, four jacks and a third of the queens' rolls would spoil it.
    assert "by day goes from 0% to 84%. That is worth the card." in reason_for("predict AS 3", match)
    assert "would do more good today" in reason_for("pass", match)


def test_any_position_has_a_value_and_any_choice_a_hint_with_reasons_in_each_language(monkeypatch):
    monkeypatch.setattr(hints, "HINT_EFFORT", 0)
    monkeypatch.setattr(values, "EXPECT_EFFORT", 0)
    monkeypatch.setattr(values, "FEWEST_FUTURES", 3)
    rng = random.Random(2)
    for _ in range(14):
        match = random_match("laundry", rng)
        for state, _ in play_at_random(match, rng):
            pending = LAUNDRY.pending(state)
            expectation = STRATEGY.expect(LAUNDRY.view(state, rng.randrange(match.players)), may_solve=False)
            assert match.players == 1 or 0 <= expectation.value <= 1
            if isinstance(pending, Choice) and rng.random() < 0.3:
                hint = STRATEGY.hint(LAUNDRY.view(state, pending.seat), may_solve=False)
                assert (hint.seat, hint.exact, hint.unit) == (pending.seat, False, expectation.unit)
                assert sorted(map(str, pending.steps)) == sorted(str(advice.step) for advice in hint.advice)
                assert hint.advice[0].value == pytest.approx(max(advice.value for advice in hint.advice))
                assert msgspec.json.encode(hint)
                advice = rng.choice(hint.advice)
                assert len({explain(advice, match.rules, words(language)) for language in LANGUAGES}) == 3


def test_a_finished_game_is_worth_its_share_of_the_win():
    match = after("die 1, card AS, hang 0 2, hang 0 2, hang 0 0, card 2H, card 3H, card 4H", 3, days=1)
    assert [STRATEGY.expect(match.view(seat)).value for seat in range(3)] == [0.5, 0.5, 0]


@pytest.mark.parametrize("given", [{"forecast_days": 3}, {"prediction_cards": 2, "futon": "once"}, {"days": 120}])
def test_a_lone_player_s_estimate_is_near_what_the_bots_score(given):
    scores = STRATEGY.play(rules_of(**given), ["normal"], 0, 0, 10_000).scores
    assert STRATEGY.expect(after("", **given).view(0)).value == pytest.approx(scores.mean(), rel=0.02)


def test_an_estimated_chance_of_winning_is_near_what_the_bots_win():
    wins = STRATEGY.play(rules_of(2, days=3, cap=1), ["normal"] * 2, 0, 0, 20_000).wins[:, 0].mean()
    assert abs(wins - 0.5) > 0.05
    assert STRATEGY.expect(after("", 2, days=3, cap=1).view(0)).value == pytest.approx(wins, abs=0.015)
