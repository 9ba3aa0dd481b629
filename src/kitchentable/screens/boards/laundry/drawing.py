"""Gives each section of the board its part, and each part the little that it shows."""

from functools import cache, partial

from kitchentable.core.game import Event, Seat, Step
from kitchentable.games.laundry import events as happened
from kitchentable.games.laundry import options
from kitchentable.games.laundry.state import Phase, View
from kitchentable.games.laundry.weather import KINDS, RANKS, SUITS, Kind, Weather
from kitchentable.present.interface import Telling
from kitchentable.present.laundry import names
from kitchentable.present.laundry.presentation import PRESENTATION
from kitchentable.present.words import Words
from kitchentable.screens.addresses import Addresses
from kitchentable.screens.boards.interface import Scene
from kitchentable.screens.boards.laundry import balcony, choosing, coach, diary, verdict
from kitchentable.screens.boards.laundry.moment import Moment
from kitchentable.screens.parts import Parts
from kitchentable.screens.sections import Sections


@cache
def _parts(words: Words, addresses: Addresses) -> Parts:
    def label(step: Step, rules: options.Rules) -> str:
        return PRESENTATION.label(step, Telling(words, (), rules))

    spoken = (
        names.weather_name,
        names.position_name,
        names.rank_name,
        names.card_name,
        names.kind_name,
        names.effect_name,
        names.card_and_effect,
    )
    vocabulary = {
        "KINDS": KINDS,
        "Kind": Kind,
        "RANKS": RANKS,
        "SUITS": SUITS,
        "WEATHERS": tuple(Weather),
        "POSITIONS": options.POSITIONS,
        "NOTHING_TO_WEAR": options.NOTHING_TO_WEAR,
        "FUTON_POINTS": options.FUTON_POINTS,
        "EFFECT_PICTURES": balcony.EFFECT_PICTURES,
        "CHART_SIZE": (diary.CHART_WIDTH, diary.CHART_HEIGHT),
        **{name.__name__: partial(name, words=words) for name in spoken},
        "capital": names.capital,
        "figure": names.figure,
        "label": label,
    }
    return Parts("laundry", words, addresses, vocabulary)


def draw(scene: Scene[View], moment: Moment) -> Sections:
    return _Drawing(scene, moment).sections() if scene.drawn else {}


def draw_ending(scene: Scene[View]) -> Sections:
    view = scene.view
    days = diary.entries(scene.events, view.players)
    standings, chart = diary.standings(days, view.scores, view.day), diary.chart(days, view.players)
    parts = _parts(scene.words, scene.addresses)
    return {
        "board": parts.ending(verdict.of(scene), standings, scene.names),
        "diary": parts.diary(days, chart, standings, scene.names),
    }


