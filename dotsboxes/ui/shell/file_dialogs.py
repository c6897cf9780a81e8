"""Asks which files to open, and where and in what format to save."""

import datetime
import os
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from dotsboxes.i18n import N_, _
from dotsboxes.model.games.documents import Documents
from dotsboxes.players.profile import PLAYER_SUFFIX, Profile
from dotsboxes.records.formats import ccgc, game_files
from dotsboxes.records.record import Record
from dotsboxes.storage import backups
from dotsboxes.system.files import safe_in_a_name
from dotsboxes.ui.shell.frame import Frame
from dotsboxes.ui.widgets.makers import show_dialog

_Opened = Callable[[list[Path]], object]


class _Kind(NamedTuple):
    name: str
    suffix: str


_KINDS = {
    "dab": _Kind(N_("The whole game"), "dab"),
    "line": _Kind(N_("Only the moves"), "txt"),
    "ccgc": _Kind(N_("Competition record, ccgc"), "txt"),
    "drawn": _Kind(N_("Only the board, drawn as text"), "txt"),
    "png": _Kind(N_("Picture"), "png"),
    "svg": _Kind(N_("Drawing"), "svg"),
    "pdf": _Kind(N_("Page with numbered moves"), "pdf"),
}


class FileDialogs:
    def __init__(self, window: Frame, documents: Documents) -> None:
        self._window = window
        self._documents = documents

    def open(self, then: _Opened, *, is_folder: bool = False) -> None:
        title = _("Open a folder of games") if is_folder else _("Open a game")
        kind = f"{_('Games')} (*.dab *.txt *.json *.ccgc *.dbl *.dabpuzzles)"
        self._open(title, kind, then, is_folder=is_folder)

    def save(self, record: Record, first_kind: str, then: Callable[[Path, str], object]) -> None:
        """The chosen kind decides the format, unless the name plainly asks for another."""
        filters = {f"{_(kind.name)} (*.{kind.suffix})": key for key, kind in _KINDS.items()}
        dialog = self._saving(_("Save the game"), filters)
        path, grid = self._documents.path, record.game.grid
        usual = "-".join(map(str, filter(None, ("dotsboxes", grid, record.date))))
        stem = path.stem if path else usual

        def suggest(name_filter: str) -> None:
            kind, typed = filters[name_filter], [Path(name).stem for name in dialog.selectedFiles()]
            dialog.setDefaultSuffix(_KINDS[kind].suffix)
            name = ccgc.file_name(record) if kind == "ccgc" else f"{stem}.{_KINDS[kind].suffix}"
            if not dialog.isVisible() or typed in ([], [stem], [Path(ccgc.file_name(record)).stem]):
                dialog.selectFile(name)

        def finish(name: str) -> None:
            kind, path = filters.get(dialog.selectedNameFilter(), first_kind), Path(name)
            suffix = path.suffix.lower()[1:]
            fits = suffix == _KINDS[kind].suffix or (suffix == "txt" and kind in game_files.WRITERS)
            if chosen := kind if fits else game_files.suggested_by(path):
                then(path, chosen)
            elif kind in game_files.WRITERS:
                then(path, kind)
            else:
                self._documents.refuse(path, _("A picture's name ends in .png, .svg or .pdf."))

        dialog.selectNameFilter(first := list(filters)[list(_KINDS).index(first_kind)])
        suggest(first)
        dialog.filterSelected.connect(suggest)
        dialog.fileSelected.connect(finish)
        show_dialog(dialog)

    def export(self, record: Record, first_kind: str = "dab") -> None:
        self.save(record, first_kind, partial(self.write, record))

    def write(self, record: Record, path: Path, kind: str) -> None:
        if kind in game_files.WRITERS:
            self._documents.export(path, lambda: game_files.WRITERS[kind](record).encode())
        else:
            from dotsboxes.ui.paper.pictures import draw

            self._documents.export(path, partial(draw, record, kind))

    def open_players(self, then: _Opened) -> None:
        self._open(_("Add someone"), f"{_('Players')} (*.{PLAYER_SUFFIX})", then)

    def open_puzzle_sets(self, then: _Opened) -> None:
        self._open(_("From a teacher"), f"{_('Puzzles')} (*.{game_files.PUZZLE_SET_SUFFIX})", then)

    def open_class_list(self, then: _Opened, parent: QWidget) -> None:
        kind = f"{_('Class lists')} (*.xlsx *.csv *.tsv *.txt)"
        self._open(_("Add pupils"), kind, then, parent)

    def open_backups(self, then: _Opened) -> None:
        self._open(_("Restore from a file"), f"{_('Backups')} (*.{backups.SUFFIX})", then)

    def save_player(self, profile: Profile, then: Callable[[Path], object]) -> None:
        title = _("Take {name} to another computer").format(name=profile.label)
        self._save(title, f"{safe_in_a_name(profile.label)}.{PLAYER_SUFFIX}", then, _("Players"))

    def save_backup(self, then: Callable[[Path], object]) -> None:
        name = f"dotsboxes-{datetime.date.today()}.{backups.SUFFIX}"
        self._save(_("Save everything"), name, then, _("Backups"))

    def save_made(
        self, title: str, name: str, make: Callable[[], bytes], parent: QWidget | None = None
    ) -> QFileDialog:
        """Asks where to save, suggesting `name`, and writes there what `make` returns."""
        return self._save(title, name, partial(self._documents.export, make=make), parent=parent)

    def save_table(self, title: str, make: Callable[[], bytes]) -> None:
        self.choose_table_file(title, partial(self._documents.export, make=make))

    def choose_table_file(self, title: str, then: Callable[[Path], object]) -> None:
        self._save(_("Save the table"), f"{safe_in_a_name(title)}.xlsx", then, "Excel")

    def choose_folder(self, then: Callable[[Path], object]) -> None:
        dialog = self._dialog(_("Choose a folder for the games"))
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.fileSelected.connect(lambda name: then(Path(name)))
        show_dialog(dialog)

    def choose_program(self, then: Callable[[str], object], parent: QWidget) -> None:
        dialog = self._dialog(_("Add a program"), parent)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.setOption(QFileDialog.Option.DontResolveSymlinks)  # A venv's Python is a link.
        dialog.fileSelected.connect(then)
        show_dialog(dialog)

    def _open(
        self,
        title: str,
        kind: str,
        then: _Opened,
        parent: QWidget | None = None,
        *,
        is_folder: bool = False,
    ) -> None:
        dialog, modes = self._dialog(title, parent), QFileDialog.FileMode
        dialog.setFileMode(modes.Directory if is_folder else modes.ExistingFiles)
        dialog.setNameFilters([kind, f"{_('All files')} (*)"])
        dialog.filesSelected.connect(lambda names: then([Path(name) for name in names]))
        show_dialog(dialog)

    def _save(
        self,
        title: str,
        name: str,
        then: Callable[[Path], object],
        kind: str = "",
        parent: QWidget | None = None,
    ) -> QFileDialog:
        suffix = name.rpartition(".")[2]
        dialog = self._saving(title, [f"{kind or suffix.upper()} (*.{suffix})"], parent)
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(name)
        dialog.fileSelected.connect(lambda chosen: then(Path(chosen)))
        show_dialog(dialog)
        return dialog

    def _saving(
        self, title: str, filters: Iterable[str], parent: QWidget | None = None
    ) -> QFileDialog:
        dialog = self._dialog(title, parent)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setNameFilters(list(filters))
        return dialog

    def _dialog(self, title: str, parent: QWidget | None = None) -> QFileDialog:
        dialog = QFileDialog(parent or self._window, title, str(self._first_folder()))
        dialog.setLabelText(QFileDialog.DialogLabel.LookIn, _("Folder:"))
        dialog.setLabelText(QFileDialog.DialogLabel.FileType, _("Kind:"))
        dialog.filesSelected.connect(self._remember_folder)
        return dialog

    def _first_folder(self) -> Path:
        """The game's own, or the one last used, unless it has gone as a USB stick does."""
        path = self._documents.path
        usual = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        wishes = (
            path.parent if path else None,
            self._window.remembered.folder,
            Path(usual) if usual else None,
        )
        # Path's own `is_dir` raises where it may not look.
        return next((each for each in wishes if each and os.path.isdir(each)), Path.home())  # noqa: PTH112

    def _remember_folder(self, names: list[str]) -> None:
        self._window.remembered.keep_folder(Path(names[0]).parent)
