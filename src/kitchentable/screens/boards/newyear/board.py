"""What the table's page is given: the position at rest, the reveal of a step, and the ending."""

from collections.abc import Iterable, Sequence

from kitchentable.core.game import Event
from kitchentable.games.newyear.state import View
from kitchentable.screens.boards.interface import Board, Frame, Scene
from kitchentable.screens.boards.newyear.drawing import draw, draw_ending
from kitchentable.screens.boards.newyear.moments import moment_at_rest
from kitchentable.screens.boards.newyear.reveal import reveal
from kitchentable.screens.sections import Sections


class NewYearBoard:
    def table(self, scene: Scene[View]) -> Sections:
        return draw(scene, moment_at_rest(scene))

    def frames(self, before: Scene[View], events: Sequence[Event], after: Scene[View]) -> Iterable[Frame]:
        return reveal(before, events, after)

    def ending(self, scene: Scene[View]) -> Sections:
        return draw_ending(scene)


BOARD: Board[View] = NewYearBoard()
