"""A child's card holds two short sentences at most, and needs no names of lines."""

import re

import pytest

from dotsboxes import i18n
from dotsboxes.model.screens.line_names import without_names
from dotsboxes.model.screens.marks import Marks, Sign
from dotsboxes.model.screens.pager import pages_of
from dotsboxes.records.record import Colour
from dotsboxes.rules import Game, Line
from dotsboxes.teaching.course.lessons import course
from dotsboxes.teaching.puzzles import puzzle_words
from dotsboxes.teaching.puzzles.built_in import puzzles
from dotsboxes.teaching.voice import Voice
from tests.model.screens import draw, look, settle, take, wait_for
from tests.model.test_lesson import open_step

pytestmark = pytest.mark.usefixtures("hurried")


def is_short(text):
    size = len(text.split()) if i18n.language() == "en" else len(re.findall("[一-鿿]", text)) / 2
    return len(re.findall("[.!?。！？]", text)) <= 2 and size <= 22


def every_page(activity):
    screens = [look(activity)]
    while activity.take("tell-more") and look(activity) != screens[0]:
        screens.append(look(activity))
    return screens


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_step_and_puzzle_is_told_in_two_short_sentences(language):
    with i18n.speaking(language):
        steps = [step for lesson in course() for step in lesson.steps]
        whole = [i18n._(step.say) for step in steps]
        whole += [i18n._(s.done).format(score="10–6", got="10 boxes", answer=10) for s in steps]
        whole += map(puzzle_words.task, puzzles())
        assert [text for text in whole if pages_of(text) != [text] or not is_short(text)] == []
        for puzzle in puzzles():
            line = Line.parse(min(puzzle.solutions))
            text = puzzle_words.explanation(puzzle, line, Voice(i18n._("Green"), 9))
            assert all(map(is_short, pages_of(text))), text
            assert "".join(pages_of(text)).replace(" ", "") == text.replace(" ", "")


def test_the_end_of_a_reason_waits_behind_a_button(model):
    lesson = model.activities.lesson
    open_step(lesson, "the-trick/2")
    draw(lesson, "c1-c2")
    wait_for(lesson, "Too many taken")
    settle(lesson)
    cards = [screen.card for screen in every_page(lesson)]
    assert len(cards) > 1 and all(is_short(card.body) for card in cards)
    assert "skip one line" in cards[-1].body and all(c.primary.id == "try-again" for c in cards)


@pytest.mark.parametrize("is_open", [False, True])
def test_a_hint_names_a_line_only_beside_coordinates(model, is_open):
    model.preferences.change(door_open=is_open)
    lesson = model.activities.lesson
    open_step(lesson, "safe-lines/2")
    take(lesson, "hint")
    wait_for(lesson, "Here is an idea")
    take(lesson, "where", "which-line")
    screens = every_page(lesson)
    said = " ".join(screen.card.body for screen in screens)
    assert bool(re.search(r"\w\d-\w\d", said)) == screens[0].board.shows_coordinates == is_open
    assert ("Draw the dashed line." in said and "Why not line A?" in said) != is_open
    for screen in screens:
        assert is_short(screen.card.body) and screen.marks.dashed[0] == screen.hand.name
        assert list(screen.marks.letters.values()) == re.findall(r"line (A)", screen.card.body)


def test_each_named_line_is_called_by_its_mark():
    marks = Marks(dashed=("a1-b1", Colour.ORANGE), signs={"b1-c1": Sign.WRONG})
    text = "Draw a1-b1, not b1-c1. Green’s a1-b1 allows b2-b3, and b2-b3 beats h8-h9."
    assert without_names(text, marks, Game.new("3x3").position) == (
        "Draw the dashed line, not the crossed line. "
        "Green’s line A allows line B, and line B beats h8-h9.",
        {"a1-b1": "A", "b2-b3": "B"},
    )
