"""What is stored about a table: its setup, and the entries of its log. These shapes are kept for ever."""

import datetime

import msgspec
from msgspec import Struct

HOST = 0


class Setup(Struct, frozen=True, omit_defaults=True):
    """Chance's steps come from the seed, from the host at a companion table, or else from the system."""

    players: int
    seed: int | None = None
    companion: bool = False
    daily: datetime.date | None = None


class Occupant(Struct, frozen=True, omit_defaults=True):
    """Who has a seat. A party is the people round one device; with a bot as well, the bot is minding their seat."""

    name: str = ""
    bot: str | None = None
    party: int | None = None

    @property
    def open(self) -> bool:
        return self.bot is None and self.party is None

    @property
    def stood_in(self) -> bool:
        return self.bot is not None and self.party is not None


class _Entry(Struct, frozen=True, omit_defaults=True, tag_field="kind", tag=str.lower):
    pass


class Seated(_Entry, frozen=True):
    """Everybody's place from now on, and the steps that followed if that began the game.

    `keys` gives the party of each token, by the token's hash.
    """

    seats: tuple[Occupant, ...]
    keys: dict[str, int]
    steps: tuple[str, ...] = ()


class Moved(_Entry, frozen=True):
    """The first step was chosen, by `party` or else by a bot; the others followed from it."""

    steps: tuple[str, ...]
    party: int | None = None


class Undone(_Entry, frozen=True):
    kept: int


class Hinted(_Entry, frozen=True):
    seat: int


class Rematched(_Entry, frozen=True):
    table: str


Entry = Seated | Moved | Undone | Hinted | Rematched
_decoder: msgspec.json.Decoder[Entry] = msgspec.json.Decoder(Entry)
decode_entry = _decoder.decode


class Outcome(Struct, frozen=True):
    scores: tuple[int, ...]
    winners: tuple[int, ...]


def stored(value: object) -> str:
    return msgspec.json.encode(value).decode()
