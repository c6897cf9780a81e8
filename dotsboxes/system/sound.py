"""Plays a short sound through the system's own player, without waiting for it.

QtMultimedia would add about 20 MiB to the window and stall its first sound for 90 ms.
"""

import sys
import threading
from pathlib import Path

from dotsboxes.resources import asset
from dotsboxes.system import package

PLAYERS = ("afplay", "paplay", "pw-play", "aplay")
_AFTER_THE_FRAME = 0.016  # seconds; starting a player would hold up the line that it is for

_voices = threading.Semaphore(3)  # A held Redo key must not start a hundred players.


def play(name: str) -> None:
    if _voices.acquire(blocking=False):
        path = asset("sounds", f"{name}.wav")
        player = threading.Timer(_AFTER_THE_FRAME, _play_and_release, (path,))
        player.daemon = True
        player.start()


def _play_and_release(path: Path) -> None:
    try:
        _play(path)
    finally:
        _voices.release()


if sys.platform == "win32":
    import contextlib
    import winsound

    def _play(path: Path) -> None:
        with contextlib.suppress(RuntimeError):  # No sound card: play on in silence.
            winsound.PlaySound(str(path), winsound.SND_FILENAME | winsound.SND_ASYNC)

else:

    def _play(path: Path) -> None:
        import subprocess  # Slow to import, so it is done here, off the window's thread.

        for player in PLAYERS:
            try:
                environment = package.environment_for(player)
                subprocess.run(
                    [player, path], capture_output=True, timeout=5, check=True, env=environment
                )
            except (OSError, subprocess.SubprocessError):
                continue
            return
