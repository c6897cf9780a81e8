"""The face of whoever speaks on a card, with a tick or a cross if it judges an answer."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QWidget

from dotsboxes.model.screens.card import Face, Tone
from dotsboxes.ui.style import icons, symbols
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.moving_face import MovingFace
from dotsboxes.ui.widgets.painting import set_colours, smooth_painter


class Portrait(QWidget):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self._tone = Tone.PLAIN
        self.moving = MovingFace(look, self)
        self.hide()

    def show_face(self, face: Face | None, tone: Tone) -> None:
        if (face, tone) != (self.moving.face, self._tone):
            self._tone = tone
            self.setVisible(face is not None)
            self.moving.show(face)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        tone, theme = self._tone, self._look.theme
        with smooth_painter(self) as painter:
            painter.scale(self.width() / 100, self.height() / 100)
            self.moving.paint(painter, QRectF(2, 4, 96, 96))
            if tone is not Tone.PLAIN:
                is_right = tone is Tone.RIGHT
                set_colours(painter, theme.right if is_right else theme.wrong, theme.paper, 3)
                painter.drawEllipse(QRectF(64, 64, 34, 34))
                shape = icons.tick() if is_right else icons.cross()
                symbols.paint(painter, shape, QRectF(68, 68, 26, 26), QColor(theme.paper))
