"""Makes the packages that players download, in `dist/`. Only Python 3.11 or later is assumed.

python tools/package.py             for this system: a zip, a tarball and a .deb, or a macOS app
python tools/package.py installer   the Windows installer, from that zip, on any system
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

import run


def make_packages(work: Path) -> list[Path]:
    from packages import freeze, linux, macos, windows

    frozen = freeze.freeze(work)
    if sys.platform == "win32":
        return [windows.make_zip(frozen)]
    elif sys.platform == "darwin":  # noqa: RET505 (so that mypy checks each on its own system)
        return [macos.make_zip(frozen)]
    else:
        return [linux.make_tarball(frozen), linux.make_deb(frozen, work)]


def make_installer(work: Path) -> list[Path]:
    from packages import windows

    run.require_program("makensis", debian_package="nsis")
    return [windows.make_installer(work)]


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("what", nargs="?", choices=["installer"])
    is_installer = parser.parse_args().what == "installer"
    sys.path.insert(0, str(run.ROOT))
    if not is_installer:
        if sys.platform == "linux":
            run.require_program("objdump", debian_package="binutils")
            run.require_program("dpkg-deb", debian_package="dpkg")
        run.set_up("package")
        if not run.is_inside_venv():
            return subprocess.call([run.PYTHON, __file__])
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as work:
        for path in (make_installer if is_installer else make_packages)(Path(work)):
            print(f"dist/{path.name}: {path.stat().st_size / 1e6:.1f} MB")
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
