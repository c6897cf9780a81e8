"""Decides where the hand points in a lesson, a puzzle or a story."""

from dotsboxes.model.analysis.guide import Guidance, Guide
from dotsboxes.model.analysis.hint_card import hand_of_hint
from dotsboxes.model.analysis.hinter import Hint
from dotsboxes.model.learn.answering import Answering
from dotsboxes.model.learn.drawing import Drawing
from dotsboxes.model.learn.exercise import Exercise
from dotsboxes.model.screens.card import CardMessage
from dotsboxes.model.screens.pointing import AT_HINT, Pointing
from dotsboxes.teaching.course.steps import LessonStage, PlayStep


def guidance(exercise: Exercise) -> Guidance:
    """Says what help a beginner gets now. A step that is done alone begins with none."""
    attempt = exercise.attempt
    if not exercise.board.is_open or exercise.shown_line or exercise.hinter.step is not Hint.NONE:
        return Guidance.NONE
    if not (attempt.needs_showing or attempt.step.stage is LessonStage.HELP):
        return Guidance.IF_LOST
    if not isinstance(attempt, Drawing):
        return Guidance.NONE
    return Guidance.BY_THE_TIPS if isinstance(attempt.step.task, PlayStep) else Guidance.BEST_LINE


def hand_for(
    exercise: Exercise, guide: Guide, card: CardMessage, *, is_beginner: bool
) -> Pointing | None:
    """Anyone is shown a dashed line, and the answer to a question that they could not find."""
    attempt, board = exercise.attempt, exercise.board
    if exercise.hinter.step is not Hint.NONE:
        return hand_of_hint(exercise.hinter, card, is_beginner=is_beginner)
    if not board.is_open:
        is_waiting = is_beginner and not board.replay.is_playing
        return Pointing.at_main_button(card) if is_waiting else None
    if isinstance(attempt, Answering):
        is_helped = is_beginner and attempt.step.stage is LessonStage.HELP
        if (unfound := attempt.targets - attempt.found) and (attempt.needs_showing or is_helped):
            return Pointing.at(min(unfound, key=str))
    verdict = attempt.verdict if isinstance(attempt, Drawing) and is_beginner else None
    mended = verdict.better if verdict and verdict.position == board.game.position else None
    if line := exercise.shown_line or mended or guide.line:
        return Pointing.at(line)
    return AT_HINT if guide.is_lost else None
