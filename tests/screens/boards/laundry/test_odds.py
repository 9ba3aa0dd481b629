import random
from collections import Counter

import pytest

from kitchentable.core.game import Chance
from kitchentable.games.laundry.events import DayEnded
from kitchentable.games.laundry.referee import LAUNDRY
from kitchentable.games.laundry.steps import Draw
from kitchentable.games.laundry.weather import KINDS
from kitchentable.present.laundry.names import percent
from kitchentable.present.words import words
from kitchentable.screens.boards.laundry import odds
from tests.screens.boards.laundry.test_board import Game
from tests.support.randomized import play_at_random, random_match


def by_the_referee(state):
    """Plays out every way that the rest of the day can go."""
    pending = LAUNDRY.pending(state)
    steps = pending.steps if isinstance(pending, Chance) else [LAUNDRY.parse("hang 0 0")]
    alike = [KINDS[step.card] if isinstance(step, Draw) else step for step in steps]
    examples, night, daytime = dict(zip(alike, steps, strict=True)), 0, 0
    for kind, count in Counter(alike).items():
        after, events = LAUNDRY.apply(state, examples[kind])
        ended = next((event for event in events if isinstance(event, DayEnded)), None)
        chances = (ended.night_dry, ended.daytime_dry) if ended else by_the_referee(after)
        night, daytime = night + count * chances[0], daytime + count * chances[1]
    return night / len(steps), daytime / len(steps)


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
    match = Game(steps, **rules).match
    chances = odds.of_drying(match.view(0))
    assert (chances.night, chances.daytime) == pytest.approx(by_the_referee(match.state))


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
    shown = [percent(chance, words("en")) for chance in (0, 0.001, 0.444, 0.999, 1)]
    assert shown == ["0%", "1%", "44%", "99%", "100%"]
