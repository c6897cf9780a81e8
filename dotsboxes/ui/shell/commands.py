"""The commands that need a dialog, the clipboard or the desktop. They act on the game on show."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtWidgets import QApplication

from dotsboxes.i18n import _
from dotsboxes.model.app import AppModel
from dotsboxes.model.navigation import Page
from dotsboxes.players.profile import PLAYER_SUFFIX
from dotsboxes.records.formats import game_files
from dotsboxes.records.record import Colour, Record
from dotsboxes.storage import backups
from dotsboxes.system.files import reason
from dotsboxes.teaching.voice import boxes
from dotsboxes.ui.dialogs.job import run_job
from dotsboxes.ui.dialogs.question import Choice, ask
from dotsboxes.ui.shell.club_commands import ClubCommands
from dotsboxes.ui.shell.command_group import CommandGroup
from dotsboxes.ui.shell.data_commands import DataCommands
from dotsboxes.ui.shell.file_dialogs import FileDialogs
from dotsboxes.ui.shell.frame import Frame
from dotsboxes.ui.shell.game_commands import GameCommands
from dotsboxes.ui.shell.room_commands import RoomCommands
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import show_dialog

if TYPE_CHECKING:
    from dotsboxes.ui.dialogs.printing import PrintDialog


class Commands(CommandGroup):
    def __init__(self, window: Frame, model: AppModel, look: Look) -> None:
        parts = window, model, look, FileDialogs(window, model.documents)
        super().__init__(*parts)
        self.club = ClubCommands(*parts)
        self.data = DataCommands(*parts)
        self.game = GameCommands(*parts)
        self.room = RoomCommands(*parts)
        self.on_show: Callable[[], Record] = lambda: model.session.record
        self.on_board = self.on_show  # In a review, it ends where the board does.
        self.present: Callable[[], object] = lambda: None  # The window knows how.
        model.documents.mover_wanted.connect(self._ask_who_moves)

    def open(self, *, is_folder: bool = False) -> None:
        self.files.open(self.open_paths, is_folder=is_folder)

    def open_paths(self, paths: list[Path]) -> None:
        """One game goes on the board. More go to the Games page, and players and sets to theirs."""
        if self.model.session.is_bound:
            self.model.navigation.go(Page.GAMES)  # It refuses, and says why.
            return
        people, everything, sets = (
            [path for path in paths if path.suffix.lower() == f".{suffix}"]
            for suffix in (PLAYER_SUFFIX, backups.SUFFIX, game_files.PUZZLE_SET_SUFFIX)
        )
        games = [path for path in paths if path not in (*people, *everything, *sets)]
        if sets:
            self.club.add_sets(sets)
        if people or everything:
            self.data.add_files([*everything, *people])
        if len(games) == 1 and not os.path.isdir(games[0]):  # noqa: PTH112 (Path's can raise)
            self.model.documents.open(games[0])
        elif games:
            from dotsboxes.ui.pages.games.importing import ImportDialog

            store = self.model.store.games
            show_dialog(ImportDialog(self.window, self.look, store, games, self._show_all_games))

    def quit(self) -> None:
        if not self.ask_before_closing():
            self.window.close()

    def ask_before_closing(self) -> bool:
        """Says whether there is a question, which then closes the window after a yes."""
        return self.data.ask_before_closing(self.room.quit) or self.room.ask_before_closing()

    def take(self, data: QMimeData) -> None:
        """Opens what was pasted or dropped: files, or a game as text."""
        paths = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        if paths or self.model.session.is_bound:
            self.open_paths(paths)
        else:
            self.model.documents.paste(data.text())

    def save(self) -> None:
        if not (self._is_on_game and self.model.documents.save()):
            self.save_as()

    def save_as(self) -> None:
        record = self.on_show()

        def write(path: Path, kind: str) -> None:
            if self._is_on_game and kind in game_files.WRITERS:
                self.model.documents.save_as(path, kind)
            else:
                self.files.write(record, path, kind)

        self.files.save(record, "dab", write)

    def export_picture(self) -> None:
        self.files.export(self.on_board(), "png")

    def print(self) -> None:
        record = self.on_show()
        what = "game" if record.game.moves else "question" if record.game.start.drawn else "dots"
        if self.model.navigation.page is Page.PUZZLES:
            what = "puzzles"
        self.open_print_dialog(what)

    def open_print_dialog(self, what: str) -> "PrintDialog":
        from dotsboxes.model.club.worksheets import WorksheetPicker
        from dotsboxes.ui.dialogs.printing import PrintDialog

        picker, notices = WorksheetPicker(self.model.preferences), self.model.notices
        games = self.on_show(), self.on_board()
        dialog = PrintDialog(self.window, self.look, self.files, notices, picker, *games, what)
        show_dialog(dialog)
        return dialog

    def play_with_a_clock(self, clock: str) -> None:
        self.model.preferences.change(clock=clock)
        self.model.current_game.new_game()

    def export_games(self, game_ids: list[str]) -> None:
        from dotsboxes.model.games.exporter import exporting

        def write(folder: Path) -> None:
            steps = exporting(self.model.store.games, game_ids, folder, self.model.notices)
            run_job(self.window, _("Saving…"), steps)

        self.files.choose_folder(write)

    def make_puzzle(self) -> None:
        if self.model.has_answer_to_hide:
            self.model.notices.answer(_("Solve it first. Making a puzzle would show its answer."))
        else:
            self.club.make_puzzle(self.on_board().game.position)

    def copy(self) -> None:
        QApplication.clipboard().setText(self.model.documents.copy(self.on_show()))

    def copy_drawn(self) -> None:
        QApplication.clipboard().setText(game_files.WRITERS["drawn"](self.on_board()))
        self.model.notices.answer(_("The board is copied. It looks right in a font of even width."))

    def copy_picture(self, kind: str) -> None:
        from dotsboxes.ui.paper.pictures import for_clipboard

        QApplication.clipboard().setMimeData(for_clipboard(self.on_board(), kind))
        self.model.notices.answer(_("The picture is copied. Paste it anywhere."))

    def paste(self) -> None:
        self.take(QApplication.clipboard().mimeData() or QMimeData())

    def set_up(self) -> None:
        self.model.setup.copy_from(self.on_board())
        self.model.navigation.go(Page.SETUP)

    def find_position(self) -> None:
        from dotsboxes.model.games.same_position import SamePosition
        from dotsboxes.ui.dialogs.same_position import SamePositionDialog

        search = SamePosition(self.model.store.database, self.model.reviewer, self.model.review)
        show_dialog(SamePositionDialog(self.window, self.look, search))

    def settings(self, *, for_board: bool = False, for_grown_ups: bool = False) -> None:
        from dotsboxes.ui.dialogs.settings import SettingsDialog

        dialog = SettingsDialog(self.window, self.look, self.model.current_game)
        if for_grown_ups:
            dialog.show_everything()
        if for_board:
            dialog.show_board()
        show_dialog(dialog)

    def other_programs(self) -> None:
        from dotsboxes.ui.dialogs.programs import ProgramsDialog

        show_dialog(ProgramsDialog(self.window, self.look, self.files, self.model))

    def help(self, topic: str) -> None:
        from dotsboxes.ui.dialogs.help import HelpDialog

        show_dialog(
            HelpDialog(self.window, self.look, topic, lambda: self.model.activities.path.go_on())
        )

    def about(self) -> None:
        from dotsboxes.ui.dialogs.about import AboutDialog

        show_dialog(AboutDialog(self.window, self.look))

    def toggle_full_screen(self) -> None:
        self.window.setWindowState(self.window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def add_to_desktop(self) -> None:
        from dotsboxes.ui.shell.launcher import add_launcher

        try:
            answer = add_launcher()
        except OSError as error:
            answer = _("Could not add it to the applications. {reason}").format(
                reason=reason(error)
            )
        self.model.notices.answer(answer)

    @property
    def _is_on_game(self) -> bool:
        return self.model.navigation.page is Page.PLAY

    def _ask_who_moves(self, record: Record) -> None:
        from dotsboxes.ui.board.thumbnail import thumbnail

        def answer(colour: Colour) -> Choice:
            text = _("{name}, with {boxes}").format(
                name=colour.label, boxes=boxes(record.score(colour))
            )
            return Choice(text, partial(self.model.documents.open_with_mover, record, colour))

        body = _("This position does not say whose turn it is.")
        picture = thumbnail(record, self.look.theme, self.look.px(240))
        answers = map(answer, Colour)
        ask(self.window, _("Who moves?"), body, *answers, no=_("Cancel"), picture=picture)

    def _show_all_games(self) -> None:
        self.model.navigation.go(Page.GAMES)
        self.model.library.show_all()
