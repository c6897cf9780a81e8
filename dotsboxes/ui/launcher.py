"""Adds the game to the desktop's applications, so that a child never needs the terminal."""

import errno
import os
import plistlib
import re
import shlex
import sys
import sysconfig
from pathlib import Path

from PySide6.QtCore import QFile, QStandardPaths
from PySide6.QtGui import QIcon

from dotsboxes.resources import asset
from dotsboxes.system.files import write_atomically

NAME = "Dots and Boxes"


def add_launcher() -> None:
    folder = Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.ApplicationsLocation)
    )
    if sys.platform == "win32":
        _add_shortcut(folder)
    elif sys.platform == "darwin":
        add_bundle(Path.home() / "Applications")
    else:
        _add_desktop_entry(folder)


def _add_desktop_entry(folder: Path) -> None:
    # The specification quotes an argument, and then escapes the whole value once more.
    program = re.sub(r'(["`$\\])', r"\\\1", sys.executable).replace("\\", "\\\\").replace("%", "%%")
    entry = f"""\
[Desktop Entry]
Type=Application
Name={NAME}
Name[zh_CN]=围地盘
Exec="{program}" -m dotsboxes %f
Icon={asset("icon.svg")}
Terminal=false
Categories=Game;BoardGame;KidsGame;
StartupWMClass=dotsboxes
"""
    folder.mkdir(parents=True, exist_ok=True)
    write_atomically(folder / "dotsboxes.desktop", entry.encode())


def _add_shortcut(folder: Path) -> None:
    schemes = (sysconfig.get_default_scheme(), sysconfig.get_preferred_scheme("user"))
    programs = (Path(sysconfig.get_path("scripts", s), "dotsboxes-window.exe") for s in schemes)
    program = next(filter(Path.exists, programs), None)
    if program is None:
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))
    shortcut = folder / f"{NAME}.lnk"
    shortcut.unlink(missing_ok=True)
    if not QFile.link(str(program), str(shortcut)):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))


def add_bundle(folder: Path) -> None:
    """The smallest application that macOS accepts: a script, an icon and their names."""
    contents = folder / f"{NAME}.app" / "Contents"
    for part in ("MacOS", "Resources"):
        (contents / part).mkdir(parents=True, exist_ok=True)
    script = contents / "MacOS" / "dotsboxes"
    write_atomically(
        script, f"#!/bin/sh\nexec {shlex.quote(sys.executable)} -m dotsboxes\n".encode()
    )
    script.chmod(0o755)
    QIcon(str(asset("icon.svg"))).pixmap(512, 512).save(str(contents / "Resources" / "icon.icns"))
    names = {
        "CFBundleName": NAME,
        "CFBundleExecutable": script.name,
        "CFBundleIconFile": "icon",
        "CFBundlePackageType": "APPL",
    }
    write_atomically(contents / "Info.plist", plistlib.dumps(names))
