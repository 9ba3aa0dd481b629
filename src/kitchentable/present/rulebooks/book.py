"""What a rulebook is made of. Every string is translated plain text, and every picture is a name in the game's art."""

from collections.abc import Collection, Iterable, Iterator
from typing import Literal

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


class Grid(Struct, frozen=True):
    """The first cell of a row is its header."""

    head: tuple[str, ...]
    rows: tuple[tuple[Item, ...], ...]
    kind: Literal["table"] = "table"


Block = Paragraph | Example | Listing | Grid


class Section(Struct, frozen=True):
    id: str
    title: str
    blocks: tuple[Block, ...]


class Rulebook(Struct, frozen=True):
    title: str
    tagline: str
    picture: str
    sections: tuple[Section, ...]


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
