"""Reading a pack, and all that can be wrong with one."""

import tomllib
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import msgspec

from kitchentable.core.errors import Problems, Refusal, at, quoted
from kitchentable.core.shapes import faults, item_place, shaped, sound_items
from kitchentable.games.newyear.pack import Action, Effect, EventCard, Pack, Row

LARGEST_PACK = 512 * 1024
MOST_CARDS = 500
BUILT_IN = Path(__file__).with_name("pack.toml")


@cache
def built_in_pack() -> Pack:
    return read_pack(BUILT_IN)


def read_pack(path: Path) -> Pack:
    with path.open("rb") as file:
        return decode_pack(file.read(LARGEST_PACK + 1))


def decode_pack(data: bytes) -> Pack:
    """From the bytes of a TOML file."""
    _check_size(data)
    try:
        table = tomllib.loads(data.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise Refusal("This file is not UTF-8 text. Save it as UTF-8.") from None
    except (ValueError, RecursionError) as error:
        raise Refusal("This is not a pack: it is not valid TOML ({detail}).", detail=str(error)) from None
    return checked_pack(table)


def checked_pack(table: object, place: str = "") -> Pack:
    """From decoded TOML or JSON. Raises Problems, with every fault and its place."""
    if not isinstance(table, dict):
        raise Problems(faults(table, Pack, place))
    lists = (table.get("actions"), table.get("events"))
    if sum(len(cards) for cards in lists if isinstance(cards, list | tuple)) > MOST_CARDS:
        raise Refusal("A pack may hold {most} cards at most.", most=MOST_CARDS)
    problems = list(_card_faults(table, f"{place}." if place else ""))
    try:
        pack = shaped(table, Pack, place)
    except Problems as misshapen:
        raise Problems([*misshapen.all, *problems]) from None
    if problems:
        raise Problems(problems)
    _check_size(msgspec.json.encode(pack))
    return pack


def _check_size(data: bytes) -> None:
    if len(data) > LARGEST_PACK:
        raise Refusal("A pack may be 512 KB at most.")


def _card_faults(table: dict[str, object], prefix: str) -> Iterator[Refusal]:
    """Of the cards that have the right shape, so that one misspelt key does not hide the faults of all the others."""
    offered: set[tuple[str, str]] = set()
    for index, action in sound_items(table.get("actions"), Action):
        place = item_place(f"{prefix}actions", index, action.id)
        yield from _roll_faults(action.rolls, f"{place}.rolls")
        for where in action.places:
            if (where, action.id) in offered:
                yield at(place, Refusal("this id is already used at {place}.", place=quoted(where)))
            offered.add((where, action.id))
    named: set[str] = set()
    for index, event in sound_items(table.get("events"), EventCard):
        place = item_place(f"{prefix}events", index, event.id)
        yield from _effect_faults(event, place, may_pay=False)
        if event.id in named:
            yield at(place, Refusal("another event has this id."))
        named.add(event.id)
    decorate = table.get("decorate")
    rows = tuple(row for _, row in sound_items(decorate, Row))
    if isinstance(decorate, list | tuple) and len(rows) == len(decorate):
        yield from _roll_faults(rows, f"{prefix}decorate", may_pay=False)


def _roll_faults(rolls: tuple[Row, ...], place: str, *, may_pay: bool = True) -> Iterator[Refusal]:
    covered = Counter(face for row in rolls for face in row.faces)
    for face in range(1, 7):
        if not covered[face]:
            yield at(place, Refusal("no row has the face {face}.", face=face))
        elif covered[face] > 1:
            yield at(place, Refusal("the face {face} is listed more than once.", face=face))
    for index, row in enumerate(rolls):
        yield from _effect_faults(row, item_place(place, index), may_pay=may_pay)


def _effect_faults(effect: Effect, place: str, *, may_pay: bool) -> Iterator[Refusal]:
    if effect.has_price and not may_pay:
        yield at(place, Refusal("only an action's rows can have 'pay'. Use 'lose' here."))
    for flow in effect.flows:
        if flow.source == flow.counter:
            yield at(f"{place}.{flow.kind}", Refusal("'from' and 'to' must differ."))
