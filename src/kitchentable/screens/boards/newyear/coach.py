"""The tips of a first game, each offered while its rule matters."""

from collections.abc import Iterator

from kitchentable.games.newyear.events import Rested, Went
from kitchentable.games.newyear.goal import decorations_needed, gifts_needed
from kitchentable.games.newyear.options import SLOTS, TIMES_OF_DAY
from kitchentable.games.newyear.state import Phase, View
from kitchentable.screens.boards.interface import Scene

DAY = len(TIMES_OF_DAY)
# Below this, most things in the shops are out of reach.
FEW_COINS = 2


def tip(scene: Scene[View]) -> tuple[str, str] | None:
    """The name and text of the most pressing tip that has not been dismissed."""
    if not scene.coach or not scene.legal:
        return None
    return next((tip for tip in _tips(scene) if f"tip-{scene.package}-{tip[0]}" not in scene.switches), None)


def is_first_choice(scene: Scene[View]) -> bool:
    """Of this device. An event may have cost it the first turn."""
    if not scene.legal or scene.view.phase is not Phase.GO or scene.view.slot > DAY:
        return False
    return not any(isinstance(event, Went | Rested) and event.seat in scene.mine for event in scene.events)


def _tips(scene: Scene[View]) -> Iterator[tuple[str, str]]:
    view, say = scene.view, scene.words.say
    if view.phase is Phase.OFFER and view.slot <= DAY:
        yield "offer", say("The die has chosen this result. Take it or leave it: either way, the turn is over.")
    elif view.phase is Phase.GO:
        yield from _lessons(scene)
        yield from _warnings(scene)


def _lessons(scene: Scene[View]) -> Iterator[tuple[str, str]]:
    view, say = scene.view, scene.words.say
    if view.slot == 1 or is_first_choice(scene):
        yield (
            "goal",
            say(
                "To win, fill the checklist above the map before 31 December ends. "
                "Tap it to see what is needed, and where."
            ),
        )
    if view.slot <= 2:
        yield (
            "go",
            say("Tap a place, then a card. A die picks one of its results: minus is what you give, plus what you get."),
        )
    if view.slot == 3:
        yield (
            "events",
            say("Before each turn a separate die rolls, just under the map. A 6 on that one brings an event."),
        )
    if view.slot == 4 and view.team.unchecked:
        yield "appliances", say("An appliance counts only once it is known to work, so each has to be checked.")
    if view.slot == 5 and view.players > 1 and not view.rules.share_gifts:
        text = say(
            "Gifts cannot be handed over: each player needs {count} of their own. Trinkets and sweets count too.",
            count=gifts_needed(view.players),
        )
        yield "gifts", text


def _warnings(scene: Scene[View]) -> Iterator[tuple[str, str]]:
    view, say = scene.view, scene.words.say
    team, held = view.team, view.held[view.turn]
    if view.bonuses[view.turn]:
        yield (
            "bonus",
            say("An event has changed your luck. Its number is added to your action roll, for this turn only."),
        )
    if team.broken:
        yield "broken", say("Something is smoking. A broken appliance does not count until it has been repaired.")
    if held.coins < FEW_COINS:
        yield "coins", say("Your purse is nearly empty. Look for a card that earns coins, or one that costs nothing.")
    if held.sweets:
        yield "sweets", say("A sweet is a gift or food, never both. It is counted for you, whichever way helps most.")
    if view.slot > SLOTS // 2 and not team.decorated:
        text = say(
            "Leave a turn for decorating. You will be asked once there is a tree and the decorations reach {count}.",
            count=decorations_needed(view.players),
        )
        yield "tree", text
