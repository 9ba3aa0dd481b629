"""Action cards as they lie at each place, and effects as pictures with numbers."""

from dataclasses import dataclass
from typing import Literal

from kitchentable.core.game import Seat
from kitchentable.games.newyear.counters import Counter
from kitchentable.games.newyear.pack import PLACES, Action, Effect, Place
from kitchentable.games.newyear.state import View
from kitchentable.games.newyear.steps import Go
from kitchentable.present.newyear import wording
from kitchentable.present.words import Words

_UNWELCOME = ("broken", "unchecked")


@dataclass(frozen=True)
class Token:
    counter: Counter
    amount: str
    tone: Literal["cost", "gain"]


@dataclass(frozen=True)
class Card:
    action: Action
    step: Go
    # Why it cannot be played now; empty if it can.
    obstacle: str


def tokens(effect: Effect) -> list[Token]:
    """A shift shows where things end up, since that is what the team cares about."""
    taken = (*effect.pay.items(), *effect.lose.items())
    added = (*([(effect.shift.to, effect.shift.count)] if effect.shift else ()), *effect.gain.items())
    return [
        *(Token(counter, wording.signed(-n), "cost") for counter, n in taken),
        *(Token(counter, wording.signed(n), "cost" if counter in _UNWELCOME else "gain") for counter, n in added),
    ]


def hands(view: View, seat: Seat, words: Words) -> dict[Place, list[Card]]:
    laid: dict[Place, list[Card]] = {place: [] for place in PLACES}
    for (place, name), action in view.rules.pack.action_at.items():
        if place in view.closed:
            obstacle = wording.closed_text(place, words)
        else:
            obstacle = "" if view.has(seat, action.needs) else wording.needs_text(action.needs, words)
        laid[place].append(Card(action, Go(place, name), obstacle))
    return laid
