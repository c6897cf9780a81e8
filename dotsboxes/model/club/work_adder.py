"""Adds the work of this computer's players, or of children's files, to pupils of a class."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from dotsboxes.club.register import Newcomer, Pupil
from dotsboxes.i18n import _
from dotsboxes.model.club.classes import Classes
from dotsboxes.model.games.job import Count
from dotsboxes.players.profile import is_same_name
from dotsboxes.records.formats import game_files
from dotsboxes.records.formats.text import RecordError
from dotsboxes.storage import player_file
from dotsboxes.storage.classes import places
from dotsboxes.storage.player_file import PlayerFile
from dotsboxes.storage.store import Store
from dotsboxes.storage.work_copying import CopiedWork, copy_work
from dotsboxes.system.files import cannot_open

NEW_PUPIL, NOBODY = "new", ""  # in place of a pupil's id


class WorkAdder:
    """Gather the `children`, have the teacher say which pupil each is, and then run `adding`."""

    def __init__(self, store: Store, classes: Classes) -> None:
        self._store, self._classes = store, classes
        self.children: list[PlayerFile] = []
        self.failures: list[str] = []
        self.added = 0

    def take_players(self) -> None:
        for each in self._store.players.profiles():
            read = partial(player_file.without_games, player=each.id)
            self.children.append(self._store.database.read(read))

    def reading(self, paths: Sequence[Path]) -> Iterator[Count]:
        for done, path in enumerate(paths, 1):
            try:
                data = game_files.file_bytes(path, only_regular=True, limit=player_file.MAX_BYTES)
                self.children.append(replace(player_file.read(data), games=[]))
            except RecordError as error:
                self.failures.append(cannot_open(path.name, error))
            yield Count(done, len(paths))

    def guess(self, child: PlayerFile) -> str:
        """It leaves to the teacher a nameless child, either of two, and a pupil who is not here."""
        pupils = self._classes.pupils
        called = [each.id for each in pupils if is_same_name(each.name, child.name)]
        namesakes = {each.id for each in self.children if is_same_name(each.name, child.name)}
        if any(each.id == child.id for each in pupils):
            return child.id
        if child.id in self._store.database.read(places):
            return NOBODY
        if not child.name.strip() or len(called) > 1 or len(namesakes) > 1:
            return NOBODY
        return called[0] if called else NEW_PUPIL

    def objection_to(self, pupil: Pupil) -> str:
        """Says why what was read cannot all be this pupil's, if it cannot."""
        ids = {each.id for each in self.children} - {pupil.id}
        everyone = self._classes.chosen.everyone if self._classes.chosen else ()
        for other in (each for each in everyone if each.id in ids):
            return _("That file is another pupil's: {name}.").format(name=other.label)
        return self.failures[0] if self.failures else ""

    def adding(self, choices: Sequence[str]) -> Iterator[Count]:
        """There is a choice for each child. Two files of one new child make one pupil."""
        made: dict[tuple[str, str], str] = {}
        copies: list[CopiedWork] = []
        self._classes.note_added_work(copies)
        for done, (child, pupil) in enumerate(zip(self.children, choices, strict=True), 1):
            if pupil == NEW_PUPIL:
                key = child.id, child.name
                pupil = made[key] = made.get(key) or self._enrol(child.profile.label)
            if pupil:
                copies.append(copy_work(self._store.database, child, pupil))
                self.added += 1
            yield Count(done, len(choices))

    def _enrol(self, name: str) -> str:
        classes = self._classes
        ids = self._store.classes.enrol(classes.chosen_id, [Newcomer(name, name)], are_new=True)
        classes.reload()
        if not ids:
            self.failures.append(_("The class has no room for {name}.").format(name=name))
        return ids[0] if ids else NOBODY
