"""The choice in front of a player: what each hanging would bring, and why a peg or a card is not to be had."""

from itertools import takewhile

from msgspec import Struct

from kitchentable.core.errors import Refusal
from kitchentable.core.game import Event
from kitchentable.games.laundry import odds
from kitchentable.games.laundry.choices import hangings_up_to, why_not_hang, why_not_predict
from kitchentable.games.laundry.events import Morning
from kitchentable.games.laundry.options import POSITIONS
from kitchentable.games.laundry.state import Phase, View
from kitchentable.games.laundry.steps import DRAWS, Hang, Predict
from kitchentable.games.laundry.weather import Card, Weather, daytime_is_dry, night_is_dry
from kitchentable.present.laundry.names import capital, card_name, position_name, weather_name
from kitchentable.present.words import Words, signed
from kitchentable.screens.boards.interface import Scene
from kitchentable.screens.boards.laundry.diary import entries


class Prospect(Struct, frozen=True):
    """The points if all dries, and if nothing does. `left` stays in the basket. A `fatal` one puts the seat out."""

    hang: Hang
    dry: int
    wet: int
    left: int
    fatal: bool
    warning: str


class Peg(Struct, frozen=True):
    """Taking it hangs `loads` on its line. `why` is empty if it can be taken."""

    loads: int
    points: int
    why: str


def stage(scene: Scene[View]) -> str:
    """What this device is asked for: "hang", "predict", "card", "die", or nothing."""
    if not scene.legal:
        return ""
    match scene.view.phase:
        case Phase.HANGING:
            return "hang"
        case Phase.PREDICTION:
            return "predict"
        case Phase.DEAL | Phase.FORECAST_CARD | Phase.WEATHER_CARD:
            return "card"
        case _:
            return "die"


def prospects(scene: Scene[View]) -> list[Prospect]:
    view, rules = scene.view, scene.view.rules
    chances = odds.of_drying(view)
    assert chances

    def prospect(hang: Hang) -> Prospect:
        may_dry = hang.night * chances.night + hang.daytime * chances.daytime > 0
        fatal = not may_dry and view.must_dry(view.turn) > 0
        left = view.piles[view.turn] - hang.loads
        wet = hang.points(rules, night_dry=False, daytime_dry=False, futon_dry=False)
        return Prospect(hang, hang.points(rules), wet, left, fatal, _warning(scene, hang, fatal))

    return [prospect(hang) for hang in scene.legal if isinstance(hang, Hang)]


def is_crowded(view: View) -> bool:
    """Whether the cap keeps the chooser from hanging all that they otherwise could."""
    rules, room, pile = view.rules, view.room_on_line(), view.piles[view.turn]
    return room < pile and len(hangings_up_to(rules, room)) < len(hangings_up_to(rules, pile))


def _warning(scene: Scene[View], hang: Hang, fatal: bool) -> str:
    view, words = scene.view, scene.words
    if fatal and hang.loads:
        return words.say("This cannot dry today: you will be out.")
    if fatal:
        return words.say("Dry at least one load today, or you are out.")
    if view.must_dry(view.turn):
        return words.say("If none of it dries, you are out tomorrow.")
    if hang.loads == view.room_on_line() and is_crowded(view):
        return words.say("The shared line is full.")
    if hang.futon and view.rules.futon == "once":
        return words.say("The futon gets only this one try.")
    return ""


def yesterday(scene: Scene[View]) -> str:
    """How the chooser's last washing came in, for those who skipped the reveal. Empty if they hung none."""
    days = entries(_since_yesterday_morning(scene), scene.view.players)
    haul = days[-1].hauls[scene.view.turn] if days else None
    if not haul or not (haul.dry or haul.wet):
        return ""
    words, ended = scene.words, days[-1].ended
    tally = words.say(
        "Yesterday: {dry} dry, {wet} wet. Points: {points}.", dry=haul.dry, wet=haul.wet, points=signed(haul.points)
    )
    causes = (_cause(line.part, ended.weathers, words) for line in haul.lines if not line.dry)
    return words.paragraph(tally, *causes)


def _since_yesterday_morning(scene: Scene[View]) -> list[Event]:
    yesterday = scene.view.day - 1
    later = takewhile(lambda event: not (isinstance(event, Morning) and event.day == yesterday), reversed(scene.events))
    return list(later)[::-1]


def _cause(part: str, weathers: tuple[Weather, ...], words: Words) -> str:
    """The first weather that a line could not bear, however fine its other spell."""
    positions, is_dry = (POSITIONS[:2], night_is_dry) if part == "night" else (POSITIONS[2:], daytime_is_dry)
    for position in positions:
        weather = weathers[position - 1]
        if not is_dry(weather, Weather.SUNNY):
            where = capital(position_name(position, words))
            return words.say("{position} was wet: {weather}.", position=where, weather=weather_name(weather, words))
    return words.say("It drizzled twice by day.")


def _why(scene: Scene[View], refusal: Refusal | None) -> str:
    return scene.words.refusal(refusal) if refusal else ""


def pegs(scene: Scene[View]) -> list[Peg]:
    """The same for both lines. A peg can be had whenever clearing the other line would free it."""
    view = scene.view
    return [
        Peg(loads, view.rules.points_for(loads, dry=True), _why(scene, why_not_hang(view, Hang(loads, 0))))
        for loads in range(1, view.rules.most_loads + 1)
    ]


def why_no_futon(scene: Scene[View]) -> str:
    return _why(scene, why_not_hang(scene.view, Hang(0, 0, futon=True)))


def why_not_on(scene: Scene[View]) -> dict[int, str]:
    """For each position of the row, why no prediction may be laid there."""
    view = scene.view
    return {
        position: _why(scene, why_not_predict(view, view.hand, Predict(view.hand[0], position)))
        for position in POSITIONS
    }


def impossible_cards(scene: Scene[View]) -> dict[Card, str]:
    """The cards that cannot have come up at a table with a real deck, each with the reason."""
    words, possible, unseen = scene.words, set(scene.legal), set(scene.view.unseen)
    reasons = {}
    for card, draw in DRAWS.items():
        if draw in possible:
            continue
        name = card_name(card, words)
        if card in unseen or card in scene.view.hand or card == scene.view.face_down:
            reasons[card] = words.say("The {card} cannot come up: it was dealt to a player.", card=name)
        else:
            reasons[card] = words.say("The {card} cannot come up: it has been seen since the last shuffle.", card=name)
    return reasons


def question(scene: Scene[View]) -> str:
    """What the people at a companion table should do with their real cards or die."""
    view, words = scene.view, scene.words
    match view.phase:
        case Phase.DEAL:
            return words.say("{name} is dealt a card. Which one?", name=scene.names[view.turn])
        case Phase.FIRST_WEATHER:
            return words.say("Roll the die for the first weather.")
        case Phase.QUEEN_DIE:
            return words.say("A queen! Roll the die for the weather.")
        case Phase.FORECAST_DIE:
            return words.say("Day {day}: roll the die for the forecast's place.", day=view.day + len(view.rows))
        case Phase.FORECAST_CARD:
            day = view.day + len(view.rows)
            return words.say(
                "Day {day}: lay four cards, and turn up card {number}.", day=day, number=view.forecast_position
            )
        case _:
            number = len(view.weathers) + 1
            return words.say(
                "Turn up card {number} ({position}).", number=number, position=position_name(number, words)
            )
