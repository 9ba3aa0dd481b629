import asyncio
import contextlib

import pytest

from kitchentable.tables.pool import Pool
from kitchentable.tables.service import Tables
from kitchentable.tables.storage.database import open_database
from tests.support.databases import cluster, database

__all__ = ["cluster", "database"]


@pytest.fixture
def with_tables(database):
    """Runs `await body(tables)` against a service that has just started on the database."""

    def run(body):
        async def main():
            async with contextlib.aclosing(Pool(2)) as pool, Tables.running(open_database(database), pool) as tables:
                return await body(tables)

        return asyncio.run(main())

    return run
