"""The Class page's heading: the class's name with its menu, the tabs, and the way back."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from dotsboxes.i18n import _
from dotsboxes.model.club.classes import Classes, Tab
from dotsboxes.ui.style import metrics
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import literal
from dotsboxes.ui.widgets.painting import (
    CENTRE,
    PaintedButton,
    set_colours,
    sized_font,
    smooth_painter,
    write,
)

# A narrow window goes down this list: the tabs' words, the room beside them, the title's words.
_SIZES = ((20, 20, 28), (19, 14, 26), (17, 10, 23), (16, 7, 20))
_ARROW, _LEAST_TITLE = 30, 170


class _Word(PaintedButton):
    """It is a tab, or with `is_link` the way back."""

    def __init__(self, parent: QWidget, look: Look, *, is_link: bool = False) -> None:
        super().__init__(parent)
        self._look, self._is_link = look, is_link
        self.words, self.pixels = "", 0

    def show_words(self, words: str, pixels: int) -> int:
        """Returns their width in bold, so that choosing a tab moves none."""
        self.words, self.pixels = words, pixels
        self.setText(literal(words))
        self.update()
        return QFontMetrics(sized_font(pixels, bold=not self._is_link)).horizontalAdvance(words) + 4

    def nextCheckState(self) -> None:
        """The model says which tab is chosen."""

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, is_current = self._look.theme, self.isChecked()
        area = QRectF(self.rect()).adjusted(1, self._look.px(4), -1, -self._look.px(4))
        paper = (
            theme.paper if is_current else theme.accent_tint if self.underMouse() else theme.window
        )
        rim = theme.ink if self.hasFocus() else theme.accent if is_current else None
        ink = theme.accent if self._is_link else theme.ink if is_current else theme.faint_ink
        with smooth_painter(self) as painter:
            set_colours(painter, paper, rim, 2)
            painter.drawRoundedRect(area, area.height() / 2, area.height() / 2)
            write(painter, area, self.words, self.pixels, ink, CENTRE, bold=is_current)


class _Title(_Word):
    def paintEvent(self, event: QPaintEvent) -> None:
        theme, zoom, area = self._look.theme, self._look.zoom, QRectF(self.rect())
        is_lit = self.isEnabled() and (self.underMouse() or self.hasFocus())
        with smooth_painter(self) as painter:
            words = area.adjusted(0, 0, -_ARROW * zoom, 0)
            ink = theme.accent if is_lit else theme.ink
            write(painter, words, self.words, self.pixels, ink, bold=True)
            if self.isEnabled():
                tip = QPointF(words.right() + 13 * zoom, area.center().y() + 5 * zoom)
                colour = QColor(theme.accent if is_lit else theme.faint_ink)
                painter.setPen(QPen(colour, 3 * zoom, c=Qt.PenCapStyle.RoundCap))
                for way in (-7, 7):
                    painter.drawLine(tip, tip + QPointF(way, -7) * zoom)


class ClassHeading(QWidget):
    def __init__(
        self,
        look: Look,
        classes: Classes,
        tabs: Iterable[Tab],
        commands: Callable[[], Mapping[str, Callable[[], object]]],
        leave: Callable[[], object],
    ) -> None:
        """`commands` go in the title's menu, under the classes."""
        super().__init__()
        self._look, self._classes, self._commands = look, classes, commands
        self.title = _Title(self, look)
        self.title.clicked.connect(self._open_menu)
        self._tabs = {tab: _Word(self, look) for tab in tabs}
        for tab, word in self._tabs.items():
            word.setCheckable(True)
            word.clicked.connect(partial(_give, partial(classes.show_tab, tab)))
        self._back = _Word(self, look, is_link=True)
        self._back.clicked.connect(partial(_give, leave))

    def refresh(self, current: Tab | None) -> None:
        self.setFixedHeight(self._look.px(metrics.HEADING_HEIGHT))
        has_class = self._classes.chosen is not None
        self.title.setEnabled(has_class)
        self.title.setAccessibleDescription(_("Choose another class, or make one"))
        self.title.setToolTip(self.title.accessibleDescription() if has_class else "")
        for tab, word in self._tabs.items():
            word.setChecked(tab is (current or Tab.PUPILS))
            word.setVisible(has_class or tab in (Tab.PUPILS, Tab.TOURNAMENTS))
        self._lay_out()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def _lay_out(self) -> None:
        px, chosen = self._look.px, self._classes.chosen
        title = chosen.title if chosen else _("My classes")
        for sizes in _SIZES:
            pixels, padding, title_pixels = map(px, sizes)
            back = _("Back") if sizes in _SIZES[2:] else _("Back to the game")
            widths = {
                word: word.show_words(_(tab.value), pixels) + 2 * padding
                for tab, word in self._tabs.items()
                if not word.isHidden()
            }
            back_width = self._back.show_words(back, pixels) + px(16)
            wanted = self.title.show_words(title, title_pixels) + px(_ARROW)
            room = self.width() - sum(widths.values()) - back_width - padding
            if room >= min(wanted, px(_LEAST_TITLE * sizes[0] / 16)):
                break
        self.title.setGeometry(0, 0, x := min(wanted, room), self.height())
        x += padding // 2
        for word, width in widths.items():
            word.setGeometry(x, 0, width, self.height())
            x += width
        self._back.setGeometry(self.width() - back_width, 0, back_width, self.height())

    def _open_menu(self) -> None:
        menu = QMenu(self.window())
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for class_id, title in self._classes.titles.items():
            action = menu.addAction(literal(title))
            action.triggered.connect(partial(_give, partial(self._classes.choose, class_id)))
            action.setCheckable(True)
            action.setChecked(class_id == self._classes.chosen_id)
        menu.addSeparator()
        for name, command in self._commands().items():
            menu.addAction(name, partial(_give, command))
        menu.popup(self.mapToGlobal(self.title.geometry().bottomLeft()))


def _give(command: Callable[[], object], _is_checked: bool = False) -> None:
    command()
