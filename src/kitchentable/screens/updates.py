"""What the table's script is sent: the frames to play, then the parts of the page as they stand."""

from collections.abc import Awaitable, Callable
from typing import Literal

from markupsafe import Markup
from msgspec import Struct
from msgspec.structs import replace

from kitchentable.core.game import Choice, Seat
from kitchentable.present.players import BOT_NAMES
from kitchentable.screens.names import REACTIONS
from kitchentable.screens.templating import render
from kitchentable.screens.viewer import Viewer

# Somebody who has been away longer is told what happened, but not made to watch it.
MOST_STEPS_DRAWN = 80
MOST_STEPS_TOLD = 400
STEPS_BEHIND_A_CAPTION = 8
PARTS = ("bar", "presence", "handover", "below", "menu-body", "people-body")

# Lets the host serve others in the middle of a long piece of drawing.
Pause = Callable[[], Awaitable[None]]
State = Literal["opening", "lobby", "turn", "handover", "waiting", "over", "replay"]


class Status(Struct, frozen=True):
    """`line` says whose turn it is; `stop` is the position shown while stepping through a finished game."""

    seq: int
    steps: int
    state: State
    line: str
    title: str
    caption: str
    names: tuple[str, ...]
    seats: tuple[Seat, ...]
    bot_to_move: bool
    may_point: bool
    rematch: str | None
    stop: int | None


class SentFrame(Struct, frozen=True):
    html: str
    sentence: str
    ms: int
    sound: str


class Update(Struct, frozen=True):
    parts: dict[str, str]
    status: Status
    frames: list[SentFrame] = []
    undone: bool = False


def opening_page(viewer: Viewer) -> Update:
    """A player who has yet to choose anything sees the game dealt, so the page starts from the empty table."""
    table = viewer.table
    fresh = table.started and not table.over and bool(viewer.played) and 0 < viewer.steps <= MOST_STEPS_DRAWN
    if not fresh or table.companion or _has_chosen(viewer):
        return _as_it_stands(viewer, _caption(viewer, viewer.steps))
    status = _status(viewer, "opening", caption="")
    return Update(_parts(viewer, status, viewer.board.table(viewer.past(0))), status)


async def present(viewer: Viewer, pause: Pause, *, since: int | None, drawn: bool) -> Update:
    table = viewer.table
    start = 0 if since is None else table.kept_since(since)
    undone = since is not None and table.undone_since(since)
    news = [SentFrame("", viewer.words.say("A move was taken back."), 0, "")] if undone else []
    caption = news[0].sentence if news and start == viewer.steps else _caption(viewer, viewer.steps)
    update = _as_it_stands(viewer, caption)
    return replace(update, frames=news + await _frames(viewer, pause, start, viewer.steps, drawn), undone=undone)


async def past(viewer: Viewer, pause: Pause, stop: int, *, previous: int | None, drawn: bool) -> Update:
    """A finished game at one of its stops. A single step forward is played as it was at the time."""
    stops = stops_of(viewer)
    stop = min(stop, len(stops) - 1)
    line = viewer.words.say("Move {number} of {total}", number=stop + 1, total=len(stops))
    status = _status(viewer, "replay", _caption(viewer, stops[stop]), line, stop)
    parts = _parts(viewer, status, viewer.board.table(viewer.past(stops[stop])), last_stop=len(stops) - 1)
    frames = await _frames(viewer, pause, stops[stop - 1], stops[stop], drawn) if previous == stop - 1 else []
    return Update(parts, status, frames)


def stops_of(viewer: Viewer) -> list[int]:
    """How many steps precede each choice of the game, and its end."""
    pending = viewer.table.game.pending
    taken = enumerate(viewer.table.history.transitions(0))
    return [*(steps for steps, frame in taken if isinstance(pending(frame.before), Choice)), viewer.steps]


def _has_chosen(viewer: Viewer) -> bool:
    pendings = (viewer.table.game.pending(frame.before) for frame in viewer.table.history.transitions(0))
    return any(isinstance(pending, Choice) and pending.seat in viewer.owned for pending in pendings)


