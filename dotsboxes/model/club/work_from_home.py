"""Adds what a child did at home, from their player's file, to their pupil."""

from collections.abc import Callable, Iterator
from pathlib import Path

from dotsboxes.club.register import Pupil
from dotsboxes.i18n import _
from dotsboxes.model.games.job import Count
from dotsboxes.model.notices import Notices
from dotsboxes.records.formats import game_files
from dotsboxes.records.formats.text import RecordError
from dotsboxes.storage import identity, player_file, players, rows, upgrade
from dotsboxes.storage.merging import Merge
from dotsboxes.storage.player_file import PlayerFile
from dotsboxes.storage.store import Store
from dotsboxes.system.files import cannot_open


class WorkFromHome:
    def __init__(self, store: Store, notices: Notices, reload: Callable[[], object]) -> None:
        self._database, self._notices, self._reload = store.database, notices, reload

    def read(self, path: Path, pupil: Pupil) -> PlayerFile | None:
        """If the file is no use, a notice says why."""
        try:
            data = game_files.file_bytes(path, only_regular=True, limit=player_file.MAX_BYTES)
            file = player_file.read(data)
        except RecordError as error:
            self._notices.answer(cannot_open(path.name, error))
            return None
        sql = "SELECT name FROM pupils JOIN players USING (player) WHERE player = ? AND player != ?"
        for (name,) in self._database.query(sql, file.id, pupil.id):
            self._notices.answer(_("That file is another pupil's: {name}.").format(name=name))
            return None
        return file

    def adding(self, path: Path, file: PlayerFile, pupil: Pupil) -> Iterator[Count]:
        """The steps of a `SlicedJob`. The register's name and symbol stay."""
        try:
            for done in player_file.filling(source := upgrade.empty(), file):
                yield Count(done, len(file.games))
        except RecordError as error:
            self._notices.answer(cannot_open(path.name, error))
            return
        ours = self._database.read(lambda db: players.row_of(db, pupil.id))
        if not ours or ours["is_erased"] or ours["deletion"]:  # in another window
            self._notices.answer(_("Nobody was added."))
            return
        identity.change_id(source, file.id, pupil.id)
        identity.change_name(source, pupil.id, ours["name"])
        rows.update(source, "players", {"player": pupil.id}, changed=0)
        yield from map(Count._make, Merge(self._database, source).steps())
        self._reload()
        self._notices.answer(_("{name} is up to date.").format(name=pupil.label))
