"""What the teru-teru bōzu says, at the moment when a rule first matters."""

from collections.abc import Iterator

from kitchentable.games.laundry import events as happened
from kitchentable.games.laundry.options import FUTON_POINTS, NOTHING_TO_WEAR
from kitchentable.games.laundry.state import View
from kitchentable.screens.boards.interface import Scene
from kitchentable.screens.boards.laundry.choosing import is_crowded, stage

# Early enough for a warning to leave a day in hand.
HIGH_PILE = NOTHING_TO_WEAR - 2


def tip(scene: Scene[View]) -> tuple[str, str] | None:
    """The id and the text of the most pressing tip that has not been waved away."""
    if not scene.coach:
        return None
    return next((tip for tip in _tips(scene) if f"tip-{scene.package}-{tip[0]}" not in scene.switches), None)


def _tips(scene: Scene[View]) -> Iterator[tuple[str, str]]:
    words, asked = scene.words, stage(scene)
    if asked in ("card", "die") and scene.view.day == 0:
        yield (
            "companion",
            words.say("Play with your own deck and die, and tap in what comes up. I will keep the score."),
        )
    if asked == "predict" and not _has_been_asked(scene):
        yield "predict", words.say("A card of yours can replace one in the row. Each works once, so you may keep it.")
    if asked == "hang":
        yield from _hanging_tips(scene)


def _has_been_asked(scene: Scene[View]) -> bool:
    seat = scene.view.turn
    return any(
        isinstance(event, happened.Predicted | happened.Declined) and event.seat == seat for event in scene.events
    )


def _hanging_tips(scene: Scene[View]) -> Iterator[tuple[str, str]]:
    view, words, rules = scene.view, scene.words, scene.view.rules
    day, pile = view.day, view.piles[view.turn]
    if pile >= HIGH_PILE and day < rules.days:
        text = words.say(
            "The basket is overflowing! Wake up to a pile of {most}, and you are out.", most=NOTHING_TO_WEAR
        )
        yield "basket", text
    if day == rules.days > 2:
        yield "last", words.say("The last day! Washing left in the basket scores nothing.")
    yield from _first_lessons(scene)
    if is_crowded(view):
        yield "cap", words.say("Everybody shares these lines, and today there is not room for all that you could hang.")
    if rules.once_a_day and day <= 3:
        yield (
            "once",
            words.say("Laundry is hard work: choose the night or the daytime. One line takes up to four loads."),
        )
    if view.futons[view.turn] and day <= 4:
        text = words.say(
            "Tap the futon on the rail to air it for +{points}. It cannot bear even drizzle.", points=FUTON_POINTS
        )
        yield "futon", text
    if 2 <= day <= 5:
        text = words.say(
            "The face-up card is the forecast. From it and the unseen cards I work out each line's chance to dry."
        )
        yield "odds", text
    if 3 <= day <= 6 and rules.points[2] > 3 * rules.points[0]:
        yield "save", words.say("A full line scores far more, and wet washing only comes back. Save up for a fine day!")
    if 5 <= day <= 7:
        yield "unseen", words.say("Cards stay out until the next shuffle. I count the unseen ones for you.")


def _first_lessons(scene: Scene[View]) -> Iterator[tuple[str, str]]:
    """All are offered on day 1. One lapses each day, so a player who never answers still meets them all."""
    words = scene.words
    lessons = {
        "goal": words.say_n(
            "Score the most points you can in {n} day. Hang washing out: it scores only if it stays dry.",
            "Score the most points you can in {n} days. Hang washing out: it scores only if it stays dry.",
            scene.view.rules.days,
        ),
        "weather": words.say(
            "There is one weather. The four cards change it in turn, left to right: two by night, then two by day."
        ),
        "pile": words.say(
            "Each morning adds a load to your basket, and only dry ones leave. At {most} you are out!",
            most=NOTHING_TO_WEAR,
        ),
        "dry": words.say(
            "A line is checked after each of its cards. Rain soaks it. So does drizzle: once by night, twice by day."
        ),
    }
    yield from list(lessons.items())[scene.view.day - 1 :]
