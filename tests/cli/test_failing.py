"""However a command is cut short, it says one line at most and leaves nothing running."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from dotsboxes.system import log
from tests.games import ROOT

# Ctrl+C, at the moment when the condition first holds for a call of a Python function.
INTERRUPTER = """
import signal, sys, threading
from dotsboxes.cli.main import main
def watch(frame, event, _argument):
    name, calls = frame.f_code.co_name, seen.setdefault(frame.f_code.co_name, [])
    calls += [1] * (event == "call")
    if event == "call" and ({}) and not seen.setdefault("is_done", []):
        seen["is_done"].append(signal.raise_signal(signal.SIGINT))
seen = {{}}
sys.setprofile(watch); threading.setprofile(watch)
sys.exit(main())
"""


def run_python(program, *arguments, **options):
    command = [sys.executable, "-c", program, *map(str, arguments)]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.run(command, cwd=ROOT, text=True, timeout=120, input="9x9", **options)


@pytest.mark.parametrize(
    ("arguments", "moment"),
    [
        (["puzzles"], "name == '<module>'"),
        (["convert", "-", "-", "--to", "png"], "'PySide6' in sys.modules"),
        (["solve", "-"], "name == 'submit'"),
        (["match", 1, 1, "--games", 9999, "--jobs", 2], "name == 'play_match'"),
        (["match", 1, 1, "--games", 9999, "--jobs", 2], "name == '_start'"),
    ],
)
def test_an_early_interrupt_ends_it_quietly(arguments, moment):
    done = run_python(INTERRUPTER.format(moment), *arguments)
    assert (done.returncode, done.stderr) == (130, "")


def test_an_interrupted_match_gives_its_score_with_no_forfeit():
    program = INTERRUPTER.format("name == '_play_game' and len(calls) == 3")
    done = run_python(program, "match", 3, 1, "--games", 9999, "--json")
    games = json.loads(done.stdout)["games"]
    assert (done.returncode, done.stderr) == (130, "")
    assert 2 <= len(games) < 9999 and not any(game["forfeit"] for game in games)


@pytest.mark.skipif(not Path("/dev/full").is_char_device(), reason="There is no /dev/full.")
@pytest.mark.parametrize(
    "arguments",
    [["puzzles", "--json"], ["show", "-"], ["convert", "-", "-", "--to", "dab"], ["--help"]],
)
def test_output_to_a_full_disk(arguments):
    with Path("/dev/full").open("w") as full:
        done = run_python("import dotsboxes.__main__", *arguments, stdout=full)
    assert done.returncode == 1 and done.stderr.count("\n") == 1 and "disk is full" in done.stderr


def test_output_that_nobody_reads_is_no_error_to_report():
    command = [sys.executable, "-m", "dotsboxes", "show", "-"]
    with subprocess.Popen(command, cwd=ROOT, stdin=-1, stdout=-1, stderr=-1) as process:
        process.stdout.close()
        process.stdin.write(b"9x9")
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 1)


@pytest.mark.parametrize(
    ("broken", "arguments"),
    [("cli.puzzles.puzzles", ["puzzles"]), ("ui.shell.window.WindowContents", [])],
)
def test_a_bug_is_one_line_and_an_entry_in_the_log(broken, arguments):
    module = f"dotsboxes.{broken}".rpartition(".")[0]
    program = f"import {module}; dotsboxes.{broken} = lambda *_: 1 / 0; import dotsboxes.__main__"
    done = run_python(program, *arguments)
    (line,) = [row for row in done.stderr.splitlines() if "dotsboxes" in row]
    assert done.returncode == 1 and "ZeroDivisionError" in line and str(log.file()) in line
    assert "Traceback" not in done.stderr and "Traceback" in log.file().read_text("utf-8")
