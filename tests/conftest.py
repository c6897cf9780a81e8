import functools
import gc
import os
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["QT_STYLE_OVERRIDE"] = "fusion"  # as the program chooses
os.environ["LANGUAGE"] = "en"
os.environ["DOTSBOXES_NETWORK"] = "loopback"  # No test announces, browses or connects beyond it.
os.environ["DOTSBOXES_SPEECH"] = "mock"  # Qt's silent engine, which has English but no Chinese
# The engine compiles once for all the tests.
os.environ["DOTSBOXES_CACHE"] = str(Path(__file__).parent.parent / ".pytest_cache" / "compiled")

import pytest
from hypothesis import settings

from dotsboxes import i18n
from dotsboxes.engine.client import EngineClient
from dotsboxes.engine.native import cache
from dotsboxes.model.analysis import replay
from dotsboxes.model.speech.voice_process import VoiceProcess
from dotsboxes.rules import Game
from dotsboxes.system import sound
from tests import speed
from tests.fonts import windows_font_folder
from tests.games import ROOT

QUICK_COMPILER = """
import sys
if "compiled.compiler" in sys.orig_argv[-1]:
    sys.path.insert(0, {root!a})
    import pathlib, psutil
    from dotsboxes.engine.compiled import compiler
    def object_code(here=pathlib.Path(__file__).parent):
        (here / "priority").write_text(str(int(psutil.Process().nice())))
        return (here / "code").read_bytes()
    compiler.object_code = object_code
"""

if os.name == "nt":
    os.environ.setdefault("QT_QPA_FONTDIR", windows_font_folder())

speed.keep_bytecode()
speed.keep_files_in_memory()
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """The longest tests go first, so that no worker is left alone with them at the end."""
    items.sort(key=lambda item: item.path.name != "test_monkey.py")


def pytest_collection_finish():
    gc.freeze()  # What has been imported stays, so no collection need look through it again.
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has its own settings and games, and starts in English."""
    monkeypatch.setenv("DOTSBOXES_HOME", str(tmp_path / "home"))
    i18n.set_language("en")
    return tmp_path / "home"


@pytest.fixture
def sounds(monkeypatch):
    played = []
    monkeypatch.setattr(sound, "play", played.append)
    return played


@pytest.fixture
def read_aloud(monkeypatch):
    """What the voice is given, which never finishes. An empty text stops it."""
    given = []
    monkeypatch.setattr(VoiceProcess, "start", _get_ready)
    monkeypatch.setattr(VoiceProcess, "_send", lambda voice: given.append(voice._text))
    return given


def _get_ready(voice):
    voice.is_ready = True
    voice._send()


@pytest.fixture
def hurried(monkeypatch):
    """What is there to be watched keeps its own pace, whatever the settings say."""
    monkeypatch.setitem(replay.PACES, "normal", 0)


@pytest.fixture(scope="session")
def engine():
    with EngineClient() as client:
        yield client


@pytest.fixture(scope="session")
def compiled():
    """On a new machine the engine compiles first, which no test should have to wait out."""
    with EngineClient() as client:
        client.get_ready({"Level": 6, "Threads": 1, "Hash": 16})


@pytest.fixture(scope="session")
def machine_code_of_the_suite(compiled):
    return cache.read()


@pytest.fixture
def quick_compiler(machine_code_of_the_suite, tmp_path, monkeypatch):
    """The compiler's process runs, but hands over what the suite's one real compile made.

    Returns the file in which it notes its priority.
    """
    (folder := tmp_path / "quick").mkdir()
    (folder / "code").write_bytes(machine_code_of_the_suite)
    (folder / "sitecustomize.py").write_text(QUICK_COMPILER.format(root=str(ROOT)))
    monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
    return folder / "priority"


@pytest.fixture(scope="session")
def proof(engine):
    """Many tests ask about the same positions of the course, and a proof holds for them all."""
    return functools.cache(
        lambda position, lines: engine.ask(Game.new(position), f"infinite lines {lines}")
    )


@pytest.fixture
def analyse(engine, proof):
    engine.get_ready({"Level": 6, "Threads": 1, "Hash": 16})
    return lambda position, lines, _seconds: proof(position, lines)
