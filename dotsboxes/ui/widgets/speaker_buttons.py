"""The round buttons on a card that have it read aloud: once, or always."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QHideEvent, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QDialog, QWidget

from dotsboxes.i18n import _
from dotsboxes.model.screens.card import CardMessage
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.style.pictures import paint_picture
from dotsboxes.ui.widgets.makers import row
from dotsboxes.ui.widgets.painting import PaintedButton, set_colours, smooth_painter


class SpeakerButtons(QWidget):
    """While it is on show, it tells the reader of its card's words."""

    resized = Signal()  # The second button has come or gone.

    def __init__(self, look: Look, *, is_large: bool = True) -> None:
        super().__init__()
        self._look, self._reader, self._is_large = look, look.reader, is_large
        self._message = CardMessage()
        self.once, self.always = _RoundButton(look), _RoundButton(look)
        self.once.clicked.connect(lambda: self._reader.press(self._message))
        self.always.setCheckable(True)
        self.always.clicked.connect(lambda is_on: self._reader.set_automatic(is_on))
        self.setLayout(row(self.always, self.once, spacing=4))
        self.always.hide()
        self._reader.changed.connect(self._refresh)
        look.changed.connect(self._refresh)
        self._refresh()

    def show_message(self, message: CardMessage) -> None:
        self._message = message
        if self.isVisible():
            self._tell_reader()

    def showEvent(self, event: QShowEvent) -> None:
        self._tell_reader()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # A window that is only minimised comes back to the same card.
            self._reader.hide(self)

    def _tell_reader(self) -> None:
        self._reader.show(self, self._message, is_in_dialog=isinstance(self.window(), QDialog))

    def _refresh(self) -> None:
        reader, look = self._reader, self._look
        if reader.is_reading:
            self.once.present("speaker", _("Stop reading"), is_lit=True)
        else:
            picture = "no_voice" if reader.has_voice is False else "speaker"
            self.once.present(picture, _("Read this to me"), is_lit=False)
        self.always.present("always_read", _("Always read to me"), is_lit=reader.is_automatic)
        self.always.setChecked(reader.is_automatic)
        side = look.px(56 if self._is_large and look.is_roomy else 40)
        for control in (self.once, self.always):
            control.setFixedSize(side, side)
        if self.always.isVisibleTo(self) != reader.offers_automatic:
            self.always.setVisible(reader.offers_automatic)
            self.resized.emit()


class _RoundButton(PaintedButton):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self.picture, self.is_lit = "", False

    def present(self, picture: str, name: str, *, is_lit: bool) -> None:
        self.picture, self.is_lit = picture, is_lit
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, area = self._look.theme, QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5)
        fill, ink = theme.accent_tint, theme.accent
        if self.is_lit or self.isDown():
            fill, ink = theme.accent, theme.on_accent
        rim = theme.ink if self.hasFocus() else theme.accent if self.underMouse() else None
        margin = area.width() * 0.19
        with smooth_painter(self) as painter:
            set_colours(painter, fill, rim, 2.5)
            painter.drawEllipse(area)
            inside = area.adjusted(margin, margin, -margin, -margin)
            paint_picture(painter, self.picture, inside, ink)
