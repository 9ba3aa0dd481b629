"""The rules that a table may choose, and the calendar that it may not."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from kitchentable.core.shapes import shaped
from kitchentable.games.newyear.checks import built_in_pack, checked_pack
from kitchentable.games.newyear.pack import Pack, Row

SLOTS = 18
EVENT_FACE = 6
TimeOfDay = Literal["morning", "afternoon", "evening"]
TIMES_OF_DAY: tuple[TimeOfDay, ...] = ("morning", "afternoon", "evening")


class Rules(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    difficulty: Literal["relaxed", "standard", "hard"] = "standard"
    shared_purse: bool = False
    share_gifts: bool = False
    return_events: bool = False
    refuse_any_roll: bool = False
    pack: Pack

    def starting_coins(self, players: int) -> int:
        """What each player can spend at the start: their own coins, or the pool."""
        each: int = getattr(self.pack.coins, self.difficulty)[players - 1]
        return each * players if self.shared_purse else each

    def offers(self, row: Row) -> bool:
        """Whether a player who can afford the row may accept or decline it. Otherwise it simply happens."""
        return row.has_price or (self.refuse_any_roll and row.does_something)


def make_rules(given: Mapping[str, object]) -> Rules:
    """`pack` is a table as in a record, or a Pack that has been read and checked."""
    pack = given["pack"] if "pack" in given else built_in_pack()
    if not isinstance(pack, Pack):
        pack = checked_pack(pack, "rules.pack")
    return shaped({**given, "pack": pack}, Rules, "rules")


def date_of(slot: int) -> int:
    """The day of December."""
    return 26 + (slot - 1) // len(TIMES_OF_DAY)


def time_of(slot: int) -> TimeOfDay:
    return TIMES_OF_DAY[(slot - 1) % len(TIMES_OF_DAY)]
