"""The list of every stored game. Only the rows on show are ever read in full."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
    QTimer,
    Signal,
)

from dotsboxes.i18n import _
from dotsboxes.model.play.table import Table
from dotsboxes.rules.notation import plain
from dotsboxes.storage.games import GameStore, SavedGame, Tally
from dotsboxes.storage.summary import Summary

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class Library(QAbstractListModel):
    changed = Signal()
    added_to = Signal()

    def __init__(self, store: GameStore, table: Table) -> None:
        super().__init__()
        self.games: list[Summary] = []  # those that the search finds
        self.deleted: list[list[SavedGame]] = []  # each batch, for undo
        self._store = store
        self._table = table
        self._all: list[Summary] = []
        self._words: list[str] = []
        self._terms: list[str] = []

    @property
    def total(self) -> int:
        return len(self._all)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.games)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return ". ".join(describe(self.games[index.row()]))
        return None

    def reload(self) -> None:
        self._all, self._words = self._store.summaries(), []
        self._filter()

    def search(self, text: str) -> None:
        """Every word must be in the names, the size, the date or the event."""
        self._terms = [word for word in plain(text).replace("×", "x").split() if word != "vs"]
        self._filter()

    def get(self, summary: Summary) -> SavedGame | None:
        """None if it is damaged, which the store then reports, or if another window deleted it."""
        saved = self._store.get(summary.id)
        if not saved and all(each.id != summary.id for each in self._store.summaries()):
            QTimer.singleShot(0, self, self.reload)
        return saved

    def against_levels(self) -> dict[int, Tally]:
        return self._store.against_levels()

    def delete(self, summaries: Iterable[Summary]) -> None:
        games = list(filter(None, map(self.get, summaries)))
        for saved in games:
            self._table.let_go_of(saved.id)
            self._store.delete(saved.id)
        self.deleted += [games] if games else []
        self.reload()

    def undo_delete(self) -> None:
        for saved in self.deleted.pop() if self.deleted else ():
            self._store.put(saved, keeps_place=True)
        self.reload()

    def _filter(self) -> None:
        self.beginResetModel()
        self.games = self._all
        if self._terms:
            self._words = self._words or [game.words() for game in self._all]
            pairs = zip(self._all, self._words, strict=True)
            self.games = [game for game, words in pairs if all(t in words for t in self._terms)]
        self.endResetModel()
        self.changed.emit()


def describe(game: Summary) -> tuple[str, str, str]:
    """The players with the score, the result, and where and when."""
    (orange, green), score = game.seats, game.score
    players = f"{orange.label[:30]}  {score[0]}–{score[1]}  {green.label[:30]}"
    if not game.is_finished:
        result = _("Not finished")
    elif score[0] == score[1]:
        result = _("A draw")
    else:
        result = _("{name} won").format(name=(orange if score[0] > score[1] else green).label[:30])
    size = _("{size} dots").format(size=game.size)
    return (
        players,
        result,
        "  ·  ".join(filter(None, (size, game.date, " ".join(game.event.split())))),
    )
