"""The page for a request that was refused."""

from litestar import Response

from kitchentable.core.errors import Refusal
from kitchentable.web.context import words_of
from kitchentable.web.pages.browser import AnyRequest, page


def error_page(request: AnyRequest, status: int, refusal: Refusal) -> Response[str]:
    return page(request, "error.html", status, code=status, message=words_of(request).refusal(refusal))
