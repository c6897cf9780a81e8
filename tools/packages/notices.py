"""Gathers the licence of everything that goes into a package."""

import importlib.metadata
import json
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from dotsboxes.system import licences
from packages import bundled

# Numba and Zig each leave a little of their own code in the engine, and PyInstaller its launcher.
_DISTRIBUTIONS = (*licences.LIBRARIES, "numba", "ziglang", "pyinstaller")
_ZEROCONF = """\
zeroconf {version} is used unchanged, under the licence below. Its source code, with that of its
compiled modules, is at https://github.com/python-zeroconf/python-zeroconf under the tag {version}.

In a package it is the separate files in the folder zeroconf. You may replace them with a build of
your own, and may reverse-engineer the game to debug such a change.

"""


def write(folder: Path, libraries: list[str]) -> None:
    """A text file for each part. `libraries` are the paths of the shared libraries carried."""
    texts = licences.gather(_DISTRIBUTIONS)
    if lacking := {licences.OURS, "Python", *_DISTRIBUTIONS} - texts.keys():
        sys.exit(f"No licence was found for: {', '.join(sorted(lacking))}")
    preface = _ZEROCONF.format(version=importlib.metadata.version("zeroconf"))
    texts["zeroconf"] = preface + texts["zeroconf"]
    texts[bundled.NAME] = bundled.notice(bundled.listed_parts())
    paths = [Path(name).resolve() for name in libraries]
    folder.mkdir(exist_ok=True)
    for name, text in (dict(_from_debian(paths)) | dict(_from_conda(paths)) | texts).items():
        (folder / f"{name}.txt").write_text(text, "utf-8")


def _from_debian(libraries: list[Path]) -> Iterator[tuple[str, str]]:
    for library in libraries if shutil.which("dpkg-query") else ():
        if library.parts[1] in ("usr", "lib"):
            search = ["dpkg-query", "--search", f"*/{library.parent.name}/{library.name}"]
            name = subprocess.run(search, capture_output=True, text=True).stdout.partition(":")[0]
            if (notice := Path("/usr/share/doc", name, "copyright")).is_file():
                yield name, notice.read_text("utf-8", "replace")


def _from_conda(libraries: list[Path]) -> Iterator[tuple[str, str]]:
    """Conda's Python borrows its libraries. python.org's has their licences inside its own."""
    prefix = Path(sys.base_prefix).resolve()
    for record in (prefix / "conda-meta").glob("*.json"):
        facts = json.loads(record.read_bytes())
        if facts["name"] != "python" and any(prefix / file in libraries for file in facts["files"]):
            unpacked = Path(facts.get("extracted_package_dir", prefix), "info", "licenses")
            texts = [p.read_text("utf-8", "replace") for p in unpacked.rglob("*") if p.is_file()]
            heading = f"{facts['name']} {facts['version']}, under the licence {facts['license']}"
            yield facts["name"], "\n\n".join([heading, *texts])
