"""The laundry game's strategy. Whatever needs numba is imported only when it is asked for."""

import random
from collections.abc import Callable, Sequence

from kitchentable.core.game import Step
from kitchentable.games.laundry.options import Rules
from kitchentable.games.laundry.state import Phase, View
from kitchentable.strategy.compiling.layouts import blank
from kitchentable.strategy.interface import Batch, Expectation, Hint, check_bot
from kitchentable.strategy.laundry.bots.policies import EXPERT, POLICIES, RANDOM_BITS, choose_hanging, choose_prediction
from kitchentable.strategy.laundry.layout import Scratch, own_cards, packed_rules, position_of, step_of


def _policy(bot: str) -> int:
    if bot not in POLICIES:
        check_bot(bot)
    return POLICIES.index(bot)


class LaundryStrategy:
    def choose(self, bot: str, view: View, seed: int, *, may_solve: bool = True) -> Step:
        policy, predicting = _policy(bot), view.phase is Phase.PREDICTION
        packed, position, scratch = packed_rules(view.rules, view.players), position_of(view), blank(Scratch)
        (hand, laid), bits = own_cards(view), random.Random(seed).getrandbits(RANDOM_BITS)
        if policy == EXPERT:
            from kitchentable.strategy.laundry.bots.duel import duel_for
            from kitchentable.strategy.laundry.bots.expert import choose_as_expert
            from kitchentable.strategy.laundry.solver.cache import solution_at

            tables = solution_at(view, may_solve), duel_for(view.rules, view.players)
            return step_of(choose_as_expert(packed, position, scratch, hand, laid, *tables), predicting)
        if predicting:
            return step_of(choose_prediction(policy, packed, position, scratch, hand, bits), predicting)
        return step_of(choose_hanging(policy, packed, position, scratch, laid, position.room, bits), predicting)

    def hint(self, view: View, seed: int = 0, *, may_solve: bool = True) -> Hint:
        from kitchentable.strategy.laundry.hints.advice import hint

        return hint(view, seed, may_solve)

    def expect(self, view: View, seed: int = 0, *, may_solve: bool = True) -> Expectation:
        from kitchentable.strategy.laundry.hints.values import expect

        return expect(view, seed, may_solve)

    def start_value(self, rules: Rules, progress: Callable[[int, int], object] | None = None) -> float:
        """The score that perfect solo play expects."""
        from kitchentable.strategy.laundry.solver.scores import start_value

        return start_value(rules, progress)

    def play(
        self, rules: Rules, bots: Sequence[str], seed: int, first: int, count: int, *, record: bool = False
    ) -> Batch:
        from kitchentable.strategy.laundry.fast import batches

        for bot in bots:
            _policy(bot)
        return batches.play(rules, bots, seed, first, count, record)


STRATEGY = LaundryStrategy()
