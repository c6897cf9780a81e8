"""A position that a teacher asks her class about, and the proof of which lines are right."""

from dataclasses import dataclass, field, replace

from dotsboxes.i18n import _
from dotsboxes.rules import Game, Line
from dotsboxes.teaching.course.steps import Step
from dotsboxes.teaching.judging.analysis import Analyse
from dotsboxes.teaching.puzzles import set_puzzle_words, set_puzzles
from dotsboxes.teaching.puzzles.built_in import Puzzle
from dotsboxes.teaching.puzzles.set_puzzles import Aim, SetPuzzle


@dataclass(frozen=True)
class ClassQuestion:
    game: Game
    words: str = ""  # Without any, each child reads the aim in their own language.
    item: str = ""  # of the puzzle or the step, if it is one
    aim: Aim | None = None  # By default it is to win, or failing that to draw, or to do best.
    margins: dict[Line, int] = field(default_factory=dict)  # of the right lines, once proven

    @classmethod
    def of(cls, source: Puzzle | SetPuzzle | Step) -> "ClassQuestion":
        if isinstance(source, SetPuzzle):
            return cls(source.game, source.question, source.id, source.aim, dict(source.margins))
        return cls(source.game, item=source.id)

    def proven(self, analyse: Analyse) -> "ClassQuestion":
        """Where it is too early to prove every line, the result has no aim."""
        if not (values := set_puzzles.solve(self.game.position, analyse)):
            return replace(self, aim=None)
        aims = set_puzzles.aims(values) or {Aim.BEST: values}
        aim = self.aim if self.aim and self.aim in aims else next(iter(aims))
        return replace(self, aim=aim, margins=aims[aim])


def usual_words(aim: Aim | None) -> str:
    return set_puzzle_words.task(aim) if aim else _("Which line would you draw?")
