"""Four rows of sixteen lanes of bytes, which the processor works on many at a time.

They take `+`, `-` and `&`, and `==` and `>`, which give -1 for yes and 0 for no. Bytes are signed.
"""

import operator
from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.extending import lower_builtin, type_callable

from dotsboxes.engine.compiled.assembly import (
    fold,
    paired_products,
    repeated,
    shuffle,
    start_of,
    vector_type,
)
from dotsboxes.engine.compiled.jit import operation
from dotsboxes.engine.compiled.processors import IS_X86
from dotsboxes.engine.native.layout import LANES, ROWS

Lanes = Any

_SIZE = ROWS * LANES
_BYTES = ir.VectorType(ir.IntType(8), _SIZE)
_TRIPLES = ir.VectorType(ir.IntType(16), _SIZE)
_LANES = vector_type("lanes", _BYTES)
_LOOK_UP = "llvm.x86.ssse3.pshuf.b.128" if IS_X86 else "llvm.aarch64.neon.tbl1.v16i8"
_LEAST = "llvm.vector.reduce.umin.v32i16"
_SCRAMBLED = bytes.fromhex("f5b165224a58b791df6af1d8303e61cd")  # any will do
_MIXES = ((0x9E35, 8), (0x6F4B, 7), (0xD2A9, 9), (0x4C1D, 8))  # odd factors, and shifts


def _all(value: int, form: ir.VectorType = _BYTES) -> ir.Constant:
    return ir.Constant(form, [value] * _SIZE)


