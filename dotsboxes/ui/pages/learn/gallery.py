"""The Puzzles page: today's puzzles and a few themes, as large pictures beside Uncle."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QStackedLayout

from dotsboxes.i18n import _
from dotsboxes.model.learn import puzzle_choices
from dotsboxes.model.learn.puzzle import PuzzleActivity
from dotsboxes.model.learn.puzzle_choices import PuzzleChoice
from dotsboxes.model.screens.card import Action, Offers
from dotsboxes.ui.pages.base import LazyPage
from dotsboxes.ui.pages.learn.all_puzzles import AllPuzzles
from dotsboxes.ui.style import metrics
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.style.pictures import paint_picture
from dotsboxes.ui.widgets.card import Card
from dotsboxes.ui.widgets.makers import column, holding, row, scrolling
from dotsboxes.ui.widgets.painting import RIGHT, set_colours, write
from dotsboxes.ui.widgets.picture_button import PictureButton
from dotsboxes.ui.widgets.picture_tiles import PictureTile, board_drawing

_COLUMNS = 12  # which two, three or four tiles share evenly
_THEMES_IN_A_ROW = 4


class PuzzleGallery(LazyPage):
    """The list of all the puzzles is for adults. So are the sets, until a child is given one."""

    def __init__(
        self,
        look: Look,
        book: PuzzleActivity,
        has_sets: Callable[[], bool],
        show_sets: Callable[[], object],
    ) -> None:
        super().__init__()
        self._look, self._book, self._has_sets = look, book, has_sets
        self._offer = Offers()
        self._tiles: list[PictureTile] = []
        self._grid = QGridLayout()
        self._grid.setContentsMargins(0, 0, 0, 0)
        self.card = Card(look, is_large=True)
        self.card.chosen.connect(self._offer.run)
        self._sets, self._all = PictureButton(look), PictureButton(look)
        self._sets.clicked.connect(lambda: show_sets())
        self._all.clicked.connect(lambda: self._show_all(is_shown=True))
        self._side = holding(column(self.card, self._sets, self._all, stretch=[1]))
        self.all = AllPuzzles(
            look, book, book.viewer.progress, partial(self._show_all, is_shown=False)
        )
        self._stack = QStackedLayout(self)
        self._stack.addWidget(
            holding(row(scrolling(self._grid), self._side, spacing=metrics.BESIDE_BOARD))
        )
        self._stack.addWidget(self.all)
        self.refresh_on(look.changed, book.viewer.progress.changed, book.viewer.preferences.changed)

    def refresh(self) -> None:
        look, book = self._look, self._book
        is_adult = book.viewer.preferences.settings.door_open
        if not is_adult:
            self._show_all(is_shown=False)
        self._side.setFixedWidth(metrics.side_width(look.zoom))
        self.card.show_message(puzzle_choices.invitation(book, self._offer))
        self._sets.show_action(Action("sets", _("From a teacher"), picture="book"))
        self._all.show_action(Action("all", _("All the puzzles"), picture="list"))
        for button, is_shown in ((self._sets, is_adult or self._has_sets()), (self._all, is_adult)):
            button.setVisible(is_shown)
            button.setFixedHeight(look.px(64 if look.is_roomy else 48))
        self._lay_out(puzzle_choices.for_today(book), puzzle_choices.themes(book))

    def _show_all(self, *, is_shown: bool) -> None:
        self._stack.setCurrentIndex(int(is_shown))
        if is_shown:
            self.all.setFocus()

    def _lay_out(self, today: list[PuzzleChoice], themes: list[PuzzleChoice]) -> None:
        grid, px = self._grid, self._look.px
        for old in self._tiles:
            grid.removeWidget(old)
            old.hide()
            old.deleteLater()
        self._tiles = list(map(self._tile, (*today, *themes)))
        rows = [self._tiles[: len(today)]]
        rows += [
            self._tiles[at : at + _THEMES_IN_A_ROW]
            for at in range(len(today), len(self._tiles), _THEMES_IN_A_ROW)
        ]
        grid.setSpacing(px(12 if self._look.is_roomy else 8))
        for number in range(max(len(rows), grid.rowCount())):
            grid.setRowStretch(number, 0 if number >= len(rows) else 3 if number else 4)
        for number, tiles in enumerate(rows):
            span = _COLUMNS // (_THEMES_IN_A_ROW if number else len(tiles))
            for place, tile in enumerate(tiles):
                tile.setMinimumHeight(px(230 if self._look.is_roomy else 170))
                grid.addWidget(tile, number, place * span, 1, span)
                tile.show()
        for place in range(_COLUMNS):
            grid.setColumnStretch(place, 1)

    def _tile(self, choice: PuzzleChoice) -> PictureTile:
        board = board_drawing(self._look, choice.record)

        def picture(painter: QPainter, area: QRectF) -> None:
            board(painter, area)
            if choice.badge:
                self._paint_badge(painter, choice.badge)

        tile = PictureTile(self._look, choice.title, picture)
        if choice.progress:
            solved, goal = choice.progress
            tile.foot, tile.rows = partial(self._paint_progress, solved, goal), 2
            tile.setAccessibleDescription(_("{done} of {all} done").format(done=solved, all=goal))
        tile.clicked.connect(lambda: choice.open())
        return tile

    def _paint_badge(self, painter: QPainter, name: str) -> None:
        theme, px = self._look.theme, self._look.px
        side = px(60 if self._look.is_roomy else 40)
        area, inset = QRectF(px(10), px(10), side, side), side / 5
        set_colours(painter, theme.right if name == "yes" else theme.accent)
        painter.drawEllipse(area)
        paint_picture(painter, name, area.adjusted(inset, inset, -inset, -inset), theme.on_accent)

    def _paint_progress(self, solved: int, goal: int, painter: QPainter, area: QRectF) -> None:
        theme, height = self._look.theme, area.height()
        write(
            painter,
            area,
            f"{solved}/{goal}",
            round(height * 0.7),
            theme.faint_ink,
            RIGHT,
            bold=True,
        )
        length = area.width() - painter.fontMetrics().horizontalAdvance(f"{solved}/{goal} ") - 4
        for share, colour in ((1, theme.well), (solved / goal, theme.right)):
            set_colours(painter, colour)
            bar = QRectF(area.left() + 2, area.top() + height / 4, length * share, height / 2)
            painter.drawRoundedRect(bar, height / 4, height / 4)
