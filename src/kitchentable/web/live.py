"""The socket that pushes a table's snapshots. Moves go by POST, so nothing that a client sends here is read."""

import asyncio
import contextlib
from typing import Any

from litestar import WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect

from kitchentable.core.errors import Refusal
from kitchentable.routes.api.snapshots import snapshot
from kitchentable.tables.errors import Busy, NotFound, Unavailable
from kitchentable.web.requests import request_from

NO_SUCH_TABLE, TRY_LATER, BAD_REQUEST = 4404, 1013, 1008
_CLOSE_CODES = {NotFound: NO_SUCH_TABLE, Busy: TRY_LATER, Unavailable: TRY_LATER}


@websocket("/api/tables/{id:str}/live")
async def follow_table(socket: WebSocket[Any, Any, Any]) -> None:
    # Accepted first, because a browser is told nothing about a handshake that is refused.
    with contextlib.suppress(WebSocketDisconnect, OSError):
        await socket.accept()
        try:
            await _follow(socket)
        except Refusal as refusal:
            # A close frame has room for 123 bytes.
            reason = str(refusal).encode()[:123].decode(errors="ignore")
            await socket.close(_CLOSE_CODES.get(type(refusal), BAD_REQUEST), reason)


async def _follow(socket: WebSocket[Any, Any, Any]) -> None:
    request = request_from(socket)
    since, table = request.number("since"), await request.table()
    live = request.host.live(table)
    with request.host.watching(table, request.visitor, request.query.get("presence") == "true") as watcher:
        closed = asyncio.create_task(_await_close(socket))
        closed.add_done_callback(lambda _: watcher.has_news.set())
        try:
            # While a slow reader blocks the sending, changes only leave `has_news` set; one snapshot then covers all.
            while not closed.done():
                if live.deleted:
                    raise NotFound("This table has been deleted.")
                watcher.has_news.clear()
                text = snapshot(table, live.presence, watcher.visitor, since, watcher.signals).decode()
                since = table.seq
                watcher.signals.clear()
                await socket.send({"type": "websocket.send", "bytes": None, "text": text})
                await watcher.has_news.wait()
        finally:
            closed.cancel()


async def _await_close(socket: WebSocket[Any, Any, Any]) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        await asyncio.sleep(0.2)  # the server stops reading meanwhile, so chatter costs its sender more than us
