"""Refusals as answers: JSON for programs, a page for people, both in the asker's language."""

from kitchentable.core.errors import Refusal
from kitchentable.routes.api.shapes import Error
from kitchentable.routes.request import Request
from kitchentable.routes.route import Reply, reply_with
from kitchentable.tables.errors import Busy, Conflict, Forbidden, NotFound, TooLarge, Unavailable

_STATUSES = {Forbidden: 403, NotFound: 404, Conflict: 409, TooLarge: 413, Busy: 429, Unavailable: 503}


def status_of(refusal: Refusal) -> int:
    return next((status for kind, status in _STATUSES.items() if isinstance(refusal, kind)), 422)


def refuse(request: Request, status: int, refusal: Refusal, *, as_page: bool) -> Reply:
    message = request.words.refusal(refusal)
    return reply_with(request.page("error.html", code=status, message=message) if as_page else Error(message), status)
