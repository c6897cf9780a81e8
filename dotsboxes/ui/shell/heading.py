"""The row above every page: a child's four places, who is playing, and the grown-ups' door."""

from collections.abc import Callable
from enum import IntEnum, auto
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from dotsboxes.i18n import N_, _
from dotsboxes.model.app import AppModel
from dotsboxes.model.navigation import Page
from dotsboxes.ui.shell.pill import Pill, PlayerPill
from dotsboxes.ui.style import metrics
from dotsboxes.ui.style.look import Look


class Place(NamedTuple):
    name: str
    picture: str
    page: Page
    under: tuple[Page, ...] = ()  # the other pages on which it is lit


LAND = Place(N_("My land"), "house", Page.LAND)
TABS = (
    Place(N_("Play"), "board", Page.PLAY, (Page.NEW_GAME, Page.REVIEW, Page.STORY)),
    Place(N_("Learn"), "flag", Page.PATH, (Page.LESSON,)),
    Place(N_("Puzzles"), "question", Page.PUZZLES, (Page.PUZZLE, Page.SETS)),
    LAND,
)
ROOM = Place(N_("Room"), "room", Page.ROOM, (Page.WATCH,))
DOOR = Place(
    N_("Parents and teachers"),
    "grown-ups",
    Page.GROWN_UPS,
    (Page.GAMES, Page.PLAYERS, Page.SETUP),
)


class _Squeeze(IntEnum):
    """What a narrow window gives up, in this order."""

    NOTHING = auto()
    SPACE = auto()
    DOORS_WORDS = auto()
    LONG_NAME = auto()
    OTHER_TABS_WORDS = auto()


class Heading(QWidget):
    laid_out = Signal()

    def __init__(self, model: AppModel, look: Look, choose_player: Callable[[], object]) -> None:
        super().__init__()
        self._model, self._look = model, look
        self._shown: object = None
        self.pills = {place: Pill(self, look, place.picture) for place in (*TABS, ROOM)}
        self.player = PlayerPill(self, look, "")
        self.player.clicked.connect(lambda: choose_player())
        self.pills[DOOR] = Pill(self, look, DOOR.picture)
        self.pills[DOOR].is_quiet = True
        for place, pill in self.pills.items():
            pill.clicked.connect(partial(self._go, place))
        self.gap = range(0)  # between the tabs and the player, from left to right
        for part in (model.navigation, model.seating, model.room_loader, look):
            part.changed.connect(self._refresh)
        model.navigation.confined.connect(self._refresh)
        for source in (model.navigation, model.seating, model.progress, model.land, look):
            source.changed.connect(self._mark_land)
        self._refresh()
        self._mark_land()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def _go(self, place: Place) -> None:
        self._model.navigation.go(place.page)

    def _mark_land(self) -> None:
        pill = self.pills[LAND]
        pill.has_prize = self._model.land.has_empty_plot
        pill.setAccessibleDescription(_("An empty plot") if pill.has_prize else "")
        pill.update()

    def _refresh(self) -> None:
        model, navigation = self._model, self._model.navigation
        learner, rooms = model.seating.learner, model.room_loader.current
        news = rooms.news if rooms else ""
        is_free = navigation.can_go(Page.PATH)
        looks = self._look.zoom, self._look.theme, model.preferences.language
        shown = navigation.place, is_free, learner, rooms, news, looks
        if shown == self._shown:  # A room changes with every move.
            return
        self._shown = shown
        self.setFixedHeight(round(metrics.HEADING_HEIGHT * self._look.zoom))
        for place, pill in self.pills.items():
            pill.set_name(_(place.name))
            pill.is_current = navigation.place in (place.page, *place.under)
            pill.setEnabled(navigation.can_go(place.page))
        room = self.pills[ROOM]
        room.has_news = bool(news)
        room.setAccessibleDescription(news)
        room.setVisible(rooms is not None or room.is_current)
        self.player.symbol = learner.symbol if learner else None
        self.player.set_name(learner.label if learner else _("Guest"))
        self.player.setToolTip(_("Who is playing?"))
        self.player.setEnabled(is_free)
        self._lay_out()

    def _lay_out(self) -> None:
        left = [self.pills[place] for place in (*TABS, ROOM) if not self.pills[place].isHidden()]
        right = [self.player, self.pills[DOOR]]
        for squeeze in _Squeeze:
            is_tight = squeeze >= _Squeeze.SPACE
            space = round(self._look.zoom * (5 if is_tight else 10))
            widths = {
                pill: pill.fit(self._words(pill, squeeze), is_tight=is_tight)
                for pill in (*left, *right)
            }
            spare = self.width() - sum(widths.values()) - space * (len(widths) - 1)
            if spare >= 0:
                break
        x = 0
        for pill, width in widths.items():
            if pill is self.player:
                self.gap = range(x, x + spare - space)
                x += spare
            else:
                pill.setToolTip("" if pill.shown_name == pill.name else pill.name)
            pill.setGeometry(x, 0, width, self.height())
            x += width + space
        self.laid_out.emit()

    def _words(self, pill: Pill, squeeze: _Squeeze) -> str:
        if pill is self.player:
            most = 6 if squeeze >= _Squeeze.LONG_NAME else 12
            return pill.name if len(pill.name) <= most + 2 else f"{pill.name[:most]}…"
        if pill is self.pills[DOOR]:
            short = _("Parents") if squeeze is _Squeeze.SPACE else ""
            return pill.name if squeeze is _Squeeze.NOTHING else short
        return pill.name if pill.is_current or squeeze < _Squeeze.OTHER_TABS_WORDS else ""
