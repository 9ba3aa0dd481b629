"""The expert's judgement of the referee's positions: its own choice, hints, and the value of any position."""

from statistics import fmean

from kitchentable.core.game import Chance, Step
from kitchentable.core.notation import Pass
from kitchentable.games.newyear.referee import NEW_YEAR
from kitchentable.games.newyear.state import Phase, State, View
from kitchentable.games.newyear.steps import ACCEPT, Decorate, Go
from kitchentable.strategy.compiled import jit
from kitchentable.strategy.interface import Advice, Expectation, Hint
from kitchentable.strategy.newyear.arrays import packed
from kitchentable.strategy.newyear.expert import best_step, chance_if_decorated, chance_of_hand, is_foregone
from kitchentable.strategy.newyear.features import look_ahead
from kitchentable.strategy.newyear.layout import (
    ACTION_ROLL,
    DECORATED,
    EVENT_ROLL,
    NOBODY,
    NOTES,
    REST,
    Deck,
    Network,
    Notes,
    Position,
    blank,
)
from kitchentable.strategy.newyear.learning import network_for
from kitchentable.strategy.newyear.normal import normal_step
from kitchentable.strategy.newyear.reasons import reason_for
from kitchentable.strategy.newyear.twin import pick_up


class Judge:
    """For one set of rules and number of players."""

    def __init__(self, state: State) -> None:
        self._packed = packed(state.rules, state.players)
        self._net = network_for(state.rules, state.players)
        self._notes = blank(NOTES)

    def choice(self, state: State) -> Step:
        deck, now = self._packed.deck, self._packed.position(state)
        step, chance = _appraise(deck, now, self._notes, self._net)
        if is_foregone(self._notes, chance):
            step = normal_step(deck, now, self._notes)
        return self._packed.step(now.phase, step)

    def value(self, state: State) -> float:
        if state.phase in (Phase.WON, Phase.LOST):
            return float(state.phase is Phase.WON)
        if state.phase in (Phase.EVENT_CARD, Phase.DECORATE_ROLL):
            draw = NEW_YEAR.pending(state)
            assert isinstance(draw, Chance)
            return fmean(self.value(NEW_YEAR.apply(state, step)[0]) for step in draw.steps)
        return _appraise(self._packed.deck, self._packed.position(state), self._notes, self._net)[1]

    def values(self, view: View) -> dict[Step, float]:
        best, notes = self.value(view), self._notes
        values: dict[Step, float] = {}
        for step in view.legal:
            match step:
                case Go():
                    values[step] = float(notes.move_value[self._packed.move_numbers[step]])
                case Decorate():
                    values[step] = float(notes.move_value[step.roller])
                case Pass():
                    # The network has only met teams that call at once, so it may flatter one that waits.
                    values[step] = min(best, Judge(view).value(NEW_YEAR.apply(view, step)[0]))
                case _:
                    values[step] = float(notes.accepted if step == ACCEPT else notes.standing)
        return values


def expert_choice(view: View) -> Step:
    return Judge(view).choice(view)


def expect(view: View) -> Expectation:
    if view.phase in (Phase.WON, Phase.LOST):
        return Expectation(float(view.phase is Phase.WON), exact=True, unit="chance")
    return Expectation(Judge(view).value(view), exact=False, unit="chance")


def hint(view: View) -> Hint:
    judge = Judge(view)
    values, chosen = judge.values(view), judge.choice(view)
    ranked = sorted(view.legal, key=lambda step: (-values[step], step != chosen))
    advice = tuple(Advice(step, values[step], *reason_for(view, step)) for step in ranked)
    return Hint(view.turn, exact=False, unit="chance", advice=advice)


@jit(_nrt=False)
def _appraise(deck: Deck, now: Position, notes: Notes, net: Network) -> tuple[int, float]:
    """The best step, if a seat is to choose, and the team's chance."""
    if now.phase != EVENT_ROLL:
        step, chance = best_step(deck, now, notes, net)
        return step, notes.move_value[now.move] if now.phase == ACTION_ROLL else chance
    next_seat = now.seat
    if now.roller != NOBODY:
        for offset in range(deck.players):
            roller = (now.roller + offset) % deck.players
            if not now.skip[roller]:
                return REST, chance_if_decorated(deck, now, notes, net, roller)
        next_seat = deck.players
    look_ahead(deck, now, notes, now.seat, next_seat, now.counters[0, DECORATED])
    pick_up(deck, now, now.seat)
    return REST, chance_of_hand(deck, now, notes, net)
