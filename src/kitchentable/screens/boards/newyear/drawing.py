"""Gathers what the templates show."""

from markupsafe import Markup

from kitchentable.core.game import Seat
from kitchentable.games.newyear.goal import best_pokemon
from kitchentable.games.newyear.options import SLOTS, date_of
from kitchentable.games.newyear.pack import PLACES, EventCard
from kitchentable.games.newyear.state import Phase, View
from kitchentable.present.newyear import wording
from kitchentable.screens.boards.interface import Scene
from kitchentable.screens.boards.newyear.cards import hands, sources, tokens, tokens_of_changes
from kitchentable.screens.boards.newyear.coach import is_first_choice, tip
from kitchentable.screens.boards.newyear.diary import diary
from kitchentable.screens.boards.newyear.home import furnish
from kitchentable.screens.boards.newyear.moments import Moment


def draw(scene: Scene[View], moment: Moment) -> Markup:
    if not scene.drawn:
        return Markup()
    view, me = scene.view, _whose_eyes(scene)
    return scene.render(
        "newyear/board.html",
        moment=moment,
        me=me,
        changes=list(tokens_of_changes(moment.changes, scene.words)),
        asked=bool(scene.legal),
        places=PLACES,
        # The page keeps the cards that it has during the reveal, which makes a frame a quarter of the size.
        hands=None if scene.revealing else hands(view, me, scene.words),
        events_by_title=_events_by_title(scene) if moment.kind == "event-picker" else (),
        story=_story(scene),
        tip=tip(scene) if not moment.automatic else None,
        slots=SLOTS,
        date_of=date_of,
        **_common(scene),
    )


def draw_ending(scene: Scene[View]) -> Markup:
    view = scene.view
    return scene.render(
        "newyear/ending.html",
        won=view.phase is Phase.WON,
        best=best_pokemon(view.scores),
        ranking=sorted(range(view.players), key=lambda seat: -view.scores[seat]),
        days=diary(scene.events),
        spare=SLOTS - view.slot,
        **_common(scene),
    )


def _common(scene: Scene[View]) -> dict[str, object]:
    return {
        "wording": wording,
        "tokens": tokens,
        "sources": sources,
        "needs": scene.view.checklist(),
        "things": furnish(scene.view),
    }


def _whose_eyes(scene: Scene[View]) -> Seat:
    """The seat whose purse and gifts head the board: this device's next to play, or for a spectator whoever plays."""
    view = scene.view
    return min(scene.mine, key=lambda seat: (seat - view.turn) % view.players, default=view.turn)


def _story(scene: Scene[View]) -> str:
    """Told once to a device, at its first choice."""
    return scene.words.pick(scene.view.rules.pack.text) if is_first_choice(scene) else ""


def _events_by_title(scene: Scene[View]) -> list[tuple[str, EventCard]]:
    titled = [(wording.card_title(card, scene.words), card) for card in scene.view.rules.pack.events]
    return sorted(titled, key=lambda entry: entry[0].casefold())
