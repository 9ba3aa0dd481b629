"""Style sheets, scripts and art. A browser keeps them, and asks each time whether they have changed."""

import hashlib
from pathlib import Path
from typing import Any

from litestar import Request, Response, get

from kitchentable.catalog import EDITIONS
from kitchentable.present.art import art_folder
from kitchentable.screens.templating import SCREENS
from kitchentable.tables.errors import NotFound

STATIC = SCREENS / "static"

# Not `mimetypes`: on Windows it reads the registry, where .js is often plain text, which browsers will not run.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


def offered() -> dict[str, Path]:
    """Every file by its address. A request only ever picks from this list, and never names a path."""
    folders = {"/static": STATIC} | {f"/art/{kind.package}": art_folder(kind.package) for kind in EDITIONS.values()}
    return {
        f"{prefix}/{path.relative_to(folder).as_posix()}": path
        for prefix, folder in folders.items()
        for path in folder.rglob("*")
        if path.suffix in _TYPES
    }


@get(["/static/{name:path}", "/art/{name:path}"])
async def file(request: Request[Any, Any, Any]) -> Response[bytes]:
    path: Path | None = request.app.state["files"].get(request.scope["path"])
    if path is None:
        raise NotFound("There is nothing at this address.")
    body = path.read_bytes()
    etag = f'W/"{hashlib.blake2b(body, digest_size=8).hexdigest()}"'
    # Boards are redrawn many times a second with the same pictures, and an old picture can break nothing.
    headers = {"etag": etag, "cache-control": "max-age=3600" if path.suffix == ".svg" else "no-cache"}
    if etag in request.headers.get("if-none-match", ""):
        return Response(b"", status_code=304, headers=headers)
    return Response(body, media_type=_TYPES[path.suffix], headers=headers)
