"""Undo: a party may take back its own moves, until something new is seen or somebody else acts."""

from collections.abc import Sequence

from kitchentable.core.game import AnyGame, Choice
from kitchentable.tables.history import Transition


class UndoStack:
    """For each move that can be taken back, how many steps came before it. All are one party's."""

    def __init__(self) -> None:
        self._starts: list[int] = []
        self._party: int | None = None

    def steps_kept(self, party: int | None) -> int | None:
        """What the party's undo would leave of the history; None if it cannot undo."""
        return self._starts[-1] if self._starts and party == self._party else None

    def note_action(self, party: int | None) -> None:
        """Taking a hint is acting too: whoever takes it has seen something about the last move."""
        if party != self._party:
            self.clear()

    def note_move(self, party: int | None, start: int, revealing: bool) -> None:
        """`party` is None for a bot."""
        self.note_action(party)
        self._party = party
        if party is None or revealing:
            self.clear()
        else:
            self._starts.append(start)

    def cut(self, kept: int) -> None:
        self._starts = [start for start in self._starts if start < kept]

    def clear(self) -> None:
        self._starts.clear()


def reveals(game: AnyGame, move: Sequence[Transition], shared: bool) -> bool:
    """The end counts, since it lays all hands open; and so does a card of one's own that others have seen."""
    if shared and any(event.reveals for event in move[0].events):
        return True
    return any(not isinstance(game.pending(transition.after), Choice) for transition in move)
