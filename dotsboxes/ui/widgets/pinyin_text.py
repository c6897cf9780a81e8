"""Lays out and paints Chinese with its pinyin above it."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QFontMetricsF, QPainter

from dotsboxes import i18n, pinyin
from dotsboxes.ui.style.theme import faded
from dotsboxes.ui.widgets.wrapping import JOINER, pieces

_SMALLEST_PINYIN = 11  # pixels
# A Latin word or a number is drawn in one go, and so is a letter with its marks.
_CELL = re.compile(r"[!-~À-ɏ–]+|.[\u0300-\u036f\ufe0f]*")


@dataclass(frozen=True)
class Cell:
    text: str
    syllable: str
    width: float
    is_centred: bool


def _width(cells: list[Cell]) -> float:
    return sum(cell.width for cell in cells)


def _clauses(paragraph: list[list[Cell]]) -> list[list[list[Cell]]]:
    clauses: list[list[list[Cell]]] = [[]]
    for piece in paragraph:
        clauses[-1].append(piece)
        if any(cell.text in "，。！？：；" for cell in piece):
            clauses.append([])
    return clauses


class PinyinText:
    """Characters stand evenly spaced, as in a first reader. A long syllable widens its own."""

    def __init__(self, text: str, syllables: tuple[str, ...], font: QFont) -> None:
        size = QFontInfo(font).pixelSize()
        small = max(min(_SMALLEST_PINYIN, round(size * 0.8)), round(size * 0.52))
        self._font, self._small_font = QFont(font), QFont(font)
        self._small_font.setPixelSize(small)
        self._small_font.setBold(False)
        self._metrics, self._small_metrics = QFontMetricsF(font), QFontMetricsF(self._small_font)
        self._gap = small * 0.3
        self.pitch = ceil(max(size * 1.25, small * 2.1))
        self._pinyin_baseline = small * 1.1
        self._baseline = small * 1.42 + size * 0.9
        self._line_height = ceil(self._baseline + size * 0.4)
        self._paragraphs: list[list[list[Cell]]] = []
        start = 0
        for paragraph in text.split("\n"):
            self._paragraphs.append([])
            for piece in pieces(paragraph):
                cells = _CELL.finditer(piece)
                self._paragraphs[-1].append(
                    [self._cell(each[0], syllables[start + each.start()]) for each in cells]
                )
                start += len(piece)
            start += 1
        widths = [[_width(piece) for piece in each] for each in self._paragraphs]
        self.width = ceil(max(map(sum, widths)))  # with no line broken
        self.least_width = min(4 * self.pitch, self.width)

    def _cell(self, text: str, syllable: str) -> Cell:
        if pinyin.is_character(text[0]):
            above = self._small_metrics.horizontalAdvance(syllable) + self._gap
            return Cell(text, syllable, max(self.pitch, above), True)
        width = self._metrics.horizontalAdvance(text)
        return Cell(text, "", width + self._gap * text[0].isalnum(), text[0].isalnum())

    def lines(self, width: float) -> list[list[Cell]]:
        """Lines end with their clauses, wherever that takes no more of them."""
        lines = []
        for paragraph in self._paragraphs:
            by_clause = [
                part
                for clause in _clauses(paragraph)
                for part in (
                    [list(chain(*clause))] if sum(map(_width, clause)) <= width else clause
                )
            ]
            airy, full = self._filled(by_clause, width), self._filled(paragraph, width)
            lines += airy if len(airy) <= len(full) else full
        return lines

    def _filled(self, parts: list[list[Cell]], width: float) -> list[list[Cell]]:
        lines: list[list[Cell]] = [[]]
        for part in parts:
            for cells in self._broken(part, width) if _width(part) > width else [part]:
                if lines[-1] and _width(lines[-1] + cells) > width:
                    lines.append([])
                lines[-1] += cells
        return lines

    def _broken(self, piece: list[Cell], width: float) -> list[list[Cell]]:
        """What fits on no line is broken anywhere, since otherwise some of it would be lost."""
        return [
            [each]
            for cell in piece
            for each in ([cell] if cell.width <= width else [self._cell(c, "") for c in cell.text])
        ]

    def height(self, width: float) -> int:
        return len(self.lines(width)) * self._line_height

    def paint(
        self, painter: QPainter, area: QRectF, side: Qt.AlignmentFlag, ink: QColor | str
    ) -> None:
        flag = Qt.AlignmentFlag
        across = 0.5 if side & flag.AlignHCenter else 1 if side & flag.AlignRight else 0
        down = 0.5 if side & flag.AlignVCenter else 1 if side & flag.AlignBottom else 0
        lines = self.lines(area.width())
        top = area.top() + round(max(0, area.height() - len(lines) * self._line_height) * down)
        placed = []
        for number, line in enumerate(lines):
            left = area.left() + (area.width() - _width(line)) * across
            for cell in line:
                placed.append((cell, left, top + number * self._line_height))
                left += cell.width
        painter.setFont(self._font)
        painter.setPen(QColor(ink))
        for cell, x, y in placed:
            spare = (cell.width - self._metrics.horizontalAdvance(cell.text)) * cell.is_centred
            painter.drawText(QPointF(x + spare / 2, y + round(self._baseline)), cell.text)
        painter.setFont(self._small_font)
        painter.setPen(faded(QColor(ink), 0.8))
        for cell, x, y in placed:
            spare = cell.width - self._small_metrics.horizontalAdvance(cell.syllable)
            if cell.syllable:
                point = QPointF(x + spare / 2, y + round(self._pinyin_baseline))
                painter.drawText(point, cell.syllable)


def pinyin_text(text: str, font: QFont) -> PinyinText | None:
    """None if no character of it has a reading."""
    return _laid_out(text, QFont(font), i18n.language())


@lru_cache(maxsize=128)
def _laid_out(text: str, font: QFont, language: str) -> PinyinText | None:
    text = text.replace(JOINER, "")
    syllables = pinyin.readings(text, language)
    return PinyinText(text, syllables, font) if any(syllables) else None
