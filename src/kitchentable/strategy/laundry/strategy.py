"""The laundry game's strategy. Whatever needs numba is imported only when it is asked for."""

import random
from collections.abc import Callable, Sequence

from kitchentable.core.game import Step
from kitchentable.games.laundry.options import Rules
from kitchentable.games.laundry.state import Phase, View
from kitchentable.strategy.interface import Batch, Expectation, Hint, check_bot
from kitchentable.strategy.laundry.layout import Notes, blank, house_of, own_cards, step_of, table_of
from kitchentable.strategy.laundry.policies import EXPERT, POLICIES, WHIM_BITS, choose_hanging, choose_prediction


def _policy(bot: str) -> int:
    if bot not in POLICIES:
        check_bot(bot)
    return POLICIES.index(bot)


class LaundryStrategy:
    def choose(self, bot: str, view: View, seed: int, *, may_solve: bool = True) -> Step:
        policy, predicting = _policy(bot), view.phase is Phase.PREDICTION
        house, table, notes = house_of(view.rules, view.players), table_of(view), blank(Notes)
        (hand, laid), whim = own_cards(view), random.Random(seed).getrandbits(WHIM_BITS)
        if policy == EXPERT:
            from kitchentable.strategy.laundry.duel import duel_for
            from kitchentable.strategy.laundry.expert import choose_as_expert
            from kitchentable.strategy.laundry.store import solution_at

            tables = solution_at(view, may_solve), duel_for(view.rules, view.players)
            return step_of(choose_as_expert(house, table, notes, hand, laid, *tables), predicting)
        if predicting:
            return step_of(choose_prediction(policy, house, table, notes, hand, whim), predicting)
        return step_of(choose_hanging(policy, house, table, notes, laid, table.room, whim), predicting)

    def hint(self, view: View, seed: int = 0, *, may_solve: bool = True) -> Hint:
        from kitchentable.strategy.laundry.hints import hint

        return hint(view, seed, may_solve)

    def expect(self, view: View, seed: int = 0, *, may_solve: bool = True) -> Expectation:
        from kitchentable.strategy.laundry.values import expect

        return expect(view, seed, may_solve)

    def start_value(self, rules: Rules, progress: Callable[[int, int], object] | None = None) -> float:
        """The score that perfect solo play expects."""
        from kitchentable.strategy.laundry.solver import start_value

        return start_value(rules, progress)

    def play(
        self, rules: Rules, bots: Sequence[str], seed: int, first: int, count: int, *, record: bool = False
    ) -> Batch:
        from kitchentable.strategy.laundry import fast

        for bot in bots:
            _policy(bot)
        return fast.play(rules, bots, seed, first, count, record)


STRATEGY = LaundryStrategy()
