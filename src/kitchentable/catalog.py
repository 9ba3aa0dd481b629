"""The one list of the games, tying each to its bots and its presentation."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Any, cast

from kitchentable.core.errors import at
from kitchentable.core.game import AnyGame
from kitchentable.core.shapes import unknown
from kitchentable.games.laundry import presets as laundry_presets
from kitchentable.games.laundry.referee import LAUNDRY
from kitchentable.games.newyear import presets as new_year_presets
from kitchentable.games.newyear.referee import NEW_YEAR
from kitchentable.present.interface import Presentation
from kitchentable.present.words import Words
from kitchentable.strategy.interface import Advice, Strategy


@dataclass(frozen=True)
class Edition:
    """`package` names the game's module or folder in every room."""

    game: AnyGame
    package: str
    presets: Mapping[str, Callable[[int], dict[str, object]]]
    cooperative: bool

    def share_of_win(self, winners: int) -> float:
        """What a win is worth to each winner: a team wins whole, while tied rivals split it."""
        return 1 if self.cooperative else 1 / winners

    def part(self, module: str, name: str) -> Any:
        """This game's part of a room, such as `part("lab.{}.study", "STUDY")`, imported only when it is needed."""
        return getattr(import_module(f"kitchentable.{module.format(self.package)}"), name)

    @property
    def presentation(self) -> Presentation:
        return cast(Presentation, self.part("present.{}.presentation", "PRESENTATION"))

    @property
    def strategy(self) -> Strategy:
        return cast(Strategy, self.part("strategy.{}.strategy", "STRATEGY"))

    def explain(self, advice: Advice, rules: Any, words: Words) -> str:
        """A hint's reason in plain words."""
        return cast(str, self.part("present.{}.advice", "explain")(advice, rules, words))


EDITIONS = {
    entry.game.name: entry
    for entry in (
        Edition(LAUNDRY, "laundry", laundry_presets.PRESETS, cooperative=False),
        Edition(NEW_YEAR, "newyear", new_year_presets.PRESETS, cooperative=True),
    )
}


def edition(name: str) -> Edition:
    if name not in EDITIONS:
        raise at("game", unknown(name, EDITIONS))
    return EDITIONS[name]
