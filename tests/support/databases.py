"""Fixtures that run a test on both databases. A conftest.py imports them."""

import pytest

from tests.support.postgres import Cluster


@pytest.fixture(scope="session")
def cluster():
    with Cluster() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """What to give `--database`, for an empty one."""
    if request.param == "sqlite":
        return str(tmp_path / "tables.sqlite3")
    return request.getfixturevalue("cluster").new_database()
