# PyInstaller's recipe. `freeze.py` runs it with the engine, the icon and a folder for the licences.

import sys
from pathlib import Path

sys.path.insert(0, str(Path(SPECPATH).parent))

from PyInstaller.utils.hooks import collect_submodules

from dotsboxes import __version__
from dotsboxes.system import package
from packages import macos, notices, trimming, windows
from packages.names import LIBRARIES, ROOT, TITLE

engine, icon, licences = sys.argv[1:]

found = Analysis(
    [str(ROOT / "dotsboxes" / "__main__.py")],
    pathex=[str(ROOT)],
    binaries=[(engine, "dotsboxes/engine/native")],
    datas=[
        (str(ROOT / "assets"), "dotsboxes/assets"),
        (str(ROOT / "docs" / "teachers-guide*.md"), "dotsboxes/docs"),
    ],
    # Commands and pages are imported by name, and these libraries import from compiled code.
    hiddenimports=[
        *collect_submodules("dotsboxes", lambda name: ".compiled" not in name),
        *collect_submodules("zeroconf"),
        *collect_submodules("charset_normalizer", lambda name: ".cli" not in name),
        *("msgspec._utils", "decimal", "uuid"),
    ],
    module_collection_mode={"zeroconf": "py"},  # The LGPL wants it replaceable.
    excludes=trimming.UNUSED_MODULES,
)
files = trimming.trimmed(found.binaries + found.datas)
notices.write(Path(licences), [source for _name, source, kind in files if kind == "BINARY"])
modules = PYZ(found.pure)
# This hook would load Qt for every command and engine. Only an application's layout needs it.
is_needless = lambda name: name == "pyi_rth_pyside6" and sys.platform != "darwin"
scripts = [entry for entry in found.scripts if not is_needless(entry[0])]


def program(name, *, console):
    return EXE(
        modules,
        scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        icon=icon if sys.platform != "linux" else None,
        version=windows.version_resource(name) if sys.platform == "win32" else None,
        contents_directory=LIBRARIES,
        upx=False,  # Virus scanners distrust it.
    )


programs = [program(package.COMMAND, console=sys.platform != "darwin")]
if sys.platform == "win32":
    programs.append(program(package.WINDOW, console=False))
if sys.platform == "darwin":
    files += [(f"{package.LICENCES}/{p.name}", str(p), "DATA") for p in Path(licences).iterdir()]
    translations = macos.write_translations(Path(workpath))
    files += [(f"{p.parent.name}/{p.name}", str(p), "DATA") for p in translations]
folder = COLLECT(*programs, files, name=package.COMMAND, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{TITLE}.app",
        icon=icon,
        version=__version__,
        bundle_identifier="org.dotsboxes.game",
        info_plist=macos.INFO_PLIST,
    )
