import os
import sys

import pytest

from dotsboxes.system import files, sound

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="It is how Linux does it.")


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def disk_full(_file):
        raise OSError(28, "full")

    (path := tmp_path / "game.dab").write_text("old")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(OSError, match="full"):
        files.write_atomically(path, b"new")
    assert list(tmp_path.iterdir()) == [path] and path.read_text() == "old"


@linux_only
def test_a_sound_goes_to_the_first_player_that_works(tmp_path, monkeypatch, qtbot):
    for name, script in [("paplay", "exit 1"), ("aplay", f'echo "$1" > {tmp_path}/played')]:
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    (played := tmp_path / "played").touch()
    monkeypatch.setenv("PATH", str(tmp_path))
    sound.play("box")
    qtbot.waitUntil(lambda: played.read_text().endswith("box.wav\n"))
