"""The sockets that tell of a table's changes. Moves go by POST, so nothing that a client sends here is read."""

import asyncio
import contextlib
from collections.abc import Callable, Sequence
from typing import Any

from litestar import WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect

from kitchentable.core.errors import Refusal
from kitchentable.routes.api.snapshots import snapshot
from kitchentable.routes.pages.table import news
from kitchentable.tables.errors import Busy, NotFound, Unavailable
from kitchentable.tables.presence import Presence, Signal
from kitchentable.tables.table import Table
from kitchentable.tables.visitors import Visitor
from kitchentable.web.requests import request_from

NO_SUCH_TABLE, TRY_LATER, BAD_REQUEST = 4404, 1013, 1008
_CLOSE_CODES = {NotFound: NO_SUCH_TABLE, Busy: TRY_LATER, Unavailable: TRY_LATER}


# What to tell a watcher, who has been told all up to a seq.
Message = Callable[[Table, Presence, Visitor, int | None, Sequence[Signal]], bytes]


@websocket("/api/tables/{id:str}/live")
async def follow_table(socket: WebSocket[Any, Any, Any]) -> None:
    await _serve(socket, snapshot, wants_presence=socket.query_params.get("presence") == "true")


@websocket("/t/{id:str}/live")
async def follow_page(socket: WebSocket[Any, Any, Any]) -> None:
    await _serve(socket, lambda table, presence, _, __, signals: news(table, presence, signals), wants_presence=True)


async def _serve(socket: WebSocket[Any, Any, Any], message: Message, wants_presence: bool) -> None:
    # Accepted first, because a browser is told nothing about a handshake that is refused.
    with contextlib.suppress(WebSocketDisconnect, OSError):
        await socket.accept()
        try:
            await _follow(socket, message, wants_presence)
        except Refusal as refusal:
            # A close frame has room for 123 bytes.
            reason = str(refusal).encode()[:123].decode(errors="ignore")
            await socket.close(_CLOSE_CODES.get(type(refusal), BAD_REQUEST), reason)


async def _follow(socket: WebSocket[Any, Any, Any], message: Message, wants_presence: bool) -> None:
    request = request_from(socket)
    since, table = request.number("since"), await request.table()
    live = request.host.live(table)
    with request.host.watching(table, request.visitor, wants_presence) as watcher:
        closed = asyncio.create_task(_await_close(socket))
        closed.add_done_callback(lambda _: watcher.has_news.set())
        try:
            # While a slow reader blocks the sending, changes only leave `has_news` set; one message then covers all.
            while not closed.done():
                if live.deleted:
                    raise NotFound("This table has been deleted.")
                watcher.has_news.clear()
                text = message(table, live.presence, watcher.visitor, since, watcher.signals).decode()
                since = table.seq
                watcher.signals.clear()
                await socket.send({"type": "websocket.send", "bytes": None, "text": text})
                await watcher.has_news.wait()
        finally:
            closed.cancel()


async def _await_close(socket: WebSocket[Any, Any, Any]) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        await asyncio.sleep(0.2)  # the server stops reading meanwhile, so chatter costs its sender more than us
