"""What a game's board gives the table's page, and what it is given."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, Protocol, TypeVar

from markupsafe import Markup

from kitchentable.core.game import Chance, Event, Seat, Step
from kitchentable.present.words import Words
from kitchentable.screens.addresses import Addresses
from kitchentable.screens.templating import render

View = TypeVar("View")
Sound = Literal["", "card", "die", "good", "bad", "step", "coin", "win"]


@dataclass(frozen=True, kw_only=True)
class Scene(Generic[View]):
    """One position, as one device may see it."""

    package: str
    view: View
    words: Words
    addresses: Addresses
    names: tuple[str, ...]
    mine: frozenset[Seat] = frozenset()
    bots: frozenset[Seat] = frozenset()
    turn: Seat | None = None
    # What this device may send now: nothing during the reveal, and chance's steps for a companion table's host.
    legal: tuple[Step, ...] = ()
    # The pending draw, at a companion table only.
    chance: Chance | None = None
    # From the start of the game up to this position, without other seats' secrets.
    events: Sequence[Event] = ()
    over: bool = False
    winners: tuple[Seat, ...] = ()
    scores: tuple[int, ...] = ()
    companion: bool = False
    coach: bool = False
    nocturnal: bool = False
    switches: frozenset[str] = frozenset()
    revealing: bool = False
    # False when only the frames' sentences are wanted.
    drawn: bool = True

    def render(self, template: str, /, **context: object) -> Markup:
        if not self.drawn:
            return Markup()
        return render(template, self.words, self.addresses, **{"scene": self, "view": self.view, **context})


@dataclass(frozen=True)
class Frame:
    """One beat of the reveal: the whole board (None leaves it as it is), and the sentence that goes with it."""

    html: Markup | None
    sentence: str = ""
    ms: int = 600
    sound: Sound = ""


class Board(Protocol[View]):
    def table(self, scene: Scene[View]) -> Markup:
        """The position at rest."""

    def frames(self, before: Scene[View], events: Sequence[Event], after: Scene[View]) -> Iterable[Frame]:
        """The reveal of one step."""

    def ending(self, scene: Scene[View]) -> Markup:
        """Shown instead of the table once the game is over."""
