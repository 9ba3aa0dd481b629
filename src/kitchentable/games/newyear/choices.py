"""Where a player may go, and why not."""

from kitchentable.core.errors import IllegalStep, quoted
from kitchentable.core.game import Seat, Step
from kitchentable.games.newyear.state import State
from kitchentable.games.newyear.steps import REST, Go


def outings(state: State) -> tuple[Step, ...]:
    possible = [
        Go(place, name)
        for (place, name), action in state.rules.pack.action_at.items()
        if place not in state.closed and (not action.needs or state.has(state.turn, action.needs))
    ]
    return (*possible, REST)


def why_not_go(state: State, seat: Seat, go: Go) -> IllegalStep | None:
    action = state.rules.pack.action_at.get((go.place, go.action))
    if action is None:
        return IllegalStep("There is no action {action} at {place}.", action=quoted(go.action), place=quoted(go.place))
    if go.place in state.closed:
        return IllegalStep("{place} is closed until the end of this slot.", place=quoted(go.place))
    for counter, amount in action.needs.items():
        if state.count(seat, counter) < amount:
            return IllegalStep(
                "{action} needs {counter} to be at least {amount}.",
                action=quoted(go.action),
                counter=quoted(counter),
                amount=amount,
            )
    return None
