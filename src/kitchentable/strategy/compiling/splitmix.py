"""Chance for fast play: any draw of a stream can be had at once, by its number."""

import numpy as np

from kitchentable.strategy.compiling.functions import compilable

LOW_BITS = (1 << 32) - 1


@compilable
def mix(key: int, number: int) -> int:
    """SplitMix64's output of that number, from 0, as a signed 64 bits. Only compiled code wraps round as it must."""
    bits = np.uint64(key) + (np.uint64(number) + np.uint64(1)) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return int(np.int64(bits ^ bits >> np.uint64(31)))


@compilable
def below(bits: int, limit: int) -> int:
    """From the low half of the bits."""
    return (bits & LOW_BITS) * limit >> 32