def _declared(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    kind = ir.FunctionType(result, arguments)
    return builder.module.globals.get(name) or ir.Function(builder.module, kind, name)


def _define(symbol: Any, generate: Callable[..., Any]) -> None:
    declare = cast(Any, type_callable)(symbol)
    declare(lambda _: lambda one, other: _LANES if one == other == _LANES else None)
    implement = cast(Any, lower_builtin)(symbol, _LANES, _LANES)
    implement(lambda _c, builder, _s, both: generate(builder, *both))


def _comparison(sign: str) -> Callable[..., Any]:
    return lambda builder, one, other: builder.sext(builder.icmp_signed(sign, one, other), _BYTES)


_define(operator.add, ir.IRBuilder.add)
_define(operator.sub, ir.IRBuilder.sub)
_define(operator.and_, ir.IRBuilder.and_)
_define(operator.eq, _comparison("=="))
_define(operator.gt, _comparison(">"))


@operation
def either(_context: Any, answers: Any, if_yes: Any, if_no: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.select(builder.icmp_signed("<", arguments[0], _all(0)), *arguments[1:])

    return _LANES(_LANES, _LANES, _LANES), generate


@operation
def take_least(_context: Any, value: Any) -> Any:
    """Returns the least of 32 unsigned 16-bit numbers, and them with the greatest in its place."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        form = ir.VectorType(ir.IntType(16), _SIZE // 2)
        numbers = builder.bitcast(arguments[0], form)
        least = builder.call(_declared(builder, _LEAST, form.element, form), [numbers])
        is_least = builder.icmp_unsigned("==", numbers, repeated(builder, least, form))
        rest = builder.bitcast(builder.or_(numbers, builder.sext(is_least, form)), _BYTES)
        both = builder.zext(least, ir.IntType(64)), rest
        return context.make_tuple(builder, signature.return_type, both)

    return cast(Any, types.Tuple)([types.int64, _LANES])(_LANES), generate


@operation
def lanes(_context: Any, array: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(start_of(_BYTES, context, builder, signature, arguments), align=1)

    return _LANES(array), generate


@operation
def put_lanes(_context: Any, array: Any, value: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        builder.store(arguments[1], start_of(_BYTES, context, builder, signature, arguments), 1)

    return types.none(array, _LANES), generate


@operation
def each(_context: Any, value: Any) -> Any:
    """Puts the same byte in every place."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return repeated(builder, builder.trunc(arguments[0], _BYTES.element), _BYTES)

    return _LANES(types.int64), generate


@operation
def places(_context: Any) -> Any:
    """Numbers the places from 0 to 63, row by row."""
    return _LANES(), lambda *_: ir.Constant(_BYTES, list(range(_SIZE)))


@operation
def bits(_context: Any, value: Any) -> Any:
    """Returns a bit for each place that says yes."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.bitcast(builder.icmp_signed("<", arguments[0], _all(0)), ir.IntType(_SIZE))

    return types.int64(_LANES), generate


@operation
def where(_context: Any, value: Any) -> Any:
    """Says yes in the place of each bit that is set."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        eights = builder.bitcast(arguments[0], ir.VectorType(_BYTES.element, _SIZE // 8))
        own_bytes = shuffle(builder, eights, [at // 8 for at in range(_SIZE)])
        own_bits = ir.Constant(_BYTES, [1 << at % 8 for at in range(_SIZE)])
        return _comparison("==")(builder, builder.and_(own_bytes, own_bits), own_bits)

    return _LANES(types.int64), generate


def _sum_of_rows(builder: Any, value: Any) -> Any:
    for distance in (2 * LANES, LANES):
        value = builder.add(value, shuffle(builder, value, [at ^ distance for at in range(_SIZE)]))
    return value


@operation
def sum_of_rows(_context: Any, value: Any) -> Any:
    """Adds the four rows, and puts the sum in every row."""
    return _LANES(_LANES), lambda _c, builder, _s, arguments: _sum_of_rows(builder, *arguments)


@operation
def next_row(_context: Any, value: Any) -> Any:
    """Moves each row down by one, and the last to the top."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return shuffle(builder, arguments[0], [(at - LANES) % _SIZE for at in range(_SIZE)])

    return _LANES(_LANES), generate


def _pick(builder: Any, source: Any, wanted: Any) -> Any:
    """Shuffles row by row. LLVM joins the rows where the processor can."""
    row = ir.VectorType(ir.IntType(8), LANES)
    look_up = _declared(builder, _LOOK_UP, row, row, row)
    both = source, builder.and_(wanted, _all(LANES - 1))
    rows = [
        builder.call(look_up, [shuffle(builder, each, range(at, at + LANES)) for each in both])
        for at in range(0, _SIZE, LANES)
    ]
    halves = [shuffle(builder, rows[at], range(2 * LANES), rows[at + 1]) for at in (0, 2)]
    return shuffle(builder, halves[0], range(_SIZE), halves[1])


@operation
def pick(_context: Any, source: Any, wanted: Any) -> Any:
    """Each place gets the byte of its row of `source` that the low four bits of `wanted` name."""
    return _LANES(_LANES, _LANES), lambda _c, builder, _s, arguments: _pick(builder, *arguments)


@operation
def scramble(_context: Any, value: Any) -> Any:
    """Mixes each byte, so that sums of different bytes seldom agree."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        low = _pick(builder, ir.Constant(_BYTES, list(_SCRAMBLED * ROWS)), arguments[0])
        return builder.xor(low, builder.lshr(arguments[0], _all(3)))

    return _LANES(_LANES), generate


@operation
def ranks(_context: Any, value: Any) -> Any:
    """Ranks the lanes of four equal rows, from 0 for the least. Ties go to the earlier lane."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        is_lowest = _comparison("==")(builder, arguments[0], _all(-128))
        value, count = builder.sub(arguments[0], is_lowest), _all(0)
        for step in range(0, LANES, ROWS):  # Each row compares with a quarter of the others.
            others = [
                (at + at // LANES + step) % LANES + at // LANES * LANES for at in range(_SIZE)
            ]
            is_earlier = ir.Constant(_BYTES, [int(other < at) for at, other in enumerate(others)])
            other = builder.sub(shuffle(builder, value, others), is_earlier)
            count = builder.sub(count, _comparison(">")(builder, value, other))
        return _sum_of_rows(builder, count)

    return _LANES(_LANES), generate


@operation
def digest(_context: Any, one: Any, other: Any, byte: Any) -> Any:
    """Hashes the triples at all places, in any order, to 64 bits. The first two must be under 16.

    Each triple is packed into 16 bits, and mixed four times over. That makes two products, whose
    sums over all places are the two halves of the answer.
    """

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        pairs = builder.or_(builder.shl(arguments[0], _all(4)), arguments[1])
        triples = builder.bitcast(_weave(builder, pairs, arguments[2], LANES), _TRIPLES)
        mixed = []
        for factor, shift in _MIXES:
            triples = builder.mul(triples, _all(factor, _TRIPLES))
            triples = builder.xor(triples, builder.lshr(triples, _all(shift, _TRIPLES)))
            mixed.append(triples)
        products = (paired_products(builder, mixed[at], mixed[3 - at]) for at in (1, 0))
        low, high = (fold(builder, words, builder.add, LANES) for words in products)
        sums = _weave(builder, low, high, 4)
        return builder.bitcast(fold(builder, sums, builder.add, 2), ir.IntType(64))

    return types.int64(_LANES, _LANES, _LANES), generate


def _weave(builder: Any, one: Any, other: Any, run: int) -> Any:
    """Interleaves the items of two vectors.

    The pairs come in the order that one instruction gives: the first half of each run of items,
    and then the second halves. They are only added up, so the order changes nothing.
    """
    count = one.type.count
    order = sorted(range(count), key=lambda at: at % run >= run // 2)
    return shuffle(builder, one, [at + which for at in order for which in (0, count)], other)
