"""Checks decoded JSON or TOML against a struct.

msgspec stops at the first fault and speaks English only, so when it refuses a value we walk the same types
and name every fault with its place.
"""

import difflib
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, TypeVar

import msgspec
from msgspec import inspect as types

from kitchentable.core.errors import Problems, Refusal, at, quoted
from kitchentable.core.text import printable

T = TypeVar("T")


def shaped(value: object, kind: type[T], place: str = "") -> T:
    try:
        return msgspec.convert(value, kind)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Problems(faults(value, kind, place) or [at(place, unreadable(error))]) from None


def faults(value: object, kind: type, place: str = "") -> list[Refusal]:
    return list(_faults(value, types.type_info(kind), place))


def sound_items(items: object, kind: type[T]) -> Iterator[tuple[int, T]]:
    """Those items of a list that have the shape of `kind`, with their indexes."""
    for index, item in enumerate(items if isinstance(items, list | tuple) else ()):
        with suppress(msgspec.ValidationError, UnicodeError):
            yield index, msgspec.convert(item, kind)


def unreadable(error: Exception) -> Refusal:
    return Refusal("it cannot be read ({detail}).", detail=str(error))


def unknown(word: object, known: Iterable[str]) -> Refusal:
    choices = list(known)
    for meant in difflib.get_close_matches(str(word)[:100].strip().lower(), choices, n=1):
        return Refusal("{word} is unknown. Did you mean {meant}?", word=quoted(word), meant=quoted(meant))
    return Refusal("{word} is unknown. Use one of: {choices}.", word=quoted(word), choices=", ".join(choices))


def _faults(value: Any, kind: types.Type, place: str) -> Iterator[Refusal]:
    match kind:
        case types.UnionType():
            if value is not None or not kind.includes_none:
                yield from _faults(value, kind.types[0], place)
        case types.StructType() if isinstance(value, kind.cls):
            pass
        case types.StructType() if isinstance(value, dict):
            yield from _field_faults(value, kind, place)
        case types.DictType() if isinstance(value, dict):
            yield from (at(place, fault) for fault in _length_faults(value, kind.min_length, kind.max_length))
            for key, item in value.items():
                bad_key = list(_faults(key, kind.key_type, place))
                yield from bad_key or _faults(item, kind.value_type, _inside(place, key))
        case types.VarTupleType() if isinstance(value, list | tuple):
            yield from (at(place, fault) for fault in _length_faults(value, kind.min_length, kind.max_length))
            for index, item in enumerate(value):
                yield from _faults(item, kind.item_type, item_place(place, index, _id_of(item)))
        case _:
            yield from (at(place, fault) for fault in _plain_faults(value, kind))


def item_place(place: str, index: int, name: str | None = None) -> str:
    """Items count from 1, as a person reading the file would count them."""
    return f"{place}[{index + 1} {quoted(name)}]" if name else f"{place}[{index + 1}]"


def _id_of(item: object) -> str | None:
    name = item.get("id") if isinstance(item, dict) else None
    return name if isinstance(name, str) else None


def _inside(place: str, key: str) -> str:
    return printable(f"{place}.{key}") if place else key


def _field_faults(table: dict[str, Any], kind: types.StructType, place: str) -> Iterator[Refusal]:
    fields = {field.encode_name: field for field in kind.fields}
    strays = [key for key in table if key not in fields] if kind.forbid_unknown_fields else []
    yield from (at(place, unknown(key, fields)) for key in strays)
    for name, field in fields.items():
        if name in table:
            yield from _faults(table[name], field.type, _inside(place, name))
        elif field.required and not difflib.get_close_matches(name, [key[:100] for key in strays]):
            yield at(place, Refusal("{key} is missing.", key=quoted(name)))


def _length_faults(items: Any, least: int | None, most: int | None) -> Iterator[Refusal]:
    if least is not None and least == most != len(items):
        yield Refusal("the number of entries must be {wanted}, not {found}.", wanted=least, found=len(items))
    elif least and not items:
        yield Refusal("this must not be empty.")
    elif most is not None and len(items) > most:
        yield Refusal("this is longer than the limit of {most}.", most=most)


def _plain_faults(value: Any, kind: types.Type) -> Iterator[Refusal]:
    found = quoted("null" if value is None else str(value).lower() if isinstance(value, bool) else value)
    match kind:
        case types.BoolType() | types.IntType() if isinstance(value, str) and re.fullmatch(
            r"-?[0-9]+|true|false", value
        ):
            yield Refusal("write {found} without quotation marks.", found=found)
        case types.StructType() | types.DictType():
            yield Refusal("expected a table of keys and values, not {found}.", found=found)
        case types.VarTupleType():
            yield Refusal("expected a list, not {found}.", found=found)
        case types.BoolType() if not isinstance(value, bool):
            yield Refusal("expected true or false, not {found}.", found=found)
        case types.IntType(ge=int(low), le=int(high)) if type(value) is not int or not low <= value <= high:
            yield Refusal("expected a whole number from {low} to {high}, not {found}.", low=low, high=high, found=found)
        case types.IntType() if type(value) is not int:
            yield Refusal("expected a whole number, not {found}.", found=found)
        case types.LiteralType() if value not in kind.values:
            yield unknown(value, map(str, kind.values))
        case types.StrType() if not isinstance(value, str):
            yield Refusal("expected text in quotation marks, not {found}.", found=found)
        case types.StrType(pattern=str(pattern)) if not re.search(pattern, value):
            yield Refusal("{found} may hold only lower-case letters, digits and hyphens.", found=found)
        case types.StrType():
            yield from _length_faults(value, kind.min_length, kind.max_length)
