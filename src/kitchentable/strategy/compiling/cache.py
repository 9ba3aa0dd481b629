"""Where a function's machine code is kept."""

import hashlib
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from kitchentable.folders import cache_folder
from kitchentable.strategy.cache_files import keep_newest

PACKAGE = Path(__file__).parents[2]
ROOMS = ("core", "games", "strategy")
VERSIONS_KEPT = 8
_IMPORTED = time.time()


def folder_for(function: Callable[..., Any]) -> Path | None:
    """Machine code holds all that its function calls or takes tables from, so the folder is named after all of that.

    None if the sources are no longer those that this process runs, as after an upgrade under a running server.
    """
    own = Path(function.__code__.co_filename)
    games = {folder.parent.name for folder in PACKAGE.glob("games/*/__init__.py")}
    game = next((part for part in function.__module__.split(".") if part in games), "shared")
    sources = [source for room in ROOMS for source in sorted((PACKAGE / room).rglob("*.py"))]
    digest = hashlib.sha256()
    try:
        for source in sources if own in sources else [*sources, own]:
            if source == own or (games - {game}).isdisjoint(source.relative_to(PACKAGE).parts):
                if _IMPORTED < source.stat().st_mtime <= time.time():
                    return None
                digest.update(hashlib.sha256(source.read_bytes()).digest())
    except OSError:
        return None
    versions = cache_folder() / "compiled" / game
    keep_newest(versions, VERSIONS_KEPT)
    return versions / digest.hexdigest()[:16]
