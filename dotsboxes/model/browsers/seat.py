"""One child in a browser. It has a window's model, and a store in memory that the room fills."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from dotsboxes.i18n import _
from dotsboxes.model.app import AppModel
from dotsboxes.model.browsers.disposal import dispose
from dotsboxes.model.browsers.menus import SeatMenus
from dotsboxes.model.browsers.view import Content, Effects, Menu
from dotsboxes.model.engines.analyst import Analyst
from dotsboxes.model.navigation import Navigation, Page
from dotsboxes.model.notices import Notices
from dotsboxes.model.play.session import Hold
from dotsboxes.model.preferences import UnsavedPreferences
from dotsboxes.model.screens.activity import Activity
from dotsboxes.model.screens.card import CardMessage, Face, Offers
from dotsboxes.model.screens.flourish import flourish
from dotsboxes.model.screens.marks import names
from dotsboxes.model.screens.screen import Tile, by_id
from dotsboxes.network.protocol.news import News, Welcome
from dotsboxes.network.protocol.requests import Leave, Request
from dotsboxes.rules import Box, Line
from dotsboxes.storage.in_memory import StoreInMemory
from dotsboxes.storage.settings import Settings
from dotsboxes.storage.tickets import Ticket

T = TypeVar("T")

_THINKING_SECONDS = 1  # A whole class may be waiting for the Dragon.
_TABS = {  # The pages on which each is lit. It leads to the first.
    "board": (Page.PLAY, Page.NEW_GAME, Page.STORY),
    "flag": (Page.PATH, Page.LESSON),
    "question": (Page.PUZZLES, Page.PUZZLE),
    "room": (Page.ROOM,),
}
_BACK = {Page.LESSON: "tab-flag", Page.PUZZLE: "tab-question", Page.QUESTION: ""}
_PAGES = frozenset({Page.DEMO, Page.QUESTION}.union(*_TABS.values()))


class Seat(QObject):
    changed = Signal()  # `content` may have

    def __init__(
        self, ticket: Ticket, language: str, analyst: Analyst, send: Callable[[Request], object]
    ) -> None:
        super().__init__()
        notices = Notices()
        settings = Settings(
            language=language, thinking_seconds=_THINKING_SECONDS, has_asked_name=True
        )
        preferences, store = UnsavedPreferences(settings), StoreInMemory(notices.disk)
        self.model = model = AppModel(notices, preferences, store, Navigation(_PAGES), analyst)
        self.rooms = model.room_loader.rooms
        self.effects = Effects()
        self._offer = Offers()
        self._menus = SeatMenus(model, self._offer)
        self._followed: set[Activity] = set()
        self._page_to_go_back_to = ""
        self._is_in_doubt = False  # whether the child who has the browser is still its owner
        self._is_ready = False  # A pupil's seat is not, until their work has come.
        for part in (notices, model.navigation, model.progress, self.rooms, self.rooms.following):
            part.changed.connect(self.changed)
        notices.cheered.connect(self._cheer)
        model.navigation.changed.connect(self._follow_the_page)
        self.rooms.signed_in.work.caught_up.connect(self._begin)
        self.rooms.connection.take_seat(ticket, send)
        self._follow_the_page()

    @property
    def names(self) -> list[str]:
        """Lists the people whom its content may name."""
        people, seats = self.rooms.connection.people.values(), self.model.session.board.whole.seats
        return [self.rooms.lobby.round.rival, *(e.name for e in people), *(e.name for e in seats)]

    @property
    def activity(self) -> Activity | None:
        match self.model.navigation.page:
            case Page.PLAY:
                return self.model.game
            case Page.LESSON:
                return self.model.activities.lesson
            case Page.PUZZLE:
                return self.model.activities.puzzle
            case Page.STORY:
                return self.model.activities.story
            case Page.DEMO:
                return self.model.activities.demo
            case Page.QUESTION:
                return self.rooms.following.question
        return None

    @property
    def content(self) -> Content:
        page, notices = self.model.navigation.page, self.model.notices
        if not self._is_ready:
            return Content("", menu=Menu(CardMessage("", _("One moment"), face=Face.of_uncle())))
        if self._is_in_doubt:
            return Content("who", menu=self._who_is_it())
        notice = notices.last_answer or notices.trouble
        cover, back = self.rooms.following.cover, _BACK.get(page, "tab-board")
        content = Content(page.name, tabs=self.tabs, cover=cover, notice=notice, back=back)
        if not (activity := self.activity):
            return replace(content, menu=self._menus.menu(page))
        screen = activity.screen
        extras = tuple(each for each in screen.commands if each.id == "resign" and each.is_enabled)
        return replace(content, screen=screen, extras=extras)

    @property
    def tabs(self) -> tuple[Tile, ...]:
        navigation = self.model.navigation
        labels = _("Play"), _("Learn"), _("Puzzles"), _("Room")

        def tab(label: str, picture: str) -> Tile:
            page = _TABS[picture][0]
            go = partial(navigation.go, page)
            is_free = navigation.can_go(page)
            action = self._offer(f"tab-{picture}", label, go, picture=picture, is_enabled=is_free)
            note = "!" if page is Page.ROOM and self.rooms.has_a_question else ""
            return Tile(action, note, is_chosen=navigation.place in _TABS[picture])

        return tuple(map(tab, labels, _TABS))

    def take(self, action_id: str) -> None:
        """Does nothing if the content no longer offers it."""
        if self._is_in_doubt and (answer := self._who_is_it().actions.get(action_id)):
            self._offer.run(answer)
            return
        if not self._takes_taps:
            return
        offered = by_id(each.action for each in self.tabs)
        offered |= {} if self.activity else self._menus.menu(self.model.navigation.page).actions
        if (action := offered.get(action_id)) and not action.question:
            self._offer.run(action)
        elif self.activity:
            self.activity.take(action_id)

    def touch(self, place: Line | Box) -> None:
        if not (self.activity and self._takes_taps):
            return
        board = self.activity.board
        if isinstance(place, Line) and not board.wants_boxes:
            board.join(place.start, place.end)
        elif place in board.game.grid.boxes and isinstance(place, Box):
            board.touch(place)

    def hear(self, news: News) -> None:
        if isinstance(news, Welcome) and not (news.admission or self.rooms.connection.welcome):
            self._name_guest()
            self._is_ready = True
        self.rooms.connection.hear(news)

    def go_back_to(self, page: str, work_put_aside: str) -> None:
        """A seat that is made anew goes there once its pupil's work has come."""
        self._page_to_go_back_to = page
        self.rooms.following.put_aside(work_put_aside)

    def set_away(self, is_away: bool) -> None:
        """Neither a clock nor a character goes on while nobody is looking."""
        self.model.session.hold(Hold.UNWATCHED, is_away or self._is_in_doubt)

    def doubt(self, is_in_doubt: bool = True) -> None:
        """Has it ask who is there before it goes on, as a class's tablets change hands."""
        self._is_in_doubt = is_in_doubt
        self.set_away(False)

    def leave(self) -> None:
        """The seat stays whole until the room ends it, so a game that is given up is kept too."""
        self.rooms.connection.send(Leave())

    def close(self) -> None:
        self.model.navigation.close()
        self.model.current_game.close()
        self.rooms.connection.close(will_be_back=True)
        self.model.store.close()
        dispose(self, shared=self.model.engines)

    @property
    def _takes_taps(self) -> bool:
        return self._is_ready and not (self._is_in_doubt or self.rooms.following.is_paused)

    def _who_is_it(self) -> Menu:
        me, offer = self.rooms.connection.me, self._offer
        name, symbol = (me.name, me.symbol) if me else ("", "")
        yes = offer("yes", _("Yes, that is me"), partial(self.doubt, False), picture=symbol)
        no = offer("no", _("That is not me"), self.leave)
        title = _("Are you {name}?").format(name=name)
        return Menu(CardMessage("", title, "", None, yes, no, face=Face.of_uncle(), is_spoken=True))

    def _name_guest(self) -> None:
        ticket, learner = self.rooms.connection.ticket, self.model.seating.learner
        assert ticket and learner
        named = replace(learner, name=ticket.name, symbol=ticket.symbol)
        player = self.model.players.put(named, learner)
        self.rooms.connection.keep(replace(ticket, player=player.id))

    def _begin(self) -> None:
        self._is_ready = True
        self.changed.emit()
        navigation = self.model.navigation
        page = Page.__members__.get(self._page_to_go_back_to, Page.PLAY)
        if navigation.page is not Page.PLAY or self.model.session.is_bound:
            return
        if page is Page.LESSON:
            self.model.activities.path.go_on()
        else:
            navigation.go(next((e[0] for e in _TABS.values() if page in e), Page.PLAY))

    def _follow_the_page(self) -> None:
        if (activity := self.activity) and activity not in self._followed:
            self._followed.add(activity)
            activity.changed.connect(self.changed)
            activity.cheered.connect(partial(self._if_on_show, activity, self._cheer))
            activity.sounded.connect(partial(self._if_on_show, activity, self._sound))
            activity.board.refused.connect(partial(self._if_on_show, activity, self._refuse))
            activity.board.moved.connect(partial(self._if_on_show, activity, self._flourish))
        if self.model.navigation.page is Page.PATH:
            self._cheer(self.model.activities.path.take_cheer())

    def _if_on_show(self, activity: Activity, show: Callable[[T], object], what: T) -> None:
        if activity is self.activity:
            show(what)

    def _cheer(self, words: str) -> None:
        if words:
            self.effects.cheer = words
            self._sound("cheer")

    def _sound(self, name: str) -> None:
        self.effects.sounds.append(name)
        self.changed.emit()

    def _refuse(self, reason: str) -> None:
        self.effects.refusal = reason
        self._sound("refused")

    def _flourish(self, _move: object) -> None:
        assert self.activity
        found = flourish(self.activity.board.game)
        self.effects.deed, self.effects.boxes = found.deed, names(found.boxes)
        if found.sound:
            self._sound(found.sound)
