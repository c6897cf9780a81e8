"""The stars on a card, each beside what it was for or what it takes."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from dotsboxes.model.screens.card import StarNote
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import column, row
from dotsboxes.ui.widgets.painting import paint_stars, smooth_painter
from dotsboxes.ui.widgets.reading_label import ReadingLabel
from dotsboxes.ui.widgets.wrapping import well_wrapped

_WORDS, _STAR = 0.85, 1.4  # times the size of the card's words
_SHORT = 5  # characters, of which three notes fit across a card


class _StarLabel(ReadingLabel):
    def __init__(self, look: Look, note: StarNote) -> None:
        super().__init__(look, well_wrapped(note.words), "card_body")
        self.note = note
        self._side = 0

    def set_size(self, size: int) -> None:
        self._side = round(size * _STAR)
        self.setStyleSheet(f"font-size: {round(size * _WORDS)}px")
        self.setContentsMargins(round(self._side * 1.25), 0, 0, 0)

    def heightForWidth(self, width: int) -> int:
        return max(self._side, super().heightForWidth(width))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        area = QRectF(0, (self.height() - self._side) / 2, self._side, self._side)
        with smooth_painter(self) as painter:
            paint_stars(painter, area, self.note.is_earned, 1, self._look.theme)


class StarNotes(QWidget):
    """Very short notes share one line, which keeps the words large."""

    def __init__(self, look: Look, notes: tuple[StarNote, ...]) -> None:
        super().__init__()
        self.notes = notes
        self._labels = [_StarLabel(look, note) for note in notes]
        shared = [each for each in self._labels if len(each.note.words) <= _SHORT]
        rest = [each for each in self._labels if each not in shared]
        self.setLayout(column(row(*shared, spacing=10), *rest, spacing=4))

    def set_size(self, size: int) -> None:
        for each in self._labels:
            each.set_size(size)
        self.updateGeometry()
