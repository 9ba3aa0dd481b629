"""A few floats as one value, which compiled code keeps in vector registers: numba leaves so short a loop unvectorised.

These are the functions as plain Python runs them, and `compiler.py` has their machine code. Vectors also take `+`, `-`,
`*` and `/`, with each other or with a Python number, which is first rounded to their precision. All but `multiply_add`
give the same bits compiled or not, on any processor.

A `width` must be a constant and a power of two. A `start` counts from the beginning of a contiguous array of any shape,
and compiled code does not check it.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[Any]


def load(array: NDArray[Any], start: int, width: int) -> Vector:
    """In the array's own precision."""
    return np.asarray(array).flat[start : start + width]


def store(array: NDArray[Any], start: int, vector: Vector) -> None:
    np.asarray(array).flat[start : start + len(vector)] = vector


def filled(number: float, width: int) -> Vector:
    return np.full(width, number)


def multiply_add(base: Vector, weight: float, vector: Vector) -> Vector:
    """Compiled code may round only once, where the processor can."""
    return base + weight * vector


def larger(first: Vector, second: Vector) -> Vector:
    return np.where(first > second, first, second)


def root(vector: Vector) -> Vector:
    return np.sqrt(vector)


def total(vector: Vector) -> float:
    """Adds by halves."""
    half = len(vector)
    while half := half // 2:
        vector = vector[:half] + vector[half:]
    return float(vector[0])
