"""Erases a child from the store, its backups and the settings."""

import sqlite3
from collections.abc import Callable, Iterator

from dotsboxes.i18n import _
from dotsboxes.model.games.job import Count
from dotsboxes.model.notices import Notices
from dotsboxes.model.preferences import Preferences
from dotsboxes.players.profile import is_same_name
from dotsboxes.records.record import Colour
from dotsboxes.storage import backups, erasing
from dotsboxes.storage.disk import DiskError, reason
from dotsboxes.storage.erasing import NamedChild
from dotsboxes.storage.store import Store
from dotsboxes.storage.window_state import WindowStateFile


class Eraser:
    def __init__(
        self, store: Store, preferences: Preferences, notices: Notices, reload: Callable[[], object]
    ) -> None:
        self._database = store.database
        self._preferences = preferences
        self._notices = notices
        self._reload = reload

    @property
    def people(self) -> list[NamedChild]:
        return self._database.read(erasing.people)

    def texts_naming(self, person: NamedChild) -> list[str]:
        erasure = erasing.erasure_of(self._database, person)
        return self._database.read(lambda db: erasing.texts_naming(db, erasure))

    def erasing(
        self, person: NamedChild, remembered: WindowStateFile, *, keeps_texts: bool = False
    ) -> Iterator[Count]:
        """The steps of a `SlicedJob`. The notice at the end does not repeat the name."""
        failure, disk = (
            _("The erasing did not work. {reason} Please try again."),
            self._database.disk,
        )
        self._notices.answer(_("The erasing was stopped before its end."))
        erasure = erasing.erasure_of(self._database, person)._replace(keeps_texts=keeps_texts)
        total = len(backups.listed())
        old_names = {f"{each}_name": self._preferences.settings.old_name(each) for each in Colour}
        self._preferences.change(
            **{key: "" for key, name in old_names.items() if erasure.scrub(name) != name}
        )
        if erasure.scrub(folder := str(remembered.folder)) != folder:
            remembered.keep_folder(None)
        disk.retry()
        if disk.has_unsaved:  # What waits for the disk could bring the name back.
            self._notices.answer(failure.format(reason=_("The disk may be full or read-only.")))
            return
        try:
            for done in erasing.erasing(self._database, erasure):
                yield Count(done, total + 1)
            answer = _("Erased. That name is in none of this program's files now.")
            if keeps_texts:
                answer = _("Erased. The notes, titles and questions are as they were.")
            elif any(is_same_name(each.name, person.name) for each in self.people):
                answer = _("Erased. Someone else has that name too, and keeps it.")
        except (OSError, sqlite3.OperationalError) as error:
            answer = failure.format(reason=reason(error))
        except DiskError as error:
            answer = failure.format(reason=error.reason)
        self._reload()
        self._notices.answer(answer)
