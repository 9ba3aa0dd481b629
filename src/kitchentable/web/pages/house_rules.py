"""The house-rules form: its fields from a game's options, and what was typed into them."""

import asyncio
from collections.abc import Mapping
from typing import Any

from litestar.datastructures import UploadFile
from markupsafe import Markup

from kitchentable.catalog import Edition
from kitchentable.core.errors import Refusal, at
from kitchentable.core.game import MOST_PLAYERS
from kitchentable.games.newyear.checks import decode_pack
from kitchentable.present import options as wording
from kitchentable.present.words import Words
from kitchentable.web.boards.templating import render


def house_rules_fields(edition: Edition, words: Words) -> Markup:
    """Presets, then a field for each option. They go inside a form, on a page that loads js/house-rules.js."""
    presets = {
        name: {players: preset(players) for players in range(1, MOST_PLAYERS + 1)}
        for name, preset in edition.presets.items()
    }
    return render("house-rules.html", words, options=edition.game.options, presets=presets, wording=wording)


async def read_house_rules(form: Mapping[str, Any], edition: Edition, players: int, words: Words) -> dict[str, object]:
    """The options as `Game.rules` takes them. A field left empty keeps its default, and a wrong one is named."""
    given: dict[str, object] = {}
    for option in edition.game.options:
        typed = form.get(option.name, "")
        try:
            if isinstance(typed, UploadFile):
                if typed.filename:
                    given[option.name] = await asyncio.to_thread(decode_pack, await typed.read())
            elif str(typed).strip():
                given[option.name] = option.read(str(typed))
            if option.name in given:
                edition.game.rules(players, {option.name: given[option.name]})
        except Refusal as refusal:
            raise at(wording.option_label(option.name, words), _without_place(refusal, option.name)) from None
    return given


def _without_place(refusal: Refusal, name: str) -> Refusal:
    """The form names a field by its label, which says more than a record's `rules.days`."""
    cause = refusal.values.get("cause")
    is_placed = str(refusal.values.get("place")).startswith(f"rules.{name}")
    return cause if is_placed and isinstance(cause, Refusal) else refusal
