"""Everything one window knows, put together. What the first screen does not need comes later."""

from __future__ import annotations

import time
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt

from dotsboxes.i18n import _
from dotsboxes.model.activities import Activities
from dotsboxes.model.data.upkeep import Upkeep
from dotsboxes.model.engines.analyst import Analyst
from dotsboxes.model.engines.pool import EnginePool
from dotsboxes.model.games.documents import Documents
from dotsboxes.model.learn.progress import Progress
from dotsboxes.model.learn.read_ahead import read_ahead
from dotsboxes.model.navigation import Navigation, Page
from dotsboxes.model.notices import Notices
from dotsboxes.model.play.computer import Computer
from dotsboxes.model.play.controller import LocalPerson
from dotsboxes.model.play.current_game import CurrentGame
from dotsboxes.model.play.game import GameActivity
from dotsboxes.model.play.greeting import Greeting
from dotsboxes.model.play.seating import Seating
from dotsboxes.model.play.session import Hold, Session
from dotsboxes.model.players import Players
from dotsboxes.model.preferences import Preferences
from dotsboxes.model.room.loader import RoomLoader
from dotsboxes.model.screens.activity import Viewer
from dotsboxes.model.speech.reader import Reader
from dotsboxes.records.credit import NO_CREDIT
from dotsboxes.records.record import Record
from dotsboxes.rules import Move
from dotsboxes.storage.saved_game import SavedGame
from dotsboxes.storage.store import Store

if TYPE_CHECKING:
    from dotsboxes.model.analysis.reviewer import Reviewer
    from dotsboxes.model.analysis.setup import SetupBoard
    from dotsboxes.model.club.classes import Classes
    from dotsboxes.model.club.plan_place import PlanPlace
    from dotsboxes.model.club.puzzle_set_list import PuzzleSetList
    from dotsboxes.model.club.slides import SlideShow
    from dotsboxes.model.club.today import Today
    from dotsboxes.model.club.tournament_list import TournamentList
    from dotsboxes.model.data.adding import FileAdder
    from dotsboxes.model.data.eraser import Eraser
    from dotsboxes.model.data.saving import FileSaver
    from dotsboxes.model.engines.outside_analyst import OutsideAnalyst
    from dotsboxes.model.games.game_list import GameList
    from dotsboxes.model.land.land import Land
    from dotsboxes.model.room.rooms import Rooms


