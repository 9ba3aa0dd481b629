"""One device looking at one table: whose cards it sees, and the scenes that its board is given."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, overload

from kitchentable.core.game import Chance, Choice, Event, Over, Seat
from kitchentable.present.interface import Telling
from kitchentable.present.words import Words
from kitchentable.tables.table import Table
from kitchentable.tables.visitors import Visitor
from kitchentable.web.boards.interface import Frame, Scene, board_of
from kitchentable.web.pages.browser import Preferences
from kitchentable.web.pages.games import notes_of
from kitchentable.web.pages.names import names_of


class SeenEvents(Sequence[Event]):
    """The events of a table's first steps. Worked out only if asked for, since most scenes never look back."""

    def __init__(self, table: Table, steps: int, seat: Seat | None) -> None:
        self._table, self._steps, self._seat = table, steps, seat

    @cached_property
    def _events(self) -> tuple[Event, ...]:
        seen = self._table.game.seen
        return tuple(seen(event, self._seat) for step in self._table.line.events[: self._steps] for event in step)

    @overload
    def __getitem__(self, index: int) -> Event: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Event]: ...
    def __getitem__(self, index: int | slice) -> Event | Sequence[Event]:
        return self._events[index]

    def __iter__(self) -> Iterator[Event]:
        return iter(self._events)

    def __len__(self) -> int:
        return len(self._events)


class Viewer:
    """`shown` is the seat that has asked for its cards, on a device that is passed round."""

    def __init__(
        self, table: Table, visitor: Visitor, words: Words, preferences: Preferences, shown: Seat | None = None
    ) -> None:
        self.table = table
        self.visitor = visitor
        self.words = words
        self.preferences = preferences
        self.shown = shown
        self.board = board_of(table.edition.package)
        self.notes = notes_of(table.edition)
        self.names = names_of(table.seats, words)
        self.owned = frozenset(table.owned(visitor))
        self.played = frozenset(table.played(visitor))
        self.steps = len(table.line.steps)
        self.turn = table.pending.seat if table.started and isinstance(table.pending, Choice) else None

    @property
    def telling(self) -> Telling:
        return Telling(self.words, self.names, self.table.rules, "nocturnal" in self.preferences.switches)

    @property
    def awaits_hand_over(self) -> bool:
        return self.turn in self.played and self.turn != self.shown and self._guards_cards(self.table.state)

    @property
    def may_move(self) -> bool:
        return bool(self.table.legal(self.visitor)) and not self.awaits_hand_over

    def present(self) -> Scene[Any]:
        """The table as it stands."""
        table = self.table
        asked = self.turn if self.turn in self.played and self.turn == self.shown else None
        scene = self.scene(table.state, self.steps, self._seat_for(table.state) if asked is None else asked)
        return replace(scene, legal=tuple(dict.fromkeys(table.legal(self.visitor)))) if self.may_move else scene

    def past(self, steps: int) -> Scene[Any]:
        state = self.table.line.state_at(steps)
        return replace(self.scene(state, steps, self._seat_for(state)), coach=False)

    def scene(self, state: object, steps: int, seat: Seat | None) -> Scene[Any]:
        table, switches = self.table, self.preferences.switches
        pending = table.game.pending(state)
        package = table.edition.package
        return Scene(
            package=package,
            view=table.game.view(state, seat),
            words=self.words,
            names=self.names,
            mine=self.played,
            bots=frozenset(number for number, taken in enumerate(table.seats) if taken.bot),
            turn=pending.seat if isinstance(pending, Choice) else None,
            chance=pending if table.companion and isinstance(pending, Chance) else None,
            events=SeenEvents(table, steps, seat),
            over=isinstance(pending, Over),
            winners=pending.winners if isinstance(pending, Over) else (),
            scores=table.game.scores(state),
            companion=table.companion,
            coach=bool(self.played) and not table.over and f"coached-{package}" not in switches,
            nocturnal="nocturnal" in switches,
            switches=switches,
        )

    def frames(self, start: int, end: int, *, drawn: bool) -> Iterator[Frame]:
        """The reveal of the steps from `start` up to `end`."""
        for steps, taken in zip(range(start, end), self.table.line.frames(start), strict=False):
            # Cards being dealt are as private as cards in hand.
            seat = None if self._guards_cards(taken.after) else self._seat_for(taken.before)
            before = replace(self.scene(taken.before, steps, seat), revealing=True, drawn=drawn)
            after = replace(self.scene(taken.after, steps + 1, seat), revealing=True, drawn=drawn)
            yield from self.board.frames(before, [self.table.game.seen(e, seat) for e in taken.events], after)

    def sentences(self, start: int, end: int) -> list[str]:
        return [frame.sentence for frame in self.frames(max(start, 0), end, drawn=False) if frame.sentence]

    def _guards_cards(self, state: object) -> bool:
        """Whether several people share this screen while one of them has something to hide."""
        return len(self.owned) > 1 and not self.table.over and bool(self.owned & self.table.game.keeping_secrets(state))

    def _seat_for(self, state: object) -> Seat | None:
        if len(self.owned) == 1:
            return min(self.owned)
        pending = self.table.game.pending(state)
        is_ours = isinstance(pending, Choice) and pending.seat in self.owned and not self._guards_cards(state)
        return pending.seat if isinstance(pending, Choice) and is_ours else None
