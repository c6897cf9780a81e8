"""The face of whoever speaks on a card, with a tick or a cross if it judges an answer."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QWidget

from dotsboxes.model.screens.card import Face, Tone
from dotsboxes.ui.style import icons, symbols
from dotsboxes.ui.style.faces import paint_face
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.painting import set_colours, smooth_painter


class Portrait(QWidget):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self._shown: tuple[Face | None, Tone] = (None, Tone.PLAIN)
        self.hide()

    def show_face(self, face: Face | None, tone: Tone) -> None:
        if (face, tone) != self._shown:
            self._shown = (face, tone)
            self.setVisible(face is not None)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        (face, tone), theme = self._shown, self._look.theme
        if not face:
            return
        with smooth_painter(self) as painter:
            painter.scale(self.width() / 100, self.height() / 100)
            paint_face(painter, face, QRectF(0, 0, 100, 100))
            if tone is not Tone.PLAIN:
                is_right = tone is Tone.RIGHT
                set_colours(painter, theme.right if is_right else theme.wrong, theme.paper, 3)
                painter.drawEllipse(QRectF(64, 64, 34, 34))
                shape = icons.tick() if is_right else icons.cross()
                symbols.paint(painter, shape, QRectF(68, 68, 26, 26), QColor(theme.paper))
