"""Decides when to ask who is playing, and when to ask a new child for a name and a picture."""

from PySide6.QtCore import QObject, QTimer, Signal

from dotsboxes.model.navigation import Navigation, Page
from dotsboxes.model.play.current_game import CurrentGame
from dotsboxes.players.occupant import Occupant

AFTER_GAME_MILLISECONDS = 4000  # for the cheering and the result to be taken in first
# These pages show one player's work, so another player is taken back to where they begin.
_WAY_BACK = {Page.LESSON: Page.PATH, Page.PUZZLE: Page.PUZZLES, Page.STORY: Page.PLAY}


class Greeting(QObject):
    who_wanted = Signal()
    name_wanted = Signal()  # of the learner. Whoever does ask calls `note_asked`.

    def __init__(self, current_game: CurrentGame, navigation: Navigation) -> None:
        super().__init__()
        self._current_game, self._navigation = current_game, navigation
        self._seating, self._session = current_game.seating, current_game.session
        self._is_starting = False  # It has asked who is playing, and nobody has said.
        self._after_game = QTimer(self, singleShot=True, interval=AFTER_GAME_MILLISECONDS)
        self._after_game.timeout.connect(self._ask_after_game)
        self._session.finished.connect(self._on_finish)
        navigation.closed.connect(self._after_game.stop)

    def greet(self) -> None:
        """Asks what a start has to ask. A first player who was never used is nobody."""
        players = self._seating.players
        real = (
            each
            for each in players.profiles
            if each.name or players.results(each.id) or any(players.ticks(each).values())
        )
        if len(players.profiles) > 1 and len(list(real)) > 1:
            self._is_starting = True
            self.who_wanted.emit()
        elif self._is_name_due:
            self.name_wanted.emit()

    def note_asked(self) -> None:
        self._seating.preferences.change(has_asked_name=True)

    def change_learner(self, occupant: Occupant) -> None:
        is_starting, self._is_starting = self._is_starting, False
        if occupant == self._seating.as_person(self._seating.preferences.settings.home_colour):
            if is_starting:
                self._current_game.resume_own()
            return
        if page := _WAY_BACK.get(self._navigation.place):
            self._navigation.go(page)
        self._current_game.change_learner(occupant)

    @property
    def _is_name_due(self) -> bool:
        seating = self._seating
        if seating.preferences.settings.has_asked_name or not (learner := seating.learner):
            return False
        return not learner.name and bool(seating.players.results(learner.id))

    def _on_finish(self) -> None:
        self._is_starting = False
        if not self._seating.preferences.settings.has_asked_name:
            self._after_game.start()

    def _ask_after_game(self) -> None:
        """A child who has gone on is left in peace until the next game's end, or the next start."""
        is_at_the_end = self._navigation.page is Page.PLAY and self._session.board.record.is_over
        if is_at_the_end and self._is_name_due:
            self.name_wanted.emit()
