"""Uses an activity as a distant screen would: by its JSON, and by the ids of its actions."""

import msgspec

from dotsboxes.model.learn.answering import Answering
from dotsboxes.model.learn.attempt import Phase, Watching
from dotsboxes.model.learn.drawing import Drawing
from dotsboxes.model.screens.screen import Screen
from dotsboxes.rules import Box, Line
from dotsboxes.teaching.course.steps import DrawStep, PlayStep
from dotsboxes.teaching.judging.analysis import is_small, plain_best
from tests.waiting import wait_until


def look(activity):
    """Every screen that a test reads has been through JSON, and has come back the same."""
    screen = activity.screen
    received = msgspec.json.decode(msgspec.json.encode(screen), type=Screen)
    assert received == screen
    return received


def words(activity):
    card = look(activity).card
    stars = (f"{'★' if note.is_earned else '☆'} {note.words}" for note in card.stars)
    return "\n".join((card.kicker, card.title, *stars, card.body))


def wait_for(activity, text):
    wait_until(lambda: text in words(activity))


def take(activity, *action_ids):
    for each in action_ids:
        assert activity.take(each), f"{each} is not among {list(activity.screen.actions)}"


def draw(activity, *lines):
    for line in lines:
        activity.board.join(*Line.parse(str(line)))


def heard(signal):
    found = []
    signal.connect(found.append)
    return found


def settle(activity):
    """Waits until the learner is wanted."""
    exercise, board = activity.exercise, activity.board

    def is_busy():
        is_drawing = exercise.phase is Phase.ASKING and isinstance(exercise.attempt, Drawing)
        is_playing = board.replay.is_playing or board.player.is_playing
        return is_playing or (is_drawing and not board.is_open)

    wait_until(lambda: not is_busy())


def answer(activity, *, rightly=True):
    options, right = activity.exercise.attempt.choices
    place = next(n for n, option in enumerate(options) if (option == right) == rightly)
    take(activity, look(activity).card.answers[place].id)


def do_step(activity, analyse):
    """Does the step that is on show as a good pupil would."""
    settle(activity)
    exercise = activity.exercise
    attempt, task = exercise.attempt, exercise.step.task
    if isinstance(attempt, Watching):
        take(activity, "watch")
    elif isinstance(attempt, Answering) and attempt.choices:
        answer(activity)
    elif isinstance(attempt, Answering):
        for tap in attempt.targets:
            activity.board.touch(tap) if isinstance(tap, Box) else draw(activity, tap)
    settle(activity)
    if isinstance(task, PlayStep) and not is_small(exercise.step.game.position):
        wait_until(lambda: attempt._analyst.is_ready)  # Until then, a good sacrifice is stopped.
    while exercise.phase is not Phase.DONE:
        line = task.line if isinstance(task, DrawStep) and exercise.is_untouched else None
        draw(activity, line or plain_best(activity.board.game.position, analyse, 0))
        settle(activity)
        assert exercise.phase is not Phase.WRONG