class AppModel:
    """It makes the parts and connects them. Only the shell is handed all of it."""

    def __init__(
        self,
        notices: Notices,
        preferences: Preferences,
        store: Store,
        navigation: Navigation | None = None,
        analyst: Analyst | None = None,
    ) -> None:
        """A browser's seat has fewer pages, and shares an analyst with its engines."""
        self.notices = notices
        self.preferences = preferences
        self.store = store
        self.navigation = navigation or Navigation()
        self.players = Players(store)
        self.seating = Seating(preferences, self.players)
        self.progress = Progress(store, lambda: self.seating.learner_id)
        self.seating.changed.connect(self.progress.reload)
        self.reader = Reader(self.seating)
        self.analyst = analyst or Analyst(EnginePool(), notices.report)
        self.engines = self.analyst.engines
        self.session = Session([LocalPerson(), Computer(self.engines, preferences, notices.report)])
        self.current_game = CurrentGame(self.session, store, self.seating)
        self.greeting = Greeting(self.current_game, self.navigation)
        self.documents = Documents(self.current_game, notices)
        self.room_loader = RoomLoader(self._make_rooms, store.tickets)
        self.viewer = Viewer(
            self.progress, lambda: preferences.language, preferences, self.navigation
        )
        self.activities = Activities(
            self.viewer, self.analyst, self.current_game, self.review, notices.cheer
        )
        self.game = GameActivity(self.activities, self.room_loader)
        self._upkeep = Upkeep(store)
        self.current_game.resume_last()
        self._connect()

    @cached_property
    def reviewer(self) -> Reviewer:
        from dotsboxes.model.analysis.reviewer import Reviewer

        return Reviewer(self.analyst, self.navigation, self.store.analyses)

    @cached_property
    def outside_analyst(self) -> OutsideAnalyst:
        from dotsboxes.model.engines.outside_analyst import OutsideAnalyst

        return OutsideAnalyst(self.engines, self.reviewer, self.navigation, self.preferences)

    @cached_property
    def library(self) -> GameList:
        from dotsboxes.model.games.game_list import GameList

        return GameList(self.current_game)

    @cached_property
    def land(self) -> Land:
        from dotsboxes.model.land.land import Land

        return Land(self.viewer, self.store.land, lambda: self.activities.path.go_on())

    @cached_property
    def classes(self) -> Classes:
        from dotsboxes.model.club.classes import Classes

        classes = Classes(self.store, self.navigation)
        classes.tab_changed.connect(lambda: self.notices.answer(""))
        return classes

    @cached_property
    def tournaments(self) -> TournamentList:
        from dotsboxes.model.club.tournament_list import TournamentList

        return TournamentList(self.store, self.notices)

    @cached_property
    def today(self) -> Today:
        from dotsboxes.model.club.today import Today

        return Today(self.classes, self.room_loader, self.store, self.analyst, self.notices)

    @cached_property
    def puzzle_set_list(self) -> PuzzleSetList:
        from dotsboxes.model.club.puzzle_set_list import PuzzleSetList

        return PuzzleSetList(self.store, self.notices)

    @cached_property
    def plan_place(self) -> PlanPlace:
        from dotsboxes.model.club.plan_place import PlanPlace

        return PlanPlace(self.classes, self.store)

    @cached_property
    def slides(self) -> SlideShow:
        from dotsboxes.model.club.slides import SlideShow

        return SlideShow(self.viewer, self.analyst)

    @cached_property
    def setup(self) -> SetupBoard:
        from dotsboxes.model.analysis.setup import SetupBoard

        return SetupBoard()

    def review(self, game_id: str | None = None) -> None:
        """Reviews a stored game, or by default the one in play. Before its end, that is help."""
        saved = self.store.games.get(game_id) if game_id else None
        if game_id in (None, self.current_game.game_id):
            if not self.session.can_review:
                return
            self.session.note_help()
            self.current_game.catch_up()
            saved = self.current_game.saved
        if saved:
            self._open_review(saved)

    def analyse(self, record: Record) -> None:
        """Reviews a set-up position, which is stored as a game that counts for nobody."""
        new = SavedGame(record, 0, NO_CREDIT, updated=time.time())
        self._open_review(self.store.games.take_in(record, may_count=False) or new)

    @property
    def has_answer_to_hide(self) -> bool:
        """Says whether the board on show is one that the player has been set to solve."""
        match self.navigation.place:
            case Page.PUZZLE:
                return self.activities.puzzle.is_unanswered
            case Page.LESSON:
                return self.activities.lesson.is_unanswered
            case Page.SETS:
                return bool((chosen := self.puzzle_set_list.chosen) and chosen.is_received)
        return False

    def get_ready_ahead(self) -> None:
        """Starts, once the window is up, on what would otherwise be waited for later."""
        self.engines.compile_ahead()
        self.session.board.moved.connect(
            lambda: read_ahead(self.engines), Qt.ConnectionType.SingleShotConnection
        )

    @cached_property
    def file_saver(self) -> FileSaver:
        from dotsboxes.model.data.saving import FileSaver

        return FileSaver(self.store, self.players, self.preferences, self.notices)

    @cached_property
    def eraser(self) -> Eraser:
        from dotsboxes.model.data.eraser import Eraser

        return Eraser(self.store, self.preferences, self.notices, self.reload)

    def adder_of(self, paths: list[Path]) -> FileAdder:
        from dotsboxes.model.data.adding import FileAdder

        return FileAdder(paths, self.store, self.preferences, self.notices, self.reload)

    def reload(self) -> None:
        """Reads everything again, after the trash, a file or an erasing has changed the store."""
        self.players.reload(is_news=True)
        self.progress.reload()
        lazy_parts = {"classes", "plan_place", "tournaments", "puzzle_set_list", "land"}
        for loaded in vars(self).keys() & lazy_parts:
            getattr(self, loaded).reload()

    def close(self) -> None:
        self._upkeep.stop()
        self.reader.close()
        self.room_loader.close()
        self.navigation.close()
        self.current_game.close()
        self.engines.close()
        self.store.close()

    def _open_review(self, saved: SavedGame) -> None:
        from dotsboxes.model.games.stored_notes import StoredNotes

        self.reviewer.open(saved.whole, StoredNotes(saved, self.current_game, self.notices))

    def _make_rooms(self) -> Rooms:
        from dotsboxes.model.room.rooms import Rooms

        rooms = Rooms(self.activities, self.tournaments, self.reader, self.notices)
        self._upkeep.saved.connect(rooms.signed_in.work.send_soon)
        rooms.signed_in.work.received.connect(self.reload)
        rooms.work_arrived.connect(lambda who: self.reload() if self.players.find(who) else None)
        return rooms

    def _connect(self) -> None:
        session = self.session
        session.changed.connect(lambda: self.navigation.confine(session.is_bound))
        for signal in (self.navigation.refused, self.current_game.refused):
            signal.connect(
                lambda: self.notices.answer(_("First finish the game with your friend."))
            )
        self.current_game.game_chosen.connect(lambda: self.navigation.go(Page.PLAY))
        self.navigation.changed.connect(self._on_new_page)
        self.navigation.changed.connect(self.reader.stop)  # before the next page shows its card
        self.reader.voice_wanted.connect(lambda: self.navigation.go(Page.GROWN_UPS))
        self.players.changed.connect(self.current_game.refresh_seats)
        self.players.changed.connect(self.current_game.catch_up)
        session.board.moved.connect(self._drop_old_answer)
        for signal in (session.began, session.board.stepped_back, self.preferences.changed):
            signal.connect(lambda: self.notices.answer(""))

    def _on_new_page(self) -> None:
        self.session.hold(Hold.AWAY, self.navigation.page is not Page.PLAY)
        self.notices.answer("")
        self.players.reload()
        self.progress.reload()

    def _drop_old_answer(self, move: Move) -> None:
        """A person's move ends it. The computer's must not, or it could never be read."""
        if self.session.is_here(self.session.board.record.seats[move.player]):
            self.notices.answer("")
