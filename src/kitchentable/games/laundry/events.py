"""What can happen. Rows count from 0, which is today; positions count from 1, as in the rulebook."""

from typing import Literal

from kitchentable.core.game import Event, Seat
from kitchentable.games.laundry.weather import Card, Weather


class Dealt(Event, frozen=True):
    """`card` is None for everybody but its holder."""

    seat: Seat
    card: Card | None


class FirstWeather(Event, frozen=True):
    weather: Weather


class Morning(Event, frozen=True):
    """`piles` have had this morning's chip."""

    day: int
    piles: tuple[int, ...]


class RanOut(Event, frozen=True):
    seat: Seat


class NewDealer(Event, frozen=True):
    """Only in games of several players."""

    seat: Seat


class Reshuffled(Event, frozen=True):
    cause: Literal["joker", "short-deck"]


class ForecastRolled(Event, frozen=True):
    """A 5 or 6 is rolled again."""

    row: int
    face: int


class Forecast(Event, frozen=True):
    row: int
    position: int
    card: Card


class Predicted(Event, frozen=True):
    """A face-down `card` is None for everybody but its player."""

    seat: Seat
    position: int
    card: Card | None
    face_down: bool

    @property
    def reveals(self) -> bool:
        return not self.face_down


class Declined(Event, frozen=True):
    seat: Seat


class Hung(Event, frozen=True):
    seat: Seat
    night: int
    daytime: int
    futon: bool


class Turned(Event, frozen=True):
    """A face-down card is turned up: the row's own, or the prediction of the seat `by`."""

    position: int
    card: Card
    by: Seat | None = None


class TookEffect(Event, frozen=True):
    """For a queen, `after` is what the die showed."""

    position: int
    card: Card
    before: Weather
    after: Weather


class TakenIn(Event, frozen=True):
    seat: Seat
    part: Literal["night", "daytime"]
    loads: int
    dry: bool
    points: int


class FutonTakenIn(Event, frozen=True):
    seat: Seat
    dry: bool
    points: int


class DayEnded(Event, frozen=True):
    """`piles` are without the dry loads, and without tomorrow's chip."""

    day: int
    cards: tuple[Card, ...]
    weathers: tuple[Weather, ...]
    night_dry: bool
    daytime_dry: bool
    piles: tuple[int, ...]
    scores: tuple[int, ...]


class GameEnded(Event, frozen=True):
    scores: tuple[int, ...]
    winners: tuple[Seat, ...]
