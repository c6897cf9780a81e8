"""Lessons, with no window."""

import pytest

from dotsboxes import i18n
from dotsboxes.engine.answer import EngineAnswer
from dotsboxes.model.activities import Activities
from dotsboxes.model.learn.progress import Progress
from dotsboxes.model.navigation import Navigation, Page
from dotsboxes.model.screens.activity import Viewer
from dotsboxes.model.screens.card import Tone
from dotsboxes.players.progress import Kind
from dotsboxes.teaching.course import exercise as checking
from dotsboxes.teaching.course.lessons import course, lesson_called, taught_until
from dotsboxes.teaching.judging.analysis import BruteForce
from tests.model.playing import seat
from tests.model.screens import answer, do_step, draw, heard, look, settle, take, wait_for, words

pytestmark = pytest.mark.usefixtures("hurried")


@pytest.fixture
def lesson(model):
    return model.activities.lesson


def open_step(activity, step_id):
    chosen = lesson_called(step_id.split("/")[0])
    activity.open(chosen)
    take(activity, f"step-{[each.id for each in chosen.steps].index(step_id) + 1}")
    settle(activity)


@pytest.mark.parametrize("chosen", course(), ids=lambda each: each.id)
def test_every_lesson_can_be_done_for_three_stars(model, lesson, chosen, analyse):
    cheers = heard(lesson.cheered)
    lesson.open(chosen)
    for step in chosen.steps:
        settle(lesson)
        assert step.say in words(lesson) and not cheers
        do_step(lesson, analyse)
        assert step.done.split("{")[0] in words(lesson)
        if step is not chosen.steps[-1]:
            take(lesson, "next")
    assert (
        words(lesson).count("★")
        - words(lesson).count("★ First win")
        - ("whole game!" in words(lesson))
        == 3
    )
    assert cheers == ["Lesson done!"]
    assert all(dot.is_done for dot in look(lesson).steps)
    assert model.progress[Kind.LESSON] == {chosen.id}


def test_two_players_learn_at_once_each_in_their_own_language(model, lesson, analyse):
    ben = seat(model, "Ben")
    progress = Progress(model.store, lambda: ben.id)
    viewer = Viewer(progress, lambda: "zh", model.preferences, Navigation())
    his = Activities(viewer, model.analyst, model.current_game, print, print).lesson
    # Each screen is also worded from inside the other activity's signal.
    titles = {"en": set(), "zh": set()}
    his.changed.connect(lambda: titles["en"].add(look(lesson).card.kicker))
    open_step(lesson, "give-least/1")
    open_step(his, "third-side/7")
    lesson.changed.connect(lambda: titles["zh"].add(look(his).card.kicker))
    cheers = heard(his.cheered)

    draw(lesson, "a2-a3")
    wait_for(lesson, "This gives Green 3 boxes")
    for number in range(len(his.lesson.steps)):
        take(his, f"step-{number + 1}")
        do_step(his, analyse)

    with i18n.speaking("zh"):
        chinese = f"2. {i18n._(his.lesson.title)}", i18n._("Lesson done!")
    assert titles["zh"] == {chinese[0]} and cheers[0] == chinese[1] != "Lesson done!"
    assert all(title.isascii() for title in titles["en"])
    assert (look(lesson).language, look(his).language, i18n.language()) == ("en", "zh", "en")
    assert look(lesson).card.tone is Tone.WRONG and look(his).card.tone is Tone.RIGHT
    model.progress.reload()
    assert progress[Kind.LESSON] == {"third-side"} and not model.progress[Kind.STEP]
    take(his, "leave")
    assert (viewer.navigation.page, model.navigation.page) == (Page.PATH, Page.LESSON)


def test_only_an_action_that_is_on_the_screen_is_taken(lesson):
    open_step(lesson, "sacrifice/1")
    assert not look(lesson).buttons[1].is_enabled and not lesson.take("hint")
    assert not lesson.take("next") and not lesson.take("nonsense")
    draw(lesson, "a1-b1")
    wait_for(lesson, "This gives Green 3 boxes")
    assert look(lesson).board.refusal == "Press “Try again”."
    take(lesson, "try-again")
    assert not lesson.take("try-again") and not look(lesson).board.refusal


