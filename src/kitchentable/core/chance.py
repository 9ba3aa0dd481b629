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
        return chance.steps[_hashed(self.seed, *chance.key) % len(chance.steps)]


class SecureChance:
    def draw(self, chance: Chance) -> Step:
        return secrets.choice(chance.steps)


def bot_seed(seed: int | str, steps_taken: int) -> int:
    """For a bot's own dice in a simulation, so that its games repeat although no bot is told the seed."""
    return _hashed(seed, "bot", steps_taken) % 2**32


def _hashed(*parts: int | str) -> int:
    name = "/".join(map(str, parts))
    return int.from_bytes(hashlib.blake2b(name.encode(errors="backslashreplace"), digest_size=8).digest())
