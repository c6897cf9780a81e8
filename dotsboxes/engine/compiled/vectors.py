"""Rows of `WIDTH` floats, which the processor works on several at a time.

A product and a sum are never fused or reordered, so every processor gets the very same bits.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import models, register_model

from dotsboxes.engine.compiled.jit import Array, inline, operation
from dotsboxes.engine.native.layout import WIDTH

Vector = Any

_FLOATS = ir.VectorType(ir.FloatType(), WIDTH)
_LANES = ir.VectorType(ir.IntType(32), WIDTH)
_ZEROS = ir.Constant(_FLOATS, None)


class _VectorType(types.Type):
    """Numba has no vector of its own, and an array would never stay in registers."""


_VECTOR = _VectorType("vector")
register_model(_VectorType)(
    lambda manager, kind: models.PrimitiveModel(manager, kind, _FLOATS)  # type: ignore[no-untyped-call]
)


def _address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
    return builder.gep(builder.bitcast(data, _FLOATS.as_pointer()), [arguments[1]], inbounds=True)


@operation
def row(_context: Any, array: Any, index: Any) -> Any:
    """Of an array that is read as rows."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, signature, arguments), align=4)

    return _VECTOR(array, types.int64), generate


@operation
def put(_context: Any, array: Any, index: Any, vector: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        builder.store(arguments[2], _address(context, builder, signature, arguments), align=4)

    return types.none(array, types.int64, _VECTOR), generate


@operation
def spread(_context: Any, value: Any) -> Any:
    """The same number in every place."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        first = builder.insert_element(_ZEROS, arguments[0], ir.IntType(32)(0))
        return builder.shuffle_vector(first, first, ir.Constant(_LANES, None))

    return _VECTOR(types.float32), generate


@operation
def plus(_context: Any, one: Any, other: Any) -> Any:
    return _VECTOR(_VECTOR, _VECTOR), lambda _c, builder, _s, arguments: builder.fadd(*arguments)


@operation
def times(_context: Any, one: Any, other: Any) -> Any:
    return _VECTOR(_VECTOR, _VECTOR), lambda _c, builder, _s, arguments: builder.fmul(*arguments)


@operation
def where_positive(_context: Any, test: Any, vector: Any) -> Any:
    """The vector, with 0 wherever the test is not above 0."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", arguments[0], _ZEROS), arguments[1], _ZEROS)

    return _VECTOR(_VECTOR, _VECTOR), generate


@operation
def positives(_context: Any, vector: Any) -> Any:
    """A bit for each place that is above 0."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        bits = builder.bitcast(builder.fcmp_ordered(">", arguments[0], _ZEROS), ir.IntType(WIDTH))
        return builder.zext(bits, ir.IntType(64))

    return types.int64(_VECTOR), generate


@operation
def total(_context: Any, vector: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        sums, half = arguments[0], WIDTH
        while half % 2 == 0:
            half //= 2
            lanes = ir.VectorType(ir.IntType(32), half)
            halves = (ir.Constant(lanes, list(range(at, at + half))) for at in (0, half))
            sums = builder.fadd(*(builder.shuffle_vector(sums, sums, each) for each in halves))
        result, *rest = (builder.extract_element(sums, ir.IntType(32)(at)) for at in range(half))
        for each in rest:
            result = builder.fadd(result, each)
        return result

    return types.float32(_VECTOR), generate


@operation
def item(_context: Any, array: Any, index: Any, place: Any) -> Any:
    """One number of a row."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        start = _address(context, builder, signature, arguments)
        first = builder.bitcast(start, ir.FloatType().as_pointer())
        return builder.load(builder.gep(first, [arguments[2]], inbounds=True))

    return types.float32(array, types.int64, types.int64), generate


@inline
def add_to(array: Array, index: int, vector: Vector) -> None:
    put(array, index, plus(row(array, index), vector))


@inline
def relu(vector: Vector) -> Vector:
    return where_positive(vector, vector)
