"""Signing in to a class's room: a tile for each name, and then one for each picture."""

import math
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QStackedWidget, QWidget

from dotsboxes.club.sign_in_pictures import PICTURES, picture_name
from dotsboxes.model.room.sign_in import SignIn
from dotsboxes.model.screens.card import Offers
from dotsboxes.network.protocol.sign_in import ListedPupil
from dotsboxes.players.profile import KNOWN_SYMBOLS
from dotsboxes.records.record import Colour
from dotsboxes.ui.pages.land.drawings import inset, paint_thing
from dotsboxes.ui.style import metrics
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.style.pictures import paint_picture
from dotsboxes.ui.widgets.card import Card
from dotsboxes.ui.widgets.makers import column, holding, row, scrolling
from dotsboxes.ui.widgets.painting import CENTRE, set_colours, smooth_painter, write
from dotsboxes.ui.widgets.picture_tiles import PictureTile

_NAME_WIDTH, _NAME_HEIGHTS = 130, (76, 170)  # at zoom 1
_PICTURE_COLUMNS = 4


class _Tile(PictureTile):
    def mouseDoubleClickEvent(self, event: object) -> None:
        """The second click of two must not pick a picture, or take one back."""


class _Picks(QWidget):
    """Shows the child's symbol and two numbered places, which fill with pictures or crosses."""

    def __init__(self, look: Look, steps: SignIn) -> None:
        super().__init__()
        self._look, self._steps = look, steps

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (pupil := self._steps.pupil):
            return
        side, gap = self.height() - 4, self._look.px(14)
        left = (self.width() - 3 * side - 2 * gap) / 2
        own, *places = (QRectF(left + n * (side + gap), 2, side, side) for n in range(3))
        with smooth_painter(self) as painter:
            _paint_symbol(self._look, pupil, painter, own)
            if seconds := self._steps.seconds_to_wait:
                ink = QColor(self._look.theme.ink)
                paint_picture(painter, "clock", inset(places[0], 0.12), ink)
                write(painter, places[1], str(seconds), side // 2, ink, CENTRE, bold=True)
            else:
                for number, place in enumerate(places):
                    self._paint_place(painter, place, number)

    def _paint_place(self, painter: QPainter, area: QRectF, number: int) -> None:
        theme, steps, px = self._look.theme, self._steps, self._look.px
        is_next = number == len(steps.pictures)
        rim = theme.wrong if steps.was_wrong else theme.accent if is_next else theme.edge
        set_colours(painter, theme.paper, rim, px(4 if is_next else 2))
        painter.drawEllipse(area)
        if steps.was_wrong:
            paint_picture(painter, "no", inset(area, 0.25), theme.wrong)
        elif number < len(steps.pictures):
            paint_thing(painter, steps.pictures[number], inset(area, 0.12))
        else:
            ink = QColor(theme.accent if is_next else theme.faint_ink)
            write(painter, area, str(number + 1), int(area.height() / 2), ink, CENTRE, bold=True)


class SignInView(QWidget):
    def __init__(self, look: Look, steps: SignIn) -> None:
        super().__init__()
        self._look, self._steps = look, steps
        self.names: dict[ListedPupil, PictureTile] = {}
        self.pictures: dict[str, PictureTile] = {}
        self.card, self._offers = Card(look, is_large=True), Offers()
        self.card.chosen.connect(self._offers.run)
        self._name_grid, picture_grid = QGridLayout(), QGridLayout()
        for number, name in enumerate(PICTURES):
            tile = self.pictures[name] = _Tile(look, "", partial(self._paint_picture, name))
            tile.word_share = 0.2
            tile.setCheckable(True)
            tile.clicked.connect(partial(self._pick, name))
            picture_grid.addWidget(tile, *divmod(number, _PICTURE_COLUMNS))
        self._picks = _Picks(look, steps)
        self._name_page = scrolling(column(self._name_grid, None))
        self._picture_page = holding(column(self._picks, picture_grid, stretch=[0, 1]))
        self._stack = QStackedWidget()
        for page in (self._name_page, self._picture_page):
            self._stack.addWidget(page)
        self.setLayout(row(self._stack, self.card, spacing=18, stretch=[1]))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def refresh(self) -> None:
        steps, look = self._steps, self._look
        self.card.setFixedWidth(metrics.side_width(look.zoom))
        self.card.show_message(steps.card(self._offers))
        self._list_names(steps.register.pupils if steps.register else [])
        self._picks.setFixedHeight(look.px(96 if look.is_roomy else 72))
        for name, tile in self.pictures.items():
            tile.words = picture_name(name)
            tile.setText(tile.words)
            tile.setChecked(name in steps.pictures)
        page = self._picture_page if steps.pupil else self._name_page
        if page is not self._stack.currentWidget():
            self.setFocus()  # Else the first tile would get the keyboard, and look picked.
            self._stack.setCurrentWidget(page)
        self._picture_page.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out_names()

    def _pick(self, picture: str) -> None:
        self._steps.pick_picture(picture)
        self.refresh()

    def _list_names(self, pupils: list[ListedPupil]) -> None:
        if pupils != list(self.names):
            for old in self.names.values():
                self._name_grid.removeWidget(old)
                old.hide()
                old.deleteLater()
            self.names = {pupil: self._name_tile(pupil) for pupil in pupils}
        self._lay_out_names()

    def _name_tile(self, pupil: ListedPupil) -> PictureTile:
        tile = _Tile(self._look, pupil.name, partial(_paint_symbol, self._look, pupil))
        tile.has_pinyin = False
        tile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        tile.clicked.connect(lambda: self._steps.pick_name(pupil.id))
        return tile

    def _lay_out_names(self) -> None:
        """The tiles are as large as lets all be seen. A very large class scrolls."""
        px, count, gap = self._look.px, max(1, len(self.names)), self._look.px(8)
        most = max(2, (self.width() - self.card.width()) // px(_NAME_WIDTH))
        columns = max(3, min(most, math.ceil(math.sqrt(count * 1.3))))
        lowest, highest = map(px, _NAME_HEIGHTS)
        height = min(highest, max(lowest, self.height() // math.ceil(count / columns) - gap))
        self._name_grid.setSpacing(gap)
        for place in range(max(columns, self._name_grid.columnCount())):
            self._name_grid.setColumnStretch(place, place < columns)
        for number, tile in enumerate(self.names.values()):
            tile.setFixedHeight(height)
            self._name_grid.removeWidget(tile)
            self._name_grid.addWidget(tile, *divmod(number, columns))

    def _paint_picture(self, name: str, painter: QPainter, area: QRectF) -> None:
        painter.setOpacity(0.25 if self._steps.seconds_to_wait else 1)
        paint_thing(painter, name, area)


def _paint_symbol(look: Look, pupil: ListedPupil, painter: QPainter, area: QRectF) -> None:
    symbol = pupil.symbol if pupil.symbol in KNOWN_SYMBOLS else KNOWN_SYMBOLS[0]
    paint_picture(painter, symbol, inset(area, 0.1), look.theme.strong(Colour.ORANGE))
