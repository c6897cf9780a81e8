"""Puzzles on paper, with their answers on pages of their own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QRectF

from dotsboxes.i18n import _
from dotsboxes.model.screens.marks import Marks, Sign
from dotsboxes.records.record import Colour, Record
from dotsboxes.rules import Game, Line
from dotsboxes.teaching.puzzles import puzzle_words, set_puzzle_words
from dotsboxes.teaching.puzzles.built_in import Puzzle
from dotsboxes.teaching.puzzles.set_puzzles import SetPuzzle
from dotsboxes.teaching.voice import Voice
from dotsboxes.ui.paper.drawing import paint_board, paint_paragraph, paint_text
from dotsboxes.ui.paper.sheet import WIDTH, Pages, cells
from dotsboxes.ui.style.theme import PAPER

PER_PAGE = 6
_ROW = 32
_QUESTION, _REASON = 76, 96  # the heights of the words under a board


class _Problem(NamedTuple):
    heading: str
    game: Game
    question: str
    solutions: list[Line]
    reason: str  # for the first of them


@dataclass(frozen=True)
class Worksheet:
    puzzles: Sequence[Puzzle | SetPuzzle]
    has_answers: bool = True
    title: str = ""  # a theme, a chapter or a teacher's set

    def paint(self, pages: Pages) -> None:
        task = _("It is your turn, and the boxes with a fish are yours. Draw a line that wins.")
        if any(isinstance(each, SetPuzzle) for each in self.puzzles):
            task = _("It is your turn, and the boxes with a fish are yours.")
        for some in self._pages():
            room = pages.begin(self.title or _("Move and win"), has_name_line=True)
            paint_text(pages.painter, QRectF(0, room.top() - 12, WIDTH, _ROW), task, PAPER)
            places = cells(room.adjusted(0, _ROW, 0, 0), PER_PAGE)
            for problem, cell in zip(some, places, strict=False):
                _paint(pages, cell, problem, Marks(), problem.question, _QUESTION)
        for some in self._pages() if self.has_answers else ():
            heading = " · ".join(filter(None, (_("Answers"), self.title)))
            places = cells(pages.begin(heading), PER_PAGE)
            for problem, cell in zip(some, places, strict=False):
                _paint_answer(pages, cell, problem)

    def _pages(self) -> Iterator[list[_Problem]]:
        problems = [_problem(number, each) for number, each in enumerate(self.puzzles, 1)]
        return (problems[n : n + PER_PAGE] for n in range(0, len(problems), PER_PAGE))


def _problem(number: int, puzzle: Puzzle | SetPuzzle) -> _Problem:
    heading = _("Puzzle {number}")
    if isinstance(puzzle, SetPuzzle):
        question = puzzle.question or set_puzzle_words.task(puzzle.aim)
        reason = set_puzzle_words.explanation(puzzle, puzzle.solutions[0])
        return _Problem(
            heading.format(number=number), puzzle.game, question, puzzle.solutions, reason
        )
    solutions = list(map(Line.parse, puzzle.solutions))
    voice = Voice(_("the other player"), len(puzzle.grid.boxes))
    heading = f"{heading.format(number=puzzle.number)} · {puzzle_words.grade_name(puzzle.grade)}"
    reason = puzzle_words.explanation(puzzle, solutions[0], voice)
    return _Problem(heading, puzzle.game, "", solutions, reason)


def _paint(
    pages: Pages, cell: QRectF, problem: _Problem, marks: Marks, words: str, room: int
) -> None:
    """The words, if there are any, get this much room under the board."""
    heading = QRectF(cell.left(), cell.top(), cell.width(), _ROW)
    paint_text(pages.painter, heading, problem.heading, PAPER, bold=True)
    # As a start position its lines are all alike, and the player to move has the star.
    record = Record(Game.new(problem.game.position))
    board = cell.adjusted(0, _ROW, 0, -room if words else 0)
    paint_board(pages.painter, board, record, PAPER, marks=marks)
    paint_paragraph(pages.painter, cell.adjusted(0, cell.height() - room, 0, 0), words, 16)


def _paint_answer(pages: Pages, cell: QRectF, problem: _Problem) -> None:
    """Every solution is ticked. The first is dashed too, and explained."""
    line, *others = problem.solutions
    dashed = str(line), Colour.GREEN  # Green prints black.
    marks = Marks(dashed=dashed, signs=dict.fromkeys(map(str, problem.solutions), Sign.RIGHT))
    also = _("That is the dashed line. The others with a tick are right too.") if others else ""
    _paint(pages, cell, problem, marks, f"{problem.reason} {also}", _REASON)
