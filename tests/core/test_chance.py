from collections import Counter

import pytest

from kitchentable.catalog import edition
from kitchentable.core.chance import SecureChance, SeededChance
from kitchentable.core.game import Chance
from kitchentable.core.match import Match
from kitchentable.core.notation import DIE
from tests.games.support import take
from tests.support.randomized import draft_pack


def seeded(name, rules, choices):
    match = Match.begin(edition(name).game, 1, rules)
    for choice in choices:
        match.let_chance_play(SeededChance(2026))
        take(match, choice)
    return ", ".join(map(str, match.steps))


@pytest.mark.parametrize(
    ("name", "rules", "choices", "steps"),
    [
        (
            "laundry",
            {},
            ["hang 0 0"] * 3,
            "die 1, card AD, hang 0 0, card 5S, card 10C, card 6C, card 2D, hang 0 0, "
            "card 2S, card 10H, card joker, card 2H, hang 0 0",
        ),
        (
            "new-year",
            {"pack": draft_pack()},
            ["rest"] * 4,
            "die 6, event pine-cones, rest, die 5, rest, die 4, rest, die 3, rest",
        ),
    ],
)
def test_a_seed_deals_the_same_game_for_ever(name, rules, choices, steps):
    assert seeded(name, rules, choices) == steps


def test_one_seed_gives_the_same_dice_after_other_choices():
    busy = seeded("new-year", {"pack": draft_pack()}, ["go mall work", "go mall work", "rest", "rest"])
    assert busy.endswith("die 4, rest, die 3, rest")


def test_both_sources_reach_every_face_about_equally():
    seeded_faces = Counter(SeededChance(1).draw(Chance((n,), DIE)) for n in range(6000))
    assert all(880 < seeded_faces[face] < 1120 for face in DIE)
    assert {SecureChance().draw(Chance((0,), DIE)) for _ in range(600)} == set(DIE)
