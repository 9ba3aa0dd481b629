"""What a row or an event card does to the counters: pay, lose, shift, gain, in that order."""

from collections.abc import Sequence

from msgspec.structs import replace

from kitchentable.core.game import Event, Seat
from kitchentable.games.newyear.counters import OWN, SCORING, Counter
from kitchentable.games.newyear.events import Changed, Shifted
from kitchentable.games.newyear.pack import Effect, EventCard
from kitchentable.games.newyear.state import State


def apply_effect(state: State, effect: Effect, events: list[Event], touched: Sequence[Seat] = ()) -> State:
    """The effect is the doing of the seat whose turn it is. Own counters are lost and gained by all the `touched`."""
    doer = state.turn

    def reached_by(counter: Counter) -> Sequence[Seat]:
        return touched if touched and counter in OWN else (doer,)

    for counter, amount in effect.pay.items():
        events.append(Changed(doer, "paid", counter, amount))
        state = _change(state, doer, counter, -amount, scores=True)
    for counter, amount in effect.lose.items():
        for seat in reached_by(counter):
            if lost := min(amount, state.count(seat, counter)):
                events.append(Changed(seat, "lost", counter, lost))
                state = _change(state, seat, counter, -lost, scores=False)
    if (shift := effect.shift) and (moved := min(shift.count, state.count(doer, shift.source))):
        events.append(Shifted(doer, shift.source, shift.to, moved))
        state = _change(state, doer, shift.source, -moved, scores=False)
        state = _change(state, doer, shift.to, moved, scores=True)
    for counter, amount in effect.gain.items():
        for seat in reached_by(counter):
            events.append(Changed(seat, "gained", counter, amount))
            state = _change(state, seat, counter, amount, scores=True)
    return state


def apply_event(state: State, card: EventCard, events: list[Event]) -> State:
    touched = range(state.players) if card.everyone else (state.turn,)
    return replace(
        apply_effect(state, card, events, touched),
        bonuses=tuple(bonus + card.bonus * (seat in touched) for seat, bonus in enumerate(state.bonuses)),
        skipping=tuple(skips or (card.skip and seat in touched) for seat, skips in enumerate(state.skipping)),
        closed=(*state.closed, card.closes) if card.closes and card.closes not in state.closed else state.closed,
    )


def _change(state: State, seat: Seat, counter: Counter, by: int, *, scores: bool) -> State:
    total: dict[str, int] = {counter: state.count(seat, counter) + by}
    if scores and counter in SCORING:
        state = replace(state, scores=(*state.scores[:seat], state.scores[seat] + by, *state.scores[seat + 1 :]))
    if counter not in OWN:
        return replace(state, team=replace(state.team, **total))
    pooled = counter == "coins" and state.rules.shared_purse
    held = tuple(replace(own, **total) if pooled or owner == seat else own for owner, own in enumerate(state.held))
    return replace(state, held=held)
