"""The settings in force, saved as they change."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from typing import Any

from PySide6.QtCore import QLocale, QObject, Signal

from dotsboxes import i18n
from dotsboxes.storage.disk import Disk
from dotsboxes.storage.settings import Settings, SettingsFile
from dotsboxes.system import package


class Preferences(QObject):
    """Only what has changed is written, so that two windows keep each other's choices."""

    changed = Signal()

    def __init__(self, disk: Disk, language: str | None = None) -> None:
        """A `language` holds for this run only, until the player chooses another."""
        super().__init__()
        self._file = SettingsFile(disk)
        _speak(language or "system")  # A damaged file is reported before its language is known.
        self.settings = self._file.load()
        if language:
            self.settings = replace(self.settings, language=language)
        self.language = _speak(self.settings.language)  # never "system"

    @property
    def stored_language(self) -> str:
        """The one that was chosen, whatever the command line says for this run."""
        return self._file.load().language

    def apply(self, settings: Settings) -> None:
        before, after = asdict(self.settings), asdict(settings)
        if changes := {key: value for key, value in after.items() if value != before[key]}:
            self.settings = settings
            self._keep(changes)
            self.changed.emit()

    def change(self, **changes: Any) -> None:
        """Changes settings that are known only by their names, as in a list of choices."""
        self.apply(replace(self.settings, **changes))

    def adopt(self, values: Mapping[str, object]) -> None:
        """Takes another computer's settings, wherever nobody has made a choice here."""
        ours, usual = asdict(self.settings), asdict(Settings())
        theirs = self._file.usable(values)
        for key in ("read_to", "printed_puzzles"):
            theirs[key] = tuple(theirs.get(key, ()))  # JSON has only lists.
        self.change(**{key: value for key, value in theirs.items() if ours[key] == usual[key]})

    def _keep(self, changes: Mapping[str, object]) -> None:
        self.language = _speak(self.settings.language)
        self._file.update(changes)


class UnsavedPreferences(Preferences):
    """They are one child's among many in a process, so its language is not theirs to set."""

    def __init__(self, settings: Settings) -> None:
        QObject.__init__(self)
        self.settings, self.language = settings, settings.language

    def _keep(self, changes: Mapping[str, object]) -> None:
        self.language = self.settings.language


def _speak(language: str) -> str:
    wishes = [language]
    if language == "system":
        wishes = [*package.chosen_languages(), *QLocale.system().uiLanguages()]
    i18n.set_language(best := i18n.best_language(wishes))
    return best
