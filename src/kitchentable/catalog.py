"""The one list of the games, tying each to its bots and its presentation."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from kitchentable.core.errors import at
from kitchentable.core.game import AnyGame
from kitchentable.core.shapes import unknown
from kitchentable.games.laundry import presets as laundry_presets
from kitchentable.games.laundry.referee import LAUNDRY
from kitchentable.games.newyear import presets as new_year_presets
from kitchentable.games.newyear.referee import NEW_YEAR
from kitchentable.present.interface import Presentation
from kitchentable.present.laundry import advice as laundry_advice
from kitchentable.present.laundry import presentation as laundry_presentation
from kitchentable.present.newyear import advice as new_year_advice
from kitchentable.present.newyear import presentation as new_year_presentation
from kitchentable.present.words import Words
from kitchentable.strategy.interface import Advice, Strategy
from kitchentable.strategy.laundry import strategy as laundry_strategy
from kitchentable.strategy.newyear import strategy as new_year_strategy


@dataclass(frozen=True)
class Edition:
    """`package` names the game's module or folder in every room. `explain` puts a hint's reason into plain words."""

    game: AnyGame
    package: str
    presets: Mapping[str, Callable[[int], dict[str, object]]]
    strategy: Strategy
    presentation: Presentation
    explain: Callable[[Advice, Any, Words], str]
    cooperative: bool

    def share_of_win(self, winners: int) -> float:
        """What a win is worth to each winner: a team wins whole, while tied rivals split it."""
        return 1 if self.cooperative else 1 / winners


_LAUNDRY = Edition(
    game=LAUNDRY,
    package="laundry",
    presets=laundry_presets.PRESETS,
    strategy=laundry_strategy.STRATEGY,
    presentation=laundry_presentation.PRESENTATION,
    explain=laundry_advice.explain,
    cooperative=False,
)
_NEW_YEAR = Edition(
    game=NEW_YEAR,
    package="newyear",
    presets=new_year_presets.PRESETS,
    strategy=new_year_strategy.STRATEGY,
    presentation=new_year_presentation.PRESENTATION,
    explain=new_year_advice.explain,
    cooperative=True,
)
EDITIONS = {entry.game.name: entry for entry in (_LAUNDRY, _NEW_YEAR)}


def edition(name: str) -> Edition:
    if name not in EDITIONS:
        raise at("game", unknown(name, EDITIONS))
    return EDITIONS[name]
