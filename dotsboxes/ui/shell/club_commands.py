"""A teacher's commands that need a dialog. Their code is loaded only when they are given."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from dotsboxes.i18n import _
from dotsboxes.model.navigation import Page
from dotsboxes.records.formats.game_files import PUZZLE_SET_SUFFIX
from dotsboxes.rules import Position
from dotsboxes.system.files import safe_in_a_name
from dotsboxes.ui.shell.command_group import CommandGroup
from dotsboxes.ui.widgets.makers import chooser, show_dialog

if TYPE_CHECKING:
    from collections.abc import Callable

    from dotsboxes.club.puzzle_sets import PuzzleSet
    from dotsboxes.teaching.puzzles.set_puzzles import SetPuzzle
    from dotsboxes.ui.dialogs.sheet_printing import SheetDialog
    from dotsboxes.ui.paper.sheet import Sheet


class ClubCommands(CommandGroup):
    def show_tournaments(self) -> None:
        from dotsboxes.model.club.classes import Tab

        self.model.classes.open(Tab.TOURNAMENTS)

    def show_tournament_in_room(self) -> None:
        self.show_tournaments()
        self.model.tournaments.choose(self.model.room_loader.rooms.rounds.tournament_id)

    def start_round(self) -> None:
        self.show_tournaments()
        self.model.tournaments.round_wanted.emit()

    def host_tournament(self) -> None:
        """A class's tournament opens the class's room. Any other needs a room with no register."""
        model = self.model
        if len(model.tournaments.missing_pupils) < len(model.tournaments.pupils):
            model.room_loader.rooms.host_class(model.classes.chosen_id)
        else:
            model.navigation.go(Page.ROOM)

    def print_sheet(self, sheet: Sheet) -> None:
        dialog = self._sheet_dialog(lambda: sheet)
        dialog.redraw()
        show_dialog(dialog)

    def make_puzzle(self, position: Position, old: SetPuzzle | None = None) -> None:
        """In the game in play, seeing the answer is help."""
        from dotsboxes.model.club.puzzle_maker import PuzzleMaker
        from dotsboxes.ui.dialogs.puzzle_maker import PuzzleMakerDialog

        model = self.model
        if position == model.session.board.game.position:
            model.session.note_help()
        maker = PuzzleMaker(position, model.analyst)
        show_dialog(PuzzleMakerDialog(self.window, self.look, maker, model.puzzle_set_list, old))

    def change_puzzle(self, puzzle: SetPuzzle) -> None:
        self.make_puzzle(puzzle.position, puzzle)

    def print_set(self, puzzles: PuzzleSet) -> None:
        from dotsboxes.ui.paper.worksheet import Worksheet

        answers = chooser({True: _("On pages of their own"), False: _("None")}, True)
        dialog = self._sheet_dialog(
            lambda: Worksheet(puzzles.puzzles, answers.currentData(), puzzles.title)
        )
        dialog.form.addRow(_("Answers"), answers)
        answers.currentIndexChanged.connect(dialog.redraw)
        dialog.redraw()
        show_dialog(dialog)

    def hand_out(self, puzzles: PuzzleSet) -> None:
        from dotsboxes.club import puzzle_sets

        name = f"{safe_in_a_name(puzzles.title)}.{PUZZLE_SET_SUFFIX}"
        title = _("Save the set for the children")
        self.files.save_made(title, name, lambda: puzzle_sets.write(puzzles))

    def open_sets(self) -> None:
        self.files.open_puzzle_sets(self.add_sets)

    def add_sets(self, paths: list[Path]) -> None:
        self.model.navigation.go(Page.SETS)
        self.model.puzzle_set_list.take_in(paths)

    def _sheet_dialog(self, sheet: Callable[[], Sheet]) -> SheetDialog:
        from dotsboxes.ui.dialogs.sheet_printing import SheetDialog

        return SheetDialog(self.window, self.look, self.files, self.model.notices, sheet)
