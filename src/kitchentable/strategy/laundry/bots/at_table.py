"""A bot's choice at a table, in plain Python."""

import random

from kitchentable.core.game import Step
from kitchentable.games.laundry.state import Phase, View
from kitchentable.strategy.compiling.layouts import blank, plain
from kitchentable.strategy.laundry.bots.duel import duel_for
from kitchentable.strategy.laundry.bots.expert import choose_as_expert
from kitchentable.strategy.laundry.bots.policies import (
    EXPERT,
    RANDOM_BITS,
    choose_hanging,
    choose_prediction,
    policy_of,
)
from kitchentable.strategy.laundry.layout import Scratch
from kitchentable.strategy.laundry.packing import own_cards, packed_rules, position_of, step_of


def choose(bot: str, view: View, seed: int) -> Step:
    policy, predicting = policy_of(bot), view.phase is Phase.PREDICTION
    rules, position = plain(packed_rules(view.rules, view.players)), plain(position_of(view))
    (hand, laid), scratch, bits = own_cards(view), plain(blank(Scratch)), random.Random(seed).getrandbits(RANDOM_BITS)
    if policy == EXPERT:
        choice = choose_as_expert(rules, position, scratch, duel_for(view.rules, view.players), view.turn, hand, laid)
    elif predicting:
        choice = choose_prediction(policy, rules, position, scratch, hand, bits)
    else:
        choice = choose_hanging(policy, rules, position, scratch, laid, position.room, bits)
    return step_of(choice, predicting)
