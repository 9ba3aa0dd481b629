"""Turning what a seat sees into numbers from -1 to 1."""

from collections.abc import Iterable

from kitchentable.core.game import Seat


def one_hot(value: object, among: Iterable[object]) -> list[float]:
    return [float(value == candidate) for candidate in among]


def squashed(amount: float, typical: float) -> float:
    """For amounts without a useful bound: `typical` gives a half."""
    return amount / (abs(amount) + typical)


def from_seat(seat: Seat | None, players: int) -> list[Seat]:
    """The observer first, so that one policy can play any seat."""
    return [((seat or 0) + offset) % players for offset in range(players)]
