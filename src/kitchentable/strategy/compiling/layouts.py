"""Records that Python and compiled code read alike, by attribute.

A layout is a class with only annotations: `int`, `float`, or an array with its shape, as `Annotated[Ints, (6, 12)]`.
Compiled code gets a record as one pointer, with no references to count.
"""

from functools import cache
from types import SimpleNamespace
from typing import Any, TypeVar, cast, get_args, get_type_hints

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Singles = NDArray[np.float32]

_ELEMENTS = {int: np.int64, float: np.float64, Ints: np.int64, Floats: np.float64, Singles: np.float32}


@cache
def dtype_of(layout: type) -> np.dtype[Any]:
    fields = []
    for name, hint in get_type_hints(layout, include_extras=True).items():
        if hasattr(np.record, name):
            raise TypeError(f"{layout.__name__}.{name} would be hidden by NumPy's own attribute of that name.")
        kind, shape = get_args(hint) or (hint, ())
        fields.append((name, _ELEMENTS[kind], shape))
    return np.dtype((np.record, fields), align=True)


def blank(layout: type[T]) -> T:
    """A record of zeros."""
    return cast(T, np.zeros(1, dtype_of(cast(type, layout)))[0])


def plain(record: T) -> T:
    """The record for functions that run uncompiled, which read it many times faster so. Compiled code cannot take it.

    Its numbers are copies, and its arrays are views of the record's that take only whole indexes: `cells[row, column]`.
    Both give Python's own numbers, so that a single-precision one is widened in a sum as it is in compiled code.
    """
    whole = cast(np.record, record)
    fields = {name: whole[name] for name in whole.dtype.names or ()}
    return cast(T, SimpleNamespace(**{name: it.data if it.ndim else it.item() for name, it in fields.items()}))


def with_arrays(stand_in: T) -> T:
    """What `plain` gave, with the same cells as NumPy's arrays, for a function that indexes them by arrays."""
    fields = {name: np.asarray(it) if isinstance(it, memoryview) else it for name, it in vars(stand_in).items()}
    return cast(T, SimpleNamespace(**fields))
