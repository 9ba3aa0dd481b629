from xml.etree import ElementTree

from kitchentable.games.newyear.checks import built_in_pack
from kitchentable.games.newyear.counters import COUNTERS
from kitchentable.games.newyear.pack import PLACES
from kitchentable.present.art import picture, pictures

NAMES = pictures("newyear")


def test_every_built_in_card_has_a_picture_of_its_own():
    pack = built_in_pack()
    assert {card.picture for card in pack.actions} == {f"action-{card.id}" for card in pack.actions} <= NAMES
    assert {card.picture for card in pack.events} == {f"event-{card.id}" for card in pack.events} <= NAMES


def test_every_counter_place_and_seat_has_a_picture():
    assert {f"item-{counter}" for counter in (*COUNTERS, "decorated")} <= NAMES
    assert {f"place-{place}" for place in PLACES} <= NAMES
    assert {f"{mood}-{seat}" for mood in ("creature", "cheering", "glum") for seat in range(6)} <= NAMES


def test_a_picture_needs_no_font_style_or_other_file():
    for name in NAMES:
        root = ElementTree.fromstring(picture("newyear", name))
        assert "viewBox" in root.attrib, name
        for element in root.iter():
            assert element.tag.rpartition("}")[2] not in ("text", "style", "script", "image"), name
            assert "style" not in element.attrib, name
            assert element.get("href", "#").startswith("#"), name
