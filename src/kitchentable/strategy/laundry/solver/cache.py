"""Solved tables, kept in the cache folder. One that is damaged or missing is solved again.

A table can take half a gigabyte, so unlike `cache_files` this streams its files, and drops them by size and last use.
"""

import hashlib
import os
import tempfile
import threading
import time
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from kitchentable.folders import cache_folder
from kitchentable.games.laundry.options import Rules
from kitchentable.strategy.compiling.layouts import Ints, Singles
from kitchentable.strategy.laundry import arrays
from kitchentable.strategy.laundry.arrays import KIND_COUNT, PILES, WEATHERS
from kitchentable.strategy.laundry.solver import limits
from kitchentable.strategy.laundry.solver.decks import Numbers
from kitchentable.strategy.laundry.solver.induction import Progress, decks_for, solve

# The largest table, 30 days with a futon, takes about half of this.
CACHE_BYTES = 1 << 30
# Part of each file's name: raise it when the layout changes.
LAYOUT = 1
CHECKSUM_BYTES = 4

_one_at_a_time = threading.Lock()


class Solution(NamedTuple):
    """The points to come, by morning, futon, weather and yesterday evening's pile.

    With so many days left, a deck's morning is `starts[left] + mornings[code]`. `starts` ends at the horizon.
    """

    values: Singles
    starts: Ints
    mornings: Numbers
    strides: Ints


UNSOLVED = Solution(
    np.zeros((1, 1, WEATHERS, PILES - 1), np.float32),
    np.zeros(0, np.int64),
    np.zeros(1, np.int32),
    np.zeros(KIND_COUNT, np.int64),
)
# The latest table that the folder would not take.
_unkept: dict[Path, Solution] = {}


def solution_for(rules: Rules, players: int, progress: Progress | None = None) -> Solution:
    if players > 1 or limits.unsolvable(rules):
        return UNSOLVED
    # In any longer game too, every deck is within reach by the time the horizon is.
    rules = replace(rules, days=min(rules.days, limits.HORIZON + decks_for(rules).deepest))
    path = cache_folder() / "solved" / f"{_name(rules)}.table"
    with _one_at_a_time:
        if path not in _unkept:
            # A full or read-only disk costs only the keeping.
            with suppress(OSError):
                if solution := _read(path, rules):
                    return solution
                _write(path, rules, progress)
                if solution := _read(path, rules):
                    return solution
            _unkept.clear()
            _unkept[path] = _in_memory(rules, progress)
        return _unkept[path]


@lru_cache(maxsize=16)
def _name(rules: Rules) -> str:
    """From all that the solver reads, so options that make no difference share a table."""
    hangings = arrays.allowed(rules, rules.cap, rules.futon != "off")
    results = arrays.gains(rules)[hangings].tolist(), arrays.futon_kept(rules)[hangings].tolist()
    cards = arrays.changes(rules).tolist(), arrays.deck_by_kind(rules).tolist(), arrays.forecast_places(rules)
    facts = LAYOUT, rules.days, hangings, results, cards
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:32]


def _starts(rules: Rules) -> Ints:
    decks = decks_for(rules)
    sizes = [decks.mornings_of(rules.days - left) for left in range(min(rules.days, limits.HORIZON))]
    return np.cumsum([0, 0, *sizes])


def _shape(rules: Rules) -> tuple[int, ...]:
    return int(_starts(rules)[-1]), arrays.futon_states(rules), WEATHERS, PILES - 1


def _days(rules: Rules, progress: Progress | None) -> Iterator[Singles]:
    for _, day in zip(range(limits.HORIZON), solve(rules, progress), strict=False):
        yield np.ascontiguousarray(day.swapaxes(1, 2), np.float32)


def _solution(rules: Rules, values: Singles) -> Solution:
    decks = decks_for(rules)
    return Solution(values, _starts(rules)[:-1], decks.mornings, decks.strides)


def _in_memory(rules: Rules, progress: Progress | None) -> Solution:
    values, starts = np.empty(_shape(rules), np.float32), _starts(rules)
    for left, day in enumerate(_days(rules, progress), 1):
        values[starts[left] : starts[left + 1]] = day
    return _solution(rules, values)


def _read(path: Path, rules: Rules) -> Solution | None:
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    with suppress(OSError):
        os.utime(path, ns=(time.time_ns(), status.st_mtime_ns))
    return _checked(path, rules, status.st_size, status.st_mtime_ns, status.st_ino)


@lru_cache(maxsize=2)
def _checked(path: Path, rules: Rules, size: int, *_version: int) -> Solution | None:
    """Reads each version of a file through once. It is then mapped, so worker processes share its memory."""
    shape = _shape(rules)
    length = int(np.prod(shape)) * np.float32().itemsize
    if size != length + CHECKSUM_BYTES:
        return None
    checksum = zlib.crc32(path.name.encode())
    with path.open("rb") as file:
        while chunk := file.read(min(length - file.tell(), 1 << 20)):
            checksum = zlib.crc32(chunk, checksum)
        if file.read() != checksum.to_bytes(CHECKSUM_BYTES):
            return None
        # Copy-on-write, since numba would compile everything a second time for a read-only array.
        return _solution(rules, np.asarray(np.memmap(file, np.float32, "c", shape=shape)))


def _write(path: Path, rules: Rules, progress: Progress | None) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    _make_room(path.parent, int(np.prod(_shape(rules))) * np.float32().itemsize + CHECKSUM_BYTES)
    handle, partial = tempfile.mkstemp(".partial", dir=path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            checksum = zlib.crc32(path.name.encode())
            for day in _days(rules, progress):
                file.write(day.data)
                checksum = zlib.crc32(day.data, checksum)
            file.write(checksum.to_bytes(CHECKSUM_BYTES))
        Path(partial).replace(path)
    finally:
        Path(partial).unlink(missing_ok=True)
    # Another process may have been filling the same room.
    _make_room(path.parent, 0)


def _make_room(folder: Path, needed: int) -> None:
    """Drops the files longest unused, those left by a killed solver among them. A tiny one counts as 1 MB."""
    files = []
    for path in folder.iterdir():
        with suppress(FileNotFoundError):
            status = path.stat()
            files.append((max(status.st_atime_ns, status.st_mtime_ns), max(status.st_size, 1 << 20), path))
    for _, size, path in sorted(files, reverse=True):
        needed += size
        if needed > CACHE_BYTES:
            with suppress(OSError):
                path.unlink()
