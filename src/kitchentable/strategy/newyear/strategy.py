"""New Year's bots, hints and fast play."""

import random
from collections.abc import Sequence

from kitchentable.core.game import Step
from kitchentable.games.newyear.options import Rules
from kitchentable.games.newyear.state import View
from kitchentable.strategy.interface import Batch, Expectation, Hint, check_bot
from kitchentable.strategy.newyear import hints, playing
from kitchentable.strategy.newyear.arrays import packed
from kitchentable.strategy.newyear.easy import easy_step
from kitchentable.strategy.newyear.layout import NETWORK, NOTES, blank
from kitchentable.strategy.newyear.learning import network_for
from kitchentable.strategy.newyear.normal import normal_step

UNCOMPILED = {"easy": easy_step, "normal": normal_step}


class NewYearStrategy:
    """Only `random` uses the seed at a table, and nothing here is solved exactly."""

    def choose(self, bot: str, view: View, seed: int, *, may_solve: bool = True) -> Step:
        check_bot(bot)
        if bot == "random":
            return random.Random(seed).choice(view.legal)
        if bot == "expert":
            return hints.expert_choice(view)
        rules = packed(view.rules, view.players)
        now = rules.position(view)
        return rules.step(now.phase, UNCOMPILED[bot](rules.deck, now, blank(NOTES)))

    def hint(self, view: View, seed: int = 0, *, may_solve: bool = True) -> Hint:
        return hints.hint(view)

    def expect(self, view: View, seed: int = 0, *, may_solve: bool = True) -> Expectation:
        return hints.expect(view)

    def play(
        self, rules: Rules, bots: Sequence[str], seed: int, first: int, count: int, *, record: bool = False
    ) -> Batch:
        for bot in bots:
            check_bot(bot)
        arrays = packed(rules, len(bots))
        net = network_for(rules, len(bots)) if "expert" in bots else blank(NETWORK)
        return playing.play(arrays, net, bots, seed, first, count, record)


STRATEGY = NewYearStrategy()
