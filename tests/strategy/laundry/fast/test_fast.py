import random
from collections import Counter

import numpy as np
import pytest

from kitchentable.core.game import Choice, Over
from kitchentable.core.match import Match
from kitchentable.games.laundry import events
from kitchentable.games.laundry.referee import LAUNDRY
from kitchentable.games.laundry.weather import KINDS
from kitchentable.strategy.interface import BOTS
from kitchentable.strategy.laundry.solver.limits import unsolvable
from kitchentable.strategy.laundry.strategy import STRATEGY
from tests.strategy.laundry.helpers import rules_of
from tests.support.randomized import random_rules

pytestmark = pytest.mark.compiler


def retraced(rules, players, steps):
    match = Match(LAUNDRY, players, rules)
    return match, [event for step in steps for event in match.take(LAUNDRY.parse(step))]


def test_games_under_random_options_replay_through_the_referee_to_the_same_results_and_figures():
    rng = random.Random(0)
    for seed in range(150):
        players, rules = random_rules("laundry", rng)
        batch = STRATEGY.play(rules, rng.choices(BOTS[:3], k=players), seed, 0, 2, record=True)
        for game, steps in enumerate(batch.records):
            match, happened = retraced(rules, players, steps)
            assert match.pending == Over(tuple(np.flatnonzero(batch.wins[game])))
            assert (batch.steps[game], *batch.scores[game]) == (len(steps), *match.scores)
            assert batch.wins[game].sum() == pytest.approx(1)
            for name, counted in figures_of(happened).items():
                figure = batch.figures[name][game]
                assert figure.tolist() == ([counted[seat] for seat in range(players)] if figure.ndim else counted[0])


def figures_of(happened):
    names = "out", "hangings", "dry", "wet", "predictions", "futons", "shared_days", "alike_days"
    figures, day, hung = {name: Counter() for name in names}, 0, []
    for event in happened:
        match event:
            case events.Morning():
                day, hung = event.day, []
            case events.RanOut():
                figures["out"][event.seat] = day
            case events.Predicted():
                figures["predictions"][event.seat] += 1
            case events.Hung():
                figures["hangings"][event.seat] += 1
                figures["futons"][event.seat] += event.futon
                hung.append((event.night, event.daytime))
            case events.TakenIn():
                figures["dry" if event.dry else "wet"][event.seat] += event.loads
            case events.DayEnded() if len(hung) > 1:
                figures["shared_days"][0] += 1
                figures["alike_days"][0] += len(set(hung)) == 1
    return figures


def test_a_year_with_everything_on_replays():
    given = {"forecast_by_die": True, "prediction_passes": True, "prediction_face_down": True, "futon": "retry"}
    rules = rules_of(6, days=365, forecast_days=5, prediction_cards=5, jokers=1, cap=99, **given)
    batch = STRATEGY.play(rules, ["normal"] * 6, 0, 0, 200)
    longest = int(batch.steps.argmax())
    match, _ = retraced(rules, 6, STRATEGY.play(rules, ["normal"] * 6, 0, longest, 1, record=True).records[0])
    assert (match.state.day, *match.scores) == (365, *batch.scores[longest])


def test_a_bot_chooses_at_a_table_as_it_does_in_fast_play():
    rng, compared = random.Random(1), Counter()
    for seed in range(14):
        players, rules = random_rules("laundry", rng)
        # Alone, the expert of fast play is perfect where it can be, and that of a table goes by the estimate.
        players = players if unsolvable(rules) else max(players, 2)
        bots = rng.choices(BOTS[1:], k=players)
        match = Match(LAUNDRY, players, rules)
        for text in STRATEGY.play(rules, bots, seed, 0, 1, record=True).records[0]:
            if isinstance(pending := match.pending, Choice):
                assert str(STRATEGY.choose(bots[pending.seat], match.view(pending.seat), seed)) == text
                compared[bots[pending.seat], text.split()[0]] += 1
            match.take(LAUNDRY.parse(text))
    assert len(compared) == 9


def test_a_game_depends_only_on_the_seed_and_its_number():
    rules, bots = rules_of(3, prediction_cards=2), ["random", "normal", "expert"]
    whole = STRATEGY.play(rules, bots, 7, 0, 12, record=True).records
    assert STRATEGY.play(rules, bots, 7, 9, 3, record=True).records == whole[9:]
    assert STRATEGY.play(rules, bots, 7, 0, 12).steps.tolist() == list(map(len, whole))
    others = [STRATEGY.play(rules, bots, seed, 0, 12, record=True).records for seed in (8, 7 + 2**64, -7)]
    assert len({tuple(steps) for records in (whole, *others) for steps in records}) == 48


def skies(bots, **given):
    rules = rules_of(len(bots), days=3, **given)
    games = [
        retraced(rules, len(bots), steps)[1] for steps in STRATEGY.play(rules, bots, 5, 0, 100, record=True).records
    ]
    return [[event.cards for event in game if isinstance(event, events.DayEnded)] for game in games]


def test_other_bots_and_other_scoring_meet_the_very_same_deals():
    assert skies(["random"]) == skies(["normal", "easy"], futon="once", once_a_day=True, wet_penalty=3, cap=2)


@pytest.mark.parametrize("given", [{"jokers": 1}, {"forecast_by_die": True}, {"forecast_days": 3}])
def test_rules_that_deal_differently_still_meet_mostly_the_same_cards(given):
    assert np.mean(np.array(skies(["normal"])) == np.array(skies(["normal"], **given))) > 0.7


def test_a_row_laid_again_after_a_reshuffle_has_new_cards():
    rules, again = rules_of(forecast_days=5), []
    for steps in STRATEGY.play(rules, ["normal"], 0, 0, 40, record=True).records:
        day, forecasts = 0, {}
        for event in retraced(rules, 1, steps)[1]:
            day = event.day if isinstance(event, events.Morning) else day
            if isinstance(event, events.Forecast):
                if day + event.row in forecasts:
                    again.append(forecasts[day + event.row] == event.card)
                forecasts[day + event.row] = event.card
    assert len(again) > 200
    assert np.mean(again) < 0.06


def test_every_card_and_face_comes_up_equally_often():
    records = STRATEGY.play(rules_of(days=1), ["random"], 0, 0, 5400, record=True).records
    cards = Counter(step for steps in records for step in steps if step.startswith("card"))
    cards["card joker"] /= 2
    assert len(cards) == len(KINDS)
    assert all(330 < count < 470 for count in cards.values())
    assert all(800 < count < 1000 for count in Counter(steps[0] for steps in records).values())


def test_the_cap_bites_only_when_it_takes_away_what_a_bot_wanted():
    def capped(cap):
        return STRATEGY.play(rules_of(2, cap=cap), ["normal"] * 2, 0, 0, 500).figures["capped"].mean()

    assert capped(4) > capped(9) > capped(12) == 0


def test_the_last_day_s_best_hanging_is_the_obvious_one_and_earlier_ones_often_are_not():
    def unobvious(bot, **given):
        figures = STRATEGY.play(rules_of(**given), [bot], 0, 0, 500).figures
        return figures["unobvious"].sum() / figures["hangings"].sum()

    assert unobvious("normal", days=1) == unobvious("normal", days=1, prediction_cards=2, futon="once") == 0
    assert 0.3 < unobvious("normal") < unobvious("random")
