"""Lets QDab, another author's program for 6x6, play as a UGI engine. It needs Linux.

Start it as `qdab.py FOLDER`, where FOLDER has QDab's release for Linux, unpacked. QDab's server
listens on every address, so this moves itself and the server into a network of their own first.
"""

import argparse
import contextlib
import json
import os
import socket
import subprocess
import sys
import time
from pathlib import Path

from dotsboxes.engine import protocol
from dotsboxes.rules import Dot, Grid, Line, Position

_SERVER = ("127.0.0.1", 12345)
_ISOLATING = (
    "unshare",
    "--net",
    "--map-root-user",
    "sh",
    "-c",
    'ip link set lo up && exec "$@"',
    "sh",
)
# The lines in the order of the bits of its two masks. Its "H" is the upright ones.
_MASKS = {
    "H": [Line.between(Dot(x, y), Dot(x, y + 1)) for y in range(5) for x in range(6)],
    "V": [Line.between(Dot(x, y), Dot(x + 1, y)) for x in range(5) for y in range(6)],
}


def whole_turn(position: Position, milliseconds: int) -> set[Line]:
    board = {
        name: sum(1 << bit for bit, line in enumerate(lines) if line in position.drawn)
        for name, lines in _MASKS.items()
    }
    facts = board | {"S": position.score, "Now": position.turn, "Turn": len(position.drawn)}
    question = {"Algorithm": "quctann", "Board": facts, "Timeout": milliseconds}
    with _connect() as connection, connection.makefile("rw") as stream:
        json.dump({"id": 1, "method": "Server.MakeMove", "params": [question]}, stream)
        stream.flush()
        masks = json.loads(stream.readline())["result"]
    return {
        line
        for name, lines in _MASKS.items()
        for bit, line in enumerate(lines)
        if masks[name] >> bit & 1
    }


def _connect() -> socket.socket:
    """Waits for a server that is still starting."""
    for _ in range(100):
        with contextlib.suppress(ConnectionRefusedError):
            return socket.create_connection(_SERVER)
        time.sleep(0.05)
    raise SystemExit("QDab's server did not start.")


def serve(milliseconds: int) -> None:
    """Hands a turn out line by line, with those that take a box first."""
    position, turn = Position(Grid(6, 6)), set[Line]()
    for command in sys.stdin:
        match command.split():
            case ["ugi"]:
                print("id name QDab\nugiok", flush=True)
            case ["isready"]:
                print("readyok", flush=True)
            case ["uginewgame"]:
                turn = set()
            case ["position", *words]:
                position = protocol.read_position(words)
            case ["go", *_limits]:
                turn = turn or whole_turn(position, milliseconds)
                turn.remove(line := max(sorted(turn), key=lambda x: bool(position.closed_by(x))))
                print(f"bestmove {line}", flush=True)
            case ["quit"]:
                return


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--milliseconds", type=int, default=1000, help="for each of its turns")
    parser.add_argument("--is-isolated", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if not options.is_isolated:
        os.execvp(_ISOLATING[0], [*_ISOLATING, sys.executable, *sys.argv, "--is-isolated"])
    with subprocess.Popen(
        ["./server"],
        cwd=options.folder,
        env={"LD_LIBRARY_PATH": "."},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    ) as server:
        try:
            serve(options.milliseconds)
        finally:
            server.kill()


if __name__ == "__main__":
    main()
