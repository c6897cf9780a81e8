"""The words around a lesson's own: the title of each stage, and the numbers in a step's closing."""

from dotsboxes.i18n import N_, _
from dotsboxes.records import words
from dotsboxes.rules import Game
from dotsboxes.teaching.questions import choices
from dotsboxes.teaching.steps import Question, Stage, Step
from dotsboxes.teaching.voice import boxes

STAGES = {
    Stage.SEE: N_("Look first"),
    Stage.HELP: N_("Let's do it together"),
    Stage.ALONE: N_("Now on your own"),
    Stage.GAME: N_("Use it in a game"),
}


def closing(step: Step, game: Game) -> str:
    """With the score and the boxes as they really are on this board."""
    ours, theirs = game.score[step.learner], game.score[step.learner.other]
    question = step.task if isinstance(step.task, Question) and "{answer}" in step.done else None
    return _(step.done).format(
        score=words.scoreline(ours, theirs),
        got=boxes(ours - step.game.score[step.learner]),
        answer=question and choices(question, step.game).right,
    )
