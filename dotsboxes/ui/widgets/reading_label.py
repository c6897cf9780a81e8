"""The label for whatever a child reads in sentences."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLabel

from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.painting import LEFT, sized_font

if TYPE_CHECKING:
    from dotsboxes.ui.widgets.pinyin_text import PinyinText

_USUAL_LINE = 16  # characters


class ReadingLabel(QLabel):
    """It is `makers.label`, but with pinyin above its Chinese while that setting is on."""

    def __init__(self, look: Look, text: str = "", style: str = "", *, wrap: bool = True) -> None:
        super().__init__()
        self._look = look
        self._has_pinyin = look.has_pinyin
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setObjectName(style)
        self.setWordWrap(wrap)
        self.setText(text)
        look.changed.connect(self._follow_setting)

    def with_pinyin(self) -> "PinyinText | None":
        """Its text as it is drawn, or None if that has no pinyin."""
        if not self._has_pinyin:
            return None
        from dotsboxes.ui.widgets.pinyin_text import pinyin_text

        self.ensurePolished()
        return pinyin_text(self.text(), self.font())

    def sizeHint(self) -> QSize:
        if not (text := self.with_pinyin()):
            return super().sizeHint()
        width = text.width
        if self.wordWrap():
            width = min(width, _USUAL_LINE * text.pitch)
        return QSize(width, text.height(width)).grownBy(self.contentsMargins())

    def minimumSizeHint(self) -> QSize:
        if not (text := self.with_pinyin()):
            return super().minimumSizeHint()
        width = text.least_width if self.wordWrap() else text.width
        return QSize(width, text.height(text.width)).grownBy(self.contentsMargins())

    def heightForWidth(self, width: int) -> int:
        if not (text := self.with_pinyin()):
            return super().heightForWidth(width)
        margins = self.contentsMargins()
        inside = width - margins.left() - margins.right() if self.wordWrap() else text.width
        return text.height(inside) + margins.top() + margins.bottom()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (text := self.with_pinyin()):
            super().paintEvent(event)
            return
        QFrame.paintEvent(self, event)
        area = QRectF(self.contentsRect())
        if not self.wordWrap():
            area.setWidth(max(area.width(), text.width))
        with QPainter(self) as painter:
            ink = self.palette().color(self.foregroundRole())
            text.paint(painter, area, self.alignment(), ink)

    def _follow_setting(self) -> None:
        if self._has_pinyin != self._look.has_pinyin:
            self._has_pinyin = self._look.has_pinyin
            self.updateGeometry()
            self.update()


def write_with_pinyin(
    painter: QPainter,
    look: Look,
    area: QRectF,
    text: str,
    size: int,
    ink: QColor | str,
    side: Qt.AlignmentFlag = LEFT,
    *,
    bold: bool = False,
) -> bool:
    """For a widget that paints itself. If the text has no pinyin now, it only returns False.

    Words that do not fit the area are made smaller, by a quarter at most.
    """
    if not look.has_pinyin:
        return False
    from dotsboxes.ui.widgets.pinyin_text import pinyin_text

    for pixels in range(size, size * 3 // 4 - 1, -1):
        if not (laid_out := pinyin_text(text, sized_font(pixels, bold=bold))):
            return False
        if laid_out.height(area.width()) <= area.height():
            break
    assert laid_out
    laid_out.paint(painter, area, side, ink)
    return True
