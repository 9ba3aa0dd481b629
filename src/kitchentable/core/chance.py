"""Sources of chance's steps."""

import hashlib
import secrets
from typing import Protocol

from msgspec import Struct

from kitchentable.core.game import Chance, Step


class ChanceSource(Protocol):
    def draw(self, chance: Chance) -> Step: ...


class SeededChance(Struct, frozen=True):
    """A draw depends on the seed and its key alone, so one seed gives the same dice after different choices.

    Stored tables and daily deals rely on these draws: they must never change. The seeds 7 and "7" are the same.
    """

    seed: int | str

    def draw(self, chance: Chance) -> Step:
        name = "/".join(map(str, (self.seed, *chance.key)))
        digest = hashlib.blake2b(name.encode(errors="backslashreplace"), digest_size=8).digest()
        return chance.steps[int.from_bytes(digest) % len(chance.steps)]


class SecureChance:
    def draw(self, chance: Chance) -> Step:
        return secrets.choice(chance.steps)
