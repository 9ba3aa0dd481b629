"""What a rulebook is made of. Every string is translated plain text, and every picture is a name in the game's art."""

from collections.abc import Collection, Iterable, Iterator
from importlib import import_module
from typing import Any, Literal

from msgspec import Struct

from kitchentable.core.options import options_of
from kitchentable.present.options import option_label, option_line, value_label
from kitchentable.present.words import Words


class Item(Struct, frozen=True):
    title: str
    text: str = ""
    picture: str = ""


class Paragraph(Struct, frozen=True):
    text: str
    kind: Literal["paragraph"] = "paragraph"


class Example(Struct, frozen=True):
    title: str
    text: str
    kind: Literal["example"] = "example"


class Listing(Struct, frozen=True):
    """`steps` are numbered, `points` are not, and a `gallery` is a row of pictures with captions."""

    kind: Literal["steps", "points", "gallery"]
    items: tuple[Item, ...]


class Table(Struct, frozen=True):
    """The first cell of a row is its header."""

    head: tuple[str, ...]
    rows: tuple[tuple[Item, ...], ...]
    kind: Literal["table"] = "table"


Block = Paragraph | Example | Listing | Table


class Section(Struct, frozen=True):
    id: str
    title: str
    blocks: tuple[Block, ...]


class Rulebook(Struct, frozen=True):
    title: str
    tagline: str
    picture: str
    sections: tuple[Section, ...]


def rulebook(
    package: str, words: Words, rules: Any, players: int | None = None, named: Collection[str] = ()
) -> Rulebook:
    """The game as `rules` play it.

    Without `players` the book is for any number of them, and takes the rules made for one. An option whose default
    grows with the players is then given as a formula, unless it is among those that somebody `named`.
    """
    book: Rulebook = import_module(f"{__package__}.{package}").write(words, rules, players, named)
    return book


def house_rules(words: Words, rules: Struct, also: Collection[str]) -> Iterator[Section]:
    """A section on what differs from the defaults, if anything does. Options without a fixed default come by `also`."""
    items = []
    for option in options_of(type(rules)):
        if option.name in also or option.default not in (None, getattr(rules, option.name)):
            value = "" if option.kind == "switch" else value_label(option, rules, words)
            items.append(Item(rule_title(option.name, words, value), option_line(option.name, words)))
    if items:
        yield Section("house-rules", words.say_in("rulebook", "Your house rules"), (Listing("points", tuple(items)),))


def rule_title(option: str, words: Words, value: str = "") -> str:
    label = option_label(option, words)
    if value:
        return words.say_in("house rule", "{rule}: {value}.", rule=label, value=value)
    return words.say_in("house rule", "{rule}.", rule=label)


def numbers_row(header: Item, numbers: Iterable[int]) -> tuple[Item, ...]:
    return (header, *(Item(str(number)) for number in numbers))
