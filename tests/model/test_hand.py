"""The first chapter, for a child who can neither read nor hear."""

from random import Random

import pytest

from dotsboxes.model.analysis import guide
from dotsboxes.model.navigation import Page
from dotsboxes.model.screens.marks import Sign
from dotsboxes.model.screens.pointing import AT_HINT, Pointing, Target
from dotsboxes.players.progress import Kind
from dotsboxes.rules import Box, Dot, Grid
from dotsboxes.teaching.course.lessons import course
from dotsboxes.teaching.course.path import chapters
from dotsboxes.teaching.course.steps import LessonStage
from tests.model.screens import draw, look, settle, take
from tests.model.test_lesson import open_step
from tests.waiting import wait_until

pytestmark = pytest.mark.usefixtures("hurried")


def follow(activity, hand):
    if hand.target is Target.ACTION:
        assert activity.screen.actions[hand.name].picture
        take(activity, hand.name)
    elif hand.target is Target.BOX:
        activity.board.touch(Box(*Dot.parse(hand.name)))
    else:
        assert activity.screen.marks.dashed[0] == hand.name
        draw(activity, hand.name)


def guess(board, dice):
    grid = Grid(board.columns, board.rows)
    if board.wants_boxes:
        return Pointing.at(dice.choice(grid.boxes))
    return Pointing.at(dice.choice([each for each in grid.lines if str(each) not in board.lines]))


def when_still(activity):
    """Gives the screen once it waits for the child, who is slower than the hand."""

    def is_still():
        guides = activity.board.findChildren(guide.Guide)
        screen = activity.screen
        may_click = not screen.board.refusal and not activity.board.record.is_over
        return screen.hand or (may_click and not any(each._task for each in guides))

    wait_until(is_still)
    return look(activity)


def test_the_first_chapter_is_finished_by_following_the_hand_and_otherwise_guessing(open_model):
    model, dice = open_model(), Random(1)
    model.preferences.change(coach="auto")
    activities, path = model.activities, model.activities.path
    pages = {
        Page.LESSON: activities.lesson,
        Page.PUZZLE: activities.puzzle,
        Page.PLAY: model.game,
    }
    verdicts = set()
    path.go_on()
    for _ in range(1000):
        if all(path.stars(stop) for stop in chapters()[0].stops):
            break
        activity = pages[model.navigation.page]
        screen = when_still(activity)
        verdicts.add(screen.marks.verdict)
        assert all(each.picture or each.label.isdigit() for each in screen.card.answers)
        if screen.hand:
            follow(activity, screen.hand)
        elif (place := guess(screen.board, dice)).target is Target.BOX:
            follow(activity, place)
        else:
            draw(activity, place.name)
    assert all(path.stars(stop) for stop in chapters()[0].stops)
    assert verdicts == {None, Sign.RIGHT, Sign.WRONG}


def test_a_step_done_alone_shows_nothing_until_it_goes_wrong(model):
    lesson = model.activities.lesson
    for step in (step for each in course()[:2] for step in each.steps):
        if step.stage in (LessonStage.ALONE, LessonStage.GAME):
            open_step(lesson, step.id)
            screen = when_still(lesson)
            assert not (screen.hand or screen.marks.dashed or screen.marks.verdict), step.id
    open_step(lesson, "third-side/1")
    draw(lesson, "b3-c3")
    screen = when_still(lesson)
    assert (screen.hand.name, screen.marks.verdict) == ("try-again", Sign.WRONG)
    follow(lesson, screen.hand)
    follow(lesson, look(lesson).hand)
    settle(lesson)
    assert (look(lesson).hand.name, look(lesson).marks.verdict) == ("next", Sign.RIGHT)


@pytest.mark.parametrize("step", ["third-side/1", "third-side/7"])
def test_a_child_who_is_lost_is_led_through_the_hints(model, step):
    lesson, pressed = model.activities.lesson, []
    open_step(lesson, step)
    while step not in model.progress[Kind.STEP]:
        if not lesson.screen.hand:
            drawn = next(iter(look(lesson).board.lines))
            draw(lesson, drawn, drawn)
        wait_until(lambda: lesson.screen.hand or step in model.progress[Kind.STEP])
        pressed.append(hand := lesson.screen.hand)
        follow(lesson, hand)
    assert pressed[0] == AT_HINT and step not in model.progress[Kind.CLEAN]


def test_refused_clicks_bring_the_hand_and_later_chapters_do_without(model):
    lesson = model.activities.lesson
    for step, hand in (("third-side/1", AT_HINT), ("give-least/2", None)):
        open_step(lesson, step)
        drawn = next(iter(look(lesson).board.lines))
        draw(lesson, drawn, drawn)
        assert look(lesson).hand == hand


def test_only_the_very_first_board_shows_how_to_draw(model):
    game = model.game
    follow(game, look(game).hand)
    assert len(game.board.game.moves) == 1 and not look(game).hand
    model.current_game.rematch()
    assert not look(game).hand


def test_after_a_lost_first_match_the_hand_shows_the_lines_and_that_is_help(open_model):
    model = open_model()
    game = model.game
    model.activities.path.open(chapters()[0].stops[-1])
    draw(game, "a1-b1")
    assert not when_still(game).hand and not model.session.credit.helped
    model.session.resign(game.board.record.seat_to_move.colour)
    follow(game, when_still(game).hand)
    assert when_still(game).hand.target is Target.LINE and model.session.credit.helped
