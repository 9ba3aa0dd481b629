"""The table between two positions: one step can hold a whole evening and the next morning."""

from msgspec import Struct
from msgspec.structs import replace

from kitchentable.core.game import Event, Seat
from kitchentable.games.laundry import events as happened
from kitchentable.games.laundry.state import View
from kitchentable.games.laundry.steps import Hang


class Moment(Struct, frozen=True):
    """`event` has only just happened, and `taken` is the washing that has come in so far today."""

    view: View
    event: Event | None = None
    taken: tuple[happened.TakenIn | happened.FutonTakenIn, ...] = ()

    def after(self, event: Event, final: View) -> "Moment":
        """`final` is the view once the whole step is done."""
        taken = () if isinstance(event, happened.Morning) else self.taken
        if isinstance(event, happened.TakenIn | happened.FutonTakenIn):
            taken = (*taken, event)
        return Moment(_view_after(self.view, event, final), event, taken)

    def taking(self, seat: Seat, part: str) -> happened.TakenIn | happened.FutonTakenIn | None:
        """How a seat's "night", "daytime" or "futon" came in, if it has."""
        return next((event for event in self.taken if event.seat == seat and part_of(event) == part), None)

    def on_the_line(self, seat: Seat) -> int:
        hang = self.view.hung[seat]
        if not hang:
            return 0
        parts = (("night", hang.night), ("daytime", hang.daytime))
        return sum(loads for part, loads in parts if not self.taking(seat, part))


def part_of(event: happened.TakenIn | happened.FutonTakenIn) -> str:
    return event.part if isinstance(event, happened.TakenIn) else "futon"


def _plus(values: tuple[int, ...], seat: Seat, amount: int) -> tuple[int, ...]:
    return tuple(value + amount * (index == seat) for index, value in enumerate(values))


def _view_after(view: View, event: Event, final: View) -> View:
    match event:
        case happened.FirstWeather():
            return replace(view, weather=event.weather)
        case happened.Morning():
            return replace(
                view,
                day=event.day,
                piles=event.piles,
                calendar=final.calendar,
                rows=view.rows[1:],
                forecast_position=0,
                prediction=None,
                face_down=None,
                hung=(None,) * view.players,
                cards=(),
                weathers=(),
            )
        case happened.NewDealer():
            return replace(view, dealer=event.seat)
        case happened.Reshuffled():
            return replace(view, rows=(), unseen=final.unseen)
        case happened.Hung():
            hang = Hang(event.night, event.daytime, event.futon)
            return replace(view, hung=tuple(hang if seat == event.seat else old for seat, old in enumerate(view.hung)))
        case happened.Turned():
            unseen = list(view.unseen)
            # A player has seen their own face-down card already.
            if event.by is None or view.face_down is None:
                unseen.remove(event.card)
            return replace(view, cards=(*view.cards, event.card), unseen=tuple(unseen))
        case happened.TookEffect():
            cards = (*view.cards[: event.position - 1], event.card)
            return replace(view, cards=cards, weather=event.after, weathers=(*view.weathers, event.after))
        case happened.TakenIn():
            piles = _plus(view.piles, event.seat, -event.loads * event.dry)
            return replace(view, piles=piles, scores=_plus(view.scores, event.seat, event.points))
        case happened.FutonTakenIn():
            return replace(view, futons=final.futons, scores=_plus(view.scores, event.seat, event.points))
        case happened.DayEnded() | happened.RanOut() | happened.GameEnded():
            return view
        case _:
            # Every other event is the only one of its step.
            return final
