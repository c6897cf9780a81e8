"""Covers a child's window and its dialogs while the teacher wants eyes up."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QApplication, QDialog, QMenu, QWidget

from dotsboxes.model.room.following import Following
from dotsboxes.model.screens.card import CardMessage
from dotsboxes.ui.style.faces import paint_face
from dotsboxes.ui.style.look import Look, application
from dotsboxes.ui.widgets.makers import announce
from dotsboxes.ui.widgets.painting import CENTRE, smooth_painter, write
from dotsboxes.ui.widgets.reading_label import write_with_pinyin

_Type = QEvent.Type
_INPUT = {
    *(_Type.KeyPress, _Type.Shortcut, _Type.ShortcutOverride, _Type.InputMethod),
    *(_Type.MouseButtonPress, _Type.MouseButtonDblClick, _Type.Wheel, _Type.ContextMenu),
    *(_Type.MouseButtonRelease, _Type.TouchBegin, _Type.Drop),
}


class _Cover(QWidget):
    def __init__(self, window: QWidget, look: Look, message: CardMessage) -> None:
        super().__init__(window)
        self._look, self._message = look, message
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName(message.title)
        self.setGeometry(window.rect())
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, message = self._look.theme, self._message
        unit = min(self.height(), self.width()) / 100
        middle = QRectF(self.rect()).center()
        with smooth_painter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.window))
            if isinstance(self.parent(), QDialog) or not message.face:
                return
            face = QRectF(middle.x() - 22 * unit, middle.y() - 40 * unit, 44 * unit, 44 * unit)
            paint_face(painter, message.face, face)
            for text, top, size, ink in (
                (message.title, 5, 10, theme.accent),
                (message.body, 24, 5, theme.ink),
            ):
                area = QRectF(0, middle.y() + top * unit, self.width(), 1.9 * size * unit)
                words = area, text, round(size * unit), ink, CENTRE
                if not write_with_pinyin(painter, self._look, *words, bold=True):
                    write(painter, *words, bold=True)


class EyesUpCovers(QObject):
    """No key or click gets through. The window can still be closed by its own button."""

    def __init__(self, frame: QWidget, look: Look, following: Following) -> None:
        super().__init__(frame)
        self._frame, self._look, self._following = frame, look, following
        following.changed.connect(self._follow)
        self._follow()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in _INPUT and self._is_ours(watched):
            event.accept()  # A key that is accepted is no shortcut.
            return True
        is_laid_out = kind in (_Type.Show, _Type.Resize)
        if is_laid_out and isinstance(watched, QWidget) and self._is_covered(watched):
            self._cover(watched)
        return False

    def _follow(self) -> None:
        if not (message := self._following.cover):
            application().removeEventFilter(self)
            for cover in self._frame.findChildren(_Cover):
                cover.hide()
                cover.setParent(None)
                cover.deleteLater()
            return
        for window in filter(self._is_ours, QApplication.topLevelWidgets()):
            if isinstance(window, QMenu) or window.windowType() is Qt.WindowType.Popup:
                window.close()
            elif self._is_covered(window) and window.isVisible():
                self._cover(window)
        application().installEventFilter(self)
        announce(self._frame, f"{message.title} {message.body}")

    def _cover(self, window: QWidget) -> None:
        direct = Qt.FindChildOption.FindDirectChildrenOnly
        if cover := window.findChild(_Cover, options=direct):
            cover.setGeometry(window.rect())
        elif message := self._following.cover:
            _Cover(window, self._look, message)

    def _is_covered(self, widget: QWidget) -> bool:
        return widget is self._frame or (isinstance(widget, QDialog) and self._is_ours(widget))

    def _is_ours(self, thing: QObject) -> bool:
        above: QObject | None = thing
        while above is not None and above is not self._frame:
            above = QObject.parent(above)
        return above is not None
