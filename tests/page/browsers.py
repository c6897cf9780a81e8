"""Starts real browsers, which can reach nothing but this computer, and speaks their protocols."""

import contextlib
import itertools
import json
import os
import shutil
import socket
import subprocess
import sys
import urllib.request

import psutil
import pytest
from websockets.sync.client import connect

from tests.waiting import wait_until

IS_REQUIRED = bool(os.environ.get("CI")) and sys.platform == "linux"
CHROMIUM_FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking"
    " --disable-component-update --disable-sync --disable-dev-shm-usage --no-proxy-server"
    " --mute-audio --hide-scrollbars --password-store=basic --use-mock-keychain"
    " --disable-extensions --disable-features=MediaRouter,Translate,BackForwardCache"
    " --remote-debugging-port=0"
)
FIREFOX_SETTINGS = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "intl.accept_languages": "en",
    "media.volume_scale": "0.0",
    "media.webspeech.synth.enabled": False,  # It would start the computer's speech server.
}


def program(*names):
    if sys.platform == "win32":
        pytest.skip("The page is not tested on Windows.")
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        (pytest.fail if IS_REQUIRED else pytest.skip)(f"{names[0]} is not installed.")
    return found


@contextlib.contextmanager
def running(command, variables=(), **more):
    """Ends the process afterwards, with all that it has started."""
    more = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, **more}
    with psutil.Popen(command, env=os.environ | dict(variables), **more) as process:
        try:
            yield process
        finally:
            is_running = process.poll() is None
            for each in (process, *process.children(recursive=True)) if is_running else ():
                with contextlib.suppress(psutil.NoSuchProcess):
                    each.kill()


def written(path):
    wait_until(lambda: path.exists() and path.stat().st_size)
    return path.read_text()


class Remote:
    """Chromium's DevTools and Firefox's WebDriver BiDi frame their messages alike."""

    def __init__(self, link):
        self.link, self.numbers, self.events = link, itertools.count(1), []

    def ask(self, method, session=None, **params):
        message = {"id": next(self.numbers), "method": method, "params": params}
        self.link.send(json.dumps(message | ({"sessionId": session} if session else {})))
        while (answer := json.loads(self.link.recv(60))).get("id") != message["id"]:
            self.events.append(answer)
        assert "error" not in answer, answer
        return answer["result"]


@contextlib.contextmanager
def remote(url):
    with connect(url, proxy=None, max_size=None, max_queue=None, ping_interval=None) as link:
        yield Remote(link)


@contextlib.contextmanager
def chromium(folder):
    command = [program("google-chrome", "chromium", "chromium-browser"), *CHROMIUM_FLAGS.split()]
    command += ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    command += ["--no-sandbox"] if os.geteuid() == 0 else []
    with running([*command, f"--user-data-dir={folder}", "about:blank"]):
        port, path = written(folder / "DevToolsActivePort").split()
        with remote(f"ws://127.0.0.1:{port}{path}") as browser:
            yield browser


@contextlib.contextmanager
def firefox(folder):
    command = [program("firefox-esr", "firefox"), "--headless", "--no-remote"]
    rows = (f'user_pref("{k}", {json.dumps(v)});\n' for k, v in FIREFOX_SETTINGS.items())
    (folder / "user.js").write_text("".join(rows))
    with running([*command, "--profile", folder, "--remote-debugging-port=0"], _home(folder)):
        port = json.loads(written(folder / "WebDriverBiDiServer.json"))["ws_port"]
        with remote(f"ws://127.0.0.1:{port}/session") as browser:
            browser.ask("session.new", capabilities={})
            yield browser


@contextlib.contextmanager
def webkit(folder):
    """Gives a function that posts one of WebDriver's commands. WebKitGTK needs a display."""
    if sys.platform != "linux":
        pytest.skip("WebKitGTK is for Linux.")
    driver, xvfb = program("WebKitWebDriver"), program("Xvfb")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def post(path, **body):
        request = urllib.request.Request(
            f"http://127.0.0.1:{port}/{path}", json.dumps(body).encode() if body else None
        )
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(request, timeout=60) as response:
            return json.load(response)["value"]

    def is_ready():
        with contextlib.suppress(OSError):
            return post("status")

    display = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with running(display, stdout=subprocess.PIPE, text=True) as screen:
        variables = _home(folder) | {
            "DISPLAY": f":{screen.stdout.readline().strip()}",
            "GDK_BACKEND": "x11",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "no_proxy": "*",
        }
        with running([driver, f"--port={port}"], variables):
            wait_until(is_ready)
            session = post("session", capabilities={"alwaysMatch": {}})["sessionId"]
            yield lambda path, **body: post(f"session/{session}/{path}", **body)
        screen.terminate()  # so that it removes its socket
        screen.wait()


def _home(folder):
    return dict.fromkeys(("HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"), str(folder))
