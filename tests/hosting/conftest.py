import asyncio

import pytest

from kitchentable.hosting.host import ServerHost
from kitchentable.hosting.storage.database import open_database
from tests.support.databases import cluster, database

__all__ = ["cluster", "database"]


@pytest.fixture
def with_host(database):
    """Runs `await body(host)` against a host that has just started on the database."""

    def run(body):
        async def main():
            async with ServerHost.running(open_database(database)) as host:
                return await body(host)

        return asyncio.run(main())

    return run
