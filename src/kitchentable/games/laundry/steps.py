"""The steps of the game, and their notation."""

from itertools import product

from kitchentable.core.errors import NotAStep, quoted
from kitchentable.core.game import Step
from kitchentable.core.notation import DIE, PASS, tidy
from kitchentable.games.laundry.options import POSITIONS, Rules
from kitchentable.games.laundry.weather import KINDS, Card


class Draw(Step, frozen=True):
    """A card is dealt or turned up."""

    card: Card

    def __str__(self) -> str:
        return f"card {self.card}"


class Predict(Step, frozen=True):
    card: Card
    position: int

    def __str__(self) -> str:
        return f"predict {self.card} {self.position}"


class Hang(Step, frozen=True):
    night: int
    daytime: int
    futon: bool = False

    def __str__(self) -> str:
        return f"hang {self.night} {self.daytime}{' futon' if self.futon else ''}"

    @property
    def loads(self) -> int:
        return self.night + self.daytime

    def points(self, rules: Rules, night_dry: bool = True, daytime_dry: bool = True, futon_dry: bool = True) -> int:
        washing = rules.points_for(self.night, night_dry) + rules.points_for(self.daytime, daytime_dry)
        return washing + (rules.points_for_futon(futon_dry) if self.futon else 0)


DRAWS = {card: Draw(card) for card in KINDS}
PREDICTIONS = tuple(Predict(card, position) for card in KINDS for position in POSITIONS)
# More loads than any rules allow still parse, so that the refusal can say what is wrong with them.
_HANGINGS = [Hang(*parts) for parts in product(range(10), range(10), (False, True))]
_BY_TEXT = {tidy(str(step)): step for step in (*DIE, PASS, *DRAWS.values(), *PREDICTIONS, *_HANGINGS)}


def parse(text: str) -> Step:
    step = _BY_TEXT.get(tidy(text))
    if step is None:
        raise NotAStep(
            "{text} is not a step. Steps look like: {examples}.",
            text=quoted(text),
            examples="hang 2 1, hang 0 0 futon, predict QS 2, pass, card 10H, die 4",
        )
    return step
