import random
from collections import Counter

import pytest

from kitchentable.core.game import Chance
from kitchentable.games.laundry import odds
from kitchentable.games.laundry.events import DayEnded
from kitchentable.games.laundry.referee import LAUNDRY
from kitchentable.games.laundry.steps import Draw
from kitchentable.games.laundry.weather import KINDS, futon_is_dry
from kitchentable.present.words import words
from tests.games.laundry.support import laundry
from tests.support.randomized import play_at_random, random_match


def by_the_referee(state):
    """Plays out every way that the rest of the day can go."""
    pending = LAUNDRY.pending(state)
    steps = pending.steps if isinstance(pending, Chance) else [LAUNDRY.parse("hang 0 0")]
    alike = [KINDS[step.card] if isinstance(step, Draw) else step for step in steps]
    examples, totals = dict(zip(alike, steps, strict=True)), (0, 0, 0)
    for kind, count in Counter(alike).items():
        after, events = LAUNDRY.apply(state, examples[kind])
        ended = next((event for event in events if isinstance(event, DayEnded)), None)
        chances = (
            (ended.night_dry, ended.daytime_dry, futon_is_dry(*ended.weathers[2:])) if ended else by_the_referee(after)
        )
        totals = [total + count * chance for total, chance in zip(totals, chances, strict=True)]
    return [total / len(steps) for total in totals]


@pytest.mark.parametrize(
    ("steps", "rules"),
    [
        ("die 3, card JS", {}),
        ("die 6, card QS", {"downpour_stays": True}),
        ("die 4, die 1, card 5H", {"forecast_by_die": True}),
        ("die 2, card AS, hang 0 0, card AH, card AD, card AC, card 2S", {"jokers": 1}),
        ("card AS, die 5, card 5S, predict AS 2", {"prediction_cards": 1, "prediction_face_down": True}),
        ("die 2, card 5S, hang 1 1, card 2S, card QH", {}),
    ],
)
def test_the_chances_are_those_of_the_referee(steps, rules):
    match = laundry(steps, **rules)
    chances = odds.of_drying(match.view(0))
    assert list(chances) == pytest.approx(by_the_referee(match.state))


def test_the_odds_with_a_card_are_those_after_laying_it():
    match = laundry("card KS, die 2, card 5H", prediction_cards=1)
    for step in match.pending.steps[1:]:
        laid = LAUNDRY.view(LAUNDRY.apply(match.state, step)[0], 0)
        assert odds.of_drying(match.view(0), step) == odds.of_drying(laid) != odds.of_drying(match.view(0))


def test_an_endless_deck_is_the_limit_of_a_very_large_one():
    view = laundry("die 4, card QS").view(0)
    today, counts = odds.today_of(view), odds.count_kinds(view.unseen)
    endless = odds.ways_of_day(today, counts, endless=True)
    large = odds.ways_of_day(today, tuple(count * 10**9 for count in counts))
    assert {day: ways / 10**27 for day, ways in large.items()} == pytest.approx(endless)


def test_what_is_called_certain_comes_true_under_any_rules():
    rng, certainties = random.Random(6), set()
    for _ in range(5):
        told = []
        for before, events in play_at_random(random_match("laundry", rng), rng):
            told.append(odds.of_drying(LAUNDRY.view(before, None)) if before.hung[before.dealer] else None)
            for ended in (event for event in events if isinstance(event, DayEnded)):
                for chances in filter(None, told):
                    assert chances.night != (not ended.night_dry)
                    assert chances.daytime != (not ended.daytime_dry)
                    certainties |= {chances.night, chances.daytime} & {0, 1}
                told = []
    assert certainties == {0, 1}


def test_only_a_certainty_is_shown_as_0_or_100():
    shown = [words("en").percent(chance) for chance in (0, 0.001, 0.444, 0.999, 1)]
    assert shown == ["0%", "1%", "44%", "99%", "100%"]
