import itertools
import json
import random
import subprocess
import sys

import numpy as np
import pytest

from kitchentable.core.errors import Refusal
from kitchentable.core.game import Choice, Over
from kitchentable.games.laundry.referee import LAUNDRY
from kitchentable.strategy.laundry import arrays
from kitchentable.strategy.laundry.solver import induction, limits
from kitchentable.strategy.laundry.solver.fixed_plan import best_plan, value_ignoring_the_sky
from kitchentable.strategy.laundry.solver.scores import start_value, value_without_forecast
from kitchentable.strategy.laundry.strategy import STRATEGY
from tests.strategy.laundry.helpers import after, brute_force, by_kind, rules_of

pytestmark = pytest.mark.compiler


def value(state):
    expectation = STRATEGY.expect(LAUNDRY.view(state, 0), may_solve=True)
    assert expectation.exact
    return expectation.value


def assert_each_value_follows_from_the_next(match, pick):
    """With the score at the end, this is the definition of perfect play."""
    while not isinstance(pending := match.pending, Over):
        if isinstance(pending, Choice):
            following = {step: value(LAUNDRY.apply(match.state, step)[0]) for step in pending.steps}
            hint = STRATEGY.hint(match.view(0), may_solve=True)
            assert {advice.step: advice.value for advice in hint.advice} == pytest.approx(following, abs=1e-9)
            expected = max(following.values())
            assert following[hint.advice[0].step] == pytest.approx(expected, abs=1e-5)
        else:
            expected = sum(odds * value(LAUNDRY.apply(match.state, step)[0]) for step, odds in by_kind(pending.steps))
        assert value(match.state) == pytest.approx(expected, rel=1e-6, abs=1e-6)
        match.take(pick(pending))
    assert value(match.state) == match.scores[0]


@pytest.mark.parametrize(("days", "known"), [(1, 1.64300), (2, 3.35872), (3, 5.02267), (7, 12.35275), (15, 26.70998)])
def test_values_agree_with_an_independent_solver(days, known):
    assert start_value(rules_of(days=days)) == pytest.approx(known, abs=1e-5)


@pytest.mark.parametrize("given", [{"cap": 1, "futon": "retry", "wet_penalty": 1}, {"cap": 1, "jokers": 1}])
def test_a_brute_force_through_the_referee_agrees(given):
    assert start_value(rules_of(days=1, **given)) == pytest.approx(brute_force(after("", days=1, **given).state))


@pytest.mark.parametrize("seed", range(8))
def test_every_position_is_worth_what_the_referee_makes_of_it_under_any_options(seed):
    rng = random.Random(seed)
    given = {
        "days": rng.randint(3, 4),
        "jokers": 1 + seed % 2,
        "futon": ("off", "once", "retry")[seed % 3],
        "forecast_by_die": seed % 4 < 2,
        "once_a_day": seed in (1, 2, 6),
        "downpour_stays": rng.random() < 0.5,
        "points": [rng.randint(0, 12) for _ in range(4)],
        "cap": rng.randint(2, 7),
        "wet_penalty": rng.randint(0, 2),
    }
    assert_each_value_follows_from_the_next(after("", **given), lambda pending: rng.choice(pending.steps))


def test_values_hold_while_the_deck_runs_down_and_is_reshuffled_for_want_of_cards():
    rng, match, fewest = random.Random(1), after(""), []

    def pick(pending):
        fewest.append(match.state.deck)
        if isinstance(pending, Choice):
            return STRATEGY.hint(match.view(0), may_solve=True).advice[0].step
        return rng.choice([step for step in pending.steps if str(step) != "card joker"])

    assert_each_value_follows_from_the_next(match, pick)
    assert min(fewest) == 2
    assert match.state.day == 15


def test_values_hold_for_a_player_who_runs_out_of_clothes():
    match = after("")
    assert_each_value_follows_from_the_next(match, lambda pending: pending.steps[0])
    assert match.state.piles == (8,)


