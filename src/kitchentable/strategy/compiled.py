"""Compiles functions with numba, keeping the machine code in the user's cache folder."""

import hashlib
import shutil
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

from kitchentable.folders import cache_folder

F = TypeVar("F", bound=Callable[..., Any])
VERSIONS_KEPT = 8


def jit(**options: Any) -> Callable[[F], F]:
    """`numba.njit`, cached and without the GIL: `@jit()`, `@jit(inline="always")`."""

    def compile_lazily(function: F) -> F:
        numba.config.CACHE_DIR = str(_folder_for(Path(function.__code__.co_filename).parent))  # type: ignore[attr-defined]
        return cast(F, numba.njit(cache=True, nogil=True, **options)(function))

    return compile_lazily


@cache
def _folder_for(package: Path) -> Path:
    """numba notices a change to a function's own file, but not to those that it calls or takes tables from.

    So the folder is named after the game's whole strategy and rules.
    """
    rules = package.parent.parent / "games" / package.name
    sources = sorted([*package.rglob("*.py"), *package.parent.glob("compiled*.py"), *rules.glob("*.py")])
    digest = hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()[:16]
    versions = cache_folder() / "compiled" / package.name
    for stale in sorted(versions.glob("*"), key=lambda folder: folder.stat().st_mtime)[:-VERSIONS_KEPT]:
        shutil.rmtree(stale, ignore_errors=True)
    return versions / digest
