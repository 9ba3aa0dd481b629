"""The only module that imports numba: it compiles, caches the machine code, and gives `vectors.py` its instructions."""

import hashlib
import operator
import pickle
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import llvmlite  # type: ignore[import-untyped]
import numba
import numpy as np
from llvmlite import ir
from numba import extending, types
from numba.core import caching, cgutils, serialize
from numba.core.compiler import CompileResult

from kitchentable.strategy import cache_files
from kitchentable.strategy.compiling import vectors

# numba's own annotations are too few for strict checking.
_njit: Any = numba.njit
_extending: Any = extending
_cgutils: Any = cgutils
_dumps: Callable[[object], bytes] = serialize.dumps
_INDEX = ir.IntType(32)


def admit(name: Callable[..., Any], function: Callable[..., Any], inline: bool) -> None:
    """Where compiled code calls `name`, it gets `function`, which may allocate only if its caller may."""
    _extending.overload(name, jit_options={"forceinline": inline}, strict=False)(lambda *arguments, **named: function)


def dispatcher(function: Callable[..., Any], allocates: bool, folder: Path | None) -> Callable[..., Any]:
    """Compiles the function for each new list of argument types. Division by zero is NumPy's, which needs no test."""
    dispatch: Callable[..., Any] = _njit(nogil=True, error_model="numpy", _nrt=allocates)(function)
    if folder:
        dispatch._cache = _Cache(function, folder)  # type: ignore[attr-defined]
    return dispatch


class _Cache(caching.NullCache):
    """numba's own cache has no checksum: a short file fails every call for ever, and a wrong byte is run as code.

    It also raises when it cannot write, and its index can lose a race between two processes. This one has no index.
    """

    def __init__(self, function: Callable[..., Any], folder: Path) -> None:
        self._function, self._folder = function, folder

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        target_context.refresh()
        content = cache_files.read(self._path(sig, target_context.codegen()))
        return content and CompileResult._rebuild(target_context, *pickle.loads(content))  # type: ignore[no-untyped-call]

    def save_overload(self, sig: Any, cres: Any) -> None:
        # Such code holds addresses in this process.
        if not cres.library.has_dynamic_globals:
            cache_files.write(self._path(sig, cres.codegen), _dumps(cres._reduce()))

    def _path(self, signature: Any, codegen: Any) -> Path:
        versions = sys.version, np.__version__, numba.__version__, llvmlite.__version__
        # The magic tuple names the processor and its features.
        key = repr((self._function.__module__, str(signature), codegen.magic_tuple(), versions))
        return self._folder / f"{self._function.__name__}-{hashlib.sha256(key.encode()).hexdigest()[:16]}"


class _Vector(types.Type):
    def __init__(self, element: Any, width: int) -> None:
        self.element, self.width = element, width
        super().__init__(f"Vector({element}, {width})")


@_extending.register_model(_Vector)
class _VectorModel(extending.models.PrimitiveModel):
    def __init__(self, manager: Any, vector: _Vector) -> None:
        shape = ir.VectorType(manager.lookup(vector.element).get_value_type(), vector.width)
        super().__init__(manager, vector, shape)  # type: ignore[no-untyped-call]


class _Call:
    """A call whose instructions are being written."""

    def __init__(self, context: Any, builder: Any, signature: Any, values: Any) -> None:
        self.context, self.builder, self.kinds, self.values = context, builder, signature.args, values
        self.vector = next(kind for kind in (signature.return_type, *self.kinds) if isinstance(kind, _Vector))
        self.shape = context.get_value_type(self.vector)
        self.alignment = self.vector.element.bitwidth // 8

    def operand(self, index: int) -> Any:
        """A number is spread over a whole vector."""
        if self.kinds[index] == self.vector:
            return self.values[index]
        number = self.context.cast(self.builder, self.values[index], self.kinds[index], self.vector.element)
        first = self.builder.insert_element(self.shape(ir.Undefined), number, _INDEX(0))
        return self.shuffled(first, [0] * self.vector.width)

    def shuffled(self, value: Any, order: list[int]) -> Any:
        return self.builder.shuffle_vector(value, value, ir.VectorType(_INDEX, len(order))(order))

    def address(self) -> Any:
        """Of the first two arguments, an array and a start."""
        data = self.context.make_array(self.kinds[0])(self.context, self.builder, self.values[0]).data
        start = self.context.cast(self.builder, self.values[1], self.kinds[1], types.intp)
        return self.builder.bitcast(self.builder.gep(data, [start]), self.shape.as_pointer())


