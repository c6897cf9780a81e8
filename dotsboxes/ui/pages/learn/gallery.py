"""A page of small boards to choose from."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QListView, QListWidget, QListWidgetItem

from dotsboxes.i18n import N_, _
from dotsboxes.model.learn.progress import Progress
from dotsboxes.records.record import Colour
from dotsboxes.rules import Game
from dotsboxes.teaching.exercise import seated
from dotsboxes.ui.board.keyboard import ENTER_KEYS
from dotsboxes.ui.board.thumbnail import thumbnail
from dotsboxes.ui.dialogs.question import ask
from dotsboxes.ui.pages.base import BasePage
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.card import Choice
from dotsboxes.ui.widgets.makers import Part, button, column, label, row, translated


class Tile(NamedTuple):
    text: str
    game: Game
    is_done: bool
    open: Callable[[], object]


class _Tiles(QListWidget):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and self.currentItem():
            self.itemClicked.emit(self.currentItem())
        else:
            super().keyPressEvent(event)


class Gallery(BasePage):
    TILE = QSize(150, 170)

    def __init__(self, look: Look, progress: Progress, *filters: Part) -> None:
        super().__init__()
        self._look = look
        self._shown: list[Tile] = []
        self.list = _Tiles()
        self.list.setObjectName("gallery")
        self.list.setViewMode(QListView.ViewMode.IconMode)
        self.list.setMovement(QListView.Movement.Static)
        self.list.setResizeMode(QListView.ResizeMode.Adjust)
        self.list.setWordWrap(True)
        self.list.itemClicked.connect(lambda item: self._shown[self.list.row(item)].open())
        self.count = label(style="faint", wrap=False)
        again = translated(button("", self._confirm_reset), N_("Start afresh"))
        self.setLayout(column(*filters, self.list, row(again, self.count, None)))
        self.setFocusProxy(self.list)
        look.changed.connect(self.refresh)
        progress.changed.connect(self.refresh)

    def tiles(self) -> Iterable[Tile]:
        raise NotImplementedError

    def reset(self) -> None:
        """Takes away the ticks of the tiles on show, and no others."""
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        if not self.isVisible():
            return
        look, self._shown = self._look, list(self.tiles())
        side = look.px(self.TILE.width() * 0.68)
        self.list.clear()
        self.list.setIconSize(QSize(side, side))
        for tile in self._shown:
            picture = thumbnail(
                seated(tile.game), look.theme, round(side * self.devicePixelRatio())
            )
            icon = QIcon(picture)
            icon.addPixmap(picture, QIcon.Mode.Selected)
            item = QListWidgetItem(icon, f"✓ {tile.text}" if tile.is_done else tile.text, self.list)
            item.setSizeHint(self.TILE * look.zoom)
            if tile.is_done:
                item.setForeground(look.theme.strong(Colour.GREEN))
        self.list.setCurrentRow(next((i for i, t in enumerate(self._shown) if not t.is_done), 0))
        done = sum(tile.is_done for tile in self._shown)
        self.count.setText(_("{done} of {all} done").format(done=done, all=len(self._shown)))

    def _confirm_reset(self) -> None:
        body = _("Take away all the ticks on this page?")
        ask(self, _("Start afresh"), body, Choice(_("Yes"), self.reset))
