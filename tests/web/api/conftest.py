import pytest

from tests.support.databases import cluster, database
from tests.support.server import Server

__all__ = ["cluster", "database"]


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
    assert "Traceback" not in running.log(), running.log()


@pytest.fixture(scope="session")
def public_server(tmp_path_factory):
    """With its limits on. Tests come from different addresses by speaking as a proxy on the same computer would."""
    with Server(tmp_path_factory.mktemp("public"), rate_limit=True) as running:
        yield running
    assert "Traceback" not in running.log(), running.log()
