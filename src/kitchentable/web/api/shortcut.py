"""Answers a good move without the router, whose request and response objects would add a fifth to its cost.

Whatever is unusual or refused goes on to the ordinary route. That is safe, because a move counts only at its seq.
"""

import contextlib
import re

import msgspec
from litestar import Litestar

from kitchentable.core.errors import Refusal
from kitchentable.web.api.routes import make_move
from kitchentable.web.api.shapes import Move
from kitchentable.web.guards import App, Message, Receive, Send

_PATH = re.compile(r"/api/tables/([^/]+)/moves").fullmatch
_decode = msgspec.json.Decoder(Move).decode


def with_shortcut(litestar: Litestar) -> App:
    app: App = litestar

    async def answer(scope: Message, receive: Receive, send: Send) -> None:
        path = scope.get("method") == "POST" and not scope["state"]["refusal"] and _PATH(scope["path"])
        if not path:
            await app(scope, receive, send)
            return
        unread = [await receive()]
        if unread[0]["type"] == "http.request" and not unread[0].get("more_body"):
            with contextlib.suppress(Refusal, msgspec.DecodeError, UnicodeError):
                move, visitor = _decode(unread[0]["body"]), scope["state"]["caller"].visitor
                body = await make_move(litestar.state["tables"], path[1], visitor, move)
                headers = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(body))]
                await send({"type": "http.response.start", "status": 200, "headers": headers})
                await send({"type": "http.response.body", "body": body})
                return

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await app(scope, receive_again, send)

    return answer
