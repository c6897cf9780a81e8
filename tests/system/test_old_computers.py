"""A processor or a Windows that is too old gets a sentence, and never a crash."""

import os
import sys
from types import SimpleNamespace

import pytest

from dotsboxes import i18n
from dotsboxes.engine.client import EngineClient, NeverReadyError
from dotsboxes.system import display, processor

CORE_2 = "flags\t\t: fpu sse sse2 pni ssse3 cx16 sse4_1 lahf_lm"
OLD_ENGINE = """
from dotsboxes.system import processor
processor.is_too_old = lambda: True
"""


@pytest.fixture
def cpu_info(monkeypatch, tmp_path):
    if sys.platform != "linux":
        pytest.skip("Only Linux has that file.")
    monkeypatch.setattr(processor, "_CPU_INFO", tmp_path / "cpuinfo")
    return tmp_path / "cpuinfo"


def test_no_window_is_tried_on_linux_without_sse4_2(cpu_info):
    cpu_info.write_text(f"processor\t: 0\n{CORE_2}\n")
    assert "processor is too old" in display.obstacle()


@pytest.mark.parametrize("text", [f"{CORE_2} sse4_2 popcnt", "Features\t: fp asimd", None])
def test_a_newer_or_unknown_processor_is_let_through(cpu_info, text):
    if text:
        cpu_info.write_text(text)
    assert not processor.is_too_old()


def test_the_engine_refuses_an_old_processor_in_the_players_language(monkeypatch, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(OLD_ENGINE)
    folders = [str(tmp_path), *filter(None, sys.path)]
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(folders))
    i18n.set_language("zh")
    with EngineClient() as client, pytest.raises(NeverReadyError, match=r"^这台电脑的处理器太旧"):
        client.get_ready({"Level": 6, "Threads": 1, "Hash": 16})


@pytest.mark.parametrize(("build", "is_refused"), [(9600, True), (17134, True), (17763, False)])
def test_no_window_is_tried_before_windows_10_1809(monkeypatch, build, is_refused):
    version = SimpleNamespace(build=build)
    windows = SimpleNamespace(platform="win32", getwindowsversion=lambda: version)
    monkeypatch.setattr(display, "sys", windows)
    assert ("1809" in (display.obstacle() or "")) == is_refused
