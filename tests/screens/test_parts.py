import random

import pytest
from jinja2 import DictLoader, UndefinedError

from kitchentable.core.sized_cache import SizedCache
from kitchentable.present.words import words
from kitchentable.screens import parts
from kitchentable.screens.addresses import Addresses
from kitchentable.screens.sections import assembled, patch
from kitchentable.screens.templating import environment
from tests.routes.memory_host import Browser, MemoryHost

TEMPLATE = """
{% macro echo(value) %}{{ drawn(value) }}{% endmacro %}
{% macro greeting() %}{{ say("Your turn") }} {{ page_url() }}{% endmacro %}
{% macro peeking() %}{{ scene.view }}{% endmacro %}
"""


@pytest.fixture
def made(monkeypatch):
    """Gives the template's parts, and the list of what `echo` has really drawn."""
    monkeypatch.setattr(parts, "DRAWN", SizedCache(20_000))
    monkeypatch.setattr(parts, "GATHERED", SizedCache(20_000))

    def make(language="en", pages="here/"):
        addresses, drawn = Addresses("", pages, ""), []
        monkeypatch.setattr(environment(language, addresses), "loader", DictLoader({"sample/a.html": TEMPLATE}))
        vocabulary = {"drawn": lambda value: drawn.append(value) or value}
        return parts.Parts("sample", words(language), addresses, vocabulary), drawn

    return make


def test_a_part_is_drawn_once_for_the_same_arguments_and_again_for_any_others(made):
    sample, drawn = made()
    hand = ["AS"]
    assert [sample.echo(value) for value in (1, True, 1.0, "1", 1, True)] == ["1", "True", "1.0", "1", "1", "True"]
    assert len(drawn) == 4
    assert "KD" not in sample.echo(hand)
    hand.append("KD")
    assert "KD" in sample.echo(hand)


def test_languages_and_hosts_do_not_share_parts(made):
    greetings = [made(*way)[0].greeting() for way in (("en", "a/"), ("ru", "a/"), ("en", "b/"))]
    assert greetings == ["Your turn a/", "Ваш ход a/", "Your turn b/"]


def test_a_part_can_read_nothing_that_is_not_in_its_key(made):
    sample, browser = made()[0], Browser(MemoryHost())
    table = browser.open("laundry")
    with pytest.raises(UndefinedError):
        sample.peeking()
    with pytest.raises(TypeError, match="Table"):
        sample.echo(browser.host.tables[table])


def test_a_shared_function_runs_once_for_the_same_arguments_in_each_language(made):
    runs = []

    @parts.remembered_sections
    def gather(sample, value):
        runs.append(value)
        return {"board": sample.greeting() + sample.echo(value)}

    english, russian = made("en", "")[0], made("ru", "")[0]
    boards = [gather(*asked)["board"] for asked in ((english, 1), (english, 2), (english, 1), (russian, 1))]
    assert boards == ["Your turn 1", "Your turn 2", "Your turn 1", "Ваш ход 1"]
    assert runs == [1, 2, 1]


def test_parts_are_kept_within_a_size_and_those_in_use_stay(made):
    sample, drawn = made()
    for number in range(100):
        sample.echo("often")
        assert sample.echo("x" * 300 * (number % 10) + str(number)).endswith(str(number))
        assert parts.DRAWN.bytes <= 20_000
    assert drawn.count("often") == 1
    assert [len(sample.echo("x" * 30_000)), parts.DRAWN.bytes] == [30_000, 0]


def test_a_players_text_cannot_spell_a_slot(made):
    name = made()[0].echo('<slot name="hand"/>')
    assert "AS" not in assembled({"board": name, "hand": "AS"})
    assert assembled({"board": '<p><slot name="hand"/></p>', "hand": "AS"}) == "<p>AS</p>"


def test_a_patch_turns_any_lines_into_any_others_and_spells_out_only_new_ones():
    rng = random.Random(1)
    for _ in range(2000):
        old, new = ([rng.choice(["", *"abcd"]) for _ in range(rng.randint(1, 8))] for _ in range(2))
        pieces = patch("\n".join(old), "\n".join(new))
        assert [line for piece in pieces for line in ([piece] if isinstance(piece, str) else old[slice(*piece)])] == new
        assert old == [""] or not set(old) & set(pieces)
