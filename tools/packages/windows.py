"""The zip for a USB stick, and the installer that is made from it."""

import shutil
import sys
import zipfile
from pathlib import Path

from run import step

from dotsboxes import __version__
from dotsboxes.system import display, package
from packages.names import BANNER, HERE, ICON, LIBRARIES, STEM, TITLE, in_dist

_ZIP = f"{STEM}-windows-x64.zip"


def make_zip(frozen: Path) -> Path:
    (home := frozen / package.PORTABLE_HOME).mkdir()
    for source, target in (("zip.txt", frozen), ("my-games.txt", home)):
        text = (HERE / source).read_text("utf-8")
        (target / "README.txt").write_text(text, "utf-8-sig", newline="\r\n")  # for Notepad
    with zipfile.ZipFile(in_dist(_ZIP), "w", zipfile.ZIP_DEFLATED, compresslevel=9) as archive:
        for path in sorted(frozen.rglob("*")):
            archive.write(path, STEM / path.relative_to(frozen))
    return in_dist(_ZIP)


def make_installer(work: Path) -> Path:
    if not in_dist(_ZIP).exists():
        sys.exit(f"dist/{_ZIP} is missing. Make it on Windows, with: python tools/package.py")
    shutil.unpack_archive(in_dist(_ZIP), work)
    source, installer = work / STEM, in_dist(f"{STEM}-setup.exe")
    shutil.rmtree(source / package.PORTABLE_HOME)
    (source / "README.txt").unlink()
    # The licences are removed by name, since the player may have chosen a folder that has others.
    removals = (f'Delete "$INSTDIR\\{p.parent.name}\\{p.name}"' for p in source.glob("licences/*"))
    (work / "licences.nsh").write_text("\n".join(removals), "utf-8")
    defines = {
        "VERSION": __version__,
        "SOURCE": source,
        "OUTPUT": installer,
        "REMOVE_LICENCES": work / "licences.nsh",
        "LIBRARIES": LIBRARIES,
        "ICON": ICON,
        "BANNER": source / BANNER,
        "MARK": package.INSTALLED_MARK,
        "OLDEST_BUILD": display.OLDEST_WINDOWS_BUILD,
    }
    options = [f"-D{name}={value}" for name, value in defines.items()]
    step(["makensis", "-WX", "-INPUTCHARSET", "UTF8", *options, str(HERE / "installer.nsi")])
    return installer


def version_resource(name: str) -> object:
    """What Explorer and the task manager say of a program."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*(int(part) for part in __version__.split(".")), 0)
    facts = {
        "FileDescription": TITLE,
        "FileVersion": __version__,
        "OriginalFilename": f"{name}.exe",
        "ProductName": TITLE,
        "ProductVersion": __version__,
    }
    english, unicode = 0x409, 0x4B0
    table = info.StringTable(
        f"{english:04X}{unicode:04X}", [info.StringStruct(*f) for f in facts.items()]
    )
    languages = info.VarFileInfo([info.VarStruct("Translation", [english, unicode])])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), languages]
    )
