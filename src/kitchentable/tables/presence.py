"""What a host knows about a table besides its log, and what people may do about those who are away."""

from typing import Literal, NamedTuple

from msgspec import Struct

from kitchentable.core.game import Chance
from kitchentable.tables.entries import HOST
from kitchentable.tables.table import Table
from kitchentable.tables.visitors import Visitor

Reaction = Literal["thumbs-up", "laugh", "wow", "sad", "think", "heart"]
Thinking = Literal["thinking", "preparing"] | None


class Signal(Struct, frozen=True):
    """A player's reaction, or the thing on the board that they point at."""

    seat: int
    reaction: str | None = None
    point: str | None = None


class Presence(NamedTuple):
    """Who is connected, and whether a bot is taking its time."""

    parties: frozenset[int] = frozenset()
    spectators: int = 0
    thinking: Thinking = None

    def seats(self, table: Table) -> frozenset[int]:
        return frozenset(number for number, seat in enumerate(table.seats) if seat.party in self.parties)

    def can_fill(self, table: Table, visitor: Visitor) -> bool:
        """A host who has gone should not leave the guests waiting for ever."""
        party = table.party_of(visitor)
        return not table.started and party is not None and (party == HOST or HOST not in self.parties)

    def can_hand_over(self, table: Table, visitor: Visitor, seat: int) -> bool:
        party, owner = table.party_of(visitor), table.seats[seat].party
        if party is None or owner is None or table.seats[seat].bot is not None or table.over:
            return False
        return owner == party or owner not in self.parties

    def can_vouch(self, table: Table, visitor: Visitor, seat: int) -> bool:
        """Whether they may let an absent friend back in from a new device. They could use the code themselves."""
        party, owner = table.party_of(visitor), table.seats[seat].party
        if party is None or owner in (None, party) or owner in self.parties:
            return False
        hidden = table.game.keeping_secrets(table.state)
        return table.started and not table.over and not hidden and not isinstance(table.pending, Chance)
