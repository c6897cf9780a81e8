"""Everything one window knows, put together."""

from dotsboxes.model.documents import Documents
from dotsboxes.model.engines import Engines
from dotsboxes.model.notices import Notices
from dotsboxes.model.preferences import Preferences
from dotsboxes.model.table import Table
from dotsboxes.rules import Move
from dotsboxes.storage.games import GameStore
from dotsboxes.system import folders


class AppModel:
    def __init__(self, notices: Notices, preferences: Preferences) -> None:
        self.notices = notices
        self.preferences = preferences
        self.store = GameStore(folders.games_file(), self.notices.report)
        self.engines = Engines()
        self.table = Table(self.store, preferences, self.engines, notices.report)
        self.documents = Documents(self.table, self.notices)
        self.table.resume_last()
        self.table.board.moved.connect(self._drop_old_answer)
        for signal in (
            self.table.game_replaced,
            self.table.board.stepped_back,
            preferences.changed,
        ):
            signal.connect(lambda: notices.answer(""))

    def _drop_old_answer(self, move: Move) -> None:
        """A person's move ends it. The computer's must not, or it could never be read."""
        if not self.table.board.record.seats[move.player].level:
            self.notices.answer("")

    def close(self) -> None:
        self.engines.close()
        self.table.close()
        self.store.close()
