"""Every legal step with its value, its chance of drying and a reason."""

import numpy as np

from kitchentable.core.game import Step
from kitchentable.games.laundry.options import NOTHING_TO_WEAR
from kitchentable.games.laundry.state import Phase, View
from kitchentable.games.laundry.steps import Predict
from kitchentable.games.laundry.weather import KINDS
from kitchentable.strategy.compiling.layouts import Floats
from kitchentable.strategy.interface import Advice, Hint
from kitchentable.strategy.laundry.arrays import DAYTIMES, DRIED, FUTON_DRY, HANGINGS, LOADS, OUTCOMES, TIE, WET
from kitchentable.strategy.laundry.hints.reasons import HangReason, PredictReason, Verdict
from kitchentable.strategy.laundry.hints.values import Valuation, unit_of
from kitchentable.strategy.laundry.layout import choice_of
from kitchentable.strategy.laundry.solver.cache import solution_at

# In `cost_of_future`'s unit, for all the choices together.
HINT_EFFORT = 6_000_000
# Values this close are as good as each other: in points, and in chance of winning.
CLOSE = {"score": 0.005, "chance": 0.002}

_NIGHT_DRY = np.arange(OUTCOMES) >= DAYTIMES
_DAYTIME_DRY = np.arange(OUTCOMES) % DAYTIMES != WET
_FUTON_DRY = np.arange(OUTCOMES) % DAYTIMES == FUTON_DRY


def hint(view: View, seed: int, may_solve: bool) -> Hint:
    valuation = Valuation(view, solution_at(view, may_solve))
    advise = _predictions if view.phase is Phase.PREDICTION else _hangings
    return Hint(valuation.seat, valuation.exact, unit_of(view), tuple(advise(valuation, seed)))


def _chance(chances: Floats, outcomes: object) -> float:
    return min(float(np.dot(chances, np.asarray(outcomes))), 1.0)


def _hangings(valuation: Valuation, seed: int) -> list[Advice]:
    view, packed = valuation.view, valuation.packed
    hangings = sorted(map(choice_of, view.legal), key=lambda hanging: (HANGINGS[hanging].futon, LOADS[hanging]))
    if view.players > 1:
        values, leads = valuation.imagine(hangings, seed, HINT_EFFORT)
    else:
        values, leads = valuation.reckon(hangings), np.zeros(len(hangings))
        if view.hand:
            values += valuation.imagine(hangings, seed, HINT_EFFORT)[1]
    ranked = sorted(zip(hangings, values.tolist(), leads, strict=True), key=lambda r: (-round(r[1], 12), -r[2]))
    chances = valuation.chances()
    day = _Day(view, packed.gains @ chances, DRIED @ chances, hangings)
    advice = []
    for hanging, value, _ in ranked:
        hang = HANGINGS[hanging]
        all_dry = (DRIED[hanging] == hang.loads) & (_FUTON_DRY | (not hang.futon))
        runs_out = view.piles[view.turn] - DRIED[hanging] + 1 >= NOTHING_TO_WEAR
        reason = HangReason(
            night=_chance(chances, _NIGHT_DRY),
            daytime=_chance(chances, _DAYTIME_DRY),
            futon=_chance(chances, _FUTON_DRY),
            points=float(day.points[hanging]),
            running_out=_chance(chances, runs_out) if view.day < view.rules.days else 0.0,
            verdict=day.verdict(hanging, ranked[0][0], ranked[0][1] - value),
        )
        advice.append(Advice(hang, value, _chance(chances, all_dry) if hang.loads or hang.futon else None, reason))
    return advice


class _Day:
    """Today's expected points and dry loads, by hanging."""

    def __init__(self, view: View, points: Floats, dried: Floats, legal: list[int]) -> None:
        self.view, self.points, self.dried = view, points, dried
        self.obvious = max(legal, key=lambda hanging: points[hanging])

    def verdict(self, hanging: int, best: int, loss: float) -> Verdict:
        if hanging == best:
            return self._praise(best)
        if loss < CLOSE[unit_of(self.view)]:
            return Verdict.AS_GOOD
        if self.points[hanging] < self.points[best] - TIE:
            return Verdict.FEWER_TODAY
        return {
            Verdict.SAVES_FUTON: Verdict.SPENDS_FUTON,
            Verdict.SAVES_LOADS: Verdict.SPENDS_LOADS,
            Verdict.CLEARS_THE_BASKET: Verdict.LETS_IT_PILE_UP,
        }.get(self._edge(best, hanging), Verdict.WINS_LESS if self.view.players > 1 else Verdict.LETS_IT_PILE_UP)

    def _praise(self, best: int) -> Verdict:
        if self.points[best] >= self.points[self.obvious] - TIE:
            return Verdict.MOST_TODAY
        return self._edge(best, self.obvious)

    def _edge(self, best: int, other: int) -> Verdict:
        """What the best hanging has over another that expects as much today, or more."""
        view = self.view
        order = view.turn_order()
        wanted = sum(min(view.piles[seat], LOADS.max()) for seat in order[order.index(view.turn) + 1 :])
        if LOADS[best] > LOADS[other] and view.room_on_line() - LOADS[best] < min(wanted, view.rules.most_loads + 1):
            return Verdict.CROWDS_THE_LINE
        if view.day < view.rules.days:
            if HANGINGS[other].futon and not HANGINGS[best].futon:
                return Verdict.SAVES_FUTON
            if self.dried[best] < self.dried[other] and (view.players == 1 or LOADS[best] < LOADS[other]):
                return Verdict.SAVES_LOADS
        if view.players == 1:
            return Verdict.CLEARS_THE_BASKET
        return Verdict.GUARDS_THE_LEAD if view.leaders() == (view.turn,) else Verdict.SEEKS_THE_LEAD


def _predictions(valuation: Valuation, seed: int) -> list[Advice]:
    view = valuation.view

    def likeness(step: Step) -> object:
        return (KINDS[step.card], step.position) if isinstance(step, Predict) else None

    # Cards of one kind do the same, so one stands for all.
    choices = {likeness(step): choice_of(step) for step in view.legal}
    values, points = valuation.imagine(list(choices.values()), seed, HINT_EFFORT)
    if view.players == 1:
        values = points + [valuation.reckon_best(choice) for choice in choices.values()]
    worth = dict(zip(choices, zip(values.tolist(), points.tolist(), strict=True), strict=True))
    before, advice = valuation.chances(), []
    for step in sorted(view.legal, key=lambda step: worth[likeness(step)], reverse=True):
        after, value = valuation.chances(choice_of(step)), worth[likeness(step)][0]
        reason = PredictReason(
            night_before=_chance(before, _NIGHT_DRY),
            daytime_before=_chance(before, _DAYTIME_DRY),
            night=_chance(after, _NIGHT_DRY),
            daytime=_chance(after, _DAYTIME_DRY),
            better_kept=worth[None][0] >= (value if likeness(step) else float(values.max())),
            rivals=view.players > 1,
        )
        advice.append(Advice(step, value, None, reason))
    return advice