def test_a_long_game_is_estimated_until_the_horizon_and_exact_from_there(monkeypatch, tmp_path):
    monkeypatch.setenv("KITCHENTABLE_HOME", str(tmp_path))
    monkeypatch.setattr(limits, "HORIZON", 2)
    match = after("", days=20)
    for step in STRATEGY.play(match.rules, ["normal"], 3, 0, 1, record=True).records[0]:
        if match.state.day == 19:
            break
        assert not (STRATEGY.can_solve(match.view(0)) or STRATEGY.expect(match.view(0), may_solve=True).exact)
        match.take(LAUNDRY.parse(step))
    assert match.state.day == 19
    assert STRATEGY.can_solve(match.view(0))
    assert not (tmp_path / "cache" / "solved").exists()
    rng = random.Random(0)
    assert_each_value_follows_from_the_next(match, lambda pending: rng.choice(pending.steps))


def test_simulated_experts_score_what_the_solver_expects():
    rules = rules_of(days=4, futon="retry", forecast_by_die=True, wet_penalty=1)
    scores = STRATEGY.play(rules, ["expert"], 1, 0, 10_000).scores
    assert scores.mean() == pytest.approx(start_value(rules), abs=3 * scores.std() / 100)


def test_in_fast_play_the_lone_expert_makes_only_perfect_choices():
    for steps in STRATEGY.play(rules_of(), ["expert"], 2, 0, 20, record=True).records:
        match = after("")
        for step in map(LAUNDRY.parse, steps):
            before, chosen = match.state, isinstance(match.pending, Choice)
            match.take(step)
            assert not chosen or value(match.state) == pytest.approx(value(before), abs=1e-5)


def test_the_number_of_cores_changes_no_value(monkeypatch):
    values = set()
    for cores in 1, 3:
        monkeypatch.setattr(induction, "_cores", lambda cores=cores: cores)
        values.add(induction.value_of(rules_of(days=5)))
    assert len(values) == 1


def test_progress_rises_to_the_whole():
    reports = []
    induction.value_of(rules_of(days=3), lambda done, work: reports.append(done / work))
    assert reports == sorted(set(reports))
    assert len(reports) > 3
    assert reports[-1] == 1


def test_seeing_less_is_worth_less():
    rules = rules_of(days=4, wet_penalty=1)
    assert 0 < value_ignoring_the_sky(rules) < value_without_forecast(rules) < start_value(rules)


def test_ignoring_the_sky_for_a_day_is_the_best_single_hanging():
    openings = [(after(f"die {face}", days=1, jokers=1).state, 1 / 6) for face in range(1, 7)]
    forecasts = [
        (LAUNDRY.apply(state, step)[0], first * odds)
        for state, first in openings
        for step, odds in by_kind(LAUNDRY.pending(state).steps)
    ]
    hangings = LAUNDRY.pending(forecasts[0][0]).steps
    best = max(sum(odds * value(LAUNDRY.apply(state, hang)[0]) for state, odds in forecasts) for hang in hangings)
    assert value_ignoring_the_sky(rules_of(days=1, jokers=1)) == pytest.approx(best)


def test_no_single_change_improves_the_plan_that_ignores_the_sky():
    rules = rules_of(days=2, wet_penalty=1)
    plan, best = best_plan(rules), value_ignoring_the_sky(rules)
    for day, pile in itertools.product((1, 2), range(3)):
        for hanging in arrays.allowed(rules, pile + 1, futon=False)[::2]:
            changed = np.copy(plan)
            changed[day, 0, pile] = hanging
            assert induction.value_of(rules, forecast=False, plan=changed) <= best + 1e-9


@pytest.mark.parametrize("option", ["forecast_days", "prediction_cards"])
def test_rules_that_cannot_be_solved_are_refused_by_name(option):
    with pytest.raises(Refusal, match=f"{option}=2 cannot be solved"):
        start_value(rules_of(**{option: 2}))


def solve(*arguments):
    return subprocess.run([sys.executable, "-m", "kitchentable", "solve", *arguments], capture_output=True, text=True)


def test_the_command_prints_only_the_value_as_json():
    done = solve("laundry", "--rule", "days=3", "--json")
    assert json.loads(done.stdout) == {"value": pytest.approx(5.02267, abs=1e-5)}


def test_the_command_refuses_the_other_game_in_one_line():
    done = solve("new-year")
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == "'new-year' cannot be solved exactly. Try simulate --bot expert.\n"
