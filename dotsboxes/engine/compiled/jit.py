"""How functions are compiled and cached, and the few machine operations that Numba lacks."""

import contextlib
import hashlib
import shutil
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba import types
from numba.extending import intrinsic

from dotsboxes.rules import chains
from dotsboxes.system import folders

_KEPT_SECONDS = 30 * 24 * 3600

F = TypeVar("F", bound=Callable[..., Any])

# Numba's records and arrays. Their fields are described where each is defined.
Struct = Any
Array = Any

# Widens a small field, and keeps a constant from compiling a second copy of its callee.
int64 = cast(Callable[[Any], int], np.int64)
uint64 = cast(Callable[[Any], int], np.uint64)


def _prune(current: Path) -> None:
    """Removes what other versions compiled, unless one has run lately."""
    with contextlib.suppress(OSError):
        current.touch()
        for folder in current.parent.glob("[0-9a-f]" * 16):
            if time.time() - folder.stat().st_mtime > _KEPT_SECONDS:
                shutil.rmtree(folder)


def _use_cache() -> bool:
    """Numba misses a change to a callee in another file, so the folder is named after them all."""
    paths = [*sorted(Path(__file__).parent.glob("*.py")), Path(chains.__file__)]
    sources = b"".join(path.read_bytes() for path in paths)
    folder = folders.cache_folder() / hashlib.sha256(sources).hexdigest()[:16]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return False
    _prune(folder)
    numba.config.CACHE_DIR = str(folder)  # type: ignore[attr-defined]
    return True


_IS_CACHED = _use_cache()
# Nothing here allocates, so reference counting (`_nrt`) is off; nothing divides by zero.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def _compiled(function: F, **options: Any) -> F:
    return cast(F, numba.njit(**_OPTIONS, **options)(function))


def entry(function: F) -> F:
    """A function that Python calls. It runs beside other threads, and is cached on disk."""
    return _compiled(function, nogil=True, cache=_IS_CACHED)


def inner(function: F) -> F:
    """A function that only compiled code calls."""
    return _compiled(function, no_cpython_wrapper=True)


def inline(function: F) -> F:
    """An inner function that costs no call."""
    return _compiled(function, no_cpython_wrapper=True, forceinline=True)


def _operation(define: Callable[..., Any]) -> Callable[..., int]:
    return cast(Callable[..., int], intrinsic(define))


@_operation
def lowest_bit(_context: Any, value: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], context.get_constant(types.boolean, False))

    return types.int64(types.int64), generate


@_operation
def bit_length(_context: Any, value: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        zeros = builder.ctlz(arguments[0], context.get_constant(types.boolean, False))
        return builder.sub(context.get_constant(types.int64, 64), zeros)

    return types.int64(types.int64), generate


@_operation
def load(_context: Any, array: Any, index: Any) -> Any:
    """`array[index]`, where another thread may write. A plain read could be hoisted or repeated."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
        return builder.load_atomic(builder.gep(data, [arguments[1]]), "monotonic", 8)

    return types.int64(array, types.int64), generate


@inline
def mix(value: int) -> int:
    """Scrambles 64 bits, to an unsigned number.

    Add such numbers only to each other. Numba assumes that signed arithmetic never overflows,
    and makes a float of signed mixed with unsigned.
    """
    bits = uint64(value)
    bits = (bits ^ bits >> uint64(32)) * uint64(0x5851F42D4C957F2D)
    return bits ^ bits >> uint64(29)