def test_a_line_that_the_next_step_would_move_is_not_drawn(lesson):
    open_step(lesson, "lines-and-boxes/3")
    refusals = heard(lesson.board.refused)
    draw(lesson, "b3-c3")
    assert lesson.exercise.is_untouched and refusals == ["This time, draw the dashed line."]
    draw(lesson, "b2-c2")
    wait_for(lesson, "Well done!")
    assert "dashed" not in words(lesson)


@pytest.mark.parametrize(
    ("number", "lines", "stopped_for"),
    [
        (1, "a1-b1 a1-a2 b1-b2", None),
        (1, "a1-b1 a1-a2 b1-b2 c2-c3", "untaken"),
        (2, "c3-c4 b2-b3 c2-c3", "third_side"),
        (2, "a1-b1 a1-a2 b1-b2 b2-b3", "untaken"),
    ],
)
def test_a_first_game_stops_just_the_slips_that_were_taught(number, lines, stopped_for):
    step = course()[number - 1].steps[-1]
    game = step.game.play(*lines.split())

    def analyse(position, wanted, seconds):
        return BruteForce()(position, wanted, seconds) if number == 1 else EngineAnswer(None)

    result = checking.check(step, game, taught_until(step), analyse)
    assert (result.verdict.mistake if isinstance(result, checking.Wrong) else None) == stopped_for


def test_leaving_two_in_the_wrong_way_says_how(lesson):
    open_step(lesson, "the-trick/2")
    draw(lesson, "c3-d3")
    wait_for(lesson, "skip one line and close the far end")


def test_a_wrong_tap_is_played_on_the_board_and_the_right_ones_are_kept(lesson):
    open_step(lesson, "third-side/7")
    targets, before = lesson.exercise.attempt.targets, look(lesson).board
    wrong = next(line for line in lesson.board.game.position.open_lines if line not in targets)
    draw(lesson, min(targets), wrong)
    settle(lesson)
    assert "That line is a third side" in words(lesson) and look(lesson).board.boxes
    take(lesson, "try-again")
    assert "Found: 1 of 4" in words(lesson) and look(lesson).board == before
    assert look(lesson).marks.signs == {str(min(targets)): "right"}


def test_a_wrong_count_is_counted_out_on_the_board(lesson):
    open_step(lesson, "give-least/6")
    answer(lesson, rightly=False)
    settle(lesson)
    screen = look(lesson)
    assert sorted(screen.marks.counts.values()) == [1, 2, 3] and screen.card.title == "Not quite"
    assert screen.marks.counts.keys() <= screen.board.boxes.keys()


def test_a_lost_game_is_played_again_from_its_start(model, lesson, monkeypatch):
    monkeypatch.setattr(checking, "judge", lambda *_arguments: None)  # Uncle lets it all pass.
    open_step(lesson, "count-turns/9")
    before = look(lesson).board
    while not lesson.board.game.is_over:
        values = BruteForce()(lesson.board.game.position, "all", 0).values
        draw(lesson, min(values, key=values.get))
        settle(lesson)
    assert "Not this time" in words(lesson) and not model.progress[Kind.STEP]
    take(lesson, "try-again")
    assert look(lesson).board == before


def test_jumping_to_the_last_step_does_not_finish_a_lesson(model, lesson, analyse):
    open_step(lesson, "safe-lines/9")
    do_step(lesson, analyse)
    take(lesson, "next")
    assert look(lesson).steps[0].is_open and not model.progress[Kind.LESSON]
    assert look(lesson).card.offer.label == "New to this? Start with lesson 2"
    take(lesson, "earlier-lesson")
    assert "2. Avoid the third side" in words(lesson)


def test_a_lesson_is_finished_by_whichever_step_is_done_last(model, lesson, analyse):
    steps = course()[1].steps
    for step in steps[:2] + steps[3:]:
        model.progress.tick(Kind.STEP, step.id)
    open_step(lesson, steps[2].id)
    do_step(lesson, analyse)
    assert "Lesson done!" in words(lesson) and "☆ Next star" in words(lesson)


def test_opening_a_step_again_does_not_wipe_out_a_hint(model, lesson, analyse):
    open_step(lesson, "give-least/2")
    take(lesson, "hint", "step-6")
    do_step(lesson, analyse)
    assert "give-least/2" in model.progress[Kind.STEP] - model.progress[Kind.CLEAN]
