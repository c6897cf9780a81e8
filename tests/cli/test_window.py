import json
import subprocess
import sys

import pytest

from dotsboxes.engine.native import machine_code
from tests.games import ROOT, SAMPLES
from tests.ui.driver import wait_until

# The real command, with a typist waiting for the window's event loop.
TYPIST = """
import sys
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from dotsboxes.cli.main import main
def type_a_line(app):
    QTest.qWaitForWindowActive(app.topLevelWindows()[0])
    QTest.keyClicks(app.focusWidget(), "a2a3")
    print(ascii(app.activeWindow().windowTitle()), app.desktopFileName())
QApplication.exec = type_a_line
sys.exit(main())
"""


@pytest.mark.parametrize(
    ("arguments", "size", "title"),
    [
        (["--size", "6x4", "--vs", "human"], "6x4", "Dots and Boxes"),
        ([SAMPLES / "dab-1.dab", "--vs", "human", "--lang", "zh"], "4x3", "围地盘"),
    ],
)
def test_the_window_opens_ready_for_typing(dotsboxes, arguments, size, title):
    command = [sys.executable, "-c", TYPIST, *arguments]
    assert subprocess.check_output(command, cwd=ROOT, text=True).strip() == f"{title!a} dotsboxes"
    facts = json.loads(dotsboxes("show", "--json").stdout)
    assert (facts["size"], facts["moves"][-1]) == (size, "a2-a3")


def test_a_first_start_compiles_before_anyone_asks(quick_compiler, tmp_path, monkeypatch):
    monkeypatch.setenv("DOTSBOXES_CACHE", str(tmp_path / "cold"))
    assert not machine_code.is_compiled()
    with subprocess.Popen([sys.executable, "-m", "dotsboxes"], cwd=ROOT) as window:
        try:
            wait_until(machine_code.is_compiled, seconds=120)
        finally:
            window.kill()
