"""Turns `entries` into machine code that runs without Numba, on any computer of this kind.

Numba makes LLVM's assembly of each entry. They are joined into one module, each behind a plain
C function, and optimised together.
"""

import inspect
import os
import platform
import sys
from collections.abc import Callable
from typing import Any

# The oldest processors that Qt 6 runs on. The search is no faster when built for newer ones.
_CPU = "x86-64-v2" if platform.machine().lower() in ("x86_64", "amd64") else "generic"
# Numba reads these when it is imported. Its own optimiser would only repeat our work.
os.environ.update(NUMBA_CPU_NAME=_CPU, NUMBA_CPU_FEATURES="", NUMBA_OPT="0", NUMBA_DISABLE_JIT="0")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numba  # noqa: E402
import numpy as np  # noqa: E402
from llvmlite import binding as llvm  # noqa: E402
from numba.core import event  # noqa: E402

from dotsboxes.engine.compiled.entries import ENTRIES  # noqa: E402
from dotsboxes.engine.compiled.jit import inner  # noqa: E402
from dotsboxes.engine.native.layout import SYMBOL_PREFIX  # noqa: E402
from dotsboxes.system.programs import yield_to_others  # noqa: E402

# Numba's functions return a status, and take places for the result and for an exception first.
# Nothing here can raise, so the status is always "fine".
_WRAPPER = """
declare i32 @"{function}"(ptr, ptr, {kinds})
define {linkage} i64 @{symbol}({arguments}) {{
    %result = alloca i64
    %exception = alloca ptr
    call i32 @"{function}"(ptr %result, ptr %exception, {arguments})
    %value = load i64, ptr %result
    ret i64 %value
}}
"""


def object_code(*, is_for_linker: bool = False) -> bytes:
    """For LLVM to load into memory, or else for a linker to make a shared library of."""
    module, *others = (_module_of(entry, is_for_linker) for entry in ENTRIES)
    for other in others:
        module.link_in(other)
    for symbol in (*module.functions, *module.global_variables):
        if not symbol.is_declaration and not symbol.name.startswith(SYMBOL_PREFIX):
            symbol.linkage = "internal"
    target = llvm.Target.from_triple(llvm.get_process_triple())
    placing = {"reloc": "pic", "codemodel": "small"} if is_for_linker else {"jit": True}
    machine = target.create_target_machine(_CPU, opt=3, **placing)
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(3))
    passes.getModulePassManager().run(module, passes)
    code: bytes = machine.emit_object(module)
    return code


def _module_of(entry: Callable[..., int], is_for_linker: bool) -> llvm.ModuleRef:
    hints = [parameter.annotation for parameter in inspect.signature(entry).parameters.values()]
    signature = tuple(numba.int64 if h is int else numba.from_dtype(np.dtype(h)) for h in hints)
    dispatcher: Any = inner(entry)
    dispatcher.compile(numba.int64(*signature))
    module = llvm.parse_assembly(dispatcher.inspect_llvm(signature))
    kinds = ["i64" if hint is int else "ptr" for hint in hints]
    wrapper = _WRAPPER.format(
        function=dispatcher.overloads[signature].fndesc.llvm_func_name,
        symbol=SYMBOL_PREFIX + entry.__name__,
        linkage="dllexport" if is_for_linker and sys.platform == "win32" else "",
        kinds=", ".join(kinds),
        arguments=", ".join(f"{kind} %a{number}" for number, kind in enumerate(kinds)),
    )
    module.link_in(llvm.parse_assembly(wrapper))
    return module


class _Dots(event.Listener):
    """A dot for each step shows that there is progress, and finds out if nobody is listening."""

    def on_start(self, _event: event.Event) -> None:
        _write(b".")

    def on_end(self, _event: event.Event) -> None:
        pass


def _write(data: bytes) -> None:
    try:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
    except OSError:
        os._exit(1)


def main() -> None:
    """Writes a row of dots as it works, and then the code."""
    yield_to_others()
    with event.install_listener("numba:run_pass", _Dots()):
        _write(b"\n" + object_code())
    os._exit(0)  # A tidy exit would take a second, and there is nothing to save.
