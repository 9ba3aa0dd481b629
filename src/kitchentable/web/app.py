"""Puts the application together."""

import contextlib
import os
import pkgutil
from collections.abc import AsyncIterator
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from litestar import Litestar
from litestar.datastructures import State
from sqlalchemy import Engine

from kitchentable import web
from kitchentable.core.records import LARGEST_RECORD
from kitchentable.tables.pool import Pool
from kitchentable.tables.service import SOCKETS, Tables
from kitchentable.web import files
from kitchentable.web.api.shortcut import with_shortcut
from kitchentable.web.context import Site
from kitchentable.web.errors import answer_error, heed_the_guards
from kitchentable.web.guards import Guards
from kitchentable.web.shares import Shares

_FORM_WRAPPING = 16 * 1024


def create_app(
    engine: Engine, site: Site, *, rate_limit: bool = True, sockets: int = SOCKETS, get_ready: bool = False
) -> Guards:
    @contextlib.asynccontextmanager
    async def lifespan(app: Litestar) -> AsyncIterator[None]:
        # At least two, so that one is always free of the lab; and behind the server for the processor.
        pool = Pool(min(max(os.cpu_count() or 2, 2), 4), niceness=5)
        async with (
            contextlib.aclosing(pool),
            Tables.running(engine, pool, rate_limit=rate_limit, sockets=sockets) as tables,
        ):
            app.state.update(pool=pool, tables=tables)
            if get_ready:
                tables.advice.get_ready()
            yield

    app = Litestar(
        [files.file, *_routes()],
        lifespan=[lifespan],
        state=State({"site": site, "files": files.offered()}),
        before_request=heed_the_guards,
        exception_handlers={Exception: answer_error},
        request_max_body_size=LARGEST_RECORD + _FORM_WRAPPING,
        openapi_config=None,
        logging_config=None,
    )
    return Guards(with_shortcut(app), Shares() if rate_limit else None)


def _routes() -> list[Any]:
    """Each part of the site is a folder here, and lists its handlers as `routes.ROUTES`."""
    names = [f"{web.__name__}.{part.name}.routes" for part in pkgutil.iter_modules(web.__path__) if part.ispkg]
    return [route for name in names if find_spec(name) for route in import_module(name).ROUTES]
