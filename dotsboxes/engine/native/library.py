"""Loads the machine code, and gives Python its functions. `compiled/entries.py` explains each."""

import ctypes
from collections.abc import Callable

from dotsboxes.engine.native import machine_code
from dotsboxes.engine.native.layout import SYMBOL_PREFIX, Graph, SharedArrays, Worker
from dotsboxes.system import processor

Search = Callable[[Worker, SharedArrays, Graph, int], int]
TableCopy = Callable[[SharedArrays, int, int, int], int]
_AddressOf = Callable[[str], int]


class NativeLibrary:
    """The machine code's functions. A call releases the GIL, so threads can search at once."""

    def __init__(self, address_of: _AddressOf, generation: int | None = None) -> None:
        """It runs the newest copy of the code that this processor can, unless told otherwise."""
        self.address_of = address_of  # It also keeps the code in memory.
        newest = ctypes.CFUNCTYPE(ctypes.c_int64)(address_of(f"{SYMBOL_PREFIX}newest"))
        self.generation: int = newest() if generation is None else generation
        if self.generation < 0:
            raise processor.OldProcessorError
        worker, shared, graph = map(ctypes.POINTER, (Worker, SharedArrays, Graph))
        number = ctypes.c_int64
        self.reaches: Search = self._function("reaches", worker, shared, graph, number)
        self.recall: Search = self._function("recall", worker, shared, graph, number)
        self.nimber: Search = self._function("nimber", worker, shared, graph, number)
        self.explore: Search = self._function("explore", worker, shared, graph, number)
        self.find: Callable[[SharedArrays, Graph, int], int] = self._function(
            "find", shared, graph, number
        )
        self.copy_out: TableCopy = self._function("copy_out", shared, number, number, number)
        self.store_copies: TableCopy = self._function(
            "store_copies", shared, number, number, number
        )
        self.take_over: TableCopy = self._function("take_over", shared, number, number, number)
        self.play: Callable[[Graph, int, Graph], int] = self._function("play", graph, number, graph)
        self.spare: Callable[[int], int] = self._function("spare", number)

    def _function(self, name: str, *arguments: type) -> Callable[..., int]:
        address = self.address_of(f"{SYMBOL_PREFIX}{self.generation}_{name}")
        return ctypes.CFUNCTYPE(ctypes.c_int64, *arguments)(address)


_loaded: NativeLibrary | None = None


def load(on_progress: Callable[[], object]) -> None:
    """Loads the code, once for each process. While it compiles, `on_progress` is called."""
    global _loaded
    if not _loaded:
        if processor.is_too_old():  # The compiler could not run either.
            raise processor.OldProcessorError
        is_shipped = machine_code.SHIPPED_LIBRARY.exists()
        _loaded = NativeLibrary(
            _open_shipped() if is_shipped else _link(machine_code.object_code(on_progress))
        )


def library() -> NativeLibrary:
    assert _loaded, "`load` comes first."
    return _loaded


def _open_shipped() -> _AddressOf:
    shipped = ctypes.CDLL(str(machine_code.SHIPPED_LIBRARY))
    return lambda name: ctypes.cast(shipped[name], ctypes.c_void_p).value or 0


def _link(code: bytes) -> _AddressOf:
    """A player's computer has no linker, so LLVM puts the code in memory instead."""
    from llvmlite import binding as llvm

    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    machine = llvm.Target.from_triple(llvm.get_process_triple()).create_target_machine()
    linker = llvm.create_mcjit_compiler(llvm.parse_assembly(""), machine)
    linker.add_object_file(llvm.ObjectFileRef.from_data(code))
    linker.finalize_object()
    address_of: _AddressOf = linker.get_function_address
    return address_of
