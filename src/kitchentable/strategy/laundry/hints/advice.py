"""Every legal step with its value, its chance of drying and a reason."""

import numpy as np
from numpy.typing import NDArray

from kitchentable.core.game import Step
from kitchentable.core.notation import PASS
from kitchentable.games.laundry.odds import Odds, count_kinds, of_drying, today_of, ways_of_day
from kitchentable.games.laundry.state import Phase, View
from kitchentable.games.laundry.steps import Hang, Predict
from kitchentable.strategy.compiling.layouts import Floats
from kitchentable.strategy.interface import Advice, Hint
from kitchentable.strategy.laundry import arrays
from kitchentable.strategy.laundry.arrays import DAYTIMES, DRIED, FUTON_DRY, HANGINGS, LOADS, OUTCOMES, TIE
from kitchentable.strategy.laundry.hints.reasons import HangReason, PredictReason, Verdict
from kitchentable.strategy.laundry.hints.values import Valuation, unit_of
from kitchentable.strategy.laundry.packing import choice_of, packed_rules

# Values this close are as good as each other: in points, and in chance of winning.
CLOSE = {"score": 0.005, "chance": 0.002}

# Values that differ only in later digits are ranked as equals, alike on any processor.
DIGITS = 9

_FUTON_DRY = np.arange(OUTCOMES) % DAYTIMES == FUTON_DRY


def hint(view: View, exact: bool) -> Hint:
    advise = _predictions if view.phase is Phase.PREDICTION else _hangings
    return Hint(view.turn, exact, unit_of(view), tuple(advise(view, _ranked(view, Valuation(view, exact)))))


def _ranked(view: View, valuation: Valuation) -> dict[Step, float]:
    """The expert's choice comes first. It may give up a sliver of the win for points, which then goes unshown."""
    best = valuation.best
    values = {step: min(valuation.value(step), valuation.value(best)) for step in view.legal}

    def rank(step: Step) -> tuple[object, ...]:
        loads = step.loads if isinstance(step, Hang) else 0
        return step != best, -round(values[step], DIGITS), -round(valuation.merit(step), DIGITS), loads

    return {step: values[step] for step in sorted(values, key=rank)}


def _odds(view: View, step: Step | None = None) -> Odds:
    odds = of_drying(view, step if isinstance(step, Predict) else None)
    assert odds
    return odds


def _chance(chances: Floats, outcomes: NDArray[np.bool_]) -> float:
    """Rounded, so that a certainty is exactly 1."""
    return round(float(chances[outcomes].sum()), 12)


def _hangings(view: View, values: dict[Step, float]) -> list[Advice]:
    odds = _odds(view)
    chances = arrays.by_outcome(ways_of_day(today_of(view), count_kinds(view.unseen))).sum(axis=1)
    ranked = [(choice_of(step), value) for step, value in values.items()]
    points = packed_rules(view.rules, view.players).gains @ chances
    judge = _Judge(view, points.round(DIGITS), (DRIED @ chances).round(DIGITS), [hanging for hanging, _ in ranked])
    advice = []
    for hanging, value in ranked:
        hang = HANGINGS[hanging]
        all_dry = (DRIED[hanging] == hang.loads) & (_FUTON_DRY | (not hang.futon))
        reason = HangReason(
            night=odds.night,
            daytime=odds.daytime,
            futon=odds.futon,
            points=float(points[hanging]),
            running_out=_chance(chances, DRIED[hanging] < view.must_dry(view.turn)),
            verdict=judge.verdict(hanging, ranked[0][0], ranked[0][1] - value),
        )
        advice.append(Advice(hang, value, _chance(chances, all_dry) if hang.loads or hang.futon else None, reason))
    return advice


class _Judge:
    """Gives each hanging its verdict, from today's expected points and dry loads."""

    def __init__(self, view: View, points: Floats, dried: Floats, legal: list[int]) -> None:
        self.view, self.points, self.dried = view, points, dried
        self.obvious = max(legal, key=lambda hanging: (points[hanging], -LOADS[hanging]))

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


def _predictions(view: View, values: dict[Step, float]) -> list[Advice]:
    before, best, advice = _odds(view), next(iter(values)), []
    for step, value in values.items():
        after = _odds(view, step)
        reason = PredictReason(
            night_before=before.night,
            daytime_before=before.daytime,
            night=after.night,
            daytime=after.daytime,
            better_kept=best == PASS if step in (best, PASS) else round(values[PASS] - value, DIGITS) >= 0,
            rivals=view.players > 1,
        )
        advice.append(Advice(step, value, None, reason))
    return advice
