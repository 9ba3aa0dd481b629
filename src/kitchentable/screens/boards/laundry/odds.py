"""The chance that washing dries today, counted from the cards that a seat has not seen."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache

from kitchentable.games.laundry.options import POSITIONS
from kitchentable.games.laundry.state import Phase, View
from kitchentable.games.laundry.weather import (
    KINDS,
    Card,
    Kind,
    Weather,
    daytime_is_dry,
    night_is_dry,
    weather_after,
)

# How many cards there are of each kind.
Deck = tuple[int, ...]
# In how many ways each pair of consecutive weathers comes about. Whole numbers keep a certainty exact.
Spells = dict[tuple[Weather, Weather], int]


@dataclass(frozen=True)
class Odds:
    night: float
    daytime: float


def card_at(view: View, position: int) -> Card | None:
    """The card that acts at a position of today's row, if this seat knows it."""
    if position <= len(view.cards):
        return view.cards[position - 1]
    if view.prediction and view.prediction.position == position:
        return view.prediction.card or view.face_down
    if view.rows and view.rows[0].position == position:
        return view.rows[0].forecast
    return None


def of_drying(view: View) -> Odds | None:
    """None until the forecast is up. Another seat's face-down prediction counts as any unseen card."""
    if not view.weather or not view.rows or view.phase is Phase.OVER:
        return None
    counts = Counter(KINDS[card] for card in view.unseen)
    cards = (card_at(view, position) for position in POSITIONS[len(view.weathers) :])
    return _count(
        view.weather,
        (*view.weathers, *(KINDS[card] if card else None for card in cards)),
        len(view.weathers),
        tuple(counts[kind] for kind in Kind),
        view.rules.downpour_stays,
    )


# Every device at a table, and most beats of a reveal, ask about the same row.
@lru_cache(maxsize=1024)
def _count(now: Weather, row: tuple[int | None, ...], settled: int, deck: Deck, downpour_stays: bool) -> Odds:
    """`row` holds the weathers of the `settled` positions, and then each card's kind where it is known."""
    reached: dict[tuple[Weather, Deck], int] = {(now, deck): 1}
    spells: list[Spells] = []
    for index, known in enumerate(row):
        following: dict[tuple[Weather, Deck], int] = defaultdict(int)
        spells.append(defaultdict(int))
        for (weather, left), ways in reached.items():
            for kind, copies, rest in _draws(left) if known is None else [(known, 1, left)]:
                results = ((Weather(kind), 1),) if index < settled else _results(kind, weather, downpour_stays)
                for after, faces in results:
                    following[after, rest] += ways * copies * faces
                    spells[index][weather, after] += ways * copies * faces
        reached = following
    return Odds(_share(spells[1], night_is_dry), _share(spells[3], daytime_is_dry))


def _draws(deck: Deck) -> list[tuple[int, int, Deck]]:
    return [(kind, count, (*deck[:kind], count - 1, *deck[kind + 1 :])) for kind, count in enumerate(deck) if count]


@cache
def _results(kind: int, weather: Weather, downpour_stays: bool) -> tuple[tuple[Weather, int], ...]:
    """Each weather that a card can bring, with the number of the die's faces on which it does."""
    if kind == Kind.QUEEN:
        return tuple((face, 1) for face in Weather)
    return ((weather_after(Kind(kind), weather, downpour_stays), len(Weather)),)


def _share(spells: Spells, is_dry: Callable[[Weather, Weather], bool]) -> float:
    return sum(ways for spell, ways in spells.items() if is_dry(*spell)) / sum(spells.values())
