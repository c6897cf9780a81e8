"""What a beginner must be able to see, and what must be true of it."""

from dataclasses import replace

import pytest

from dotsboxes.model.screens.card import Tone
from dotsboxes.model.screens.marks import Sign
from dotsboxes.model.screens.pointing import Pointing
from dotsboxes.players.stars import Star, StarReason, first_win
from dotsboxes.records.record import GREEN, ORANGE, Record, Seat
from dotsboxes.rules import Box, Game, Line, Player
from dotsboxes.teaching.course.exercise import Right, check
from dotsboxes.teaching.course.lessons import course, taught_by, taught_until
from dotsboxes.teaching.course.steps import WatchStep
from dotsboxes.teaching.judging.advice import Advice, Idea
from dotsboxes.teaching.judging.advice_words import nudge
from dotsboxes.teaching.sayings import Mood
from dotsboxes.teaching.story.story import study
from dotsboxes.teaching.story.story_words import moments
from tests.model.screens import do_step, draw, heard, look, settle, take, wait_for, words
from tests.model.test_lesson import open_step
from tests.waiting import wait_until

pytestmark = pytest.mark.usefixtures("hurried")


@pytest.fixture
def lesson(model):
    return model.activities.lesson


@pytest.fixture
def stopped(model):
    """A child's game against the Rabbit, which Uncle has stopped at a third side."""
    model.preferences.change(coach="on", door_open=False)
    seats = replace(ORANGE, profile_id=model.progress.owner), Seat(GREEN.colour, "leaf", level=2)
    moves = Game.new("3x3").play(*map(Line.parse, ["a1-b1", "a2-a3", "a1-a2", "c2-c3"]))
    model.current_game.open(Record(moves, seats))
    draw(model.game, "a2-b2")
    wait_for(model.game, "The dashed line is better")
    return model.game


def test_a_click_on_the_coachs_dashed_line_mends_the_move(stopped):
    screen = look(stopped)
    assert not any(seat.is_lit for seat in screen.scores.seats)
    draw(stopped, "b1-b2")
    assert look(stopped) == screen
    draw(stopped, screen.marks.dashed[0])
    assert str(stopped.board.game.lines[4]) == screen.marks.dashed[0] and not stopped.coach.verdict


def test_the_hand_leads_a_beginner_out_of_any_stopped_game(stopped):
    better = stopped.coach.verdict.better
    take(stopped, look(stopped).hand.name)
    assert look(stopped).hand == Pointing.at(better)
    take(stopped, "hint")
    wait_until(lambda: look(stopped).marks.place)


def test_a_lessons_game_is_a_first_game_and_a_first_win(model, lesson, analyse):
    open_step(lesson, "lines-and-boxes/10")
    do_step(lesson, analyse)
    assert {Star(StarReason.GAME), first_win(1)} <= model.progress.stars
    assert "★ First win against Chick!" in words(lesson)
    take(lesson, "undo")
    do_step(lesson, analyse)
    assert "★" not in words(lesson)


def test_a_lessons_game_stops_no_best_line_and_nobody_who_has_won(analyse):
    step = course()[1].steps[-1]

    def is_passed(lines, size="4x4"):
        game = Game.new(size).play(*map(Line.parse, lines.split()))
        task = replace(step, record=Record(game.until(-1)))
        return isinstance(check(task, game, taught_until(step), analyse), Right)

    rows = "a4-b4 b4-c4 c4-d4 a3-b3 b3-c3 c3-d3 a2-b2 b2-c2 c2-d2 a1-a2 d1-d2 a3-a4 a2-a3"
    assert is_passed(f"{rows} b3-b4 c3-c4 d3-d4 b2-b3 c2-c3 d2-d3 c1-d1")
    assert is_passed("a2-b2 a1-a2 b2-b3 c2-c3 a2-a3", "3x3")  # as good as the best safe line
    assert not is_passed("a2-b2 a1-a2 b2-b3 c2-c3 a1-b1", "3x3")


def test_a_watched_mistake_is_one_and_gets_a_cross(lesson, analyse):
    steps = [step for each in course() for step in each.steps]
    steps = [step for step in steps if isinstance(step.task, WatchStep) and step.task.wrong]
    assert len(steps) == 3
    for step in steps:
        values = analyse(step.game.position, "all", 30).values
        assert values[step.task.wrong] < max(values.values()), step.id
        open_step(lesson, step.id)
        assert not look(lesson).marks.signs
        do_step(lesson, analyse)
        assert look(lesson).marks.signs == {str(step.task.wrong): Sign.WRONG}
        assert look(lesson).card.face.mood is Mood.SORRY


def test_answers_to_find_fill_slots(lesson):
    open_step(lesson, "third-side/6")
    assert look(lesson).marks.slots == (0, 2)
    draw(lesson, "a2-a3")
    assert look(lesson).marks.slots == (1, 2)


def test_a_right_line_of_a_longer_step_gets_a_tick(lesson):
    open_step(lesson, "third-side/2")
    draw(lesson, "a2-a3")
    settle(lesson)
    screen = look(lesson)
    assert (screen.marks.signs, screen.card.face.mood) == ({"a2-a3": Sign.RIGHT}, Mood.PLEASED)


def test_a_lost_game_gets_no_cross_but_is_a_whole_game(model, lesson):
    open_step(lesson, "lines-and-boxes/10")
    lines = "a1-b1 a1-a2 b1-c1 a2-a3 a3-b3 b3-c3 c2-c3 c1-c2 a2-b2 b1-b2 b2-c2 b2-b3"
    game = Game.new("3x3").play(*map(Line.parse, lines.split()))
    lesson.board.load(replace(lesson.board.record, game=game))
    lesson.exercise.attempt._go_on()
    screen = look(lesson)
    assert (screen.marks.verdict, screen.card.tone) == (None, Tone.PLAIN)
    assert screen.hand.name == "try-again" and model.progress.stars == {Star(StarReason.GAME)}
    assert "★ Your first whole game!" in words(lesson)


def test_a_click_in_a_box_is_answered_and_the_first_hint_shows_the_place(lesson):
    open_step(lesson, "lines-and-boxes/5")
    refusals = heard(lesson.board.refused)
    lesson.board.touch(Box(0, 0))
    assert refusals == ["Aim between two dots, not inside a box."]
    take(lesson, "hint")
    wait_until(lambda: look(lesson).marks.place)


def test_nobody_is_asked_for_the_least_of_equal_gifts():
    ring = "a1-b1 a1-a2 b1-c1 a2-a3 a3-b3 b3-c3 c2-c3 c1-c2"
    position = Game.new("3x3").play(*map(Line.parse, ring.split())).position
    said = nudge(Advice(position, position.open_lines[0], Idea.LEAST))
    assert said.startswith("Every line gives away 4 boxes.")


def test_a_winner_is_not_called_lucky_or_sent_back_to_a_lesson(analyse):
    lines = "b2-b3 b3-c3 a2-b2 b1-c1 a3-b3 c1-c2 a1-b1 b2-c2 b1-b2 a1-a2 c2-c3 a2-a3"
    record = Record(Game.new("3x3").play(*map(Line.parse, lines.split())))
    knows = taught_by([each.id for each in course()[:2]])
    *_growing, story = study(record, Player.FIRST, knows, analyse)
    told = moments(story, course()[2])
    assert story.has_won and any("a chance" in each.body for each in told)
    assert told[-1].lessons == (course()[2],)


def test_a_hint_on_an_empty_board_speaks_of_no_box_with_two_sides():
    position = Game.new("6x6").position
    assert "anything away yet" in nudge(Advice(position, position.open_lines[0], Idea.SAFE))
