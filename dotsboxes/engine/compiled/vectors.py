"""Rows of `WIDTH` floats, which the processor works on several at a time.

A product and a sum are never fused or reordered, so every processor gets the very same bits.
"""

from typing import Any

from llvmlite import ir
from numba import types

from dotsboxes.engine.compiled.assembly import fold, repeated, start_of, vector_type
from dotsboxes.engine.compiled.jit import Array, inline, operation
from dotsboxes.engine.native.layout import WIDTH

Vector = Any

FLOATS = ir.VectorType(ir.FloatType(), WIDTH)
VECTOR = vector_type("vector", FLOATS)
_ZEROS = ir.Constant(FLOATS, None)


def _address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    start = start_of(FLOATS, context, builder, signature, arguments)
    return builder.gep(start, [arguments[1]], inbounds=True)


@operation
def row(_context: Any, array: Any, index: Any) -> Any:
    """Reads one row of an array that is laid out in rows."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, signature, arguments), align=4)

    return VECTOR(array, types.int64), generate


@operation
def put(_context: Any, array: Any, index: Any, vector: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        builder.store(arguments[2], _address(context, builder, signature, arguments), align=4)

    return types.none(array, types.int64, VECTOR), generate


@operation
def spread(_context: Any, value: Any) -> Any:
    """Puts the same number in every place."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return repeated(builder, arguments[0], FLOATS)

    return VECTOR(types.float32), generate


@operation
def plus(_context: Any, one: Any, other: Any) -> Any:
    return VECTOR(VECTOR, VECTOR), lambda _c, builder, _s, arguments: builder.fadd(*arguments)


@operation
def times(_context: Any, one: Any, other: Any) -> Any:
    return VECTOR(VECTOR, VECTOR), lambda _c, builder, _s, arguments: builder.fmul(*arguments)


@operation
def where_positive(_context: Any, test: Any, vector: Any) -> Any:
    """Returns the vector, with 0 wherever the test is not above 0."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", arguments[0], _ZEROS), arguments[1], _ZEROS)

    return VECTOR(VECTOR, VECTOR), generate


@operation
def total(_context: Any, vector: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return fold(builder, arguments[0], builder.fadd)

    return types.float32(VECTOR), generate


@inline
def add_to(array: Array, index: int, vector: Vector) -> None:
    put(array, index, plus(row(array, index), vector))


@inline
def relu(vector: Vector) -> Vector:
    return where_positive(vector, vector)
