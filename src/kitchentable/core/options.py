"""Options are declared once, as the fields of a game's rules. Forms, `--rule` and the docs read them from here."""

import unicodedata
from collections.abc import Iterable
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec import inspect as types

from kitchentable.core.errors import at
from kitchentable.core.shapes import unknown


class Option(Struct, frozen=True):
    """`default` is None where it is no constant: the cap grows with the players, and the pack is the built-in one."""

    name: str
    kind: Literal["switch", "number", "numbers", "choice", "pack"]
    default: object
    low: int | None = None
    high: int | None = None
    choices: tuple[str, ...] = ()

    def read(self, text: str) -> object:
        """The value that somebody means by `text`. Text that means none is kept, for `Game.rules` to refuse."""
        text = unicodedata.normalize("NFKC", text).strip().lower()
        try:
            match self.kind:
                case "switch":
                    return msgspec.convert(text, bool, strict=False)
                case "number":
                    return int(text)
                case "numbers":
                    return [int(part) for part in text.strip("[]").replace(",", " ").split()]
                case _:
                    return text
        except (ValueError, msgspec.ValidationError):
            return text


def options_of(rules: type[Struct]) -> tuple[Option, ...]:
    declared = types.type_info(rules)
    assert isinstance(declared, types.StructType)
    return tuple(_option(field) for field in declared.fields)


def _option(field: types.Field) -> Option:
    default = None if field.required else field.default
    match field.type:
        case types.BoolType():
            return Option(field.name, "switch", default)
        case types.IntType(ge=low, le=high):
            return Option(field.name, "number", default, low, high)
        case types.VarTupleType(item_type=types.IntType(ge=low, le=high)):
            return Option(field.name, "numbers", default, low, high)
        case types.LiteralType(values=values):
            return Option(field.name, "choice", default, choices=tuple(map(str, values)))
        case types.StructType() if field.name == "pack":
            return Option(field.name, "pack", default)
        case _:
            raise TypeError(f"The option {field.name} has a type that forms and --rule cannot read: {field.type}")


def option_named(name: str, options: Iterable[Option]) -> Option:
    by_name = {option.name: option for option in options}
    if name not in by_name:
        raise at("rules", unknown(name, by_name))
    return by_name[name]
