"""A row of the network as one value in compiled code, so that its arithmetic stays in vector registers.

Left to itself, numba unrolls these short loops into single numbers, and the expert is several times slower.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba import extending, types
from numba.core import cgutils
from numba.extending import models, register_model

from kitchentable.strategy.newyear.layout import HIDDEN

# numba's annotations do not describe how these are called from compiled code.
intrinsic: Callable[[Any], Any] = extending.intrinsic
overload: Callable[..., Callable[[Any], Any]] = extending.overload
helpers: Any = cgutils

VECTOR = ir.VectorType(ir.FloatType(), HIDDEN)
INDICES = ir.VectorType(ir.IntType(32), HIDDEN)


class Lanes(types.Type):
    def __init__(self) -> None:
        super().__init__(name="Lanes")


LANES = Lanes()


@register_model(Lanes)
class LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, lanes: Lanes) -> None:
        super().__init__(manager, lanes, VECTOR)  # type: ignore[no-untyped-call]


def _address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    kind = signature.args[0]
    matrix = context.make_array(kind)(context, builder, arguments[0])
    index = [arguments[1], context.get_constant(types.intp, 0)]
    return builder.bitcast(helpers.get_item_pointer(context, builder, kind, matrix, index), VECTOR.as_pointer())


def _spread(context: Any, builder: Any, kind: Any, value: Any) -> Any:
    if kind == LANES:
        return value
    first = builder.insert_element(VECTOR(None), context.cast(builder, value, kind, types.float32), ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, INDICES(None))


@intrinsic
def load(typing: Any, matrix: Any, row: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, signature, arguments), align=4)

    return LANES(matrix, types.intp), generate


@intrinsic
def store(typing: Any, matrix: Any, row: Any, value: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        lanes = _spread(context, builder, value, arguments[2])
        builder.store(lanes, _address(context, builder, signature, arguments), align=4)
        return context.get_dummy_value()

    return types.none(matrix, types.intp, value), generate


@intrinsic
def root(typing: Any, lanes: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        shape = ir.FunctionType(VECTOR, [VECTOR])
        return builder.call(helpers.get_or_insert_function(builder.module, shape, f"llvm.sqrt.v{HIDDEN}f32"), arguments)

    return LANES(LANES), generate


@intrinsic
def total(typing: Any, lanes: Any) -> Any:
    """Adds by halves, in the same order on every processor."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        (value,), half = arguments, HIDDEN // 2
        while half:
            turned = INDICES([(lane + half) % HIDDEN for lane in range(HIDDEN)])
            value, half = builder.fadd(value, builder.shuffle_vector(value, value, turned)), half // 2
        return builder.extract_element(value, ir.IntType(32)(0))

    return types.float32(LANES), generate


def _teach(operation: Callable[[Any, Any], Any], instruction: str) -> None:
    @intrinsic
    def compute(typing: Any, left: Any, right: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            both = (_spread(context, builder, *pair) for pair in zip(signature.args, arguments, strict=True))
            return getattr(builder, instruction)(*both)

        return LANES(left, right), generate

    @overload(operation, jit_options={"_nrt": False})
    def for_lanes(left: Any, right: Any) -> Any:
        def implementation(left: Any, right: Any) -> Any:
            return compute(left, right)

        return implementation if LANES in (left, right) else None


_teach(operator.add, "fadd")
_teach(operator.sub, "fsub")
_teach(operator.mul, "fmul")
_teach(operator.truediv, "fdiv")
