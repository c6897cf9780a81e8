"""The page that starts a game: opponent, board, clock and handicap, each as a row of pictures."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QShowEvent
from PySide6.QtWidgets import QWidget

from dotsboxes.i18n import N_, _
from dotsboxes.model.play.current_game import CurrentGame
from dotsboxes.model.play.dealing import GameTerms, deal
from dotsboxes.model.screens.card import Action, Face
from dotsboxes.players.levels import LEVELS, Rung, describe_level, level_name
from dotsboxes.players.occupant import Occupant
from dotsboxes.records import words
from dotsboxes.records.clock import CHAMPIONSHIP, TIME_CONTROLS, TimeControl
from dotsboxes.records.record import Colour, Seat
from dotsboxes.rules import Grid
from dotsboxes.rules.grid import SIZES
from dotsboxes.rules.starts import handicaps
from dotsboxes.teaching.voice import boxes
from dotsboxes.ui.dialogs.who import WhoDialog
from dotsboxes.ui.pages.base import BasePage
from dotsboxes.ui.style import icons, symbols
from dotsboxes.ui.style.faces import paint_face
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import column, holding, row, scrolling, show_dialog, translated
from dotsboxes.ui.widgets.paws import PawPicker, paint_paws, paws_width
from dotsboxes.ui.widgets.picture_button import PictureButton, Role
from dotsboxes.ui.widgets.picture_tiles import Drawing, TileChoice, TileRow, board_drawing
from dotsboxes.ui.widgets.reading_label import ReadingLabel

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
        self._rungs: dict[int, Rung] = {}  # at which each character would play
        self._picked_rungs: dict[int, Rung] = {}  # These stay, whichever board is picked.
        self._friend = Occupant()
        self._opponents = TileRow[int | None](look, _COLUMNS)
        self._paws = PawPicker(look, 44)
        self._boards = TileRow[Grid](look, _COLUMNS)
        self._clocks = TileRow[TimeControl | None](look, 5, has_pinyin=False)
        self._handicaps = TileRow[int](look, 5, has_pinyin=False)
        self._takers = TileRow[Colour](look, 2, has_pinyin=False)

        def headed(title: str, tiles: QWidget) -> QWidget:
            heading = translated(ReadingLabel(look, style="heading", wrap=False), title)
            return holding(column(heading, tiles, spacing=2, stretch=[0, 1]))

        self._for = headed(N_("for"), self._takers)
        terms = headed(N_("Clock"), self._clocks), headed(N_("Head start"), self._handicaps)
        self._for_adults = holding(row(*terms, self._for, spacing=18, stretch=[5, 5, 2]))
        choices = column(
            headed(N_("Who do you want to play?"), self._opponents),
            self._paws,
            headed(N_("Board"), self._boards),
            self._for_adults,
            spacing=6,
            stretch=[6, 0, 5, 4],
        )
        self._back, self._far = PictureButton(look), PictureButton(look, Role.OFFER)
        self._begin = PictureButton(look, Role.MAIN)
        self._back.clicked.connect(lambda: ways.back())
        self._far.clicked.connect(self._go_to_a_room)
        self._begin.clicked.connect(self._start)
        self._foot = holding(row(self._back, self._far, self._begin, stretch=[2, 4, 4]))
        self.setLayout(column(scrolling(choices), self._foot, spacing=12, stretch=[1]))
        self.setFocusProxy(self._begin)
        for tiles_above in (self._opponents, self._boards, self._takers):
            tiles_above.picked.connect(
                lambda: self._fill_handicaps(self._handicaps.value, self._taker)
            )
        self._opponents.picked.connect(self._on_opponent)
        self._boards.picked.connect(self._suit_rungs)
        current_game.learner_changed.connect(self._fill)
        self._paws.picked.connect(self._on_paws)
        look.changed.connect(self._fill)
        self._preferences.changed.connect(self._follow_the_door)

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
    def _rung(self) -> Rung | None:
        level = self._opponents.value
        return self._rungs[level] if level else None

    @property
    def _rival(self) -> Colour:
        return self._preferences.settings.home_colour.other

    @property
    def _taker(self) -> Colour:
        """Against the computer, the head start is the person's."""
        return self._rival.other if self._opponents.value else self._takers.value

    @property
    def _people(self) -> tuple[Seat, Seat]:
        learner = self._seating.as_person(self._rival.other)
        return self._seating.seats_for(
            *(self._friend if each is self._rival else learner for each in Colour)
        )

    def _fill(self) -> None:
        if not self.isVisible():
            return
        settings, px = self._preferences.settings, self._look.px
        self._follow_the_door()
        self._back.show_action(Action("back", _("Back")))
        self._far.show_action(Action("room", _("A friend on another computer"), picture="door"))
        self._begin.show_action(Action("play", _("Start")))
        self._foot.setFixedHeight(px(72 if self._look.is_roomy else 54))
        for tiles in (self._opponents, self._boards, self._clocks):
            tiles.setMinimumHeight(px(76))

        last, rung = self._current_game.session.board.game.grid, settings.rung(self._rival)
        self._friend, self._picked_rungs = self._seating.as_person(self._rival), {}
        self._fill_opponents(rung.level if rung else None)

        grids = [Grid(size, size) for size in SIZES]
        if last not in grids:  # A rectangle from Settings stands in for the nearest square.
            grids[max(last.columns, last.rows) - SIZES[0]] = last
        boards = [
            TileChoice(
                grid,
                f"{grid.columns}×{grid.rows}",
                self._picture(GameTerms(grid)),
                words.size(grid),
            )
            for grid in grids
        ]
        self._boards.fill(boards, last)
        self._suit_rungs()

        control = settings.time_control
        controls = [None, *TIME_CONTROLS] if control in (None, *TIME_CONTROLS) else [None, control]
        clocks = [
            TileChoice(each, words.short_time_control(each), self._dial(each), _long(each))
            for each in controls
        ]
        self._clocks.fill(clocks, control)
        self._fill_handicaps(settings.handicap, Colour(settings.handicap_for))

    def _follow_the_door(self) -> None:
        """A clock or a head start that is in force is never hidden."""
        settings = self._preferences.settings
        self._for_adults.setVisible(bool(settings.door_open or settings.clock or settings.handicap))

    def _fill_opponents(self, level: int | None) -> None:
        friend = next(seat for seat in self._people if seat.colour is self._rival)
        player = self._seating.players.find(friend.profile_id)
        name, figure = (
            player.label if player else _("Friend"),
            self._symbol(friend, is_known=bool(player)),
        )
        opponents: list[TileChoice[int | None]] = [
            TileChoice(None, name, figure, foot=lambda *_where: None),
            *map(self._character, LEVELS),
        ]
        self._opponents.fill(opponents, level)

    def _suit_rungs(self) -> None:
        grid = self._boards.value
        suited = {level: self._current_game.suited_rung(level, grid) for level in LEVELS}
        self._rungs = suited | self._picked_rungs
        self._paws.set_rung(self._rung)
        self._opponents.update()

    def _on_opponent(self) -> None:
        """A friend is asked about only if another player could be meant."""
        self._paws.set_rung(self._rung)
        seating = self._seating
        if not self._rung and any(each != seating.learner for each in seating.players.profiles):
            show_dialog(
                WhoDialog(self.window(), self._look, seating, self._on_friend, self._friend)
            )

    def _on_friend(self, friend: Occupant) -> None:
        self._friend = friend
        self._fill_opponents(None)
        self._fill_handicaps(self._handicaps.value, self._taker)
        self._begin.setFocus()

    def _on_paws(self, rung: Rung) -> None:
        self._rungs[rung.level] = self._picked_rungs[rung.level] = rung
        self._opponents.choose(rung.level)
        self._opponents.update()

    def _character(self, level: int) -> TileChoice[int | None]:
        def face(painter: QPainter, area: QRectF) -> None:
            paint_face(painter, Face.of_level(level), area)

        paws = partial(self._paint_paws, level)
        return TileChoice(level, level_name(level), face, describe_level(level), paws)

    def _paint_paws(self, level: int, painter: QPainter, area: QRectF) -> None:
        paws, side = self._rungs[level].number, area.height() * 0.9
        left = area.center().x() - paws_width(side, paws) / 2
        paint_paws(painter, QRectF(left, area.top(), side, side), paws, self._look.theme)

    def _symbol(self, seat: Seat, *, is_known: bool = True) -> Drawing:
        shape = symbols.shape(seat.symbol) if is_known else icons.figure()
        colour = self._look.theme.strong(seat.colour)

        def draw(painter: QPainter, area: QRectF) -> None:
            inset = area.width() / 10
            symbols.paint(painter, shape, area.adjusted(inset, inset, -inset, -inset), colour)

        return draw

    def _dial(self, control: TimeControl | None) -> Drawing:
        return lambda painter, area: icons.dial(control, self._look.theme).paint(
            painter, area.toRect()
        )

    def _fill_handicaps(self, chosen: int, taker: Colour) -> None:
        grid = self._boards.value
        takers = [TileChoice(seat.colour, seat.label, self._symbol(seat)) for seat in self._people]
        self._takers.fill(takers, taker)
        self._for.setVisible(self._opponents.value is None)
        tiles = [
            TileChoice(
                count,
                boxes(count) if count else _("None"),
                self._picture(GameTerms(grid, handicap=count, handicap_for=self._taker)),
            )
            for count in handicaps(grid)
        ]
        self._handicaps.fill(tiles, min(chosen, handicaps(grid)[-1]))

    def _picture(self, terms: GameTerms) -> Drawing:
        return board_drawing(self._look, deal(terms, self._people, Colour.ORANGE))

    def _go_to_a_room(self) -> None:
        self._ways.to_a_room(self._boards.value, str(self._clocks.value or ""))

    def _start(self) -> None:
        settings, grid = self._preferences.settings, self._boards.value
        rung, rival = self._rung, self._rival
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
        if not rung:
            self._seating.choose(rival, self._friend)
        self._current_game.new_game(grid)


def _long(control: TimeControl | None) -> str:
    if control == CHAMPIONSHIP:
        return _("15 minutes each, as in the championship")
    return words.time_control(control) if control else ""
