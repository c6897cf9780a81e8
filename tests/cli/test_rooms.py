import contextlib
import os
import socket
import subprocess
import sys

import pytest

from dotsboxes.cli import serve
from dotsboxes.system import firewall
from tests.games import ROOT
from tests.model.tablets import Tablet
from tests.network.test_links import served

# The real command. Each row of its input is a number of moves to wait for, and keys to type then.
TYPIST = """
import sys
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from dotsboxes.cli.main import main
from dotsboxes.ui.shell.window import WindowContents
from tests.ui.driver import wait_until
def obey(app):
    window = next(each for each in app.allWidgets() if isinstance(each, WindowContents))
    session = window.model.session
    wait_until(lambda: window.model.room_loader.rooms.connection.is_linked)
    for row in sys.stdin:
        count, keys = row.split()
        wait_until(lambda: session.is_bound and len(session.board.game.moves) == int(count))
        wait_until(lambda: session.board.is_open)
        QTest.keyClicks(app.focusWidget(), keys)
        wait_until(lambda: len(session.board.game.moves) > int(count))
        print(*session.board.game.lines[: int(count) + 1], flush=True)
QApplication.exec = obey
sys.exit(main())
"""


def test_a_game_that_began_with_host_and_join_goes_on_after_both_are_killed(tmp_path):
    with contextlib.ExitStack() as windows:

        def start(name, *arguments):
            window = subprocess.Popen(
                [sys.executable, "-c", TYPIST, *arguments],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
                bufsize=1,
                cwd=ROOT,
                env=os.environ | {"DOTSBOXES_HOME": str(tmp_path / name)},
            )
            windows.enter_context(window)
            windows.callback(window.kill)
            return window

        host = start("host", "--host", "--port", "0", "--size", "4x3")
        heading, invitation = host.stdout.readline().split()
        guest = start("guest", "--join", invitation)
        print("0 d1d2", file=host.stdin)
        assert (heading, host.stdout.readline()) == ("invitation:", "d1-d2\n")
        print("1 a1b1", file=guest.stdin)
        assert guest.stdout.readline() == "d1-d2 a1-b1\n"
        for window in (host, guest):
            window.kill()
            window.wait()
        host, guest = start("host"), start("guest")
        print("2 a2a3", file=host.stdin)
        assert host.stdout.readline() == "d1-d2 a1-b1 a2-a3\n"
        print("3 b1c1", file=guest.stdin)
        assert guest.stdout.readline() == "d1-d2 a1-b1 a2-a3 b1-c1\n"


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["--join", "4821"], 1, "That is only a code."),
        (["--join", "ws://127.0.0.1:9#1", "--size", "4"], 1, "--join cannot be used with --size."),
        (["--host", "--vs", "3"], 1, "--host cannot be used with --vs."),
        (["--port", "4000"], 1, "--port goes with --host."),
        (["--browsers"], 1, "--browsers goes with --host."),
        (["serve", "--browsers", "--url", "club.example.org:27182"], 1, "need a TLS proxy"),
        (["serve", "--address", "school"], 2, "is not an address such as"),
        (["serve", "--address", "192.0.2.1"], 1, "set not to play over the network"),
    ],
)
def test_a_wrong_option_says_why(dotsboxes, arguments, status, cause):
    done = dotsboxes(*arguments)
    assert (done.returncode, done.stdout) == (status, "") and cause in done.stderr


def test_a_host_whose_port_is_taken_says_so_and_ends(dotsboxes):
    with socket.create_server(("127.0.0.1", 0)) as other:
        done = dotsboxes("--host", "--port", other.getsockname()[1])
    assert done.returncode == 1 and "Another program is using it." in done.stderr


@pytest.mark.parametrize("command", [["--host"], ["serve", "--address", "127.0.0.1"]])
def test_the_printed_page_lets_a_browser_in(command):
    arguments = [sys.executable, "-m", "dotsboxes", *command, "--port", "0", "--browsers"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, cwd=ROOT) as room:
        try:
            rows = [room.stdout.readline().split() for _row in range(2 + ("serve" in command))]
            assert (rows[0][0], rows[-1][0]) == ("invitation:", "page:")
            Tablet(rows[-1][1]).as_guest().draw("a1-b1").sleep()
        finally:
            room.kill()


def test_behind_a_proxy_the_page_is_encrypted():
    with served("--port", "0", "--browsers", "--url", "wss://club.example.org/room") as server:
        rows = [server.stdout.readline() for _row in range(3)]
    assert rows[2].startswith("page: https://club.example.org/room/#")


BLOCKED = """
import sys, threading
from dotsboxes.cli import serve
from dotsboxes.cli.main import main
check = serve._check_the_firewall
serve._check_the_firewall = lambda _address, port: check("0.0.0.0", port)
serve.firewall.is_blocking = lambda _port: threading.current_thread() != threading.main_thread()
sys.exit(main())
"""


def test_a_server_that_the_firewall_blocks_says_so_unless_it_is_only_for_this_computer(
    monkeypatch, capsys
):
    with served("--port", "0", python=("-c", BLOCKED)) as server:
        assert server.stdout.readline().startswith("invitation:")
        assert "Windows Firewall is keeping other computers out" in server.stderr.readline()
    monkeypatch.setattr(firewall, "is_blocking", lambda _port: True)
    serve._check_the_firewall("127.0.0.1", 1)
    assert not capsys.readouterr().err
