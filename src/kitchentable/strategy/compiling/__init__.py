"""The one dialect of Python that both games' strategies are written in, so that numba can compile it but need not."""

from importlib.util import find_spec

from kitchentable.core.errors import Refusal


class NoCompiler(Refusal):
    """numba is not installed, or cannot be imported."""


def has_compiler() -> bool:
    """Whether numba is installed. Importing it would take as long as starting the server, so this only looks."""
    try:
        return bool(find_spec("numba") and find_spec("llvmlite"))
    except ImportError:
        return False


def require_compiler() -> None:
    if not has_compiler():
        raise no_compiler()


def no_compiler() -> NoCompiler:
    return NoCompiler(
        "This needs the compiler numba, which is missing here. "
        "If it is made for this computer, add it to kitchentable's Python with: pip install numba"
    )
