"""Puts the game, Python and Qt into one folder that runs by itself."""

import asyncio
import itertools
import json
import os
import shutil
import subprocess
import sys
import urllib.request
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from run import step
from websockets.sync.client import connect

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
_MOST_MESSAGES = 40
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

    command = [str(program), "serve", "--port", "0", "--browsers"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as room:
        try:
            assert room.stdout
            if row := room.stdout.readline():
                url, code = Invitation.parse(row)
                client = Client([url], Hello(os.urandom(16).hex(), code, "Trial"), hear)
                asyncio.run(client.run())
                _try_the_page(next(e for e in room.stdout if e.startswith("page:")).split()[1])
        finally:
            room.kill()
    if not any(isinstance(event, Welcome) for event in heard):
        sys.exit("The package cannot open a room.")


def _try_the_page(url: str) -> None:
    """A guest must get the page, and in their seat a character's answer to a line."""
    parts = urlsplit(url)
    urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url).close()
    taps = iter([{"action": "guest-fish"}, {"line": "a1-b1"}])
    with connect(f"ws://{parts.netloc}/link", proxy=None) as link:
        link.send(json.dumps({"key": parts.fragment, "languages": []}))
        for text in itertools.islice(link, _MOST_MESSAGES):  # An empty one comes every 2 s.
            content: Any = json.loads(text)["content"] if text else {"place": ""}
            if content["place"] == "PLAY" and len(content["screen"]["board"]["lines"]) > 1:
                return
            if content["place"] and (tap := next(taps, None)):
                link.send(json.dumps({"number": 0, **tap}))
    sys.exit("The package cannot seat a browser.")
