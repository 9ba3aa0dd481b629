"""What a player may do, and why not."""

from functools import cache
from itertools import product

from kitchentable.core.errors import IllegalStep
from kitchentable.core.game import Step
from kitchentable.core.notation import PASS
from kitchentable.games.laundry.options import POSITIONS, Rules
from kitchentable.games.laundry.state import PublicState
from kitchentable.games.laundry.steps import Hang, Predict
from kitchentable.games.laundry.weather import Card


def hangings(state: PublicState) -> tuple[Hang, ...]:
    loads = min(state.piles[state.turn], state.room_on_line())
    return hangings_up_to(state.rules, loads, futon=state.futons[state.turn] and not state.futon_on_line())


def hangings_up_to(rules: Rules, loads: int, *, futon: bool = False) -> tuple[Hang, ...]:
    """For a player whose pile and room on the line allow so many loads, and who may air a futon or not."""
    return _hangings(loads, rules.most_loads, rules.once_a_day, futon)


@cache
def _hangings(loads: int, most: int, once_a_day: bool, futon: bool) -> tuple[Hang, ...]:
    return tuple(
        Hang(night, daytime, aired)
        for night, daytime, aired in product(range(most + 1), range(most + 1), (False, True) if futon else (False,))
        if night + daytime <= loads and not (once_a_day and night and daytime)
    )


def why_not_hang(state: PublicState, hang: Hang) -> IllegalStep | None:
    """Why the seat whose turn it is may not hang this, or None if it may."""
    rules, pile = state.rules, state.piles[state.turn]
    if max(hang.night, hang.daytime) > rules.most_loads:
        return IllegalStep("That is too many loads for one line: the most is {most}.", most=rules.most_loads)
    if rules.once_a_day and hang.night and hang.daytime:
        return IllegalStep("Once a day: hang for the night or for the daytime, not both.")
    if hang.loads > pile:
        return IllegalStep("There is not that much washing: the basket has only {pile}.", pile=pile)
    if hang.loads > state.room_on_line():
        return IllegalStep("The shared line is too full: the room left is {room}.", room=state.room_on_line())
    if hang.futon and rules.futon == "off":
        return IllegalStep("This game is played without the futon.")
    if hang.futon and not state.futons[state.turn]:
        return IllegalStep("This futon has already had its airing.")
    if hang.futon and state.futon_on_line():
        return IllegalStep("Only one futon fits on the line.")
    return None


def open_positions(state: PublicState) -> tuple[int, ...]:
    protected = state.rows[0].position if state.rules.protect_forecast else None
    return tuple(position for position in POSITIONS if position != protected)


def predictions(state: PublicState, hand: tuple[Card, ...]) -> tuple[Step, ...]:
    positions = open_positions(state)
    return (PASS, *(Predict(card, position) for card in dict.fromkeys(hand) for position in positions))


def why_not_predict(state: PublicState, hand: tuple[Card, ...], step: Predict) -> IllegalStep | None:
    if step.card not in hand:
        return IllegalStep("The card {card} is not in this hand.", card=step.card)
    if step.position not in open_positions(state):
        return IllegalStep("The forecast is protected and cannot be covered.")
    return None
