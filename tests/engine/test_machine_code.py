"""Each processor's copy of the code, and the keys of the table."""

import platform
import shutil
import subprocess
import sys
from random import Random

import pytest

from dotsboxes.engine.budget import Budget
from dotsboxes.engine.native import library
from dotsboxes.engine.search.move_chooser import MoveChooser
from dotsboxes.engine.search.reduced import survey
from dotsboxes.engine.search.searcher import Searcher
from dotsboxes.rules import Dot, Game, Line
from tests.games import ROOT, with_safe_lines

# As on a Windows that does not say what its processor has.
LOAD_UNWARNED = """
from dotsboxes.engine.native import library
library.processor.is_too_old = lambda: False
try:
    library.load(lambda: None)
    print("generation", library.library().generation)
except OSError as error:
    print(error)
"""


@pytest.fixture(autouse=True)
def loaded():
    library.load(lambda: None)


def think(searcher, game, nodes=10**9):
    chooser = MoveChooser(searcher, game.position, Random(1))
    return chooser.choose(Budget(nodes=nodes), is_playing=False)


def test_older_processors_give_the_very_same_answers(monkeypatch):
    def answers():
        games = (with_safe_lines(size, safe, 1) for size, safe in (("6x6", 16), ("9x9", 30)))
        return [think(Searcher(1, 16, 1 << 12), game, 500_000) for game in games]

    newest, expected = library.library(), answers()
    if not newest.generation:
        pytest.skip("This processor runs only one copy.")
    assert [answer.is_proven for answer in expected] == [True, False]
    for generation in range(newest.generation):
        monkeypatch.setattr(
            library, "_loaded", library.NativeLibrary(newest.address_of, generation)
        )
        assert answers() == expected


@pytest.mark.skipif(
    not shutil.which("qemu-x86_64") or platform.machine() != "x86_64", reason="It needs qemu-user."
)
@pytest.mark.parametrize(("model", "words"), [("Penryn", "too old"), ("Nehalem", "generation 0")])
def test_the_code_itself_knows_a_processor_without_sse4_2(model, words):
    command = ["qemu-x86_64", "-cpu", model, sys.executable, "-c", LOAD_UNWARNED]
    assert words in subprocess.check_output(command, cwd=ROOT, text=True)


def test_what_is_proven_of_a_position_is_nearly_always_known_of_its_mirror_image():
    def mirrored(line):
        return Line.between(*(Dot(dot.row, dot.column) for dot in line))

    searcher, known = Searcher(1, 16, 1 << 12), 0
    for seed in range(40):
        game = with_safe_lines("6x6", 10, seed)
        proven = survey(game.position)[0]
        with searcher.spending(Budget()):
            searcher.bound(proven, proven.boxes % 2)
        image = survey(Game.new("6x6").play(*map(mirrored, game.lines)).position)[0]
        for each in (proven, image):
            searcher.recall(each)
        assert proven.bounds != (-25, 25)
        known += image.bounds == proven.bounds
    assert known >= 30
