"""Opening a database, and bringing it to today's schema."""

import sqlite3
from os.path import expanduser
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError

from kitchentable.core.errors import Refusal
from kitchentable.hosting.storage import schema

_MIGRATION_LOCK = 0x6B746162  # any number that all our servers agree on
READERS = 3


def open_database(location: str) -> Engine:
    """An engine on a SQLite file or a postgresql:// URL, migrated and known to be writable."""
    # Path's own expanduser raises on a name such as "~old.sqlite3".
    engine = _postgresql(location) if "://" in location else _sqlite(Path(expanduser(location)))  # noqa: PTH111
    try:
        with engine.begin() as connection:
            _prepare(connection)
    except DBAPIError as error:
        engine.dispose()
        raise _unusable(describe(engine), cause_of(error)) from error
    return engine


def describe(engine: Engine) -> str:
    """Where the database is, without a password, which a URL may also carry in its query."""
    if engine.name == "sqlite":
        return str(engine.url.database)
    return engine.url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)


def cause_of(error: DBAPIError) -> str:
    """The first line only: PostgreSQL's later lines quote the row."""
    return str(error.orig).partition("\n")[0]


def _unusable(where: str, cause: str) -> Refusal:
    return Refusal("Cannot use the database {where}: {cause}.", where=where, cause=cause)


def _sqlite(path: Path) -> Engine:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise _unusable(str(path), f"its folder cannot be made ({error.strerror})") from error
    engine = create_engine(URL.create("sqlite", database=str(path.absolute())), hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")  # under NORMAL, a power cut may take confirmed moves
        connection.execute("PRAGMA foreign_keys = ON")

    return engine


def _postgresql(location: str) -> Engine:
    scheme = location.partition("://")[0]
    if scheme not in {"postgresql", "postgres"}:
        raise _unusable(f"{scheme}://…", "give a file's path, or a URL that begins with postgresql://")
    try:
        url = make_url(location).set(drivername="postgresql+psycopg")
    except (ArgumentError, ValueError) as error:
        raise _unusable("postgresql://…", "write it as postgresql://USER:PASSWORD@HOST:PORT/NAME") from error
    # Without these, a database that vanishes from the network is waited for during hours.
    patience = {
        "connect_timeout": "5",
        "keepalives_idle": "20",
        "keepalives_interval": "5",
        "tcp_user_timeout": "30000",
    }
    try:
        return create_engine(url.set(query={**patience, **url.query}), hide_parameters=True, pool_pre_ping=True)
    except ImportError as error:
        raise _unusable("postgresql://…", "install its driver: pip install 'psycopg[binary]'") from error


def _prepare(connection: Connection) -> None:
    # Servers that start together wait here, and all but the first find nothing left to do.
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
    revision = None
    if inspect(connection).has_table("alembic_version"):
        revision = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision is not None and revision > schema.REVISION:
        raise _unusable(describe(connection.engine), "a newer version of kitchentable wrote it")
    if revision != schema.REVISION:
        _migrate(connection)
    # A read-only database should be refused now, not at the first move.
    connection.execute(text("UPDATE alembic_version SET version_num = version_num"))


def _migrate(connection: Connection) -> None:
    from alembic import command  # slow to import, and needed once for each upgrade
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    command.upgrade(config, "head")
