"""Sets up what the project needs, then starts it. Only Python 3.11 or later is assumed.

python tools/run.py [ARGUMENT…]        the game; the arguments go to `dotsboxes`
python tools/run.py test [ARGUMENT…]   the tests; the arguments go to pytest
python tools/run.py check              ruff, mypy, import-linter and the translations
"""

import hashlib
import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")

CHECKS = (
    [PYTHON, "-m", "ruff", "check"],
    [PYTHON, "-m", "ruff", "format", "--check"],
    [PYTHON, "-m", "mypy"],
    [str(PROGRAMS / "lint-imports"), "--no-logo"],
    [PYTHON, "tools/translations.py", "--check"],
)


def missing_system_packages() -> dict[str, str]:
    from dotsboxes.system import display, sound

    missing = display.missing_libraries(display.QT_LIBRARIES | display.X11_LIBRARIES)
    if shutil.which("apt-get"):
        if not has_chinese_font():
            missing["font"] = "fonts-noto-cjk"
        if not any(map(shutil.which, sound.PLAYERS)):
            missing["sound"] = "alsa-utils"
        if not can_make_venv():
            missing["venv"] = f"python3.{sys.version_info.minor}-venv"
    return missing


def has_chinese_font() -> bool:
    if not shutil.which("fc-list"):
        return False
    return bool(subprocess.run(["fc-list", ":lang=zh-cn"], capture_output=True).stdout)


def can_make_venv() -> bool:
    """Debian's Python comes without the part that puts pip in a new environment."""
    return importlib.util.find_spec("ensurepip") is not None


def install_system_packages() -> None:
    from dotsboxes.system import display

    missing = missing_system_packages()
    if not missing:
        return
    command = display.install_command(missing)
    if os.geteuid() != 0 or not shutil.which(command[0]):
        print(f"Some system packages are missing. Run: sudo {shlex.join(command)}", file=sys.stderr)
        return
    print(f"Installing {' '.join(missing.values())} …", file=sys.stderr)
    if command[0] == "apt-get":
        subprocess.run(["apt-get", "update"], capture_output=True)  # One dead source is no matter.
    step(command, DEBIAN_FRONTEND="noninteractive")


def install_project(*, for_development: bool) -> None:
    """Into `.venv`, and again only when `pyproject.toml` changes or the checkout moves."""
    stamp = VENV / "installed"
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    wanted = f"{digest} dev" if for_development else digest
    if stamp.exists() and stamp.read_text().startswith(wanted):
        return
    print("Setting up. The first time, this takes a minute or two …", file=sys.stderr)
    step([sys.executable, "-m", "venv", str(VENV)])
    step([PYTHON, "-m", "pip", "install", "--editable", ".[dev]" if for_development else "."])
    step([PYTHON, "-m", "compileall", "dotsboxes"])
    stamp.write_text(wanted)


def step(command: list[str], **variables: str) -> None:
    """Quiet, unless it fails."""
    done = subprocess.run(command, cwd=ROOT, env=os.environ | variables, capture_output=True)
    if done.returncode:
        sys.stderr.buffer.write(done.stdout[-2000:] + done.stderr[-2000:])
        sys.exit(f"Setting up failed at: {shlex.join(command)}")


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (any Python may be asked to run this file)
        sys.exit("Dots and Boxes needs Python 3.11 or later.")
    sys.path.insert(0, str(ROOT))
    task = arguments[0] if arguments else ""
    if sys.platform == "linux":
        install_system_packages()
    install_project(for_development=task in ("test", "check"))
    if task == "check":
        return max(subprocess.call(check, cwd=ROOT) for check in CHECKS)
    if task == "test":
        return subprocess.call([PYTHON, "-m", "pytest", *arguments[1:]], cwd=ROOT)
    game = [PYTHON, "-m", "dotsboxes", *arguments]
    if os.name == "posix":
        os.execv(PYTHON, game)
    return subprocess.call(game)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
