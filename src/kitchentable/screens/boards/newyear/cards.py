"""Action cards as they lie at each place, and effects as pictures with numbers."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from kitchentable.core.game import Event, Seat
from kitchentable.games.newyear.counters import Counter
from kitchentable.games.newyear.events import Changed, Shifted
from kitchentable.games.newyear.pack import PLACES, Action, Effect, Pack, Place
from kitchentable.games.newyear.state import View
from kitchentable.games.newyear.steps import Go
from kitchentable.present.newyear import wording
from kitchentable.present.words import Words, phrase, signed

_NONE_LEFT: dict[Counter, str] = {
    "attic": phrase("Storage is empty."),
    "unchecked": phrase("Every appliance has been checked."),
    "broken": phrase("Nothing is broken."),
}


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


def tokens(effect: Effect, words: Words) -> list[Token]:
    """A shift shows where things end up, since that is what the team cares about."""
    taken = (*effect.pay.items(), *effect.lose.items())
    added = (*([(effect.shift.to, effect.shift.count)] if effect.shift else ()), *effect.gain.items())
    return [*(_token(counter, -n, words) for counter, n in taken), *(_token(counter, n, words) for counter, n in added)]


def tokens_of_changes(changes: Iterable[Event], words: Words) -> Iterator[Token]:
    for change in changes:
        match change:
            case Changed(_, how, counter, amount):
                yield _token(counter, amount if how == "gained" else -amount, words)
            case Shifted(_, _, to, amount):
                yield _token(to, amount, words)


def _token(counter: Counter, by: int, words: Words) -> Token:
    """A plus is kept for good news, so trouble with appliances is spelt out."""
    if by > 0 and counter == "broken":
        return Token(counter, words.say("{count} broken", count=by), "cost")
    if by > 0 and counter == "unchecked":
        return Token(counter, words.say("{count} to check", count=by), "cost")
    return Token(counter, signed(by), "gain" if by > 0 else "cost")


def _obstacle(view: View, seat: Seat, action: Action, words: Words) -> str:
    if view.has(seat, action.needs):
        return ""
    for counter, plainly in _NONE_LEFT.items():
        if counter in action.needs and not view.count(seat, counter):
            return words.say(plainly)
    return wording.needs_text(action.needs, words)


def hands(view: View, seat: Seat, words: Words) -> dict[Place, list[Card]]:
    laid: dict[Place, list[Card]] = {place: [] for place in PLACES}
    for (place, name), action in view.rules.pack.action_at.items():
        obstacle = wording.closed_text(place, words) if place in view.closed else _obstacle(view, seat, action, words)
        laid[place].append(Card(action, Go(place, name), obstacle))
    return laid


def sources(pack: Pack, counter: str, words: Words) -> str:
    """The places at which some card adds to the counter."""
    places = dict.fromkeys(
        place
        for (place, _), action in pack.action_at.items()
        if any(counter in row.gain or (row.shift and row.shift.to == counter) for row in action.rolls)
    )
    return " · ".join(wording.place_name(place, words) for place in places)
