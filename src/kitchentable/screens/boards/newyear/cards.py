"""Action cards as they lie at each place."""

from msgspec import Struct

from kitchentable.core.game import Seat
from kitchentable.games.newyear.choices import obstacle
from kitchentable.games.newyear.pack import PLACES, Action, Place
from kitchentable.games.newyear.state import View
from kitchentable.games.newyear.steps import Go
from kitchentable.present.newyear import wording
from kitchentable.present.words import Words


class Card(Struct, frozen=True):
    action: Action
    step: Go
    # Why it cannot be played now; empty if it can.
    obstacle: str


def hands(view: View, seat: Seat, words: Words) -> dict[Place, list[Card]]:
    laid: dict[Place, list[Card]] = {place: [] for place in PLACES}
    for (place, name), action in view.rules.pack.action_at.items():
        found = obstacle(view, seat, place, action)
        laid[place].append(Card(action, Go(place, name), wording.obstacle_text(found, words) if found else ""))
    return laid
