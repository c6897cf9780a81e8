"""The Progress tab's commands: printing, saving for Excel, and adding work done elsewhere."""

import io
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from dotsboxes.club import spreadsheet
from dotsboxes.club.register import Pupil
from dotsboxes.i18n import _
from dotsboxes.model.club.class_progress import ClassProgress
from dotsboxes.model.games.job import Count
from dotsboxes.teaching.voice import sentences
from dotsboxes.ui.dialogs.job import run_job
from dotsboxes.ui.pages.classes.progress import ProgressActions, ProgressTab
from dotsboxes.ui.shell.commands import Commands
from dotsboxes.ui.widgets.makers import show_dialog

if TYPE_CHECKING:
    from dotsboxes.model.club.work_adder import WorkAdder


class ProgressCommands:
    def __init__(self, commands: Commands) -> None:
        self._commands, self._model = commands, commands.model
        self._progress = ClassProgress(self._model.store, self._model.classes)
        self._model.room_loader.work_arrived.connect(self._progress.hear_of_work)

    def make_tab(self) -> ProgressTab:
        actions = ProgressActions(
            self._print,
            self._export,
            self._add_players,
            self._add_files,
            self._take_out_work,
            lambda question: self._model.today.ask_in_turn([question]),
        )
        return ProgressTab(self._commands.look, self._progress, actions)

    @property
    def _title(self) -> str:
        chosen = self._model.classes.chosen
        return chosen.title if chosen else ""

    def _print(self, pupils: Sequence[Pupil]) -> None:
        from dotsboxes.ui.paper.parents_sheet import ParentsSheet

        pages = list(map(self._progress.page_of, pupils))
        self._commands.club.print_sheet(
            ParentsSheet(self._title, _(self._progress.period.value), pages)
        )

    def _export(self) -> None:
        def steps(path: Path) -> Iterator[Count]:
            sheets, file = self._progress.sheets(), io.BytesIO()
            for done in spreadsheet.writing(sheets, file):
                yield Count(done, len(sheets))
            self._model.documents.export(path, file.getvalue)

        self._commands.files.choose_table_file(
            self._title, lambda path: run_job(self._commands.window, _("Saving…"), steps(path))
        )

    def _add_players(self) -> None:
        (adder := self._adder()).take_players()
        self._ask_whose(adder)

    def _add_files(self) -> None:
        def read(paths: list[Path]) -> None:
            adder, window = self._adder(), self._commands.window
            run_job(window, _("Opening…"), adder.reading(paths), lambda: self._ask_whose(adder))

        self._commands.files.open_players(read)

    def _take_out_work(self) -> None:
        self._model.classes.take_out_added_work()
        self._model.notices.answer(_("That work has been taken out."))

    def _adder(self) -> "WorkAdder":
        from dotsboxes.model.club.work_adder import WorkAdder

        return WorkAdder(self._model.store, self._model.classes)

    def _ask_whose(self, adder: "WorkAdder") -> None:
        from dotsboxes.ui.dialogs.add_work import AddWorkDialog

        window, look, notices = self._commands.window, self._commands.look, self._model.notices

        def finish() -> None:
            self._progress.outdated.emit()
            told = _("Children whose work was added: {count}.").format(count=adder.added)
            notices.answer(sentences(told, *adder.failures[-1:]))

        def add(choices: list[str]) -> None:
            run_job(window, _("Saving…"), adder.adding(choices), finish)

        if adder.children:
            show_dialog(AddWorkDialog(window, look, adder, self._model.classes.pupils, add))
        else:
            notices.answer(sentences(*adder.failures[:1]))
