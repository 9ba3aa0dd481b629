"""Declares a route once, for both the router and the schema.

Bodies are read here rather than by Litestar, whose messages are English only and name no place.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeVar, get_type_hints

import msgspec
from litestar import Request, Response
from litestar.handlers import HTTPRouteHandler

from kitchentable.core.errors import Refusal, at, quoted
from kitchentable.core.shapes import shaped
from kitchentable.web.api.shapes import Snapshot
from kitchentable.web.api.snapshots import SnapshotJson
from kitchentable.web.context import Connection

AnyRequest = Request[Any, Any, Any]
F = TypeVar("F", bound=Callable[..., Awaitable[Any]])


@dataclass(frozen=True)
class Operation:
    """`function` takes the request, and `body` if it has one; its annotations and docstring describe the route."""

    method: str
    path: str
    status: int
    refusals: tuple[int, ...]
    query: dict[str, type]
    function: Callable[..., Awaitable[Any]]

    @property
    def takes(self) -> Any:
        return get_type_hints(self.function).get("body")

    @property
    def gives(self) -> Any:
        gives = get_type_hints(self.function)["return"]
        return Snapshot if gives is SnapshotJson else gives

    def handler(self) -> HTTPRouteHandler:
        function, takes, status = self.function, self.takes, self.status

        async def handle(request: Request[Any, Any, Any]) -> Response[bytes]:
            if takes is None:
                result = await function(request)
            else:
                result = await function(request, _read(await request.body(), takes))
            body = result if isinstance(result, bytes) else b"" if result is None else msgspec.json.encode(result)
            return Response(body, status_code=status, media_type="application/json")

        return HTTPRouteHandler(self.path.replace("}", ":str}"), http_method=self.method, status_code=200)(handle)  # type: ignore[arg-type]


OPERATIONS: list[Operation] = []


def operation(route: str, status: int = 200, refusals: tuple[int, ...] = (), **query: type) -> Callable[[F], F]:
    def declare(function: F) -> F:
        method, path = route.split()
        OPERATIONS.append(Operation(method, path, status, refusals, query, function))
        return function

    return declare


def number(place: str, text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise at(place, Refusal("expected a whole number, not {found}.", found=quoted(text))) from None


def query_number(connection: Connection, name: str) -> int | None:
    text = connection.query_params.get(name)
    return None if text is None else number(name, text)


def _read(data: bytes, shape: Any) -> Any:
    if shape is bytes:
        return data
    try:
        value = msgspec.json.decode(data.decode("utf-8-sig") or "{}")
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal("The request is not valid JSON ({detail}).", detail=str(error)) from None
    return shaped(value, shape)
