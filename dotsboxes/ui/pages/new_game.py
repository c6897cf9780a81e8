"""The page that starts a game: opponent, board, clock and handicap, each as a row of pictures."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QKeyEvent, QPixmap, QPixmapCache, QShowEvent
from PySide6.QtWidgets import QGridLayout

from dotsboxes.i18n import N_, _
from dotsboxes.model.play.current_game import CurrentGame
from dotsboxes.model.play.dealing import GameTerms, deal
from dotsboxes.players.levels import LEVELS, Rung, describe_level, level_name
from dotsboxes.records import words
from dotsboxes.records.clock import CHAMPIONSHIP, TIME_CONTROLS, TimeControl
from dotsboxes.records.record import Colour, Seat
from dotsboxes.rules import Grid
from dotsboxes.rules.grid import SIZES
from dotsboxes.rules.starts import handicaps
from dotsboxes.teaching.voice import boxes
from dotsboxes.ui.board.thumbnail import thumbnail
from dotsboxes.ui.pages.base import BasePage
from dotsboxes.ui.style import icons
from dotsboxes.ui.style.faces import level_icon
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import (
    column,
    label,
    row,
    scrolling,
    translated_button,
    translated_label,
)
from dotsboxes.ui.widgets.paws import PawPicker
from dotsboxes.ui.widgets.tiles import Tile, Tiles

_COLUMNS = 7


class NewGameWays(NamedTuple):
    """The ways out of the page, besides Start."""

    back: Callable[[], object]
    to_a_room: Callable[[Grid, str], object]  # with the board and the clock that are chosen


class NewGamePage(BasePage):
    """It opens on the last choices, and changes nothing until Start."""

    def __init__(self, look: Look, current_game: CurrentGame, ways: NewGameWays) -> None:
        super().__init__()
        self._look, self._current_game, self._ways = look, current_game, ways
        self._seating, self._preferences = current_game.seating, current_game.seating.preferences
        self._opponents = Tiles[int | None](_COLUMNS)
        self._paws = PawPicker(look, 38)
        self._skill = label(style="faint", wrap=False)
        self._boards = Tiles[Grid](_COLUMNS)
        self._clocks = Tiles[TimeControl | None](5)
        self._handicaps, self._takers = Tiles[int](5), Tiles[Colour](2)
        self._for = translated_label(N_("for"), "faint", wrap=False)
        rows = QGridLayout()
        rows.setColumnStretch(1, 1)
        skill = row(None, self._skill, self._paws, None)
        choices = {
            N_("Play with"): column(self._opponents, skill, spacing=2),
            N_("Board"): row(self._boards),
            N_("Clock"): row(self._clocks),
            N_("Head start"): row(
                self._handicaps, self._for, self._takers, spacing=6, stretch=[5, 0, 2]
            ),
        }
        for number, (title, tiles) in enumerate(choices.items()):
            rows.addWidget(translated_label(title, "kicker", wrap=False), number, 0)
            rows.addLayout(tiles, number, 1)
        start = translated_button(N_("Start"), self._start, "primary")
        start.setProperty("big", True)
        back = translated_button(N_("Back"), ways.back)
        far = translated_button(N_("A friend on another computer"), self._go_to_a_room, "offer")
        self.setLayout(column(scrolling(column(rows)), row(back, None, far, start)))
        self.setFocusProxy(start)
        for tiles_above in (self._opponents, self._boards, self._takers):
            tiles_above.picked.connect(
                lambda: self._fill_handicaps(self._handicaps.value, self._taker)
            )
        self._opponents.picked.connect(self._on_opponent)
        look.changed.connect(self._fill)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._fill()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._ways.back()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._start()
        else:
            event.ignore()

    @property
    def _pixels(self) -> int:
        return self._look.px(88 if self._look.zoom >= 1 else 50)

    @property
    def _rival(self) -> Colour:
        return self._preferences.settings.home_colour.other

    @property
    def _taker(self) -> Colour:
        """Against the computer, the head start is the person's."""
        return self._rival.other if self._opponents.value else self._takers.value

    @property
    def _people(self) -> tuple[Seat, Seat]:
        return self._seating.seats_for(*map(self._seating.as_person, Colour))

    def _fill(self) -> None:
        if not self.isVisible():
            return
        settings, theme = self._preferences.settings, self._look.theme
        friend = next(seat for seat in self._people if seat.colour is self._rival)
        picture = icons.of_symbol(friend.profile_id and friend.symbol, theme.strong(friend.colour))
        opponents: list[Tile[int | None]] = [
            Tile(None, friend.name or _("Friend"), picture),
            *(Tile[int | None](n, level_name(n), level_icon(n), describe_level(n)) for n in LEVELS),
        ]
        rung = settings.rung(self._rival)
        self._opponents.fill(opponents, rung.level if rung else None, self._pixels)
        self._show_rung(rung)

        last = self._current_game.session.board.game.grid
        grids = [Grid(size, size) for size in SIZES]
        if last not in grids:  # A rectangle from Settings stands in for the nearest square.
            grids[max(last.columns, last.rows) - SIZES[0]] = last
        boards = [
            Tile(
                grid,
                f"{grid.columns}×{grid.rows}",
                self._picture(GameTerms(grid)),
                words.size(grid),
            )
            for grid in grids
        ]
        self._boards.fill(boards, last, self._pixels)

        control = settings.time_control
        controls = [None, *TIME_CONTROLS] if control in (None, *TIME_CONTROLS) else [None, control]
        clocks = [
            Tile(each, words.short_time_control(each), icons.dial(each, theme), _long(each))
            for each in controls
        ]
        self._clocks.fill(clocks, control, self._pixels * 3 // 4)
        self._fill_handicaps(settings.handicap, Colour(settings.handicap_for))

    def _on_opponent(self) -> None:
        level, rung = self._opponents.value, self._paws.rung
        if not rung or rung.level != level:
            self._show_rung(Rung(level) if level else None)

    def _show_rung(self, rung: Rung | None) -> None:
        self._paws.set_rung(rung)
        self._skill.setText(" ")

    def _fill_handicaps(self, chosen: int, taker: Colour) -> None:
        grid, theme = self._boards.value, self._look.theme
        takers = [
            Tile(seat.colour, seat.label, icons.of_symbol(seat.symbol, theme.strong(seat.colour)))
            for seat in self._people
        ]
        self._takers.fill(takers, taker, self._pixels // 2)
        for part in (self._for, self._takers):
            part.setVisible(self._opponents.value is None)
        tiles = [
            Tile(
                count,
                boxes(count) if count else _("None"),
                self._picture(GameTerms(grid, handicap=count, handicap_for=self._taker)),
            )
            for count in handicaps(grid)
        ]
        self._handicaps.fill(tiles, min(chosen, handicaps(grid)[-1]), self._pixels)

    def _picture(self, terms: GameTerms) -> QIcon:
        pixels = round(self._pixels * self.devicePixelRatio())
        people, theme = self._people, self._look.theme
        key = repr((terms, people, theme, pixels))
        if not QPixmapCache.find(key, picture := QPixmap()):
            picture = thumbnail(deal(terms, people, Colour.ORANGE), theme, pixels)
            QPixmapCache.insert(key, picture)
        return QIcon(picture)

    def _go_to_a_room(self) -> None:
        self._ways.to_a_room(self._boards.value, str(self._clocks.value or ""))

    def _start(self) -> None:
        settings, grid = self._preferences.settings, self._boards.value
        rung, rival = self._paws.rung, self._rival
        self._preferences.apply(
            replace(
                settings,
                clock=str(self._clocks.value or ""),
                handicap=self._handicaps.value,
                handicap_for=str(self._taker),
            )
        )
        if rung != settings.rung(rival):  # Otherwise the computer may go on playing itself.
            self._seating.choose_opponent(rung, rival)
        self._current_game.new_game(grid)


def _long(control: TimeControl | None) -> str:
    if control == CHAMPIONSHIP:
        return _("15 minutes each, as in the championship")
    return words.time_control(control) if control else ""