def _as_it_stands(viewer: Viewer, caption: str) -> Update:
    # The ending has a headline of its own, which the last sentence would only repeat.
    status = _status(viewer, _state(viewer), "" if viewer.table.over else caption)
    if not viewer.table.started:
        board = _render(viewer, status, "lobby")
    else:
        board = (viewer.board.ending if viewer.table.over else viewer.board.table)(viewer.present())
    return Update(_parts(viewer, status, board), status)


async def _frames(viewer: Viewer, pause: Pause, start: int, end: int, drawn: bool) -> list[SentFrame]:
    """Other tables are served between steps. This one may move on meanwhile, so nothing is read from it afterwards."""
    sent: list[SentFrame] = []
    for steps, taken in viewer.taken(max(start, end - MOST_STEPS_TOLD), end):
        watched = drawn and steps >= end - MOST_STEPS_DRAWN
        for frame in viewer.frames(steps, taken, drawn=watched):
            if watched or frame.sentence:
                sent.append(SentFrame(str(frame.html or ""), frame.sentence, frame.ms if watched else 0, frame.sound))
        await pause()
    return sent


def _caption(viewer: Viewer, steps: int) -> str:
    """The last thing said by the time that `steps` steps were taken."""
    for step in reversed(viewer.taken(steps - STEPS_BEHIND_A_CAPTION, steps)):
        if told := [frame.sentence for frame in viewer.frames(*step, drawn=False) if frame.sentence]:
            return told[-1]
    return ""


def _state(viewer: Viewer) -> State:
    if not viewer.table.started:
        return "lobby"
    if viewer.table.over:
        return "over"
    if viewer.awaits_hand_over:
        return "handover"
    return "turn" if viewer.may_move else "waiting"


def _line(viewer: Viewer, state: State) -> str:
    say, table = viewer.words.say, viewer.table
    if state == "opening":
        return table.edition.presentation.title(viewer.words)
    if state == "lobby":
        return say("Waiting for players")
    if state == "over":
        return say("The game is over")
    if viewer.turn is None:
        return say("Tap in what came up") if state == "turn" else say("Waiting for the host")
    name = viewer.names[viewer.turn]
    if viewer.turn in viewer.played:
        return say("Your turn") if len(viewer.played) == 1 else say("Your turn, {name}", name=name)
    if viewer.presence.thinking == "preparing":
        return say("{name} is getting ready…", name=name)
    if table.seats[viewer.turn].bot:
        return say("{name} is thinking…", name=name)
    return say("Waiting for {name}", name=name)


def _status(viewer: Viewer, state: State, caption: str, line: str = "", stop: int | None = None) -> Status:
    table = viewer.table
    line = line or _line(viewer, state)
    title = table.edition.presentation.title(viewer.words)
    return Status(
        seq=table.seq,
        steps=viewer.steps,
        state=state,
        line=line,
        title=f"● {line} · {title}" if state in ("turn", "handover") else title,
        caption=caption,
        names=viewer.names,
        seats=tuple(sorted(viewer.owned)),
        bot_to_move=viewer.turn is not None and table.seats[viewer.turn].bot is not None,
        may_point=state == "waiting" and table.shared and bool(viewer.played),
        rematch=table.rematch,
        stop=stop,
    )


def _parts(viewer: Viewer, status: Status, board: Markup, last_stop: int = 0) -> dict[str, str]:
    around = {part: str(_render(viewer, status, part, last_stop)) for part in PARTS}
    return {"board": str(board), **around}


def _render(viewer: Viewer, status: Status, part: str, last_stop: int = 0) -> Markup:
    return render(
        f"table/{part}.html",
        viewer.words,
        viewer.addresses,
        viewer=viewer,
        table=viewer.table,
        api=viewer.addresses.request(f"api/tables/{viewer.table.id}"),
        status=status,
        links=viewer.links,
        presence=viewer.presence,
        preferences=viewer.preferences,
        last_stop=last_stop,
        bot_names=BOT_NAMES,
        reactions=REACTIONS,
    )
