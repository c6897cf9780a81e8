"""Everything one window knows, put together."""

from dotsboxes.model.documents import Documents
from dotsboxes.model.notices import Notices
from dotsboxes.model.preferences import Preferences
from dotsboxes.model.table import Table
from dotsboxes.storage.games import GameStore
from dotsboxes.system import folders


class AppModel:
    def __init__(self, notices: Notices, preferences: Preferences) -> None:
        self.notices = notices
        self.preferences = preferences
        self.store = GameStore(folders.games_file(), self.notices.report)
        self.table = Table(self.store, self.preferences)
        self.documents = Documents(self.table, self.notices)
        self.table.resume_last()
        self.table.board.changed.connect(lambda: self.notices.answer(""))

    def close(self) -> None:
        self.table.close()
        self.store.close()
