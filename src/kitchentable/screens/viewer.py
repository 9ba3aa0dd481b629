"""One device looking at one table: whose cards it sees, and the scenes that its board is given."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import accumulate
from typing import Any

from kitchentable.core.game import Chance, Choice, Event, Over, Seat
from kitchentable.present.interface import Telling
from kitchentable.present.words import Words
from kitchentable.screens.addresses import Addresses, Links
from kitchentable.screens.boards.catalog import BOARDS
from kitchentable.screens.boards.interface import Frame, Scene
from kitchentable.screens.captions import captions_of
from kitchentable.screens.names import names_of
from kitchentable.screens.preferences import Preferences
from kitchentable.tables.history import Transition
from kitchentable.tables.presence import Presence
from kitchentable.tables.table import Table
from kitchentable.tables.visitors import Visitor


class Viewer:
    """`shown` is the seat that has asked for its cards, on a device that is passed round."""

    def __init__(
        self,
        table: Table,
        presence: Presence,
        visitor: Visitor,
        words: Words,
        preferences: Preferences,
        addresses: Addresses,
        links: Links,
        shown: Seat | None = None,
    ) -> None:
        self.table = table
        self.presence = presence
        self.visitor = visitor
        self.words = words
        self.preferences = preferences
        self.addresses = addresses
        self.links = links
        self.shown = shown
        self.board = BOARDS[table.edition.package]
        self.captions = captions_of(table.edition)
        self.names = names_of(table.seats, words)
        self.owned = frozenset(table.owned(visitor))
        self.played = frozenset(table.played(visitor))
        self.steps = len(table.history.steps)
        # A copy, since the table may move on while a long reveal is being drawn.
        self._events = list(table.history.events)
        self._events_before = [0, *accumulate(map(len, self._events))]
        self._seen: dict[Seat | None, tuple[Event, ...]] = {}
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
        state = self.table.history.state_at(steps)
        return replace(self.scene(state, steps, self._seat_for(state)), coach=False)

    def scene(self, state: object, steps: int, seat: Seat | None) -> Scene[Any]:
        table, switches = self.table, self.preferences.switches
        pending = table.game.pending(state)
        package = table.edition.package
        return Scene(
            package=package,
            view=table.game.view(state, seat),
            words=self.words,
            addresses=self.addresses,
            names=self.names,
            mine=self.played,
            bots=frozenset(number for number, taken in enumerate(table.seats) if taken.bot),
            turn=pending.seat if isinstance(pending, Choice) else None,
            chance=pending if table.companion and isinstance(pending, Chance) else None,
            events=self._seen_by(seat)[: self._events_before[steps]],
            over=isinstance(pending, Over),
            winners=pending.winners if isinstance(pending, Over) else (),
            scores=table.game.scores(state),
            companion=table.companion,
            coach=bool(self.played) and not table.over and f"coached-{package}" not in switches,
            nocturnal="nocturnal" in switches,
            switches=switches,
        )

    def taken(self, start: int, end: int) -> list[tuple[int, Transition]]:
        """The steps from `start` up to `end`, each with the number of steps before it."""
        start = max(start, 0)
        return list(zip(range(start, end), self.table.history.transitions(start), strict=False))

    def frames(self, steps: int, taken: Transition, *, drawn: bool) -> Iterable[Frame]:
        """The reveal of one step."""
        # Cards being dealt are as private as cards in hand.
        seat = None if self._guards_cards(taken.after) else self._seat_for(taken.before)
        before = replace(self.scene(taken.before, steps, seat), revealing=True, drawn=drawn)
        after = replace(self.scene(taken.after, steps + 1, seat), revealing=True, drawn=drawn)
        return self.board.frames(before, after.events[len(before.events) :], after)

    def sentences(self, start: int, end: int) -> list[str]:
        frames = (frame for step in self.taken(start, end) for frame in self.frames(*step, drawn=False))
        return [frame.sentence for frame in frames if frame.sentence]

    def _seen_by(self, seat: Seat | None) -> tuple[Event, ...]:
        if seat not in self._seen:
            seen = self.table.game.seen
            self._seen[seat] = tuple([seen(event, seat) for events in self._events for event in events])
        return self._seen[seat]

    def _guards_cards(self, state: object) -> bool:
        """Whether several people share this screen while one of them has something to hide."""
        return len(self.owned) > 1 and not self.table.over and bool(self.owned & self.table.game.keeping_secrets(state))

    def _seat_for(self, state: object) -> Seat | None:
        if len(self.owned) == 1:
            return min(self.owned)
        pending = self.table.game.pending(state)
        is_ours = isinstance(pending, Choice) and pending.seat in self.owned and not self._guards_cards(state)
        return pending.seat if isinstance(pending, Choice) and is_ours else None
