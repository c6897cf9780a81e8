"""Where the machine code comes from, and what happens when that goes wrong."""

import errno
import os
import subprocess
import sys
import threading
import time

import psutil
import pytest

from dotsboxes.engine import client, supervisor
from dotsboxes.engine.client import EngineClient, NeverReadyError
from dotsboxes.engine.native import cache, machine_code
from dotsboxes.engine.question import EngineQuestion
from dotsboxes.engine.supervisor import Supervisor
from dotsboxes.players.levels import Rung
from dotsboxes.rules import Game
from dotsboxes.system import log, programs
from tests.games import TRICK


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("DOTSBOXES_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def compiler(folder, tmp_path, monkeypatch):
    """Puts a program in the compiler's place. Returns a function that counts its runs."""

    def use(code="print('..'); print('code', end='')"):
        runs = tmp_path / "runs"
        prelude = "import sys, time; sys.stdout.reconfigure(newline='')"
        command = [sys.executable, "-uc", f"{prelude}; open({str(runs)!a}, 'a').write('x')\n{code}"]
        monkeypatch.setattr(programs, "python", lambda _code: command)
        return lambda: len(runs.read_text())

    return use


def code():
    return machine_code.object_code(lambda: None)


def test_a_second_process_needs_neither_numba_nor_numpy(engine):
    engine.get_ready({"Level": 6})
    program = (
        "import sys; sys.modules['numba'] = sys.modules['numpy'] = None; import dotsboxes.__main__"
    )
    script = f"position fen 4x4 moves {' '.join(TRICK)}\ngo infinite\n"
    said = subprocess.check_output(
        [sys.executable, "-c", program, "engine"], input=script, text=True
    )
    assert "getting ready" not in said and said.endswith("\nbestmove c1-d1\n")
    assert "margin 5 proven pv c1-d1" in said


def test_with_no_cache_at_all_the_compiler_runs_and_yields_to_other_work(quick_compiler, folder):
    folder.write_text("a file where the folder should be")
    told = []
    with EngineClient(on_getting_ready=lambda: told.append(True)) as engine:
        engine.get_ready({"Level": 6, "Hash": 1})
        assert engine.ask(Game.new("4x4").play(*TRICK), "infinite").margin == 5
    low = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 0) or min(os.nice(0) + 10, 19)
    assert told and int(quick_compiler.read_text()) == low


@pytest.mark.parametrize(
    "harm", [lambda data: b"", lambda data: data[: len(data) // 2], lambda data: data[:-1] + b"!"]
)
def test_a_damaged_cache_costs_one_compile(compiler, folder, harm):
    runs = compiler()
    assert (code(), code(), runs()) == (b"code", b"code", 1)
    for path in folder.iterdir():
        path.write_bytes(harm(path.read_bytes()))
    assert not machine_code.is_compiled()
    assert (code(), code(), runs()) == (b"code", b"code", 2)


def test_a_full_disk_leaves_nothing_behind(compiler, folder, monkeypatch):
    def disk_full(_file):
        raise OSError(errno.ENOSPC, "full")

    compiler()
    monkeypatch.setattr(os, "fsync", disk_full)
    assert code() == b"code" and not any(path.stat().st_size for path in folder.glob("*[!k]"))


@pytest.mark.skipif(os.name != "posix", reason="Windows has no umask.")
def test_other_accounts_can_read_the_cache(folder):
    before = os.umask(0o077)
    try:
        cache.write(b"code")
    finally:
        os.umask(before)
    assert [path.stat().st_mode & 0o055 for path in (folder, *folder.iterdir())] == [0o055, 0o044]


def test_only_our_own_unused_files_are_pruned(folder):
    (folder / ("a" * 16)).mkdir(parents=True)
    for name in ("b" * 16 + ".bin", "c" * 16 + ".jpg"):
        (folder / name).touch()
    for path in folder.iterdir():
        os.utime(path, (1e9, 1e9))
    (folder / ("d" * 16 + ".bin")).touch()
    cache.write(b"code")
    names = {path.name for path in folder.iterdir()} - {cache.lock_file().stem + ".bin"}
    assert names == {"c" * 16 + ".jpg", "d" * 16 + ".bin"}


def test_engines_that_start_together_compile_once(compiler):
    runs, results = compiler("time.sleep(0.5); print(); print('code', end='')"), []
    threads = [threading.Thread(target=lambda: results.append(code())) for _ in range(3)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert (results, runs()) == ([b"code"] * 3, 1)


@pytest.mark.parametrize(("fault", "cause"), [("time.sleep(60)", "hung"), ("sys.exit(3)", "3")])
def test_a_faulty_compiler_is_named_and_caches_nothing(compiler, monkeypatch, fault, cause):
    compiler(f"print('.'); print('half')\n{fault}")
    monkeypatch.setattr(machine_code, "_STALL_SECONDS", 3 if cause == "hung" else 60)
    with pytest.raises(machine_code.CompileError, match=cause):
        code()
    assert not machine_code.is_compiled()


@pytest.mark.parametrize("words", ["info string getting ready", "info string la la la"])
def test_an_engine_that_never_gets_ready_is_given_up_and_rested(monkeypatch, tmp_path, words):
    bot = (
        f"import time; open({str(tmp_path / 'runs')!a}, 'a').write('x'); print('ugiok')\n"
        f"while True: print({words!r}); time.sleep(0.05)"
    )
    monkeypatch.setattr(client, "OUR_ENGINE", [sys.executable, "-uc", bot])
    monkeypatch.setattr(
        client, "_GETTING_READY_SECONDS" if "ready" in words else "_START_SECONDS", 2
    )
    engine, position = Supervisor(lambda _state: None), Game.new("3x3").position
    for _ in range(2):
        with pytest.raises(NeverReadyError, match="did not get ready"):
            engine.ask(threading.Event(), EngineQuestion(position, Rung(6), 1))
    assert (tmp_path / "runs").read_text() == "x" and "did not get" in log.file().read_text()

    later = time.monotonic() + supervisor._REST_SECONDS
    monkeypatch.setattr(supervisor, "time", type("Clock", (), {"monotonic": lambda: later}))
    with pytest.raises(NeverReadyError):
        engine.ask(threading.Event(), EngineQuestion(position, Rung(6), 1))
    assert (tmp_path / "runs").read_text() == "xx"


def test_an_engine_that_hangs_as_the_level_changes_is_restarted(monkeypatch):
    monkeypatch.setattr(client, "_PING_SECONDS", 0.5)
    engine, position = Supervisor(lambda _state: None), Game.new("3x3").position
    with engine.client:
        engine.ask(threading.Event(), EngineQuestion(position, Rung(1), 1))
        for each in (hung := psutil.Process(engine.client.pid), *hung.children()):
            each.suspend()
        assert engine.ask(threading.Event(), EngineQuestion(position, Rung(2), 1)).line
