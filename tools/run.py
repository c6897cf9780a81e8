"""Sets up what the project needs, then starts it. Only Python 3.11 or later is assumed.

python tools/run.py [ARGUMENT…]        the game; the arguments go to `dotsboxes`
python tools/run.py test [ARGUMENT…]   the tests; the arguments go to pytest
python tools/run.py check              ruff, mypy, import-linter, the translations and the page
"""

import hashlib
import importlib.util
import os
import platform
import shlex
import shutil
import signal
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
    [PYTHON, "tools/page.py", "--check"],
)
# For tests/test_outside.py. It needs none of their dependencies, which include PyQt5 and SciPy.
OTHER_PROGRAMS = ("open_spiel==2.0.2", "dotsandboxes==1.1.0")
# For tests/page: each program, and the package of Debian that has it.
BROWSERS = {
    "chromium": "chromium",
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
}
WORKERS = min(2 * (os.cpu_count() or 1), 4)  # Many tests wait for another process.
ON_SEVERAL_CORES = [f"--numprocesses={WORKERS}", "--dist=worksteal"]


def install_command() -> list[str] | None:
    """For the system packages that are missing. Only on Debian do we know those beyond Qt's."""
    from dotsboxes.system import libraries, sound

    missing = libraries.missing([*libraries.QT, *libraries.X11, *libraries.SPEECH])
    command = libraries.install_command(missing)
    if command is None:
        return None  # The game itself names whatever it lacks.
    extras = []
    if command[0] == "apt-get":
        if not has_chinese_font():
            extras.append("fonts-noto-cjk")
        if not any(map(shutil.which, sound.PLAYERS)):
            extras.append("alsa-utils")
        if not shutil.which("speech-dispatcher"):
            extras += libraries.VOICE_PACKAGES["apt-get"]
        if not can_make_venv():
            extras.append(f"python3.{sys.version_info.minor}-venv")
    return [*command, *extras] if missing or extras else None


def has_chinese_font() -> bool:
    if not shutil.which("fc-list"):
        return False
    return bool(subprocess.run(["fc-list", ":lang=zh-cn"], capture_output=True).stdout)


def can_make_venv() -> bool:
    """Debian's Python comes without the part that puts pip in a new environment."""
    return importlib.util.find_spec("ensurepip") is not None


def install_system_packages(command: list[str]) -> None:
    """Only root may. Anyone else is told how."""
    if sys.platform == "win32" or os.geteuid() != 0:
        print(f"Some system packages are missing. Run: sudo {shlex.join(command)}", file=sys.stderr)
        return
    print(f"Running {shlex.join(command)}", file=sys.stderr)
    if command[0] == "apt-get":
        subprocess.run(["apt-get", "update"], capture_output=True)  # One dead source is no matter.
    step(command, DEBIAN_FRONTEND="noninteractive")


def require_program(name: str, debian_package: str) -> None:
    if not shutil.which(name) and shutil.which("apt-get"):
        install_system_packages(["apt-get", "install", "-y", debian_package])
    if not shutil.which(name):
        sys.exit(f"The program {name} is needed. It comes with {debian_package}.")


def is_inside_venv() -> bool:
    return VENV.exists() and VENV.samefile(sys.prefix)


def set_up(*extras: str) -> None:
    """The system's packages, and the project with these extras of `pyproject.toml`, in `.venv`."""
    if sys.version_info < (3, 11):  # noqa: UP036 (any Python may be asked to run this file)
        sys.exit("Dots and Boxes needs Python 3.11 or later.")
    sys.path.insert(0, str(ROOT))
    if sys.platform == "linux" and (command := install_command()):
        install_system_packages(command)
    install_project(set(extras))


def install_project(extras: set[str]) -> None:
    """Again only when `pyproject.toml` changes, the checkout moves or an extra is new."""
    stamp = VENV / "installed"
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    installed = set(stamp.read_text().split()) if stamp.exists() else set()
    if {digest, *extras} <= installed:
        return
    print("Setting up. The first time, this takes a minute or two...", file=sys.stderr)
    if not is_inside_venv():
        step([sys.executable, "-m", "venv", str(VENV)])
    step(
        [PYTHON, "-m", "pip", "install", "--editable", f".[{','.join(extras)}]" if extras else "."]
    )
    step([PYTHON, "-m", "compileall", "dotsboxes"])
    stamp.write_text(" ".join({digest, *extras} | (installed if digest in installed else set())))


def install_other_programs() -> None:
    """Installs each that has a wheel for this system. The tests say which are missing."""
    for program in OTHER_PROGRAMS:
        command = [PYTHON, "-m", "pip", "install", "--no-deps", "--only-binary=:all:", program]
        if subprocess.run(command, capture_output=True).returncode:
            print(f"This step failed: {shlex.join(command)}", file=sys.stderr)


def install_browsers() -> None:
    """Only on Debian itself: Ubuntu's Chromium and Firefox are snaps, under other names."""
    missing = [package for program, package in BROWSERS.items() if not shutil.which(program)]
    if missing and shutil.which("apt-get") and platform.freedesktop_os_release()["ID"] == "debian":
        install_system_packages(["apt-get", "install", "-y", "--no-install-recommends", *missing])


def step(command: list[str], **variables: str) -> None:
    """Quiet, unless it fails."""
    done = subprocess.run(command, cwd=ROOT, env=os.environ | variables, capture_output=True)
    if done.returncode:
        sys.stderr.buffer.write(done.stdout[-2000:] + done.stderr[-2000:])
        sys.exit(f"This step failed: {shlex.join(command)}")


def main(arguments: list[str]) -> int:
    task = arguments[0] if arguments else ""
    set_up(*{"test": ["dev"], "check": ["dev", "translate"]}.get(task, []))
    if task == "check":
        return max(subprocess.call(check, cwd=ROOT) for check in CHECKS)
    if task == "test":
        if not arguments[1:]:
            install_other_programs()
            install_browsers()
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Each worker would compile the plugins.
        return subprocess.call(
            [PYTHON, "-m", "pytest", *(arguments[1:] or ON_SEVERAL_CORES)], cwd=ROOT
        )
    game = [PYTHON, "-m", "dotsboxes", *arguments]
    if os.name == "posix":
        os.execv(PYTHON, game)
    signal.signal(signal.SIGINT, lambda _signal, _frame: None)  # The game hears Ctrl+C itself.
    return subprocess.call(game)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
