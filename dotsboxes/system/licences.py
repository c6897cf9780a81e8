"""The licence of the game, and of each part that it is built with."""

import importlib.metadata
import re
import sys
import sysconfig
from collections.abc import Iterable
from pathlib import Path

from dotsboxes.resources import asset
from dotsboxes.system import package

OURS = "Dots and Boxes"
# Qt's wheels come with no licence files, so `assets/licences/` has those.
LIBRARIES = (
    "platformdirs",
    "filelock",
    "charset-normalizer",
    "cryptography",
    "cffi",
    "ifaddr",
    "msgspec",
    "openpyxl",
    "et-xmlfile",
    "networkx",
    "psutil",
    "python-socks",
    "segno",
    "truststore",
    "websockets",
    "zeroconf",
)
_DISTRIBUTIONS = (*LIBRARIES, "numba", "llvmlite", "numpy")


def carried() -> dict[str, str]:
    """Returns each part's licence by its name, ours first. A package has them in a folder."""
    home = package.resources()
    texts = read_folder(home / package.LICENCES) if home else gather(_DISTRIBUTIONS)
    return dict(sorted(texts.items(), key=lambda item: (item[0] != OURS, item[0].lower())))


def gather(distributions: Iterable[str]) -> dict[str, str]:
    """Collects the licences from this Python and what is installed in it."""
    texts = {OURS: _of_distribution("dotsboxes"), "Python": _of_python()}
    texts |= {name: _of_distribution(name) for name in distributions}
    return {name: text for name, text in (texts | read_folder(asset("licences"))).items() if text}


def read_folder(folder: Path) -> dict[str, str]:
    return {path.stem: _read(path) for path in folder.glob("*.txt")}


def _of_distribution(name: str) -> str:
    try:
        files = importlib.metadata.files(name) or []
    except importlib.metadata.PackageNotFoundError:
        return ""
    notices = (
        Path(str(file.locate()))
        for file in files
        if file.parts[0].endswith(".dist-info") and re.match("LICEN[CS]E|COPYING", file.name)
    )
    return "\n\n".join(map(_read, filter(Path.is_file, notices)))


def _of_python() -> str:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    files = (path for folder in folders for path in sorted(folder.glob("LICENSE*")))
    return next(map(_read, files), "")


def _read(path: Path) -> str:
    return path.read_text("utf-8", "replace")
