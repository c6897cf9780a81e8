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

_COLUMNS = 3


class PuzzleGallery(LazyPage):
    """The list of all the puzzles is for adults. So are the sets, until a child is given one."""

    def __init__(
        self,
        look: Look,
        activity: PuzzleActivity,
        has_sets: Callable[[], bool],
        show_sets: Callable[[], object],
    ) -> None:
        super().__init__()
        self._look, self._activity, self._has_sets = look, activity, has_sets
        self._offer = Offers()
        self._tiles: list[PictureTile] = []
        self._grid = QGridLayout()
        self._grid.setContentsMargins(0, 0, 0, 0)
        self.card = Card(look, is_large=True)
        self.card.chosen.connect(self._offer.run)
        self._sets, self._all = PictureButton(look), PictureButton(look)
        self._sets.clicked.connect(lambda: show_sets())
        self._all.clicked.connect(lambda: self._show_all(is_shown=True))
        self._daily, self._more = column(), holding(row(self._sets, self._all))
        self._side = holding(column(self._daily, self.card, self._more, stretch=[1]))
        self.all = AllPuzzles(
            look, activity, activity.viewer.progress, partial(self._show_all, is_shown=False)
        )
        self._stack = QStackedLayout(self)
        self._stack.addWidget(
            holding(row(scrolling(self._grid), self._side, spacing=metrics.BESIDE_BOARD))
        )
        self._stack.addWidget(self.all)
        self.refresh_on(
            look.changed, activity.viewer.progress.changed, activity.viewer.preferences.changed
        )

    def refresh(self) -> None:
        look, activity = self._look, self._activity
        is_adult = activity.viewer.preferences.settings.door_open
        if not is_adult:
            self._show_all(is_shown=False)
        self._side.setFixedWidth(look.px(450 if look.is_roomy else 350))
        self.card.setFixedHeight(look.px(310 if look.is_roomy else 270))
        self.card.show_message(puzzle_choices.invitation(activity, self._offer))
        self._sets.show_action(Action("sets", _("From a teacher"), picture="book"))
        self._all.show_action(Action("all", _("All the puzzles"), picture="list"))
        self._all.setVisible(is_adult)
        self._more.setVisible(is_adult or self._has_sets())
        self._more.setFixedHeight(look.px(60 if look.is_roomy else 48))
        self._lay_out([*puzzle_choices.for_today(activity), *puzzle_choices.themes(activity)])

    def _show_all(self, *, is_shown: bool) -> None:
        self._stack.setCurrentIndex(int(is_shown))
        if is_shown:
            self.all.setFocus()

    def _lay_out(self, choices: list[PuzzleChoice]) -> None:
        """The first is the puzzle of the day, which stands above Uncle's words about it."""
        grid, px, is_roomy = self._grid, self._look.px, self._look.is_roomy
        for old in self._tiles:
            old.hide()
            old.deleteLater()
        self._tiles = daily, *others = list(map(self._tile, choices))
        self._daily.addWidget(daily)
        grid.setSpacing(px(12 if is_roomy else 8))
        for number, tile in enumerate(others):
            tile.rows, tile.foot = 2, tile.foot or (lambda *_where: None)  # so that all line up
            tile.setMinimumHeight(px(250 if is_roomy else 200))
            grid.addWidget(tile, *divmod(number, _COLUMNS))
        for tile in self._tiles:
            tile.word_share = 0.48
            tile.show()

    def _tile(self, choice: PuzzleChoice) -> PictureTile:
        board = board_drawing(self._look, choice.record)

        def picture(painter: QPainter, area: QRectF) -> None:
            inset = area.width() * 0.06
            board(painter, area.adjusted(inset, inset, -inset, -inset))
            if choice.badge:
                self._paint_badge(painter, choice.badge)

        tile = PictureTile(self._look, choice.title, picture)
        if choice.progress:
            solved, goal = choice.progress
            tile.foot = partial(self._paint_progress, solved, goal)
            tile.setAccessibleDescription(_("{done} of {all} done").format(done=solved, all=goal))
        tile.clicked.connect(lambda: choice.open())
        return tile

    def _paint_badge(self, painter: QPainter, name: str) -> None:
        theme, px = self._look.theme, self._look.px
        side = px(52 if self._look.is_roomy else 36)
        area, inset = QRectF(px(8), px(8), side, side), side / 5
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
