"""Large buttons whose pictures fill them, for a child who cannot read."""

import html
from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap, QPixmapCache
from PySide6.QtWidgets import QButtonGroup, QSizePolicy, QWidget

from dotsboxes.records.record import Record
from dotsboxes.ui.board.thumbnail import thumbnail
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import literal, row
from dotsboxes.ui.widgets.painting import (
    CENTRE,
    PaintedButton,
    set_colours,
    sized_font,
    smooth_painter,
)
from dotsboxes.ui.widgets.reading_label import write_with_pinyin

V = TypeVar("V")
Drawing = Callable[[QPainter, QRectF], object]

_WRAPPED = CENTRE | Qt.TextFlag.TextWordWrap
_SMALLEST_WORDS = 9  # pixels, for words that would not fit otherwise
_SMALL_WORDS = 14  # at zoom 1. In a low tile, the picture gives way before the words are smaller.


def board_drawing(look: Look, record: Record, boldness: float = 1.5) -> Drawing:
    def draw(painter: QPainter, area: QRectF) -> None:
        pixels = max(1, round(painter.deviceTransform().mapRect(area).width()))
        key = repr((record.game, record.seats, look.theme, pixels, boldness))
        if not QPixmapCache.find(key, picture := QPixmap()):
            picture = thumbnail(record, look.theme, pixels, boldness)
            QPixmapCache.insert(key, picture)
        painter.drawPixmap(area, picture, QRectF(picture.rect()))

    return draw


class PictureTile(PaintedButton):
    """It has a square picture, its words, and then a strip for paws or progress if it has one."""

    def __init__(
        self, look: Look, text: str, picture: Drawing, foot: Drawing | None = None
    ) -> None:
        super().__init__()
        self.words, self.picture, self.foot = text, picture, foot
        self.rows = 1  # that its words may take
        self.has_pinyin = True  # if the look has
        self.word_share = 1.0  # the most of its height that its words and its strip may take
        self._look = look
        self.setText(literal(text))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, px, is_on = self._look.theme, self._look.px, self.isChecked()
        margin = min(px(10), self.width() / 16, self.height() / 16)
        inside = QRectF(self.rect()).adjusted(margin, margin, -margin, -margin)
        size = min(px(24), round(inside.height() / (4.5 + self.rows)))
        rows = self.rows * 1.6 if self.has_pinyin and self._look.has_pinyin else self.rows
        most = inside.height() * self.word_share / (1.3 * rows + 1.15 * bool(self.foot))
        size = max(px(_SMALL_WORDS), min(size, int(most)))
        words, foot = size * 1.3 * rows, size * 1.15 if self.foot else 0
        side = max(1, min(inside.width(), inside.height() - words - foot))
        top = inside.center().y() - (side + words + foot) / 2
        rim = theme.accent if is_on or self.underMouse() else theme.edge
        with smooth_painter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            width = px(4 if is_on or self.hasFocus() else 2)
            fill = theme.accent_tint if is_on or self.isDown() else theme.paper
            set_colours(painter, fill, theme.ink if self.hasFocus() else rim, width)
            corner = min(px(22), self.width() / 6)
            painter.drawRoundedRect(
                QRectF(self.rect()).adjusted(*[width / 2] * 2, *[-width / 2] * 2), corner, corner
            )
            self.picture(
                painter, QRectF(round(inside.center().x() - side / 2), round(top), side, side)
            )
            self._write(painter, QRectF(inside.left(), top + side, inside.width(), words), size)
            if self.foot:
                self.foot(painter, QRectF(inside.left(), top + side + words, inside.width(), foot))

    def _write(self, painter: QPainter, area: QRectF, largest: int) -> None:
        look = self._look
        if self.has_pinyin and write_with_pinyin(
            painter, look, area, self.words, largest, look.theme.ink, CENTRE, bold=True
        ):
            return
        for size in range(largest, _SMALLEST_WORDS - 1, -1):
            painter.setFont(sized_font(size, bold=True))
            needed = painter.boundingRect(area, _WRAPPED, self.words)
            if needed.width() <= area.width() and needed.height() <= area.height() * 1.15:
                break
        painter.setPen(QColor(self._look.theme.ink))
        painter.drawText(area, _WRAPPED | Qt.TextFlag.TextDontClip, self.words)


class TileChoice(NamedTuple, Generic[V]):
    value: V
    text: str
    picture: Drawing
    about: str = ""  # for a tooltip and a screen reader, if the text says too little
    foot: Drawing | None = None


class TileRow(QWidget, Generic[V]):
    """A row of tiles, of which one is chosen."""

    picked = Signal()  # by a click or a key, even if it was the chosen one already

    def __init__(self, look: Look, columns: int, *, has_pinyin: bool = True) -> None:
        super().__init__()
        self._look, self._columns, self._has_pinyin = look, columns, has_pinyin
        self._values: list[V] = []
        self._group = QButtonGroup(self)
        self._group.idClicked.connect(lambda: self.picked.emit())
        self._row = row()
        self.setLayout(self._row)

    @property
    def value(self) -> V:
        return self._values[self._group.checkedId()]

    def choose(self, value: V) -> None:
        self._group.button(self._values.index(value)).setChecked(True)

    def fill(self, choices: Iterable[TileChoice[V]], chosen: V) -> None:
        for old in self._group.buttons():
            self._group.removeButton(old)
            old.hide()
            old.deleteLater()
        while self._row.takeAt(0):
            pass
        self._values = []
        self._row.setSpacing(self._look.px(10 if self._look.is_roomy else 6))
        for index, choice in enumerate(choices):
            tile = PictureTile(self._look, choice.text, choice.picture, choice.foot)
            tile.has_pinyin = self._has_pinyin
            tile.setCheckable(True)
            tile.setAccessibleName(choice.about or choice.text)
            tile.setToolTip(f"<p>{html.escape(choice.about)}</p>" if choice.about else "")
            self._values.append(choice.value)
            self._group.addButton(tile, index)
            self._row.addWidget(tile, 1)
            tile.show()
        if spare := self._columns - len(self._values):
            self._row.addStretch(spare)
        self.choose(chosen)
