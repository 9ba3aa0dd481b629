"""What the table's script is sent: the frames to play, then the page as it stands, as differences from what it has."""

from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from msgspec import Struct

from kitchentable.core.game import Choice
from kitchentable.screens.around import around, lobby
from kitchentable.screens.boards.interface import Frame
from kitchentable.screens.sections import PageCopy, Patches, Sections
from kitchentable.screens.status import Status, state_of, status_of
from kitchentable.screens.viewer import Viewer

# Somebody who has been away longer is told what happened, but not made to watch it.
MOST_STEPS_DRAWN = 80
MOST_STEPS_TOLD = 400
STEPS_BEHIND_A_CAPTION = 8
# More steps than a move has are a catching up, during which other tables are served.
STEPS_WITHOUT_A_PAUSE = 8

# Lets the host serve others in the middle of a long piece of drawing.
Pause = Callable[[], Awaitable[None]]


class Page(NamedTuple):
    """A table's page at rest."""

    status: Status
    sections: Sections


class SentFrame(Struct, frozen=True):
    """Without `patches`, the board is left as it is."""

    patches: Patches | None
    sentence: str
    ms: int
    sound: str


class Update(Struct, frozen=True):
    """After the frames, `patches` bring the page from where it last rested to `version`."""

    frames: list[SentFrame]
    patches: Patches
    version: str
    status: Status
    undone: bool


def opening_page(viewer: Viewer) -> Page:
    """A player who has yet to choose anything sees the game dealt, so the page starts from the empty table."""
    table = viewer.table
    fresh = table.started and not table.over and bool(viewer.played) and 0 < viewer.steps <= MOST_STEPS_DRAWN
    if not fresh or table.companion or _has_chosen(viewer):
        return _as_it_stands(viewer, _caption(viewer, viewer.steps))
    status = status_of(viewer, "opening", caption="")
    return Page(status, {**viewer.board.table(viewer.past(0)), **around(viewer, status)})


async def current(viewer: Viewer, pause: Pause, version: str | None, *, since: int | None, drawn: bool) -> Update:
    """For a page that shows the table as it was at the seq `since`, and holds the sections of `version`."""
    table, end, copy = viewer.table, viewer.steps, _copy(viewer, version)
    start = 0 if since is None else table.kept_since(since)
    undone = since is not None and table.undone_since(since)
    news = [SentFrame(None, viewer.words.say("A move was taken back."), 0, "")] if undone else []
    if end - start > STEPS_WITHOUT_A_PAUSE:
        # The table may move on during a pause, so all that is read from it is read first.
        page = _as_it_stands(viewer, _caption(viewer, end))
        frames = await _frames(viewer, pause, copy, start, end, drawn)
    else:
        frames = await _frames(viewer, pause, copy, start, end, drawn)
        page = _as_it_stands(viewer, _last_sentence(news if start == end else frames) or _caption(viewer, end))
    return Update(news + frames, *copy.come_to_rest(page.sections), page.status, undone)


async def past(
    viewer: Viewer, pause: Pause, version: str | None, stop: int, *, previous: int | None, drawn: bool
) -> Update:
    """A finished game at one of its stops. A single step forward is played as it was at the time."""
    stops = stops_of(viewer)
    stop = min(stop, len(stops) - 1)
    headline = viewer.words.say("Move {number} of {total}", number=stop + 1, total=len(stops))
    status = status_of(viewer, "replay", _caption(viewer, stops[stop]), headline, stop)
    sections = {**viewer.board.table(viewer.past(stops[stop])), **around(viewer, status, len(stops) - 1)}
    copy = _copy(viewer, version)
    frames = await _frames(viewer, pause, copy, stops[stop - 1], stops[stop], drawn) if previous == stop - 1 else []
    return Update(frames, *copy.come_to_rest(sections), status, undone=False)


def stops_of(viewer: Viewer) -> list[int]:
    """How many steps precede each choice of the game, and its end."""
    pending = viewer.table.game.pending
    taken = enumerate(viewer.table.history.transitions(0))
    return [*(steps for steps, step in taken if isinstance(pending(step.before), Choice)), viewer.steps]


def _has_chosen(viewer: Viewer) -> bool:
    pendings = (viewer.table.game.pending(step.before) for step in viewer.table.history.transitions(0))
    return any(isinstance(pending, Choice) and pending.seat in viewer.owned for pending in pendings)


def _as_it_stands(viewer: Viewer, caption: str) -> Page:
    # The ending has a headline of its own, which the last sentence would only repeat.
    status = status_of(viewer, state_of(viewer), "" if viewer.table.over else caption)
    if not viewer.table.started:
        board = lobby(viewer)
    else:
        board = (viewer.board.ending if viewer.table.over else viewer.board.table)(viewer.present())
    return Page(status, {**board, **around(viewer, status)})


def _copy(viewer: Viewer, version: str | None) -> PageCopy:
    return PageCopy((viewer.table.id, viewer.party), version)


async def _frames(viewer: Viewer, pause: Pause, copy: PageCopy, start: int, end: int, drawn: bool) -> list[SentFrame]:
    sent: list[SentFrame] = []
    for steps, transition in viewer.transitions(max(start, end - MOST_STEPS_TOLD), end):
        watched = drawn and steps >= end - MOST_STEPS_DRAWN
        for frame in viewer.frames(steps, transition, drawn=watched):
            if watched or frame.sentence:
                patches = copy.next_frame(frame.sections) if frame.sections else None
                sent.append(SentFrame(patches, frame.sentence, frame.ms if watched else 0, frame.sound))
        if end - start > STEPS_WITHOUT_A_PAUSE:
            await pause()
    return sent


def _caption(viewer: Viewer, steps: int) -> str:
    """The last thing said by the time that `steps` steps were taken."""
    for step in reversed(viewer.transitions(steps - STEPS_BEHIND_A_CAPTION, steps)):
        if sentence := _last_sentence(list(viewer.frames(*step, drawn=False))):
            return sentence
    return ""


def _last_sentence(frames: Sequence[Frame | SentFrame]) -> str:
    return next((frame.sentence for frame in reversed(frames) if frame.sentence), "")
