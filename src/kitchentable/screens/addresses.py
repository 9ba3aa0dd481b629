"""Where things are. Screens name only paths, such as "t/ID", and their host says what goes before them."""

from functools import lru_cache
from typing import NamedTuple

import segno


class Addresses(NamedTuple):
    """The beginnings of the addresses of style sheets, scripts and art, of pages, and of the scripts' requests."""

    files: str
    pages: str
    requests: str

    def file(self, path: str) -> str:
        return self.files + path

    def art(self, package: str, name: str) -> str:
        return f"{self.files}art/{package}/{name}.svg"

    def page(self, path: str = "") -> str:
        return self.pages + path

    def request(self, path: str) -> str:
        return self.requests + path


class Links(NamedTuple):
    """Whole addresses of pages, for other people to open. `reachable` is false if they work on this computer only."""

    front_page: str
    reachable: bool

    def to(self, path: str) -> str:
        return self.front_page + path

    def qr_code(self, path: str) -> str:
        return _qr_code(self.to(path))


@lru_cache(maxsize=256)
def _qr_code(link: str) -> str:
    return str(segno.make(link, micro=False).svg_data_uri(omitsize=True, light="#fff", border=3))
