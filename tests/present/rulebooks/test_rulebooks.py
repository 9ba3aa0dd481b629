import re

import pytest

from kitchentable.catalog import EDITIONS, edition
from kitchentable.games.laundry.weather import Kind, Weather, daytime_is_dry, night_is_dry, weather_after
from kitchentable.present.art import pictures
from kitchentable.present.options import option_line
from kitchentable.present.rulebooks.book import Grid, Listing
from kitchentable.present.rulebooks.by_game import rulebook
from kitchentable.present.words import LANGUAGES, words

UNUSUAL = {
    "laundry": {
        "days": 21,
        "jokers": 1,
        "downpour_stays": True,
        "forecast_by_die": True,
        "once_a_day": True,
        "points": [2, 3, 7, 8],
        "cap": 5,
        "futon": "retry",
        "forecast_days": 3,
        "prediction_cards": 2,
        "protect_forecast": True,
        "prediction_passes": True,
        "prediction_face_down": True,
        "wet_penalty": 1,
    },
    "new-year": {
        "difficulty": "hard",
        "shared_purse": True,
        "share_gifts": True,
        "return_events": True,
        "refuse_any_roll": True,
    },
}


def book(game, given, players=None, language="en"):
    chosen = edition(game)
    return rulebook(chosen.package, words(language), chosen.game.rules(players or 1, given), players, given)


def blocks(written, kind):
    return [block for section in written.sections for block in section.blocks if isinstance(block, kind)]


def rows(written):
    return {row[0].title: [cell.title for cell in row[1:]] for table in blocks(written, Grid) for row in table.rows}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", EDITIONS)
def test_every_house_rule_is_listed_and_every_picture_exists(game, language):
    written = book(game, UNUSUAL[game], language=language)
    (listed,) = (section.blocks[0].items for section in written.sections if section.id == "house-rules")
    assert [item.text for item in listed] == [option_line(name, words(language)) for name in UNUSUAL[game]]
    items = [item for listing in blocks(written, Listing) for item in listing.items]
    items += [cell for table in blocks(written, Grid) for row in table.rows for cell in row]
    assert {item.picture for item in items} - {""} <= pictures(edition(game).package)


@pytest.mark.parametrize("players", [None, 4])
@pytest.mark.parametrize("game", EDITIONS)
def test_the_usual_rules_have_no_house_rules(game, players):
    assert "house-rules" not in [section.id for section in book(game, {}, players).sections]


def test_the_line_grows_with_the_players_unless_its_room_was_named():
    assert rows(book("laundry", {}))["Room on the line"] == ["6", "9", "12", "15", "18", "21"]
    assert rows(book("laundry", {}, players=4))["Room on the line"] == ["15"]
    assert rows(book("laundry", {"cap": 6}))["Room on the line"] == ["6"]


def test_the_day_reads_as_the_house_rules_play_it():
    usual, unusual = str(book("laundry", {})), str(book("laundry", UNUSUAL["laundry"]))
    for sentence in ("Turn up the third", "0 to 3 for the night", "eases to rain."):
        assert sentence in usual
    for sentence in ("again on a 5 or 6", "0 to 4 loads", "2 prediction cards", "after 21 days"):
        assert sentence in unusual
        assert sentence not in usual


def test_the_example_is_what_the_referee_would_say():
    skies = [Weather.CLOUDY]
    for kind in (Kind.RED, Kind.BLACK, Kind.BLACK, Kind.KING):
        skies.append(weather_after(kind, skies[-1], downpour_stays=False))
    told = re.search(r"a red 5, a black 9, a black 2 and a king: (.*?)\.", str(book("laundry", {})))[1]
    assert told.split(", ") == [sky.name.lower().replace("_", " ") for sky in skies[1:]]
    assert night_is_dry(*skies[1:3])
    assert not daytime_is_dry(*skies[3:])


def test_a_printout_can_be_played_at_any_difficulty():
    coins = edition("new-year").game.rules(1, {}).pack.coins
    assert rows(book("new-year", {}))["Hard"] == list(map(str, coins.hard))


def test_the_goal_is_given_for_each_number_of_players():
    goal = rows(book("new-year", {}))
    assert goal["Food"] == ["4", "6", "8", "10", "12", "14"]
    assert goal["Gifts, from each player"] == ["3", "4", "5", "6", "7", "8"]
    assert rows(book("new-year", {"share_gifts": True}, players=3))["Gifts, all together"] == ["15"]
