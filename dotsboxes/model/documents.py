"""Moves the table's game to and from files and the clipboard's text."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject

from dotsboxes.i18n import _
from dotsboxes.model.notices import Notices
from dotsboxes.model.table import Table
from dotsboxes.records import formats
from dotsboxes.records.text import RecordError
from dotsboxes.system.files import reason, write_atomically


class _File(NamedTuple):
    path: Path
    format: str
    content: bytes


class Documents(QObject):
    def __init__(self, table: Table, notices: Notices) -> None:
        super().__init__(table)
        self._table = table
        self._notices = notices
        self._file: _File | None = None
        table.game_replaced.connect(self._forget_file)

    @property
    def path(self) -> Path | None:
        """The file that the game came from or was last saved to."""
        return self._file.path if self._file else None

    def open(self, path: Path) -> None:
        try:
            content = formats.file_bytes(path)
            self._table.open(formats.read(content))
        except RecordError as error:
            message = _("Could not open {name}. {reason}")
            self._notices.answer(message.format(name=path.name, reason=error))
            return
        # Saving over any other format would drop what we do not read, such as a title.
        if formats.format_of(content) == "dab":
            self._file = _File(path, "dab", content)

    def save(self) -> bool:
        """Saves to the game's own file. False if it has none, or someone else has changed it."""
        try:
            if self._file is None or formats.file_bytes(self._file.path) != self._file.content:
                return False
        except RecordError:
            return False
        self.save_as(self._file.path, self._file.format)
        return True

    def save_as(self, path: Path, format_name: str) -> None:
        try:
            content = formats.WRITERS[format_name](self._table.board.record).encode()
            write_atomically(path, content)
        except (RecordError, OSError) as error:
            why = reason(error) if isinstance(error, OSError) else str(error)
            message = _("Could not save {name}. {reason}")
            self._notices.answer(message.format(name=path.name, reason=why))
            return
        self._file = _File(path, format_name, content)
        self._notices.answer(_("Saved as {name}.").format(name=path.name))

    def copy(self) -> str:
        """The game as one line, unless only `dab` can hold its start position."""
        record = self._table.board.record
        self._notices.answer(_("The game is copied. Paste it anywhere."))
        return formats.WRITERS["dab" if record.game.start.drawn else "line"](record).strip()

    def paste(self, text: str) -> None:
        try:
            self._table.open(formats.read(text.encode(errors="replace")))
        except RecordError as error:
            self._notices.answer(_("Could not paste a game. {reason}").format(reason=error))

    def _forget_file(self) -> None:
        self._file = None
