"""A table in memory: the sum of its stored log, and what each visitor may do there."""

import asyncio
from collections.abc import Sequence
from typing import Any, Literal

import msgspec

from kitchentable.core.chance import ChanceSource, SecureChance, SeededChance
from kitchentable.core.game import Chance, Choice, Event, Over, Pending, Step
from kitchentable.core.records import FORMAT, Record
from kitchentable.tables.audience import Audience
from kitchentable.tables.entries import HOST, Entry, Hinted, Moved, Rematched, Seat, Seated, Setup, Undone
from kitchentable.tables.errors import Forbidden
from kitchentable.tables.line import Frame, Line, take
from kitchentable.tables.rulesets import Ruleset
from kitchentable.tables.visitors import Visitor


class Table:
    def __init__(self, table_id: str, ruleset: Ruleset, setup: Setup, created: int) -> None:
        self.id, self.ruleset, self.setup, self.created = table_id, ruleset, setup, created
        self.edition, self.game, self.rules = ruleset.edition, ruleset.edition.game, ruleset.rules
        self.players, self.seed, self.companion, self.daily = setup.players, setup.seed, setup.companion, setup.daily
        self.seeded = setup.seed is not None

        self.seq = 0
        self.line = Line(self.game, self.game.start(self.players, self.rules))
        self.pending: Pending = self.game.pending(self.line.state)
        self.seats: tuple[Seat, ...] = ()
        self.keys: dict[str, int] = {}
        self.started = False
        self.hints = [0] * self.players
        self.hinted_here = False
        self.rematch: str | None = None
        self.rearrangements = 0
        self._lengths = [0]  # of the line, at each seq
        self._undoable: list[int] = []  # where each of the last party's moves began, back to the last reveal
        self._last_party: int | None = None

        # The rest is not stored.
        self.lock = asyncio.Lock()
        self.audience = Audience()
        self.thinking: Literal["thinking", "preparing"] | None = None
        self.last_look: tuple[Visitor, float] | None = None
        self.deleted = False

    def apply(self, entry: Entry, frames: Sequence[Frame] | None = None) -> None:
        """Adds a stored entry. `frames` are its steps, if they have been worked out already."""
        if frames is None and isinstance(entry, Moved | Seated):
            frames = list(take(self.game, self.state, map(self.game.parse, entry.steps)))
        match entry:
            case Moved():
                self._note_for_undo(entry.party, frames or ())
                self.hinted_here = False
            case Seated():
                self.seats, self.keys = entry.seats, entry.keys
                self.started = not any(seat.open for seat in self.seats)
                self.rearrangements += 1
            case Undone():
                self.line.cut(entry.kept)
                self._undoable = [start for start in self._undoable if start < entry.kept]
                self.hinted_here = False
                self.rearrangements += 1
            case Hinted():
                self.hints[entry.seat] += 1
                self.hinted_here = True
                # A hint is something seen, by a player who has acted on the last move.
                if self.seats[entry.seat].party != self._last_party:
                    self._undoable.clear()
            case Rematched():
                self.rematch = entry.table
                self._undoable.clear()
        self.line.extend(frames or ())
        self.pending = self.game.pending(self.state)
        self._lengths.append(len(self.line.steps))
        self.seq += 1

    def _note_for_undo(self, party: int | None, frames: Sequence[Frame]) -> None:
        if party != self._last_party:
            self._undoable.clear()
        self._last_party = party
        # At a companion table the real cards cannot be drawn again, so undo can only correct a slip of the finger.
        if party is None or (not self.companion and self._reveals(frames)):
            self._undoable.clear()
        else:
            self._undoable.append(len(self.line.steps))

    def _reveals(self, frames: Sequence[Frame]) -> bool:
        """The end counts, since it lays all hands open; and so does a card of one's own that others have seen."""
        if self.shared and any(event.reveals for event in frames[0].events):
            return True
        return any(not isinstance(self.game.pending(frame.after), Choice) for frame in frames)

    @property
    def state(self) -> Any:
        return self.line.state

    @property
    def chance(self) -> ChanceSource | None:
        if self.companion:
            return None
        return SecureChance() if self.seed is None else SeededChance(self.seed)

    @property
    def over(self) -> bool:
        return isinstance(self.pending, Over)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.pending.winners if isinstance(self.pending, Over) else ()

    @property
    def scores(self) -> tuple[int, ...]:
        return self.game.scores(self.state)

    @property
    def next(self) -> int | Literal["chance"] | None:
        if not self.started or isinstance(self.pending, Over):
            return None
        return self.pending.seat if isinstance(self.pending, Choice) else "chance"

    @property
    def bot_to_move(self) -> str | None:
        return self.seats[self.pending.seat].bot if self.started and isinstance(self.pending, Choice) else None

    @property
    def connected(self) -> frozenset[int]:
        return frozenset(n for n, seat in enumerate(self.seats) if seat.party in self.audience.parties)

    @property
    def spectators(self) -> int:
        return self.audience.spectators

    @property
    def shared(self) -> bool:
        return not self.started or len(set(self.keys.values())) > 1

    def may_solve_for(self, visitor: Visitor) -> bool:
        """Solving takes seconds and disk for each set of rules, of which a stranger could ask for millions."""
        return visitor.local or self.ruleset.is_preset

    def party_of(self, visitor: Visitor) -> int | None:
        return self.keys.get(visitor.key or "")

    def is_host(self, visitor: Visitor) -> bool:
        return self.party_of(visitor) == HOST

    def owned(self, visitor: Visitor) -> tuple[int, ...]:
        party = self.party_of(visitor)
        return () if party is None else tuple([n for n, seat in enumerate(self.seats) if seat.party == party])

    def played(self, visitor: Visitor) -> tuple[int, ...]:
        return tuple(n for n in self.owned(visitor) if self.seats[n].bot is None)

    def viewpoint(self, visitor: Visitor) -> int | None:
        """A device that is passed round shows a hand only on that hand's turn."""
        owned = self.owned(visitor)
        if len(owned) == 1:
            return owned[0]
        if isinstance(self.pending, Choice) and self.pending.seat in owned:
            return self.pending.seat
        return None

    def has_turn(self, visitor: Visitor) -> bool:
        party = self.party_of(visitor)
        if party is None or not self.started:
            return False
        if isinstance(self.pending, Choice):
            seat = self.seats[self.pending.seat]
            return seat.party == party and seat.bot is None
        return isinstance(self.pending, Chance) and party == HOST

    def legal(self, visitor: Visitor) -> tuple[Step, ...]:
        if isinstance(self.pending, Over) or not self.has_turn(visitor):
            return ()
        return self.pending.steps if isinstance(self.pending, Choice) else tuple(dict.fromkeys(self.pending.steps))

    def can_undo(self, visitor: Visitor) -> bool:
        return bool(self._undoable) and self.party_of(visitor) == self._last_party

    def undo(self) -> Undone:
        return Undone(self._undoable[-1])

    def can_fill(self, visitor: Visitor) -> bool:
        """A host who has gone should not leave the guests waiting for ever."""
        party = self.party_of(visitor)
        return not self.started and party is not None and (party == HOST or HOST not in self.audience.parties)

    def can_hand_over(self, visitor: Visitor, seat: int) -> bool:
        party, owner = self.party_of(visitor), self.seats[seat].party
        if party is None or owner is None or self.seats[seat].bot is not None or self.over:
            return False
        return owner == party or owner not in self.audience.parties

    def can_vouch(self, visitor: Visitor, seat: int) -> bool:
        """Whether they may let an absent friend back in from a new device. They could use the code themselves."""
        party, owner = self.party_of(visitor), self.seats[seat].party
        if party is None or owner in (None, party) or owner in self.audience.parties:
            return False
        hidden = self.game.keeping_secrets(self.state)
        return self.started and not self.over and not hidden and not isinstance(self.pending, Chance)

    def kept_since(self, seq: int) -> int:
        """How many of the line's steps were already there at `seq`, and have stayed."""
        return min(self._lengths[max(seq, 0) :], default=len(self.line.steps))

    def undone_since(self, seq: int) -> bool:
        return 0 <= seq <= self.seq and self.kept_since(seq) < self._lengths[seq]

    def events_since(self, seq: int, seat: int | None) -> list[Event]:
        seen = self.game.seen
        return [seen(event, seat) for events in self.line.events[self.kept_since(seq) :] for event in events]

    def record(self, visitor: Visitor) -> Record:
        if not self.over and self.game.keeping_secrets(self.state).difference(self.owned(visitor)):
            raise Forbidden("The record shows other players' cards, so it is kept until the game ends.")
        steps = tuple(map(str, self.line.steps))
        rules = msgspec.to_builtins(self.rules)
        return Record(format=FORMAT, game=self.game.name, players=self.players, rules=rules, steps=steps)