class _Drawing:
    def __init__(self, scene: Scene[View], moment: Moment) -> None:
        self.scene, self.moment, self.view = scene, moment, moment.view
        self.parts = _parts(scene.words, scene.addresses)
        self.stage = "" if moment.event else choosing.stage(scene)
        is_open = self.view.phase is Phase.HANGING and not moment.event and not self.stage
        self.may_point = is_open and _waits_for_a_person(scene)
        self.drawn: dict[str, str] = {}

    def sections(self) -> Sections:
        scene, view, parts, drawn = self.scene, self.view, self.parts, self.drawn
        rules, players = view.rules, view.players
        tip = coach.tip(scene) if self.stage else None
        events = len(scene.events)
        drawn["board"] = parts.board(rules, players, self.stage, scene.coach, bool(tip), scene.companion, events)
        drawn["layout"] = parts.layout(players)
        drawn["tip"] = parts.tip(*tip) if tip else ""
        drawn["calendar"] = parts.calendar(balcony.calendar(view), view.day, rules.days)
        drawn["total"] = parts.solo_total(view.scores[0]) if players == 1 else ""
        self._lines()
        self._rail()
        self._row()
        self._tray()
        if players > 1:
            self._players()
        unseen = balcony.unseen(view)
        drawn["tracker"], drawn["guide"] = parts.tracker(unseen), parts.guide(unseen, rules)
        drawn["holding"] = parts.holding(view.hand) if view.hand and self.stage != "predict" else ""
        drawn["drying"] = parts.drying(rules, players, view.room_on_line())
        return drawn

    def _lines(self) -> None:
        scene, view, parts, drawn = self.scene, self.view, self.parts, self.drawn
        front, players = self._in_front(), view.players
        pegs = choosing.pegs(scene) if self.stage == "hang" else None
        for half in balcony.halves(self.moment):
            part = half.part
            drawn[part] = parts.half(part, half.weather, self.may_point)
            chance = names.percent(half.chance, scene.words) if half.chance is not None and half.dry is None else ""
            weather = view.weather and half.weather
            drawn[f"{part}-sign"] = parts.sign(part, weather, half.guessed, not view.weathers, chance)
            far = [washing for washing in half.washing if washing.seat not in front]
            drawn[f"{part}-far"] = parts.rope(part, "far", far, scene.names, 0) if len(front) < players else ""
            if pegs:
                drawn[f"{part}-near"] = parts.pegs(part, pegs, view.turn, view.piles[view.turn])
            else:
                near = [washing for washing in half.washing if washing.seat in front]
                length = view.rules.most_loads if len(front) == 1 else 0
                drawn[f"{part}-near"] = parts.rope(part, "near", near, scene.names, length)
            if half.just_in:
                drawn[f"{part}-result"] = parts.haul(half.just_in, len(self.moment.taken), players > 1)
            else:
                drawn[f"{part}-result"] = "" if half.dry is None else parts.stamp(part, half.dry)

    def _in_front(self) -> list[Seat]:
        """The seats whose washing hangs large, on the near rope. A spectator has everybody's there."""
        view = self.view
        if self.stage == "hang":
            return [view.turn]
        return [seat for seat in self.scene.mine if view.is_in(seat)] or list(range(view.players))

    def _rail(self) -> None:
        scene, view, parts, drawn, event = self.scene, self.view, self.parts, self.drawn, self.moment.event
        if futon := balcony.futon(self.moment):
            drawn["futon"] = parts.futon(futon, scene.names)
        else:
            is_offered = self.stage == "hang" and view.rules.futon != "off"
            drawn["futon"] = parts.futon_peg(choosing.why_no_futon(scene)) if is_offered else ""
        drawn["scale"] = parts.scale(view.weather) if view.weather else ""
        if face := _rolled(event):
            drawn["chance"] = parts.roll(face, len(scene.events))
        else:
            drawn["chance"] = parts.shuffle() if isinstance(event, happened.Reshuffled) else ""

    def _row(self) -> None:
        scene, view, parts, drawn = self.scene, self.view, self.parts, self.drawn
        closed = choosing.why_not_on(scene) if self.stage == "predict" else None
        asked = _position_asked(view) if scene.chance and not self.moment.event else 0
        for place in balcony.row(self.moment):
            position, card, by = place.position, place.card, place.by
            lit = place.acting or position == asked
            drawn[f"place-{position}"] = parts.place(position, view.day, bool(card), lit, by is not None, place.secret)
            drawn[f"card-{position}"] = parts.card(position, card, None if by is None else scene.names[by])
            is_queen = card is not None and KINDS[card] is Kind.QUEEN
            drawn[f"marks-{position}"] = parts.marks(
                position, place.weather, is_queen, is_queen and place.acting, by, place.secret, place.forecast
            )
            if closed:
                drawn[f"button-{position}"] = parts.target(position, closed[position], view.hand)
            else:
                drawn[f"button-{position}"] = parts.explain(position) if self.stage == "hang" and card else ""
        drawn["later"] = parts.later(view.rows, view.day, view.rules) if view.rules.forecast_days > 1 else ""

    def _tray(self) -> None:
        scene, view, parts, drawn = self.scene, self.view, self.parts, self.drawn
        if self.stage in ("card", "die"):
            drawn["basket"], drawn["tray"] = "", parts.picker(choosing.question(scene))
            if self.stage == "die":
                drawn["picks"] = parts.die_faces(scene.legal, view.phase is not Phase.FORECAST_DIE, view.rules)
            else:
                drawn["picks"] = parts.deck(choosing.impossible_cards(scene))
            return
        owner = self._basket_owner()
        pile = view.piles[owner]
        drawn["basket"] = parts.basket(owner, scene.names[owner], pile, pile - self.moment.on_the_line(owner))
        if self.stage == "hang":
            drawn["tray"] = parts.hangings(choosing.prospects(scene), choosing.yesterday(scene), view.rules)
        elif self.stage == "predict":
            drawn["tray"] = parts.predicting(view.hand, scene.legal, view.rules)
        else:
            drawn["tray"] = parts.idle(self._remark(owner))

    def _basket_owner(self) -> Seat:
        """A device that is passed round, or only watches, shows the basket of whoever is concerned."""
        view, moment = self.view, self.moment
        seats = sorted(self.scene.mine) or range(view.players)
        if len(seats) == 1:
            return seats[0]
        concerned = (getattr(moment.event, "seat", None), *(taken.seat for taken in reversed(moment.taken)), view.turn)
        return next((seat for seat in concerned if seat is not None and seat in seats), seats[0])

    def _remark(self, owner: Seat) -> str:
        scene, view, moment, say = self.scene, self.view, self.moment, self.scene.words.say
        if not view.is_in(owner):
            return say("{name} has nothing left to wear, and is out.", name=scene.names[owner])
        if scene.chance and not moment.event:
            return choosing.question(scene)
        if moment.taken:
            return say("Time to take the washing in.")
        if (hang := view.hung[owner]) and (hang.loads or hang.futon):
            return say("Rain, rain, go away!")
        if self.may_point:
            return say("Tap a line to suggest it.")
        if view.phase is Phase.OVER and not moment.event:
            return say("The rainy season is over.")
        return say("What will the sky do?")

    def _players(self) -> None:
        scene, view, moment = self.scene, self.view, self.moment
        acting = scene.turn if moment.event is None else getattr(moment.event, "seat", None)
        for seat, name in enumerate(scene.names):
            self.drawn[f"player-{seat}"] = self.parts.player(
                seat,
                name,
                view.scores[seat],
                acting=seat == acting,
                mine=seat in scene.mine,
                is_in=view.is_in(seat),
                pile=view.piles[seat],
                hanging=moment.on_the_line(seat),
                deals=view.day > 0 and seat == view.dealer,
                has_futon=view.futons[seat],
                cards=view.hand_sizes[seat],
            )


def _waits_for_a_person(scene: Scene[View]) -> bool:
    """Whether this device plays, and a person on another one is choosing."""
    return bool(scene.mine) and scene.turn is not None and scene.turn not in scene.mine | scene.bots


def _position_asked(view: View) -> int:
    """Where in today's row the card lies that a companion table waits for, or 0."""
    if view.phase is Phase.WEATHER_CARD:
        return len(view.weathers) + 1
    return view.forecast_position if view.phase is Phase.FORECAST_CARD and not view.rows else 0


def _rolled(event: Event | None) -> int:
    """The face of a die that has just been rolled for something other than a queen, else 0."""
    match event:
        case happened.FirstWeather():
            return event.weather
        case happened.ForecastRolled():
            return event.face
        case _:
            return 0
