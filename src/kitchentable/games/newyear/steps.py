"""The steps of the game, and their notation."""

from kitchentable.core.errors import NotAStep, quoted
from kitchentable.core.game import MOST_PLAYERS, Seat, Step
from kitchentable.core.notation import DIE, PASS, tidy
from kitchentable.core.shapes import unknown
from kitchentable.games.newyear.pack import PLACES, Place


class DrawEvent(Step, frozen=True):
    card: str

    def __str__(self) -> str:
        return f"event {self.card}"


class Go(Step, frozen=True):
    place: Place
    action: str

    def __str__(self) -> str:
        return f"go {self.place} {self.action}"


class Rest(Step, frozen=True):
    def __str__(self) -> str:
        return "rest"


class Answer(Step, frozen=True):
    accept: bool

    def __str__(self) -> str:
        return "accept" if self.accept else "decline"


class Decorate(Step, frozen=True):
    roller: Seat

    def __str__(self) -> str:
        return f"decorate {self.roller}"


REST = Rest()
ACCEPT, DECLINE = Answer(True), Answer(False)
CALLS = tuple(Decorate(seat) for seat in range(MOST_PLAYERS))
_BY_TEXT = {str(step): step for step in (*DIE, PASS, REST, ACCEPT, DECLINE, *CALLS)}


def parse(text: str) -> Step:
    """Whether an action or event exists is for the pack to say, when the step is taken."""
    tidied = tidy(text)
    match tidied.split():
        case ["go", where, action]:
            for place in PLACES:
                if place == where:
                    return Go(place, action)
            raise NotAStep("{place}: {cause}", place=quoted(text), cause=unknown(where, PLACES))
        case ["event", card]:
            return DrawEvent(card)
        case _ if tidied in _BY_TEXT:
            return _BY_TEXT[tidied]
        case _:
            raise NotAStep(
                "{text} is not a step. Steps look like: {examples}.",
                text=quoted(text),
                examples="go mall buy-gift, rest, accept, decline, decorate 0, pass, die 6, event blizzard",
            )
