"""The tries that lessons and puzzles store, and the file that carries them."""

import json

import pytest

from dotsboxes.players.tries import TryEnding
from dotsboxes.teaching.course.lessons import course
from dotsboxes.teaching.course.steps import WatchStep
from dotsboxes.teaching.puzzles.built_in import puzzles
from tests.games import SAMPLES
from tests.model.playing import add_files, export
from tests.model.screens import do_step, draw, settle, take

pytestmark = pytest.mark.usefixtures("hurried")


def tries(model):
    return [each[2:] for each in model.store.tries.of(model.progress.owner)]


def test_each_way_of_ending_a_puzzle_is_a_try(model, analyse):
    activity, (first, second, *_rest) = model.activities.puzzle, puzzles()
    wrong = next(e for e in first.game.position.open_lines if str(e) not in first.solutions)
    activity.open(first, [first, second])
    draw(activity, wrong)
    settle(activity)
    take(activity, "try-again", "hint")
    do_step(activity, analyse)
    take(activity, "undo")
    do_step(activity, analyse)
    take(activity, "next", "skip")
    assert tries(model) == [
        (first.id, TryEnding.WRONG, wrong, 0),
        (first.id, TryEnding.HINTED, None, 0),
        (first.id, TryEnding.RIGHT, None, 0),
        (second.id, TryEnding.SKIPPED, None, 0),
    ]


def test_a_lessons_steps_are_tries_unless_they_are_only_watched(model, analyse):
    activity, lesson = model.activities.lesson, course()[1]
    activity.open(lesson)
    for index in range(3):
        activity.open_step(index)
        do_step(activity, analyse)
    tried = [each.id for each in lesson.steps[:3] if not isinstance(each.task, WatchStep)]
    assert [each[0] for each in tries(model)] == tried and 0 < len(tried) < 3


def test_the_sample_file_of_version_3_opens_whole_and_its_tries_are_added_once(model, tmp_path):
    add_files(model, sample := SAMPLES / "player-3.dabplayer", sample)
    export(model, model.players.profiles[0], path := tmp_path / "again.dabplayer")
    wanted = json.loads(sample.read_bytes())
    assert json.loads(path.read_bytes()) == wanted and len(wanted["tries"]) == 4
