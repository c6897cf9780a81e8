"""Leaves out of a package whatever the game never loads."""

import re
import sys
from pathlib import Path, PurePath
from typing import NamedTuple

from PyInstaller.depend.bindepend import get_imports

UNUSED_MODULES = [
    *("dotsboxes.engine.compiled", "numba", "llvmlite", "numpy"),  # The engine is built.
    *("PySide6.QtNetwork", "PySide6.QtMultimedia", "_hashlib"),
    *("setuptools", "pkg_resources"),  # With these, PyInstaller adds a hook that needs `plistlib`.
    *("lzma", "_lzma", "_zstd", "readline", "tkinter", "unittest", "pydoc"),
    *("pytest", "scipy", "pandas", "matplotlib"),  # NetworkX would bring any that are installed.
    *("PIL", "lxml"),  # So would openpyxl.
    *("plistlib",) * (sys.platform != "darwin"),
]
_PLUGINS = re.compile(
    r"platforms/(lib)?q(windows|xcb|wayland.*|offscreen)\."
    r"|(iconengines|platformthemes|printsupport)/"
    r"|imageformats/(lib)?qsvg\."
    r"|texttospeech/(lib)?qtexttospeech_(sapi|winrt|speechd)\."
    r"|platforminputcontexts/lib(compose|ibus)"
    r"|wayland-(decoration-client/libbradient|shell-integration/libxdg-shell)"
)
# Speech needs Qt Multimedia's library, but none of its players. Those are what bring FFmpeg.
_NOT_ON_MAC = re.compile(r"/plugins/multimedia/|_mock\.|(^|/)lib(av|sw)[a-z]+[.0-9]*\.dylib")
_TRANSLATIONS = re.compile(r"qtbase_zh_")
# Python's own, and the small ones that a desktop often lacks. The rest must match the desktop,
# and OpenSSL must be the one that knows where its certificates are, and gets its updates.
_CARRIED_ON_LINUX = re.compile(
    r"lib(python|bz2|ffi|sqlite3|mpdec|xcb-(cursor|icccm|util|image|keysyms|render-util))"
)
_PART_OF_WINDOWS = re.compile(r"api-ms-win-|ucrtbase\.", re.IGNORECASE)


class Entry(NamedTuple):
    """One row of PyInstaller's table of contents. A link's `source` is what it points to."""

    name: str
    source: str
    kind: str

    @property
    def path(self) -> str:
        return PurePath(self.name).as_posix()

    @property
    def file_name(self) -> str:
        return PurePath(self.name).name.lower()


def trimmed(table: list[tuple[str, str, str]]) -> list[tuple[str, str, str]]:
    if sys.platform == "darwin":  # Its frameworks are signed whole, and size matters less there.
        return [row for row in table if not _NOT_ON_MAC.search(Entry(*row).path)]
    entries = [entry for entry in map(Entry._make, table) if _is_wanted(entry)]
    needed = _needed_libraries(entries)
    kept = [entry for entry in entries if entry.kind == "DATA" or entry.file_name in needed]
    return [(name, source, kind) for name, source, kind in kept]


def _is_wanted(entry: Entry) -> bool:
    if "/plugins/" in entry.path:
        return bool(_PLUGINS.match(entry.path.partition("/plugins/")[2]))
    if "/translations/" in entry.path:
        return bool(_TRANSLATIONS.match(entry.file_name))
    if entry.kind == "BINARY" and sys.platform == "linux" and "/" not in entry.path:
        is_pythons = (
            Path(entry.source).is_relative_to(sys.base_prefix) and sys.base_prefix != "/usr"
        )
        return is_pythons or bool(_CARRIED_ON_LINUX.match(entry.file_name))
    return not _PART_OF_WINDOWS.match(entry.file_name) and not entry.path.endswith(".po")


def _needed_libraries(entries: list[Entry]) -> set[str]:
    """The file names of what is loaded by name, and of all that those link to."""
    libraries = {
        entry.file_name: entry for entry in entries if entry.kind in ("BINARY", "EXTENSION")
    }
    waiting = [entry for entry in libraries.values() if _is_loaded_by_name(entry)]
    needed = {entry.file_name for entry in waiting}
    while waiting:
        for name, _path in get_imports(waiting.pop().source):
            if (file_name := PurePath(name).name.lower()) in libraries.keys() - needed:
                needed.add(file_name)
                waiting.append(libraries[file_name])
    return needed


def _is_loaded_by_name(entry: Entry) -> bool:
    is_named = re.match(r"(lib)?python3|dotsboxes-engine", entry.file_name)
    return entry.kind == "EXTENSION" or "/plugins/" in entry.path or bool(is_named)
