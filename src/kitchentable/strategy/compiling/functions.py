"""Marks the functions that may be compiled. Nothing is compiled, or imported for it, until an entry point is called."""

import threading
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from kitchentable.strategy.compiling import no_compiler, require_compiler
from kitchentable.strategy.compiling.cache import folder_for

F = TypeVar("F", bound=Callable[..., Any])

# What numba has yet to be told: the name that compiled code calls, the function to compile for it, and whether inline.
_WAITING: list[tuple[Callable[..., Any], Callable[..., Any], bool]] = []
_LOCK = threading.Lock()


def compilable(function: F) -> F:
    """Leaves a function as plain Python, and lets compiled code call it too."""
    _WAITING.append((function, function, False))
    return function


def inlined(function: F) -> F:
    """`compilable`, for the busiest paths. Inlining more would only slow the compiler."""
    _WAITING.append((function, function, True))
    return function


def compiled_as(loops: F) -> Callable[[F], F]:
    """For arithmetic that is too slow in Python unless it is done another way. Compiled code calls `loops` instead."""

    def mark(function: F) -> F:
        _WAITING.append((function, loops, False))
        return function

    return mark


def compiled(function: F) -> F:
    """An entry point: always runs compiled, and without the GIL. Compiled code may call it too."""
    return _entry_point(function, allocates=True)


def compiled_without_allocation(function: F) -> F:
    """`compiled`, and spared the counting of references to arrays. Neither it nor what it calls may make an array."""
    return _entry_point(function, allocates=False)


def _entry_point(function: F, allocates: bool) -> F:
    machine_code: Callable[..., Any] | None = None

    @wraps(function)
    def call(*arguments: Any, **named: Any) -> Any:
        nonlocal machine_code
        if machine_code is None:
            with _LOCK:
                machine_code = machine_code or _compile(function, allocates)
        return machine_code(*arguments, **named)

    _WAITING.append((call, function, False))
    return cast(F, call)


def _compile(function: Callable[..., Any], allocates: bool) -> Callable[..., Any]:
    require_compiler()
    try:
        from kitchentable.strategy.compiling import compiler
    except (ImportError, OSError) as error:
        # It is there, but was built for another NumPy or has lost its library.
        raise no_compiler() from error
    while _WAITING:
        compiler.admit(*_WAITING.pop())
    return compiler.dispatcher(function, allocates, folder_for(function))
