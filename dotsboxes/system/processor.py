"""Finds out whether the processor is below x86-64-v2, which the engine, NumPy and Qt may need."""

import contextlib
import sys
from pathlib import Path

from dotsboxes.i18n import N_, _

TOO_OLD = N_("This computer's processor is too old: it has no SSE4.2. Use a newer computer.")

_CPU_INFO = Path("/proc/cpuinfo")
_FLAGS = {"cx16", "lahf_lm", "popcnt", "pni", "ssse3", "sse4_1", "sse4_2"}
_PF_SSE4_2 = 38
_FIRST_BUILD_THAT_TELLS = 19041  # Before it, Windows denies that any processor has SSE4.2.


class OldProcessorError(OSError):
    def __init__(self) -> None:
        super().__init__(_(TOO_OLD))


def is_too_old() -> bool:
    """Answers False where the system does not say."""
    if sys.platform == "win32":
        import ctypes
        import sysconfig

        return (
            sysconfig.get_platform() == "win-amd64"
            and sys.getwindowsversion().build >= _FIRST_BUILD_THAT_TELLS
            and not ctypes.windll.kernel32.IsProcessorFeaturePresent(_PF_SSE4_2)
        )
    with contextlib.suppress(OSError), _CPU_INFO.open(errors="replace") as rows:
        flags = next((row.split() for row in rows if row.startswith("flags")), [])
        return "sse2" in flags and not _FLAGS.issubset(flags)  # Only x86 has the first.
    return False