def _teach(function: Any, result: Callable[..., Any], emit: Callable[[_Call], Any], *signatures: Any) -> None:
    """`result` gives the type of a call from those of its arguments, or None if they do not fit."""
    _extending.type_callable(function)(lambda context: result)
    for signature in signatures:
        _extending.lower_builtin(function, *signature)(lambda *call: emit(_Call(*call)))


def _of_width(element: Any, width: Any) -> _Vector | None:
    fits = isinstance(element, types.Float) and isinstance(width, types.IntegerLiteral)
    return _Vector(element, width.literal_value) if fits else None


def _element_of(array: Any) -> Any:
    return array.dtype if isinstance(array, types.Array) and array.is_c_contig else None


def _shared(*kinds: Any) -> _Vector | None:
    """The one type of vector among vectors and numbers."""
    found = {kind for kind in kinds if not isinstance(kind, types.Number)}
    return next((kind for kind in found if isinstance(kind, _Vector)), None) if len(found) == 1 else None


def _load(call: _Call) -> Any:
    return call.builder.load(call.address(), align=call.alignment)


def _store(call: _Call) -> Any:
    call.builder.store(call.values[2], call.address(), align=call.alignment)
    return call.context.get_dummy_value()


def _multiply_add(call: _Call) -> Any:
    product = call.builder.fmul(call.operand(1), call.operand(2), flags=["contract"])
    return call.builder.fadd(call.operand(0), product, flags=["contract"])


def _larger(call: _Call) -> Any:
    return call.builder.select(call.builder.fcmp_ordered(">", *call.values), *call.values)


def _root(call: _Call) -> Any:
    name = f"llvm.sqrt.v{call.vector.width}f{call.vector.element.bitwidth}"
    function = _cgutils.get_or_insert_function(call.builder.module, ir.FunctionType(call.shape, [call.shape]), name)
    return call.builder.call(function, call.values)


def _total(call: _Call) -> Any:
    value, width = call.values[0], call.vector.width
    half = width
    while half := half // 2:
        value = call.builder.fadd(value, call.shuffled(value, [(lane + half) % width for lane in range(width)]))
    first = call.builder.extract_element(value, _INDEX(0))
    return call.context.cast(call.builder, first, call.vector.element, types.float64)


def _teach_operator(operation: Any, instruction: str) -> None:
    def emit(call: _Call) -> Any:
        return getattr(call.builder, instruction)(call.operand(0), call.operand(1))

    pairs = (_Vector, _Vector), (_Vector, types.Number), (types.Number, _Vector)
    _teach(operation, lambda left, right: _shared(left, right), emit, *pairs)


_teach(
    vectors.load,
    lambda array, start, width: _of_width(_element_of(array), width),
    _load,
    (types.Array, types.Integer, types.IntegerLiteral),
)
_teach(
    vectors.store,
    lambda array, start, vector: types.none if _shared(vector) and _element_of(array) == vector.element else None,
    _store,
    (types.Array, types.Integer, _Vector),
)
_teach(vectors.filled, _of_width, lambda call: call.operand(0), (types.Float, types.IntegerLiteral))
_teach(
    vectors.multiply_add,
    lambda base, weight, vector: _shared(base, weight, vector),
    _multiply_add,
    (_Vector, types.Number, _Vector),
)
_teach(vectors.larger, lambda first, second: _shared(first, second), _larger, (_Vector, _Vector))
_teach(vectors.root, lambda vector: _shared(vector), _root, (_Vector,))
_teach(vectors.total, lambda vector: _shared(vector) and types.float64, _total, (_Vector,))
_teach_operator(operator.add, "fadd")
_teach_operator(operator.sub, "fsub")
_teach_operator(operator.mul, "fmul")
_teach_operator(operator.truediv, "fdiv")
