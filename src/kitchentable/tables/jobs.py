"""Work that takes long enough for a host to do it elsewhere. A job can be pickled, and holds no table."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Job(Generic[T]):
    """Jobs with one `key` have one answer. A job that `compiles` may take a minute; any other, about a second."""

    run: Callable[[], T]
    key: Hashable = None
    compiles: bool = False
