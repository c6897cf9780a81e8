"""Puts the game, Python and Qt into one folder that runs by itself."""

import asyncio
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from run import step

from dotsboxes.network.client.link import Client, Event
from dotsboxes.network.protocol.invitation import Invitation
from dotsboxes.network.protocol.news import Welcome
from dotsboxes.network.protocol.requests import Hello, Leave
from dotsboxes.system import package
from packages import engine, icons
from packages.names import BANNER, HERE, ICON, TITLE

# After the article's trick, where the best move wins by five boxes.
_TRIAL = (
    "4x4 d3-d4 a1-a2 a4-b4 a3-b3 b4-c4 c3-c4 d1-d2 c2-d2 a1-b1 b2-b3 b1-c1 d2-d3 b2-c2 "
    "a2-a3 a2-b2 b1-b2"
)
_SPEECH_ENGINES = {"win32": b"sapi", "linux": b"speechd", "darwin": b"darwin"}


def freeze(work: Path) -> Path:
    """Returns the folder, or on macOS the application."""
    print("Compiling the engine...", file=sys.stderr)
    library = engine.build_library(work)
    is_mac = sys.platform == "darwin"
    icon = icons.write_icon(work / ("icon.icns" if is_mac else ICON), 1024 if is_mac else 256)
    licences = work / package.LICENCES
    print("Gathering the program...", file=sys.stderr)
    places = ["--distpath", str(work / "frozen"), "--workpath", str(work / "build")]
    spec = [str(HERE / "dotsboxes.spec"), "--", str(library), str(icon), str(licences)]
    step([sys.executable, "-m", "PyInstaller", *places, *spec])
    if is_mac:
        frozen = work / "frozen" / f"{TITLE}.app"
        programs = frozen / "Contents" / "MacOS"
    else:
        frozen = programs = work / "frozen" / package.COMMAND
        shutil.copytree(licences, frozen / package.LICENCES)
    if sys.platform == "win32":
        shutil.copy(icon, frozen)
        icons.write_banner(frozen / BANNER)
    environment = os.environ | {"DOTSBOXES_HOME": str(work / "home")}
    _try_out(programs / package.COMMAND, environment)
    _try_a_room(programs / package.COMMAND, environment | {"DOTSBOXES_NETWORK": "loopback"})
    return frozen


def _try_out(program: Path, environment: dict[str, str]) -> None:
    """Trimming must have left the engine, and Qt, able to work."""

    def run(*arguments: str) -> bytes:
        done = subprocess.run(
            [program, *arguments], input=_TRIAL.encode(), capture_output=True, env=environment
        )
        if done.returncode:
            sys.exit(f"The package cannot {arguments[0]}: {done.stderr.decode(errors='replace')}")
        return done.stdout

    if json.loads(run("solve", "-", "--json"))["margin"] != 5:
        sys.exit("The package's engine gives a wrong answer.")
    for kind in ("png", "svg", "pdf"):
        run("convert", "-", "-", "--to", kind)
    if _SPEECH_ENGINES[sys.platform] not in run("voice", "--engines").split():
        sys.exit("The package cannot speak.")


def _try_a_room(program: Path, environment: dict[str, str]) -> None:
    """And the network's libraries."""
    heard: list[Event] = []

    def hear(event: Event) -> None:
        heard.append(event)
        client.send(Leave())

    command = [str(program), "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as room:
        try:
            if row := room.stdout and room.stdout.readline():
                url, code = Invitation.parse(row)
                client = Client([url], Hello(os.urandom(16).hex(), code, "Trial"), hear)
                asyncio.run(client.run())
        finally:
            room.kill()
    if not any(isinstance(event, Welcome) for event in heard):
        sys.exit("The package cannot open a room.")
