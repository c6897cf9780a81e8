"""Multiplies rows by matrices in 16-bit whole numbers, which is twice as quick as in floats.

A processor multiplies two neighbours and adds the products in one step. So a matrix is stored
with its rows woven together in twos.
"""

from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils

from dotsboxes.engine.compiled.assembly import paired_products, repeated, start_of
from dotsboxes.engine.compiled.jit import operation
from dotsboxes.engine.compiled.vectors import FLOATS, VECTOR
from dotsboxes.engine.native.layout import WIDTH

WEIGHT_ONE, STATE_ONE = 4096, 256  # what stands for 1 in a matrix, and in a row
LARGEST = 2**15 - 1

_SHORT, _LONG = ir.IntType(16), ir.IntType(32)
_ROW, _SUMS = ir.VectorType(_SHORT, WIDTH), ir.VectorType(_LONG, WIDTH)
_WOVEN = ir.VectorType(_SHORT, 2 * WIDTH)


@operation
def put_whole(_context: Any, array: Any, index: Any, vector: Any) -> Any:
    """Stores a row in whole numbers. One that is too large becomes the largest."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        whole = builder.fptosi(builder.fmul(arguments[2], FLOATS([STATE_ONE] * WIDTH)), _SUMS)
        for sign, end in ((">", LARGEST), ("<", ~LARGEST)):
            ends = _SUMS([end] * WIDTH)
            whole = builder.select(builder.icmp_signed(sign, whole, ends), ends, whole)
        address = builder.gep(
            start_of(_ROW, context, builder, signature, arguments), [arguments[1]]
        )
        builder.store(builder.trunc(whole, _ROW), address, align=2)

    return types.none(array, types.int64, VECTOR), generate


@operation
def product(_context: Any, matrices: Any, matrix: Any, rows: Any, index: Any) -> Any:
    """Multiplies a row that `put_whole` stored by a matrix."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        half = arguments[1].type(WIDTH // 2)
        woven = start_of(_WOVEN, context, builder, signature, arguments)
        woven = builder.gep(woven, [builder.mul(arguments[1], half)])
        twos = start_of(_LONG, context, builder, signature, arguments, 2)
        twos = builder.gep(twos, [builder.mul(arguments[3], half)])
        sums = cast(Any, cgutils).alloca_once_value(builder, _SUMS(None))
        with cgutils.for_range(builder, half) as loop:
            two = repeated(builder, builder.load(builder.gep(twos, [loop.index])), _SUMS)
            weights = builder.load(builder.gep(woven, [loop.index]), align=2)
            products = paired_products(builder, builder.bitcast(two, _WOVEN), weights)
            builder.store(builder.add(builder.load(sums), products), sums)
        scale = FLOATS([1 / (WEIGHT_ONE * STATE_ONE)] * WIDTH)
        return builder.fmul(builder.sitofp(builder.load(sums), FLOATS), scale)

    return VECTOR(matrices, types.int64, rows, types.int64), generate
