from xml.etree import ElementTree

from kitchentable.core.game import MOST_PLAYERS
from kitchentable.games.laundry.weather import Weather
from kitchentable.present.art import picture, pictures


def test_every_weather_has_an_icon_and_its_own_sky_by_night_and_by_day():
    skies = [
        ElementTree.fromstring(picture("laundry", f"sky-{w:d}-{part}")) for w in Weather for part in ("night", "day")
    ]
    assert len({sky.find(".//{*}stop").get("stop-color") for sky in skies}) == 12
    assert len({picture("laundry", f"weather-{weather:d}") for weather in Weather}) == 6


def test_shirts_differ_in_pattern_and_not_only_in_colour():
    shirts = [ElementTree.fromstring(picture("laundry", f"shirt-{seat}")) for seat in range(MOST_PLAYERS)]
    assert len({tuple(part.get("d") for part in shirt.iter()) for shirt in shirts}) == MOST_PLAYERS


def test_pictures_need_no_font_no_style_sheet_and_no_other_file():
    for name in pictures("laundry"):
        parts = list(ElementTree.fromstring(picture("laundry", name)).iter())
        targets = {f"#{part.get('id')}" for part in parts}
        for part in parts:
            assert part.tag.rpartition("}")[2] not in ("text", "style", "script", "image"), name
            assert "style" not in part.attrib, name
            links = [value[4:-1] for value in part.attrib.values() if value.startswith("url(")]
            assert {*links, part.get("href")} - {None} <= targets, name
