"""The solver confirms every position, line and number of the ready lessons."""

import re
from functools import cache
from random import Random

import pytest

from dotsboxes import i18n
from dotsboxes.club.plans import (
    AskPuzzle,
    PrintDots,
    PrintWorksheet,
    SendLesson,
    SendPuzzles,
    Show,
    plans,
)
from dotsboxes.rules import Game, Grid, Line
from dotsboxes.rules.chains import safe_lines
from dotsboxes.teaching.course.lessons import Lesson, taught_until
from dotsboxes.teaching.course.path import chapters
from dotsboxes.teaching.course.steps import DrawStep
from dotsboxes.teaching.judging.analysis import gift
from dotsboxes.teaching.puzzles import selection
from tests.teaching.facts import facts
from tools.teachable import model_way

PARTS = [part for plan in plans() for part in plan.parts]
LINE = r"[a-i][1-9]-[a-i][1-9]"


def every(kind):
    found = [part for part in PARTS if isinstance(part.doing, kind)]
    return pytest.mark.parametrize("part", found, ids=[part.title for part in found])


def numbers(value):
    return {int(digits) for digits in re.findall(r"[0-9]+", re.sub(LINE, "", str(value)))}


def scorelines(text):
    return [list(map(int, each)) for each in re.findall(r"([0-9]+)–([0-9]+)", text)]


@pytest.mark.parametrize(("plan", "chapter"), list(zip(plans(), chapters(), strict=True)))
def test_a_plan_takes_40_minutes_and_shows_asks_sends_and_prints_its_chapter(plan, chapter):
    doings = [part.doing for part in plan.parts]
    lessons = [stop for stop in chapter.stops if isinstance(stop, Lesson)]
    assert plan.minutes == 40 == plan.parts[-1].start + plan.parts[-1].minutes
    assert {Show, AskPuzzle, SendLesson, PrintWorksheet} <= set(map(type, doings))
    assert {each.lesson.id for each in doings if isinstance(each, SendLesson)} == {
        lesson.id for lesson in lessons
    }
    for doing in doings:
        match doing:
            case Show(slides):
                assert all(any(s.step in each.steps for each in lessons) for s in slides)
            case AskPuzzle(puzzle):
                assert puzzle.lesson.number <= lessons[-1].number
            case SendPuzzles(puzzles) | PrintWorksheet(puzzles):
                assert all(each.lesson.number <= lessons[-1].number for each in puzzles)
                assert len({each.theme for each in puzzles}) == 2


@every(Show)
def test_a_slide_is_played_as_its_lesson_has_it(part, analyse):
    for slide in part.doing.slides:
        step = slide.step
        if isinstance(step.task, DrawStep):
            *_, end = model_way(step, taught_until(step), cache(analyse))
            assert step.game.play(*slide.play) == end


@every(AskPuzzle)
def test_the_answer_to_a_question_is_as_the_note_says(part, analyse):
    puzzle, tempting = part.doing.puzzle, part.doing.tempting
    position, total = puzzle.game.position, len(puzzle.grid.boxes)
    values = analyse(position, "all", 0).values
    right = {line for line in position.open_lines if values[line] > 0}
    assert right == set(map(Line.parse, puzzle.solutions))

    def about(line):
        return {
            "score": [(total + values[line]) // 2, (total - values[line]) // 2],
            "closes": bool(position.closed_by(line)),
            "gives": gift(position, line),
            "leaves_safe": bool(safe_lines(position.play(line))),
        }

    wrong = {f"tempting_{k}": v for k, v in about(tempting).items()} if tempting else {}
    for line in right:
        found = facts(puzzle.step, line, cache(analyse)) | about(line) | wrong
        assert part.states == {key: found[key] for key in part.states}
    first, *others = map(Line.parse, re.findall(LINE, part.note))
    assert first in right and tempting not in right
    assert [line for line in others if line not in right] == [tempting] * bool(tempting)
    scores = [part.states[key] for key in ("score", "tempting_score") if key in part.states]
    assert scorelines(part.note) == scores


def test_the_words_have_no_unproven_number_and_the_same_in_chinese():
    for part in PARTS:
        for text in (part.say, part.note):
            assert numbers(text) <= numbers(part.states), text
            assert isinstance(part.doing, AskPuzzle) or not re.search(LINE, text)
            with i18n.speaking("zh"):
                chinese = i18n._(text)
            assert chinese != text and numbers(chinese) == numbers(text)
            assert re.findall(LINE, chinese) == re.findall(LINE, text)
            assert scorelines(chinese) == scorelines(text)
        if isinstance(part.doing, PrintDots) and part.states:
            assert part.states == {"dots": len(part.doing.grid.dots)}


def test_the_claim_that_turns_are_dots_plus_double_crosses():
    assert {claim for part in PARTS for claim in part.claims} == {"turns"}
    dice = Random(1)
    for grid in [Grid(3, 3), Grid(4, 3), Grid(5, 5)] * 30:
        game = Game.new(grid).play(*dice.sample(list(grid.lines), len(grid.lines)))
        double_crosses = sum(len(move.boxes) == 2 for move in game.moves)
        assert len(game.turns) == len(grid.dots) + double_crosses


def test_no_puzzle_is_printed_again_before_all_have_been():
    among, printed = plans()[0].parts[-1].doing.puzzles[:15], []
    for _ in range(3):
        sheet = selection.unprinted(among, 6, printed)
        assert len({each.id for each in sheet}) == 6
        printed = [*(p for p in printed if p not in {e.id for e in sheet}), *(e.id for e in sheet)]
        assert selection.last_printed(among, 6, printed) == sheet
    assert len(printed) == 15
