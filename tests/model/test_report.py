"""What a parent is told."""

import datetime

import pytest

from dotsboxes.model.learn.report import ParentReport
from dotsboxes.model.navigation import Page
from dotsboxes.players.progress import Kind
from dotsboxes.rules import Game
from dotsboxes.teaching.course.lessons import course
from dotsboxes.teaching.course.steps import LessonStage
from dotsboxes.teaching.judging.advice import Idea
from dotsboxes.teaching.puzzles.built_in import puzzles
from dotsboxes.teaching.puzzles.own_mistakes import OwnMistake
from tests.games import FIRST_GAME


@pytest.fixture
def parent(model):
    return ParentReport(model.activities)


def test_a_new_child_has_nothing_hard_and_plays_a_parent_without_losing_the_computer(open_model):
    model = open_model()
    parent, before = ParentReport(model.activities), model.preferences.settings
    assert not parent.report.hard and parent.report.learned[0].title.endswith("0 of 13")
    parent.play_together()
    assert len(model.session.people) == 2 and model.preferences.settings == before


def test_a_theme_is_hard_only_while_half_of_its_puzzles_were_missed(model, parent):
    safe = [each for each in puzzles() if each.theme is Idea.SAFE]
    model.progress.tick(Kind.MISSED, safe[0].id)
    assert not parent.report.hard
    model.progress.tick(Kind.MISSED, safe[1].id)
    model.progress.tick(Kind.PUZZLE, safe[0].id)
    assert parent.report.hard[0].detail.startswith("2 of 2 puzzles")
    parent.play_together()
    assert model.activities.puzzle.puzzle == safe[1] and model.navigation.page is Page.PUZZLE
    for each in safe[2:5]:
        model.progress.tick(Kind.PUZZLE, each.id)
    assert not parent.report.hard and parent.report.learned[1].title == "Puzzles solved: 4"


def test_a_lesson_is_hard_only_if_first_tries_were_being_noted(model, parent):
    lesson = course()[1]
    for step in lesson.steps:
        model.progress.tick(Kind.STEP, step.id)
    assert not parent.report.hard
    model.progress.tick(Kind.CLEAN, lesson.steps[0].id)
    alone = sum(step.stage is LessonStage.ALONE for step in lesson.steps)
    assert parent.report.hard[0].detail.startswith(f"{alone} of {alone} exercises")
    parent.play_together()
    assert model.activities.lesson.lesson == lesson


def test_own_mistakes_count_until_they_are_mastered(model, parent):
    mistakes = [OwnMistake(Game.new("3x3").play(*FIRST_GAME[:n]), 1, None) for n in (4, 6)]
    for each in mistakes:
        model.progress.keep_mistake(each, model.seating.seats[0])
    assert parent.report.hard[0].detail.startswith("2 moves in their own games")
    assert parent.report.together.picture.game == mistakes[0].game
    for day in (1, 2):
        model.progress.note_solved(mistakes[0], datetime.date(2020, 1, day))
    assert not parent.report.hard
