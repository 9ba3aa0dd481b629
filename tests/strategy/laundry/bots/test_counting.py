import random

import numpy as np
import pytest

from kitchentable.games.laundry import odds
from kitchentable.games.laundry.referee import LAUNDRY
from kitchentable.strategy.compiling.functions import compiled
from kitchentable.strategy.compiling.layouts import blank, plain
from kitchentable.strategy.laundry.arrays import by_outcome
from kitchentable.strategy.laundry.bots.counting import count_odds
from kitchentable.strategy.laundry.bots.evaluation import known_row
from kitchentable.strategy.laundry.layout import Scratch
from kitchentable.strategy.laundry.packing import own_cards, packed_rules, position_of
from tests.support.randomized import play_at_random, random_match


def in_python(rules, position, scratch, *cards):
    count_odds(plain(rules), plain(position), plain(scratch), *cards)


@compiled
def in_compiled_code(rules, position, scratch, hand, laid, row):
    count_odds(rules, position, scratch, hand, laid, row)


@pytest.mark.parametrize("count", [in_python, pytest.param(in_compiled_code, marks=pytest.mark.compiler)])
def test_the_expert_counts_the_odds_that_the_rules_give_at_any_moment_of_a_day(count):
    rng, scratch, phases = random.Random(0), blank(Scratch), set()
    for _ in range(6):
        match = random_match("laundry", rng)
        for state, _ in play_at_random(match, rng):
            if state.rows:
                view = LAUNDRY.view(state, rng.randrange(match.players))
                position, (hand, laid) = position_of(view), own_cards(view)
                count(packed_rules(view.rules, view.players), position, scratch, hand, laid, known_row(position, laid))
                ways = odds.ways_of_day(odds.today_of(view), odds.count_kinds(view.unseen))
                assert np.abs(scratch.odds - by_outcome(ways)).max() < 1e-12
                phases.add(view.phase)
    assert phases >= {"prediction", "hanging", "weather-card", "queen-die"}
