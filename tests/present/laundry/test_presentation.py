import random
import re

import pytest

from kitchentable.core.game import Event, Over
from kitchentable.games.laundry import events as happened
from kitchentable.games.laundry.options import make_rules
from kitchentable.games.laundry.referee import LAUNDRY
from kitchentable.games.laundry.weather import Weather
from kitchentable.present.interface import Telling, seat_names
from kitchentable.present.laundry.presentation import PRESENTATION
from kitchentable.present.words import LANGUAGES, words
from tests.support.randomized import play_at_random, random_match


def told(event, language="en", names=("Ann", "Bo")):
    return PRESENTATION.narrate(event, Telling(words(language), names, make_rules(len(names), {})))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_event_is_told_and_every_step_has_its_own_label_in_the_readers_language(language):
    rng, spoken, silent = random.Random(1), set(), set()
    for _ in range(25):
        match = random_match("laundry", rng)
        telling = Telling(words(language), seat_names(match.players, words(language)), match.rules)
        for _, events in play_at_random(match, rng):
            texts = [PRESENTATION.narrate(event, telling) for event in events]
            for event, text in zip(events, texts, strict=True):
                (spoken if text else silent).add(type(event))
            if not isinstance(match.pending, Over) and rng.random() < 0.1:
                labels = {PRESENTATION.label(step, telling) for step in match.pending.steps}
                assert len(labels) == len(set(match.pending.steps))
                texts += labels
            assert not re.search("[{}]" if language == "en" else "[{}A-Za-z]", "".join(texts))
    kinds = {kind for kind in Event.__subclasses__() if kind.__module__ == happened.__name__}
    # A turned card is named when it takes effect, and the day's end only sums up what has been told.
    assert silent == {happened.Turned, happened.DayEnded}
    assert spoken == kinds - {happened.DayEnded}


def test_a_card_is_told_with_its_place_and_the_weather_that_it_brings():
    worse = happened.TookEffect(2, "7S", Weather.CLOUDY, Weather.DRIZZLE)
    assert told(worse) == "Night 2: 7 of spades. A drizzle is falling."
    queen = happened.TookEffect(3, "QH", Weather.RAIN, Weather.RAIN)
    assert told(queen) == "Daytime 1: queen of hearts, and the die shows 5. No change: rain."
    assert told(worse, "ja") == "夜2はスペードの7。小雨がぱらついています。"


def test_a_face_down_prediction_is_named_only_to_its_player():
    laid = happened.Predicted(0, 4, "KS", face_down=True)
    assert told(LAUNDRY.seen(laid, 0)) == "Ann lays the king of spades face down on daytime 2 (turns to rain)."
    assert told(LAUNDRY.seen(laid, 1)) == "Ann lays a card face down on daytime 2."


@pytest.mark.parametrize(
    ("score", "expected"),
    [
        (0, "0 очков"),
        (1, "1 очко"),
        (2, "2 очка"),
        (5, "5 очков"),
        (11, "11 очков"),
        (21, "21 очко"),
        (-1, "\N{MINUS SIGN}1 очко"),
        (-3, "\N{MINUS SIGN}3 очка"),
        (-12, "\N{MINUS SIGN}12 очков"),
    ],
)
def test_russian_counts_points_in_the_right_form_even_below_zero(score, expected):
    assert told(happened.GameEnded((score,), (0,)), "ru", ("Аня",)) == f"Игра окончена: {expected}."
    assert told(happened.GameEnded((score, -99), (0,)), "ru") == f"Побеждает Ann: {expected}."


@pytest.mark.parametrize(("pile", "expected"), [(1, "1 вещь"), (2, "2 вещи"), (5, "5 вещей")])
def test_russian_counts_loads_in_the_right_form(pile, expected):
    assert told(happened.Morning(3, (pile,)), "ru", ("Аня",)).endswith(f"корзине {expected}.")


def test_wet_washing_mentions_points_only_when_it_costs_some():
    assert told(happened.TakenIn(1, "night", 1, False, 0)) == "Bo takes back 1 wet load from the night."
    costly = happened.TakenIn(1, "daytime", 2, False, -4)
    assert told(costly) == "Bo takes back 2 wet loads from the daytime. That costs 4 points."


def test_a_shared_win_names_every_winner_and_a_name_is_never_a_template():
    ended = happened.GameEnded((4, 1, 4), (0, 2))
    assert told(ended, names=("{0}", "Bo", "{score}")) == "{0} and {score} share the win with 4 points."


def test_a_solo_game_tells_its_washing_without_a_name():
    alone = Telling(words("en"), ("Player 1",), LAUNDRY.rules(1, {}))
    assert PRESENTATION.narrate(happened.Hung(0, 0, 2, True), alone) == (
        "2 loads go out for the daytime. The futon goes over the rail."
    )
    assert PRESENTATION.narrate(happened.TakenIn(0, "night", 2, False, -2), alone) == (
        "The night's washing comes back wet. That costs 2 points."
    )
