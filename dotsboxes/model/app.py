"""Everything one window knows, put together. What the first screen does not need comes later."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from dotsboxes.model.analysis.hinter import Hinter
from dotsboxes.model.engines.analyst import Analyst
from dotsboxes.model.engines.pool import EnginePool
from dotsboxes.model.games.documents import Documents
from dotsboxes.model.learn.progress import Progress
from dotsboxes.model.navigation import Navigation, Page
from dotsboxes.model.notices import Notices
from dotsboxes.model.play.coach import Coach
from dotsboxes.model.play.table import Table
from dotsboxes.model.preferences import Preferences
from dotsboxes.rules import Move
from dotsboxes.storage.games import GameStore

if TYPE_CHECKING:
    from dotsboxes.model.analysis.demo import Demo
    from dotsboxes.model.analysis.reviewer import Reviewer
    from dotsboxes.model.analysis.setup import SetupBoard
    from dotsboxes.model.games.library import Library
    from dotsboxes.model.learn.course import Course, PuzzleBook


class AppModel:
    def __init__(self, notices: Notices, preferences: Preferences, store: GameStore) -> None:
        self.notices = notices
        self.preferences = preferences
        self.progress = Progress(notices.report)
        self.navigation = Navigation()
        self.store = store
        self.engines = EnginePool()
        self.analyst = Analyst(self.engines, notices.report)
        self.table = table = Table(self.store, preferences, self.engines, notices.report)
        self.coach = Coach(table, self.analyst, preferences, self.progress)
        self.hinter = Hinter(table.board, self.analyst)
        self.documents = Documents(table, notices)
        table.resume_last()

        table.game_chosen.connect(lambda: self.navigation.go(Page.PLAY))
        self.navigation.changed.connect(self._hold_game_while_away)
        self.navigation.changed.connect(lambda: notices.answer(""))
        table.board.moved.connect(self._drop_old_answer)
        for signal in (table.game_replaced, table.board.stepped_back, preferences.changed):
            signal.connect(lambda: notices.answer(""))

    @cached_property
    def demo(self) -> Demo:
        from dotsboxes.model.analysis.demo import Demo

        return Demo(self.analyst, self.navigation, self.preferences)

    @cached_property
    def reviewer(self) -> Reviewer:
        from dotsboxes.model.analysis.reviewer import Reviewer

        return Reviewer(self.table, self.analyst, self.navigation)

    @cached_property
    def course(self) -> Course:
        from dotsboxes.model.learn.course import Course

        return Course(self.analyst, self.navigation, self.preferences, self.progress)

    @cached_property
    def puzzle_book(self) -> PuzzleBook:
        from dotsboxes.model.learn.course import PuzzleBook

        return PuzzleBook(self.analyst, self.navigation, self.preferences, self.progress)

    @cached_property
    def library(self) -> Library:
        from dotsboxes.model.games.library import Library

        return Library(self.store, self.table)

    @cached_property
    def setup(self) -> SetupBoard:
        from dotsboxes.model.analysis.setup import SetupBoard

        return SetupBoard()

    def close(self) -> None:
        self.engines.close()
        self.table.close()
        self.store.close()

    def _hold_game_while_away(self) -> None:
        self.table.opponent.hold(self.navigation, self.navigation.page is not Page.PLAY)

    def _drop_old_answer(self, move: Move) -> None:
        """A person's move ends it. The computer's must not, or it could never be read."""
        if not self.table.board.record.seats[move.player].level:
            self.notices.answer("")
