import os
import subprocess
import sys

import pytest

from tests.games import ROOT


@pytest.fixture
def dotsboxes():
    """Runs the real command. A variable given as None is taken out of its environment."""

    def run(*arguments, given="", **variables):
        environment = os.environ | {"PYTHONUTF8": "1"} | variables
        return subprocess.run(
            [sys.executable, "-m", "dotsboxes", *map(str, arguments)],
            input=given,
            capture_output=True,
            encoding="utf-8",
            cwd=ROOT,
            env={name: value for name, value in environment.items() if value is not None},
            timeout=200,
        )

    return run
