"""The address that other people can open, and its QR code."""

from dataclasses import dataclass
from functools import lru_cache

import segno

from kitchentable.web.context import is_loopback, site_of
from kitchentable.web.pages.browser import AnyRequest


@dataclass(frozen=True)
class Addresses:
    """`reachable` is false when `origin` works on this computer only."""

    origin: str
    reachable: bool

    def link(self, path: str) -> str:
        return self.origin + path

    def qr_code(self, path: str) -> str:
        return _qr_code(self.link(path))


def addresses_of(request: AnyRequest) -> Addresses:
    host = request.headers.get("host", "localhost")
    origin = f"{request.scope['scheme']}://{host}"
    if not is_loopback(host):
        return Addresses(origin, reachable=True)
    home = site_of(request).home_url
    return Addresses(home.rstrip("/"), reachable=True) if home else Addresses(origin, reachable=False)


@lru_cache(maxsize=256)
def _qr_code(link: str) -> str:
    return str(segno.make(link, micro=False).svg_data_uri(omitsize=True, light="#fff", border=3))
