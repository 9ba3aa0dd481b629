"""The board at rest, its reveal beat by beat, and its ending."""

from collections.abc import Iterator, Sequence
from functools import partial

from markupsafe import Markup

from kitchentable.core.game import Event, Seat
from kitchentable.games.laundry import events as happened
from kitchentable.games.laundry import options
from kitchentable.games.laundry.state import Phase, View
from kitchentable.games.laundry.weather import KINDS, RANKS, SUITS, Kind, Weather
from kitchentable.present.interface import Telling
from kitchentable.present.laundry import names
from kitchentable.present.laundry.presentation import PRESENTATION
from kitchentable.screens.boards.interface import Frame, Scene, Sound
from kitchentable.screens.boards.laundry import balcony, choosing, coach, diary, verdict
from kitchentable.screens.boards.laundry.moment import Moment

_CONSTANTS = {
    "KINDS": KINDS,
    "Kind": Kind,
    "RANKS": RANKS,
    "SUITS": SUITS,
    "WEATHERS": tuple(Weather),
    "POSITIONS": options.POSITIONS,
    "NOTHING_TO_WEAR": options.NOTHING_TO_WEAR,
    "FUTON_POINTS": options.FUTON_POINTS,
    "EFFECT_PICTURES": balcony.EFFECT_PICTURES,
}


class LaundryBoard:
    def table(self, scene: Scene[View]) -> Markup:
        return _draw(scene, Moment(scene.view))

    def frames(self, before: Scene[View], events: Sequence[Event], after: Scene[View]) -> Iterator[Frame]:
        moment, telling = Moment(before.view), _telling(after)
        for event in events:
            moment = moment.after(event, after.view)
            sentence = PRESENTATION.narrate(event, telling)
            ms, sound = _beat(moment, after)
            if ms or sentence:
                yield Frame(_draw(after, moment) if ms else None, sentence, ms, sound)

    def ending(self, scene: Scene[View]) -> Markup:
        view = scene.view
        days = diary.entries(scene.events, view.players)
        return scene.render(
            "laundry/ending.html",
            days=days,
            standings=diary.standings(days, view.scores, view.day),
            chart=diary.chart(days, view.players),
            chart_size=(diary.CHART_WIDTH, diary.CHART_HEIGHT),
            verdict=verdict.of(scene),
            **_vocabulary(scene),
        )


def _telling(scene: Scene[View]) -> Telling:
    return Telling(scene.words, scene.names, scene.view.rules)


def _vocabulary(scene: Scene[View]) -> dict[str, object]:
    spoken = (
        names.weather_name,
        names.position_name,
        names.rank_name,
        names.card_name,
        names.kind_name,
        names.effect_name,
        names.percent,
        names.card_and_effect,
    )
    return {
        **_CONSTANTS,
        **{name.__name__: partial(name, words=scene.words) for name in spoken},
        "capital": names.capital,
        "figure": names.figure,
        "label": partial(PRESENTATION.label, telling=_telling(scene)),
    }


def _draw(scene: Scene[View], moment: Moment) -> Markup:
    if not scene.drawn:
        return Markup()
    view = moment.view
    stage = "" if moment.event else choosing.stage(scene)
    return scene.render(
        "laundry/board.html",
        view=view,
        moment=moment,
        stage=stage,
        front=_in_front(scene, view, stage),
        owner=_basket_owner(scene, moment),
        acting=scene.turn if moment.event is None else getattr(moment.event, "seat", None),
        may_point=view.phase is Phase.HANGING and not moment.event and not stage and _has_company(scene),
        rolled=_rolled(moment.event),
        halves=balcony.halves(moment),
        futon=balcony.futon(moment),
        row=balcony.row(moment),
        calendar=balcony.calendar(view),
        unseen=balcony.unseen(view),
        choosing=choosing,
        tip=coach.tip(scene) if stage else None,
        **_vocabulary(scene),
    )


def _has_company(scene: Scene[View]) -> bool:
    """Whether this device plays, and a person on another one is choosing."""
    return bool(scene.mine) and scene.turn is not None and scene.turn not in scene.mine | scene.bots


def _in_front(scene: Scene[View], view: View, stage: str) -> list[Seat]:
    """The seats whose washing hangs large, on the near rope. A spectator has everybody's there."""
    if stage == "hang":
        return [view.turn]
    return [seat for seat in sorted(scene.mine) if view.is_in(seat)] or list(range(view.players))


def _basket_owner(scene: Scene[View], moment: Moment) -> Seat:
    """A device that is passed round, or only watches, shows the basket of whoever is concerned."""
    view = moment.view
    seats = sorted(scene.mine) or list(range(view.players))
    concerned = (getattr(moment.event, "seat", None), *(taken.seat for taken in reversed(moment.taken)), view.turn)
    return next((seat for seat in concerned if seat in seats), seats[0])


def _rolled(event: Event | None) -> int:
    """The face of a die that has just been rolled for something other than a queen, else 0."""
    match event:
        case happened.FirstWeather():
            return event.weather
        case happened.ForecastRolled():
            return event.face
        case _:
            return 0


def _beat(moment: Moment, scene: Scene[View]) -> tuple[int, Sound]:
    """How many milliseconds an event is given, and its sound. One that has none is only told."""
    event = moment.event
    # There is less to hope for on a day when nothing hangs, and real cards have been seen before they are tapped in.
    at_stake = not scene.companion and any(hang and (hang.loads or hang.futon) for hang in moment.view.hung)
    match event:
        case happened.Dealt():
            return (350 if event.card else 120), "card"
        case happened.FirstWeather():
            return 1300, "die"
        case happened.ForecastRolled():
            return 800, "die"
        case happened.Morning():
            return 750, ""
        case happened.RanOut():
            return 1600, "bad"
        case happened.Reshuffled():
            return 1200, "card"
        case happened.Forecast():
            return 600, "card"
        case happened.Predicted():
            return 1100, "card"
        case happened.Declined() | happened.Hung():
            return (350 if event.seat in scene.mine else 900), "step"
        case happened.Turned():
            return (550 if at_stake else 250), "card"
        case happened.TookEffect() if KINDS[event.card] is Kind.QUEEN:
            return (1300 if at_stake else 800), "die"
        case happened.TookEffect():
            return (850 if at_stake else 400), ""
        case happened.TakenIn() | happened.FutonTakenIn():
            return (1200 if event.seat in scene.mine else 800), "good" if event.dry else "bad"
        case happened.GameEnded():
            return 900, "win"
        case _:
            return 0, ""


BOARD = LaundryBoard()
