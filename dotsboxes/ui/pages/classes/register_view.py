"""The register as a grid of tiles, one for each pupil."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from dotsboxes.club.register import Pupil
from dotsboxes.i18n import _
from dotsboxes.players.profile import KNOWN_SYMBOLS
from dotsboxes.ui.style import symbols
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.painting import LEFT, set_colours, sized_font, write

_Index = QModelIndex | QPersistentModelIndex
_ROOMY_TILE, _SMALL_TILE = (205, 76), (170, 62)  # the least width, and the height


class RegisterView(QListWidget):
    """The arrow keys move through it, and typing a name goes to it."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.look = look
        self.pupils: Sequence[Pupil] = ()
        self.setObjectName("register")
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_TilePainter(self))

    @property
    def chosen(self) -> Pupil | None:
        return self.pupils[self.currentRow()] if self.selectedItems() else None

    def show_pupils(self, pupils: Sequence[Pupil]) -> None:
        """Whoever was chosen stays so."""
        self.setAccessibleName(_("Pupils"))
        chosen, top = self.chosen, self.verticalScrollBar().value()
        with QSignalBlocker(self):
            self.clear()
            self.pupils = pupils
            for pupil in pupils:
                item = QListWidgetItem(pupil.label, self)
                about = _("Archived") if pupil.is_archived else ""
                item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, about)
                if chosen and chosen.id == pupil.id:
                    self.setCurrentItem(item)
        self._fit()
        self.doItemsLayout()
        self.verticalScrollBar().setValue(top)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def _fit(self) -> None:
        """Room is left for the scroll bar, so that its coming moves nothing."""
        width = self.width() - self.verticalScrollBar().sizeHint().width() - 2
        least = self.look.size(*(_ROOMY_TILE if self.look.is_roomy else _SMALL_TILE))
        self.setGridSize(QSize(width // max(1, width // least.width()), least.height()))


class _TilePainter(QStyledItemDelegate):
    def __init__(self, view: RegisterView) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return self._view.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        pupil, px, theme = self._view.pupils[index.row()], self._view.look.px, self._view.look.theme
        tile = QRectF(option.rect).adjusted(1, 1, -px(8), -px(8))
        is_chosen = QStyle.StateFlag.State_Selected in option.state
        has_focus = QStyle.StateFlag.State_HasFocus in option.state
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paper = theme.accent_tint if is_chosen else theme.well if pupil.is_archived else theme.paper
        set_colours(painter, paper, theme.accent if is_chosen or has_focus else None, 2)
        painter.drawRoundedRect(tile, px(14), px(14))
        colour = theme.green if KNOWN_SYMBOLS.index(pupil.symbol) % 2 else theme.orange
        emblem = QRectF(tile.left() + px(12), tile.center().y() - px(16), px(32), px(32))
        ink = QColor(theme.faint_ink if pupil.is_archived else colour)
        symbols.paint(painter, symbols.shape(pupil.symbol), emblem, ink)
        words = tile.adjusted(px(54), px(2), -px(6), -px(2))
        if pupil.is_archived:
            upper = words.adjusted(0, 0, 0, -px(22))
            write(painter, upper, pupil.label, px(17), theme.faint_ink, bold=True)
            write(painter, words.adjusted(0, px(26), 0, 0), _("Archived"), px(15), theme.faint_ink)
        else:
            painter.setFont(self._font_for(pupil.label, words.width()))
            painter.setPen(QColor(theme.ink))
            painter.drawText(words, LEFT | Qt.TextFlag.TextWordWrap, pupil.label)
        painter.restore()

    def _font_for(self, name: str, width: float) -> QFont:
        """A name that needs two rows is smaller, down to where its longest word fits."""
        for size in (19, 16, 14, 12):
            font = sized_font(self._view.look.px(size), bold=True)
            parts = [name] if size == 19 else name.split()
            if all(QFontMetrics(font).horizontalAdvance(each) <= width for each in parts):
                break
        return font
