"""Why a step is good or bad, from what its card can bring: facts that a player can check, not the network's opinion."""

from kitchentable.core.game import Seat, Step
from kitchentable.core.notation import DIE, Pass
from kitchentable.games.newyear.events import CouldNotPay
from kitchentable.games.newyear.goal import Good
from kitchentable.games.newyear.options import SLOTS
from kitchentable.games.newyear.referee import NEW_YEAR
from kitchentable.games.newyear.state import Phase, State
from kitchentable.games.newyear.steps import ACCEPT, Answer, Decorate, Go
from kitchentable.strategy.interface import Reason

GOODS: tuple[Good, ...] = ("tree", "gifts", "decorations", "working", "food")


class Helps(Reason, frozen=True):
    """It can bring a good of which `short` are missing. On `too_dear` faces of the die it cannot be paid for."""

    good: Good
    short: int
    too_dear: int


class Earns(Reason, frozen=True):
    """`coins` on average. `costs` is a good still needed that it gives away."""

    coins: float
    costs: Good | None


class TooDear(Reason, frozen=True):
    """The player can pay for none of the rows that bring anything."""


class NotNeeded(Reason, frozen=True):
    """It brings nothing that the checklist lacks."""


class Offer(Reason, frozen=True):
    """The row on offer would bring `good`, give away `costs` and change the purse by `coins`."""

    accept: bool
    good: Good | None
    costs: Good | None
    coins: int


class Rests(Reason, frozen=True):
    pass


class Decorates(Reason, frozen=True):
    finishes: bool


class Waits(Reason, frozen=True):
    """Passing the call. If `others_may_call` is false, decorating is put off, and after the `last_slot` for ever."""

    others_may_call: bool
    last_slot: bool


def reason_for(state: State, step: Step) -> tuple[float | None, Reason]:
    """The chance that the step succeeds, where a roll decides it, and the reason."""
    match step:
        case Go():
            return _outing(state, step)
        case Answer():
            after, _ = NEW_YEAR.apply(state, ACCEPT)
            (gains,) = _gains(state, [after])
            coins = after.held[state.turn].coins - state.held[state.turn].coins
            return None, Offer(step.accept, _first(gains, 1), _first(gains, -1), coins)
        case Decorate():
            return None, Decorates(finishes=not any(_short(state, state.turn, everybody=True).values()))
        case Pass():
            return None, Waits(state.turn + 1 < state.players, state.slot == SLOTS)
        case _:
            return None, Rests()


def _outing(state: State, go: Go) -> tuple[float, Reason]:
    gone, _ = NEW_YEAR.apply(state, go)
    outcomes, too_dear = [], 0
    for die in DIE:
        after, events = NEW_YEAR.apply(gone, die)
        too_dear += any(isinstance(event, CouldNotPay) for event in events)
        outcomes.append(NEW_YEAR.apply(after, ACCEPT)[0] if after.phase is Phase.OFFER else after)
    gains = _gains(state, outcomes)
    faces = {good: sum(gain[good] > 0 for gain in gains) for good in GOODS}
    coins = [after.held[state.turn].coins - state.held[state.turn].coins for after in outcomes]
    earning = sum(change > 0 for change in coins)
    helping = [max(gain.values()) > 0 for gain in gains]
    good = max(GOODS, key=faces.__getitem__)
    if faces[good] and faces[good] >= earning:
        return sum(helping) / len(DIE), Helps(good, _short(state, state.turn)[good], too_dear)
    if earning:
        costs = next(filter(None, (_first(gain, -1) for gain in gains)), None)
        paying = sum(change > 0 or helps for change, helps in zip(coins, helping, strict=True))
        return paying / len(DIE), Earns(sum(max(change, 0) for change in coins) / len(DIE), costs)
    changes = any((after.team, after.held) != (state.team, state.held) for after in outcomes)
    return 0.0, TooDear() if too_dear and not changes else NotNeeded()


def _short(state: State, seat: Seat, everybody: bool = False) -> dict[Good, int]:
    short = dict.fromkeys(GOODS, 0)
    for need in state.checklist():
        if need.what != "decorated" and (everybody or need.seat in (None, seat)):
            short[need.what] += need.short
    return short


def _gains(before: State, outcomes: list[State]) -> list[dict[Good, int]]:
    """Most faces of the die share their outcome with another, or change nothing, so each is counted only once."""
    distinct = {(state.team, state.held): state for state in (before, *outcomes)}
    short = {counters: _short(state, before.turn) for counters, state in distinct.items()}
    was = short[before.team, before.held]
    return [{good: was[good] - short[after.team, after.held][good] for good in GOODS} for after in outcomes]


def _first(gains: dict[Good, int], sign: int) -> Good | None:
    return next((good for good in GOODS if gains[good] * sign > 0), None)
