"""Puzzles on paper, with their answers on pages of their own."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF

from dotsboxes.i18n import _
from dotsboxes.records.record import Record
from dotsboxes.rules import Game
from dotsboxes.teaching.advice_words import theme
from dotsboxes.teaching.puzzles import Puzzle
from dotsboxes.ui.paper.drawing import paint_board, paint_text
from dotsboxes.ui.paper.sheet import WIDTH, Sheets, cells
from dotsboxes.ui.style.theme import PAPER

PER_PAGE = 6
_ROW = 32


@dataclass(frozen=True)
class Worksheet:
    puzzles: Sequence[Puzzle]

    def paint(self, pages: Sheets) -> None:
        for first in range(0, len(self.puzzles), PER_PAGE):
            room = pages.begin(_("Move and win"))
            task = _("It is your turn, and the boxes with a star are yours. Draw a line that wins.")
            paint_text(pages.painter, QRectF(0, room.top() - 12, WIDTH, _ROW), task, PAPER)
            places = cells(room.adjusted(0, _ROW, 0, 0), PER_PAGE)
            for puzzle, cell in zip(self.puzzles[first:], places, strict=False):
                _paint_puzzle(pages, cell, puzzle)
        self._paint_answers(pages)

    def _paint_answers(self, pages: Sheets) -> None:
        room = pages.begin(_("Answers"))
        for puzzle in self.puzzles:
            if room.height() < _ROW:
                room = pages.begin(_("Answers"))
            text = f"{puzzle.number}.  {_(' or ').join(puzzle.solutions)}  ·  {theme(puzzle.theme)}"
            paint_text(pages.painter, QRectF(0, room.top(), WIDTH, _ROW), text, PAPER)
            room.setTop(room.top() + _ROW * 1.15)


def _paint_puzzle(pages: Sheets, cell: QRectF, puzzle: Puzzle) -> None:
    title = _("Puzzle {number}, grade {grade}").format(number=puzzle.number, grade=puzzle.grade)
    paint_text(
        pages.painter, QRectF(cell.left(), cell.top(), cell.width(), _ROW), title, PAPER, bold=True
    )
    # As a start position its lines are all alike, and the player to move has the star.
    paint_board(
        pages.painter, cell.adjusted(0, _ROW, 0, 0), Record(Game.new(puzzle.game.position)), PAPER
    )
