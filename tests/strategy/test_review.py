import random
from itertools import pairwise

import pytest
from msgspec.structs import replace

from kitchentable.catalog import edition
from kitchentable.core.errors import Refusal
from kitchentable.core.game import Chance, Choice, Over
from kitchentable.core.match import Match, opening, retrace
from kitchentable.strategy import review as reviewing
from kitchentable.strategy.effort import Effort
from kitchentable.strategy.review import review

LAUNDRY = edition("laundry")
SHORT = {"days": 3}
MULTIPLAYER = [
    ("laundry", 3, {"days": 4, "cap": 5, "futon": "retry"}),
    ("laundry", 2, {"days": 4, "prediction_cards": 2, "prediction_passes": True, "prediction_face_down": True}),
    ("new-year", 2, {}),
]


def play(name, players, given, bot, seed):
    chosen, rng = edition(name), random.Random(seed)
    match = Match.begin(chosen.game, players, given)
    while not isinstance(pending := match.pending, Over):
        if isinstance(pending, Choice) and bot == "perfect":
            match.take(chosen.strategy.hint(match.view(pending.seat), may_solve=True).advice[0].step)
        elif isinstance(pending, Choice):
            match.take(chosen.strategy.choose(bot, match.view(pending.seat), rng.getrandbits(30)))
        else:
            match.take(rng.choice(pending.steps))
    return match


def reviewed(record, seat=0):
    chosen = edition(record.game)
    return review(chosen.game, chosen.strategy, record, seat)


def assert_adds_up(result):
    assert result.start + result.luck + result.decisions + result.others == pytest.approx(result.final, abs=1e-9)
    assert result.decisions <= 0
    assert (result.points[0].value, result.points[-1].value) == (result.start, result.final)
    for cause in ("luck", "decisions", "others"):
        moves = [after.value - before.value for before, after in pairwise(result.points) if after.cause == cause]
        assert sum(moves) == pytest.approx(getattr(result, cause))


@pytest.mark.compiler
@pytest.mark.parametrize("seed", range(4))
def test_solo_luck_is_the_sum_over_every_step_of_chance(seed):
    match = play("laundry", 1, SHORT, "random", seed)
    record, luck = match.record(), 0.0
    again = opening(LAUNDRY.game, record)
    before, pending = LAUNDRY.strategy.expect(again.view(0), may_solve=True).value, again.pending
    for _ in retrace(again, record):
        after = LAUNDRY.strategy.expect(again.view(0), may_solve=True).value
        luck += (after - before) * isinstance(pending, Chance)
        before, pending = after, again.pending
    result = reviewed(record)
    assert_adds_up(result)
    assert (result.exact, result.unit, result.others, result.final) == (True, "score", 0, match.scores[0])
    assert result.start == pytest.approx(5.02267, abs=1e-4)
    assert result.luck == pytest.approx(luck, abs=1e-4)


@pytest.mark.compiler
def test_perfect_play_loses_nothing_by_its_decisions():
    result = reviewed(play("laundry", 1, SHORT, "perfect", 1).record())
    assert result.decisions == pytest.approx(0, abs=1e-5)
    assert result.mistakes == ()


def test_a_quick_review_finds_no_fault_with_the_expert_at_a_table():
    result = review(LAUNDRY.game, LAUNDRY.strategy, play("laundry", 1, {}, "expert", 1).record(), most=Effort.QUICK)
    assert_adds_up(result)
    assert (result.exact, result.mistakes, result.decisions) == (False, (), pytest.approx(0, abs=1e-9))


def test_a_blunder_is_named_with_its_cost_and_what_was_better():
    match = Match.begin(LAUNDRY.game, 1, {"days": 1})
    for text in ("die 1", "card AS", "hang 0 0", "card 2H", "card 3H", "card 4H"):
        match.take(LAUNDRY.game.parse(text))
    result = reviewed(match.record())
    (mistake,) = result.mistakes
    assert (mistake.steps, str(mistake.played.step), str(mistake.better.step)) == (2, "hang 0 0", "hang 0 2")
    assert mistake.cost == pytest.approx(3 * mistake.better.success) == pytest.approx(-result.decisions)


@pytest.mark.parametrize(("name", "players", "given"), MULTIPLAYER)
def test_an_estimate_adds_up_to_the_outcome_for_every_seat(name, players, given):
    match = play(name, players, given, "easy", 3)
    winners = match.pending.winners
    for seat in range(players):
        result = reviewed(match.record(), seat)
        assert_adds_up(result)
        assert (result.exact, result.unit, result.over) == (False, "chance", True)
        assert (result.final > 0) == (seat in winners)
        assert all(0 <= point.value <= 1 for point in result.points)
        assert [m.cost for m in result.mistakes] == sorted((m.cost for m in result.mistakes), reverse=True)


@pytest.mark.parametrize(("name", "players", "given"), [("laundry", 1, SHORT), *MULTIPLAYER])
def test_an_unfinished_game_adds_up_wherever_it_stops(name, players, given):
    record = play(name, players, given, "random", 5).record()
    for steps in range(14):
        result = reviewed(replace(record, steps=record.steps[:steps]))
        assert_adds_up(result)
        assert (result.over, result.points[-1].steps) == (False, steps)


def test_each_step_is_put_down_to_whoever_took_it():
    record = play(*MULTIPLAYER[0], "random", 2).record()
    points, match, takers = reviewed(record, 1).points, opening(LAUNDRY.game, record), []
    for text in record.steps:
        pending = match.pending
        if isinstance(pending, Chance):
            takers.append("luck")
        else:
            takers.append(None if len(pending.steps) == 1 else "decisions" if pending.seat == 1 else "others")
        match.take(LAUNDRY.game.parse(text))
    assert {point.cause for point in points[1:]} == {"luck", "decisions", "others"}
    for before, after in pairwise(points):
        assert set(takers[before.steps : after.steps]) - {None} == {after.cause}


def test_a_long_game_takes_bounded_work_and_says_how_much_was_weighed(monkeypatch):
    monkeypatch.setattr(reviewing, "MOST_CHOICES", 3)
    monkeypatch.setattr(reviewing, "MOST_STRETCHES_OF_OTHERS", 2)
    result = reviewed(play("laundry", 2, {}, "normal", 1).record())
    assert_adds_up(result)
    assert (result.judged, result.choices) == (3, 15)
    assert len(result.points) <= 2 + 2 * (3 + 2 + 3)


def test_a_seat_that_is_not_at_the_table_is_refused():
    with pytest.raises(Refusal, match="no seat 2"):
        reviewed(play("laundry", 2, SHORT, "easy", 1).record(), 2)
