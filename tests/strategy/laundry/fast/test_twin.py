import random
from collections import Counter

import pytest

from kitchentable.core.game import Over
from kitchentable.core.match import Match
from kitchentable.games.laundry.referee import LAUNDRY
from kitchentable.strategy.compiling.functions import compiled
from kitchentable.strategy.compiling.layouts import blank
from kitchentable.strategy.laundry.bots.policies import RANDOM, RANDOM_BITS, choose_hanging, choose_prediction
from kitchentable.strategy.laundry.fast.batches import logged_step
from kitchentable.strategy.laundry.fast.turns import take
from kitchentable.strategy.laundry.fast.twin import let_chance_play, set_up
from kitchentable.strategy.laundry.layout import (
    DECLINE,
    HANGING,
    NONE,
    OVER,
    PREDICTION,
    Position,
    Scratch,
    Secrets,
    Tally,
)
from kitchentable.strategy.laundry.packing import packed_rules, step_of
from tests.strategy.laundry.helpers import rules_of
from tests.support.randomized import random_rules

pytestmark = pytest.mark.compiler
# More than twice the steps that any choice has, so that evenly spaced bits reach each of them.
DRAWS = 128


@compiled
def offers(rules, position, secrets, scratch, tally):
    """Lets chance play, and gives what `random` can choose then, as often as it does."""
    let_chance_play(rules, position, secrets, tally)
    choices = []
    for draw in range(0 if position.phase == OVER else DRAWS):
        bits = (draw << RANDOM_BITS) // DRAWS
        if position.phase == HANGING:
            choices.append(choose_hanging(RANDOM, rules, position, scratch, NONE, position.room, bits))
        else:
            choices.append(choose_prediction(RANDOM, rules, position, scratch, secrets.hands[position.turn], bits))
    return choices


def test_the_twin_offers_all_the_legal_steps_and_no_others_under_any_options():
    rng, scratch, met = random.Random(0), blank(Scratch), Counter()
    full_hands = 6, rules_of(6, days=2, prediction_cards=5, prediction_passes=True)
    for seed, (players, rules) in enumerate([random_rules("laundry", rng) for _ in range(50)] + [full_hands] * 150):
        match, packed = Match(LAUNDRY, players, rules), packed_rules(rules, players)
        position, secrets, tally = blank(Position), blank(Secrets), blank(Tally)
        set_up(packed, position, secrets)
        secrets.chance_key = seed
        while choices := offers(packed, position, secrets, scratch, tally):
            for step in tally.log[len(match.steps) : tally.steps].tolist():
                match.take(logged_step(step))
            steps = [step_of(choice, position.phase == PREDICTION) for choice in set(choices)]
            assert (position.turn, Counter(steps)) == (match.pending.seat, Counter(match.pending.steps))
            met.update(situations(match.state))
            declines = position.phase == PREDICTION and rng.random() < 0.8
            take(packed, position, secrets, tally, DECLINE if declines else rng.choice(choices))
        for step in tally.log[len(match.steps) : tally.steps].tolist():
            match.take(logged_step(step))
        assert isinstance(match.pending, Over)
    assert len(met) == 5


def situations(state):
    """Those that narrow a choice."""
    predicting, seat = state.phase == "prediction", state.turn
    narrowed = {
        "full line": state.room_on_line() < state.piles[seat],
        "futon on the line": state.futons[seat] and state.futon_on_line(),
        "once a day": not predicting and state.rules.once_a_day,
        "protected forecast": predicting and state.rules.protect_forecast,
        "two jokers": predicting and state.hands[seat].count("joker") == 2,
    }
    return [name for name, so in narrowed.items() if so]
