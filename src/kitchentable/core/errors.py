"""Errors meant for people. Each keeps its template and values apart, so that it can be translated later."""

from collections.abc import Sequence
from typing import Any

from kitchentable.core.text import printable

LONGEST_QUOTE = 60


class Refusal(Exception):
    """Bad input. `template` is an English sentence with `{names}`; a value may itself be a Refusal."""

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template)
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return self.template.format(**self.values)

    def __reduce__(self) -> tuple[Any, ...]:
        # Worker processes send errors back pickled, and subclasses differ in their arguments.
        return Exception.__new__, (type(self), *self.args), self.__dict__


class NotAStep(Refusal):
    """The text is no step of this game at all."""


class IllegalStep(Refusal):
    """A step of this game, but not possible now."""


class BadStep(Refusal):
    """A record that cannot be replayed because of one step, counted from 1."""

    def __init__(self, number: int, cause: Refusal) -> None:
        whole = Refusal("Step {number}: {cause}", number=number, cause=cause)
        super().__init__(whole.template, **whole.values)
        self.number = number


class Problems(Refusal):
    """All that is wrong with one file. It reads as the first problem; `all` has every one."""

    def __init__(self, problems: Sequence[Refusal]) -> None:
        super().__init__(problems[0].template, **problems[0].values)
        self.all = tuple(problems)


def at(place: str, cause: Refusal) -> Refusal:
    return Refusal("{place}: {cause}", place=place, cause=cause) if place else cause


def quoted(value: object) -> str:
    """Somebody's input, fit to stand in a message: short, and with control characters spelt out."""
    text = str(value)
    shown = printable(text[:LONGEST_QUOTE])
    return f"'{shown}…'" if len(text) > LONGEST_QUOTE else f"'{shown}'"
