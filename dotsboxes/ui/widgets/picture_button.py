"""A button with a picture, whose words are as large as its room allows."""

import math
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy

from dotsboxes.model.screens.card import Action
from dotsboxes.model.screens.pictures import COUNT
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.style.pictures import paint_picture
from dotsboxes.ui.widgets.makers import literal
from dotsboxes.ui.widgets.painting import CENTRE, set_colours, sized_font, smooth_painter

_WRAPPED = CENTRE | Qt.TextFlag.TextWordWrap
_SMALLEST_WORDS = 9  # pixels
_BOXES_IN_A_ROW = 5
_MOST_BOXES = 20  # More cannot be counted at a glance.
_LONG_LABEL = 18  # letters. A longer one wraps, and no other takes three rows.


class Role(Enum):
    PLAIN = auto()
    MAIN = auto()
    OFFER = auto()
    ANSWER = auto()


_WORD_SIZES = {Role.PLAIN: 21, Role.MAIN: 25, Role.OFFER: 20, Role.ANSWER: 32}


class _Form(NamedTuple):
    size: int  # of the words
    is_stacked: bool  # The picture is above them, not beside them.
    may_wrap: bool


class PictureButton(QPushButton):
    """Its row gives it its size. Tab reaches it, but a click leaves the keyboard with the board."""

    def __init__(self, look: Look, role: Role = Role.PLAIN, *, is_steady: bool = False) -> None:
        """A steady one ignores a second click, since the first may have put another action here."""
        super().__init__()
        self.action = Action("", "")
        self.role = role
        self.peers: Sequence[PictureButton] = [self]  # whose words are laid out alike
        self._look = look
        self._is_steady = is_steady
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(True)  # so that Enter presses it
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    @property
    def share(self) -> int:
        """Says how much of its row it should have."""
        if self.role is Role.ANSWER:
            return 1
        return 5 + min(self._letters, _LONG_LABEL) + 5 * (self.role is Role.MAIN)

    @property
    def is_clipped(self) -> bool:
        return self._places(self._form()) is None

    @property
    def words_area(self) -> QRectF:
        form = self._form()
        area = (self._places(form) or (QRectF(), QRectF(self.rect())))[1]
        metrics = QFontMetrics(sized_font(form.size, bold=True))
        flags = _WRAPPED if form.may_wrap else CENTRE
        return QRectF(metrics.boundingRect(area.toRect(), flags, self._words))

    def show_action(self, action: Action) -> None:
        if action != self.action:
            self.action = action
            self.setText(literal(action.label))
            self.setAccessibleName(action.description)
            self.setEnabled(action.is_enabled)
            self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if not self._is_steady:
            super().mouseDoubleClickEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, form, is_main = self._look.theme, self._form(), self.role is Role.MAIN
        picture, words = self._places(form) or (QRectF(), QRectF(self.rect()))
        ink, tint = (theme.on_accent,) * 2 if is_main else (theme.ink, theme.accent)
        with smooth_painter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.42)
            self._paint_ground(painter)
            colour = theme.strong(self.action.colour) if self.action.colour else QColor(tint)
            if self.action.picture == COUNT:
                self._paint_count(painter, picture, colour)
            else:
                paint_picture(painter, self.action.picture, picture, colour)
            painter.setFont(sized_font(form.size, bold=True))
            painter.setPen(QColor(ink))
            painter.drawText(words, _WRAPPED if form.may_wrap else CENTRE, self._words)

    @property
    def _words(self) -> str:
        """A label that is only a sign leaves the button to the picture."""
        return self.action.label if any(map(str.isalnum, self.action.label)) else ""

    @property
    def _letters(self) -> int:
        return sum(1 if letter.isascii() else 2 for letter in self._words)

    def _paint_ground(self, painter: QPainter) -> None:
        theme, role = self._look.theme, self.role
        fill, rim = {
            Role.PLAIN: (theme.paper, theme.edge),
            Role.MAIN: (theme.accent, theme.accent),
            Role.OFFER: (theme.accent_tint, theme.accent_tint),
            Role.ANSWER: (theme.paper, theme.accent),
        }[role]
        if self.isEnabled() and (self.underMouse() or self.hasFocus()):
            rim = theme.ink if role in (Role.MAIN, Role.ANSWER) else theme.accent
        if role is not Role.MAIN and (self.isDown() or self.hasFocus()):
            fill = theme.accent_tint
        set_colours(painter, fill, rim, width := self._look.px(3 if self.hasFocus() else 2))
        inset = width / 2 + self.isDown()
        corner = min(self._look.px(17), self.height() * 0.3)
        area = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
        painter.drawRoundedRect(area, corner, corner)

    def _paint_count(self, painter: QPainter, area: QRectF, colour: QColor) -> None:
        count = int(self.action.label)
        across = min(_BOXES_IN_A_ROW, max(count, 1))
        if count > _MOST_BOXES:
            return
        down = math.ceil(count / across)
        step = min(area.width() / _BOXES_IN_A_ROW, area.height() / max(down, 1))
        left, top = area.center().x() - across * step / 2, area.center().y() - down * step / 2
        set_colours(painter, colour)
        for row, column in (divmod(each, across) for each in range(count)):
            box = QRectF(left + (column + 0.1) * step, top + (row + 0.1) * step, 0, 0)
            painter.drawRoundedRect(box.adjusted(0, 0, step * 0.8, step * 0.8), step / 6, step / 6)

    def _form(self) -> _Form:
        shown = [each for each in self.peers if not each.isHidden()]
        fitting = (form for form in self._forms() if all(each._places(form) for each in shown))
        return next(fitting, _Form(_SMALLEST_WORDS, False, True))

    def _forms(self) -> Iterator[_Form]:
        largest = min(self._look.px(_WORD_SIZES[self.role]), round(self.height() * 0.46))
        is_tall = self.height() > self._look.px(88) or self.action.picture == COUNT
        for size in range(largest, _SMALLEST_WORDS - 1, -max(1, largest // 12)):
            yield _Form(size, is_tall, False)
            if size < largest * 0.9:
                yield _Form(size, not is_tall, False)
            if size < largest * 0.8:
                yield from (_Form(size, is_stacked, True) for is_stacked in (False, True))

    def _places(self, form: _Form) -> tuple[QRectF, QRectF] | None:
        """Returns the areas of the picture and of the words, if they fit in that form."""
        margin, side = self._look.px(5), round(form.size * 1.35)
        width, height = self.width() - 2 * margin, self.height() - margin
        middle_x, middle_y = self.width() / 2, self.height() / 2
        if not self._words:
            side = min(round(side * 1.2), height)
            return QRectF(int(middle_x - side / 2), int(middle_y - side / 2), side, side), QRectF()
        is_count, gap = self.action.picture == COUNT, form.size * 0.4
        wide = side * 2 if is_count else side
        room = QRect(0, 0, int(width if form.is_stacked else width - wide - gap - margin), 0)
        flags = _WRAPPED if form.may_wrap else CENTRE
        metrics = QFontMetrics(sized_font(form.size, bold=True))
        text = metrics.boundingRect(room, flags, self._words)
        if form.is_stacked:
            spare = height - text.height() - margin
            side = min(max(side, spare - 4 * margin), spare, form.size * 2)
            wide = min(side * 3, width - 2 * margin) if is_count else side
        is_chopped = self._letters <= _LONG_LABEL and text.height() > 2.5 * metrics.height()
        if text.width() > room.width() or text.height() > height or side < form.size or is_chopped:
            return None
        if form.is_stacked:
            top = int(middle_y - (side + text.height()) / 2) + 1
            words = QRectF(margin, top + side, width, text.height())
            return QRectF(int(middle_x - wide / 2), top, wide, side), words
        left = int(middle_x - (wide + gap + text.width()) / 2)
        words = QRectF(left + wide + gap - 1, 0, text.width() + 2, self.height())
        return QRectF(left, int(middle_y - side / 2), wide, side), words
