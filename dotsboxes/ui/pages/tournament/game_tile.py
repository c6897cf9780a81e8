"""One game of a round, with a button for each way that it can end."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QFrame, QMenu, QSizePolicy

from dotsboxes.club import tournament_words
from dotsboxes.club.tournament import GameResult, Pairing, Tournament
from dotsboxes.i18n import _
from dotsboxes.records.record import Colour
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.click_guard import guard_menu
from dotsboxes.ui.widgets.makers import column, label, literal, row
from dotsboxes.ui.widgets.painting import (
    CENTRE,
    PaintedButton,
    set_colours,
    smooth_painter,
    write,
)

_KEYS: dict[int, GameResult | None] = {
    Qt.Key.Key_1: GameResult.FIRST,
    Qt.Key.Key_0: GameResult.DRAW,
    Qt.Key.Key_2: GameResult.SECOND,
    Qt.Key.Key_Delete: None,
}
_STEPS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
    Qt.Key.Key_Return: (0, 1),
    Qt.Key.Key_Enter: (0, 1),
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
}


class _TileButton(PaintedButton):
    """It has a name after the dot of a side, or only a sign. The keyboard stays with its tile."""

    def __init__(self, look: Look, action: Callable[[], object], side: Colour | None) -> None:
        super().__init__()
        self._look, self._side = look, side
        self._face, self._is_lit = "", False
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: action())

    def show_face(self, face: str, text: str, *, is_lit: bool = False) -> None:
        """`text` says what it does, for a screen reader."""
        self._face, self._is_lit = face, is_lit
        self.setText(literal(text))
        self.setFixedHeight(self._look.px(40))
        if not self._side:
            self.setFixedWidth(self._look.px(34))
            self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click may have moved another game here, which the second must not decide."""

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, px, side = self._look.theme, self._look.px, self._side
        area = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with smooth_painter(self) as painter:
            if self._is_lit:
                fill = theme.tint(side) if side else theme.accent_tint
                set_colours(painter, fill, theme.strong(side) if side else theme.accent, 2)
            else:
                is_pointed_at = self.underMouse() and self.isEnabled()
                set_colours(painter, theme.window, theme.accent if is_pointed_at else None)
            painter.drawRoundedRect(area, px(10), px(10))
            if not side:
                write(painter, area, self._face, px(18), theme.ink, CENTRE)
                return
            set_colours(painter, theme.strong(side if self.isEnabled() else None))
            painter.drawEllipse(QRectF(px(9), area.center().y() - px(5), px(10), px(10)))
            area.adjust(px(24), 0, -px(8), 0)
            write(painter, area, self._face, px(17), theme.ink, bold=self._is_lit)


class GameTile(QFrame):
    """A click or a key decides this game and stays with it, so a repeat changes nothing."""

    def __init__(
        self,
        look: Look,
        put: Callable[[GameResult | None], object],
        fill_menu: Callable[[QMenu], object],
        step: Callable[["GameTile", int, int], object],
    ) -> None:
        """`step` moves the keyboard on, by so many games across and down."""
        super().__init__()
        self._look, self._put, self._fill_menu, self._step = look, put, fill_menu, step
        self._is_a_bye = False
        self._shown: object = None
        self.setObjectName("game")
        self._table, self.status = label(style="standing", wrap=False), label(style="small")
        self._first = _TileButton(look, partial(self._decide, GameResult.FIRST), Colour.ORANGE)
        self._draw = _TileButton(look, partial(self._decide, GameResult.DRAW), None)
        self._second = _TileButton(look, partial(self._decide, GameResult.SECOND), Colour.GREEN)
        self._more = _TileButton(look, self.open_menu, None)
        self._table.setAlignment(CENTRE)
        parts = (self._table, self._first, self._draw, self._second, self._more)
        buttons = row(*parts, spacing=5, stretch=[0, 1, 0, 1])
        self.setLayout(column(buttons, self.status, spacing=1, stretch=[0, 1]))

    def show_game(self, tournament: Tournament, game: Pairing, table: str, status: str) -> None:
        names = [tournament.labels[each] for each in game.entrants]
        shown = (game, names, table, status, self._look.zoom, _("More"))
        if shown == self._shown:
            return
        self._shown, self._is_a_bye = shown, game.second is None
        self._table.setText(table)
        self._table.setFixedWidth(self._look.px(30))
        self.status.setText(status or " ")
        self.status.setIndent(self._look.px(38))
        self.setAccessibleName(", ".join(filter(None, (table, *names, status))))
        self._more.show_face("…", _("More"))
        self._first.setEnabled(not self._is_a_bye)
        for part in (self._draw, self._second):
            part.setHidden(self._is_a_bye)
        if self._is_a_bye:
            self._first.show_face(names[0], names[0])
            return
        texts = tournament_words.results_of(tournament, game)
        self._draw.show_face("½", texts[GameResult.DRAW], is_lit=game.result is GameResult.DRAW)
        seats = ((self._first, GameResult.FIRST), (self._second, GameResult.SECOND))
        for side, (seat, win) in enumerate(seats):
            seat.show_face(names[side], texts[win], is_lit=game.winner == game.entrants[side])

    def open_menu(self) -> None:
        self.setFocus()
        menu = QMenu(self.window())
        menu.aboutToHide.connect(menu.deleteLater)
        self._fill_menu(menu)
        guard_menu(menu, self.window())
        menu.popup(self._more.mapToGlobal(QPoint(0, self._more.height())))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.open_menu()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _KEYS and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._decide(_KEYS[event.key()])
        elif event.key() in _STEPS:
            self._step(self, *_STEPS[event.key()])
        elif event.key() == Qt.Key.Key_Space:
            self.open_menu()
        else:
            event.ignore()

    def _decide(self, result: GameResult | None) -> None:
        self.setFocus()
        if not self._is_a_bye:
            self._put(result)
