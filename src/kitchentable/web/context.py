"""What a route handler may ask about its request, and about the server that it runs in."""

import contextlib
import ipaddress
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from litestar.connection import ASGIConnection

from kitchentable.present.words import LANGUAGES, Words, words
from kitchentable.tables.pool import Pool
from kitchentable.tables.service import Tables
from kitchentable.tables.visitors import Visitor

Connection = ASGIConnection[Any, Any, Any, Any]


class Site(NamedTuple):
    """`home_url` is how other devices on the home network reach this server, if they can."""

    loopback_only: bool
    home_url: str | None = None


class Caller(NamedTuple):
    visitor: Visitor
    token: str | None
    by_cookie: bool


def tables_of(connection: Connection) -> Tables:
    tables: Tables = connection.app.state["tables"]
    return tables


def pool_of(connection: Connection) -> Pool:
    pool: Pool = connection.app.state["pool"]
    return pool


def site_of(connection: Connection) -> Site:
    site: Site = connection.app.state["site"]
    return site


def caller_of(connection: Connection) -> Caller:
    caller: Caller = connection.scope["state"]["caller"]
    return caller


def visitor_of(connection: Connection) -> Visitor:
    return caller_of(connection).visitor


def words_of(connection: Connection) -> Words:
    """The language in the address, else the one chosen earlier, else the browser's."""
    wanted = [connection.query_params.get("lang"), connection.cookies.get("lang")]
    wanted += _preferred(connection.headers.get("accept-language", ""))
    return words(next((language for language in wanted if language in LANGUAGES), "en"))


def _preferred(accept_language: str) -> list[str]:
    weighed = []
    for item in accept_language.split(","):
        tag, _, weight = item.partition(";")
        with contextlib.suppress(ValueError):
            weighed.append((float(weight.strip().removeprefix("q=") or 1), tag.strip().partition("-")[0].lower()))
    return [language for weight, language in sorted(weighed, key=lambda pair: -pair[0]) if weight > 0]


@lru_cache(maxsize=4096)
def address_of(client: str) -> str:
    """What limits are counted by. One household, and one attacker, has a whole IPv6 /64."""
    try:
        address = ipaddress.ip_address(client)
    except ValueError:
        return client
    if isinstance(address, ipaddress.IPv4Address):
        return client
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


@lru_cache(maxsize=256)
def is_loopback(host: str) -> bool:
    """For an address or a name, with or without a port."""
    with contextlib.suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    with contextlib.suppress(ValueError):
        name = urlsplit(f"//{host}").hostname or ""
        return name == "localhost" or ipaddress.ip_address(name).is_loopback
    return False
