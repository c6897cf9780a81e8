"""How functions are marked for the compiler, and the few machine operations that Numba lacks."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic

F = TypeVar("F", bound=Callable[..., Any])

# Numba's records and arrays. `engine.native.layout` describes their fields.
Struct = Any
Array = Any

# Widens a small field, and keeps a constant from compiling a second copy of its callee.
int64 = cast(Callable[[Any], int], np.int64)
uint64 = cast(Callable[[Any], int], np.uint64)
float32 = cast(Callable[[Any], float], np.float32)


# Nothing here allocates, so reference counting (`_nrt`) is off; nothing divides by zero.
_OPTIONS: dict[str, Any] = {
    "_nrt": False,
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
    "no_cpython_wrapper": True,
}


def inner(function: F) -> F:
    """Marks a function that only compiled code calls."""
    return cast(F, numba.njit(**_OPTIONS)(function))


def inline(function: F) -> F:
    """Marks an inner function that costs no call."""
    return cast(F, numba.njit(**_OPTIONS, forceinline=True)(function))


def pasted(function: F) -> F:
    """Marks an inner function whose body replaces each call. Only these may return an array."""
    return cast(F, numba.njit(**_OPTIONS, inline="always")(function))


def operation(define: Callable[..., Any]) -> Callable[..., Any]:
    return cast(Callable[..., Any], intrinsic(define))


@operation
def bit_count(_context: Any, value: Any) -> Any:
    return types.int64(types.int64), lambda _c, builder, _s, arguments: builder.ctpop(*arguments)


@operation
def lowest_bit(_context: Any, value: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], context.get_constant(types.boolean, False))

    return types.int64(types.int64), generate


@operation
def bit_length(_context: Any, value: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        zeros = builder.ctlz(arguments[0], context.get_constant(types.boolean, False))
        return builder.sub(context.get_constant(types.int64, 64), zeros)

    return types.int64(types.int64), generate


@operation
def array_at(_context: Any, address: Any, count: Any, kind: Any) -> Any:
    """Views the memory that Python has put at an address as `count` items of this dtype."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        array = context.make_array(signature.return_type)(context, builder)
        size = context.get_abi_sizeof(context.get_data_type(kind.dtype))
        data = builder.inttoptr(arguments[0], array.data.type)
        step = context.get_constant(types.intp, size)
        context.populate_array(
            array, data=data, shape=[arguments[1]], strides=[step], itemsize=step, meminfo=None
        )
        return array._getvalue()

    return kind.dtype[::1](types.int64, types.int64, kind), generate


@operation
def load(_context: Any, array: Any, index: Any) -> Any:
    """Reads an item that another thread may write. A plain read could be hoisted or repeated."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
        return builder.load_atomic(builder.gep(data, [arguments[1]]), "monotonic", 8)

    return types.int64(array, types.int64), generate


@operation
def take_next(_context: Any, array: Any, index: Any, amount: Any) -> Any:
    """Adds to a counter that threads share, and returns what it was before."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
        address = builder.gep(data, [arguments[1]])
        return builder.atomic_rmw("add", address, arguments[2], "monotonic")

    return types.int64(array, types.int64, types.int64), generate


@operation
def prefetch(_context: Any, array: Any, index: Any) -> Any:
    """Starts to bring `array[index]` into the cache, and does not wait for it."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
        address, word = builder.gep(data, [arguments[1]]), ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [address.type, word, word, word])
        function = builder.module.declare_intrinsic("llvm.prefetch.p0", fnty=kind)
        builder.call(function, [address, word(0), word(3), word(1)])  # to read, to keep, as data

    return types.none(array, types.int64), generate


@inline
def mix(value: int) -> int:
    """Scrambles 64 bits, to an unsigned number.

    Add such numbers only to each other. Numba assumes that signed arithmetic never overflows,
    and makes a float of signed mixed with unsigned.
    """
    bits = uint64(value)
    bits = (bits ^ bits >> uint64(32)) * uint64(0x5851F42D4C957F2D)
    return bits ^ bits >> uint64(29)
