"""Eight floats as one value in compiled code. numba leaves so short a loop unvectorised, and the solver is all such."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.extending import intrinsic, models, register_model

LANES = 8
_VECTOR = ir.VectorType(ir.DoubleType(), LANES)
_INDEX = ir.IntType(32)


class _LanesType(types.Type):
    pass


_LANES = _LanesType("lanes")
register_model(_LanesType)(lambda manager, lanes: models.PrimitiveModel(manager, lanes, _VECTOR))  # type: ignore[no-untyped-call]


def _address(context: Any, builder: Any, array_type: Any, array: Any, start: Any) -> Any:
    data = context.make_array(array_type)(context, builder, array).data
    return builder.bitcast(builder.gep(data, [start]), _VECTOR.as_pointer())


def _load(_: Any, array: Any, start: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, array, *values), align=8)

    return _LANES(array, types.intp), emit


def _store(_: Any, array: Any, start: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, values: Any) -> None:
        builder.store(values[2], _address(context, builder, array, *values[:2]), align=8)

    return types.none(array, types.intp, _LANES), emit


def _broadcast(builder: Any, number: Any) -> Any:
    first = builder.insert_element(_VECTOR(ir.Undefined), number, _INDEX(0))
    return builder.shuffle_vector(first, first, ir.VectorType(_INDEX, LANES)([0] * LANES))


def _filled(_: Any, number: Any) -> Any:
    return _LANES(types.float64), lambda context, builder, _, values: _broadcast(builder, values[0])


def _plus(_: Any, total: Any, weight: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, values: Any) -> Any:
        product = builder.fmul(_broadcast(builder, values[1]), values[2], flags=["contract"])
        return builder.fadd(values[0], product, flags=["contract"])

    return _LANES(_LANES, types.float64, _LANES), emit


def _larger(_: Any, first: Any, second: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, values: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", *values), *values)

    return _LANES(_LANES, _LANES), emit


_intrinsic: Callable[..., Any] = intrinsic
# `start` counts from the beginning of a contiguous array of any shape, and is not checked.
load: Callable[[Any, int], Any] = _intrinsic(_load)
store: Callable[[Any, int, Any], None] = _intrinsic(_store)
filled: Callable[[float], Any] = _intrinsic(_filled)
# total + weight * lanes
plus: Callable[[Any, float, Any], Any] = _intrinsic(_plus)
larger: Callable[[Any, Any], Any] = _intrinsic(_larger)
