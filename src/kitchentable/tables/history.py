"""The steps of a table's game as they now stand, with cheap access to every position on the way."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from kitchentable.core.chance import ChanceSource
from kitchentable.core.game import AnyGame, Chance, Choice, Event, Step

# Keeping every state would cost ten times the memory; from the nearest kept one, any other is a moment away.
_STATE_KEPT_EVERY = 16
# Enough for a move with all that follows from it, which everybody at the table is about to be shown.
_TRANSITIONS_KEPT = 8


class Transition(NamedTuple):
    """One step, between two states. Neither the states nor the events have had their secrets taken out."""

    step: Step
    before: Any
    events: tuple[Event, ...]
    after: Any


class History:
    def __init__(self, game: AnyGame, start: Any) -> None:
        self._game = game
        self._kept = [start]
        self._latest: deque[Transition] = deque(maxlen=_TRANSITIONS_KEPT)
        self.state = start
        self.steps: list[Step] = []
        self.events: list[tuple[Event, ...]] = []
        self.event_counts = [0]  # in all, after each number of steps

    def extend(self, transitions: Iterable[Transition]) -> None:
        for transition in transitions:
            self.state = transition.after
            self._latest.append(transition)
            self.steps.append(transition.step)
            self.events.append(transition.events)
            self.event_counts.append(self.event_counts[-1] + len(transition.events))
            if len(self.steps) % _STATE_KEPT_EVERY == 0:
                self._kept.append(transition.after)

    def cut(self, kept: int) -> None:
        self.state = self.state_at(kept)
        self._latest.clear()
        # New lists, so that whoever is in the middle of reading the old ones can finish.
        self.events, self.event_counts = self.events[:kept], self.event_counts[: kept + 1]
        del self.steps[kept:], self._kept[kept // _STATE_KEPT_EVERY + 1 :]

    def state_at(self, count: int) -> Any:
        """The state after that many steps."""
        if count == len(self.steps):
            return self.state
        nearest = count // _STATE_KEPT_EVERY
        state = self._kept[nearest]
        for step in self.steps[nearest * _STATE_KEPT_EVERY : count]:
            state, _ = self._game.apply(state, step)
        return state

    def transitions(self, start: int = 0) -> Iterator[Transition]:
        skipped = len(self._latest) - (len(self.steps) - start)
        if skipped >= 0:
            return iter(list(self._latest)[skipped:])
        return take(self._game, self.state_at(start), self.steps[start:])


def take(game: AnyGame, state: Any, steps: Iterable[Step]) -> Iterator[Transition]:
    for step in steps:
        after, events = game.apply(state, step)
        yield Transition(step, state, events, after)
        state = after


def play_on(game: AnyGame, state: Any, chance: ChanceSource | None, first: Step | None = None) -> list[Transition]:
    """Takes `first`, then every step that nobody has to think about: chance's, and a seat's only possible one."""
    transitions = []
    step = _automatic(game, state, chance) if first is None else first
    while step is not None:
        after, events = game.apply(state, step)
        transitions.append(Transition(step, state, events, after))
        state = after
        step = _automatic(game, state, chance)
    return transitions


def _automatic(game: AnyGame, state: Any, chance: ChanceSource | None) -> Step | None:
    pending = game.pending(state)
    if isinstance(pending, Chance) and chance is not None:
        return chance.draw(pending)
    if isinstance(pending, Choice) and len(pending.steps) == 1:
        return pending.steps[0]
    return None


def written(transitions: Iterable[Transition]) -> tuple[str, ...]:
    return tuple([str(transition.step) for transition in transitions])
