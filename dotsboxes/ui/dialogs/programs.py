"""The one place where other people's UGI programs are added, tried and given a seat."""

from PySide6.QtWidgets import QComboBox, QListWidget, QWidget

from dotsboxes.i18n import _
from dotsboxes.model.app import AppModel
from dotsboxes.model.engines.program_thread import ProgramThread
from dotsboxes.model.play.program_games import ProgramGames, Sides
from dotsboxes.players.levels import LEVELS, Rung, level_name
from dotsboxes.records import words
from dotsboxes.records.clock import TIME_CONTROLS
from dotsboxes.records.record import Colour
from dotsboxes.rules import Game, Grid
from dotsboxes.rules.grid import SIZES
from dotsboxes.storage.programs import Program, ProgramsFile
from dotsboxes.ui.dialogs.add_program import AddProgramDialog
from dotsboxes.ui.dialogs.base import Dialog, default_button
from dotsboxes.ui.shell.file_dialogs import FileDialogs
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import (
    announce,
    button,
    chooser,
    column,
    fill,
    label,
    row,
    show_dialog,
)

_TRIAL_SECONDS = 0.5
_CLOCKS = (None, *TIME_CONTROLS)


class ProgramsDialog(Dialog):
    def __init__(self, parent: QWidget, look: Look, files: FileDialogs, model: AppModel) -> None:
        super().__init__(parent, _("Other programs"))
        self._look, self._files, self._model = look, files, model
        self._file = ProgramsFile(model.notices.disk)
        self._games = ProgramGames(model.current_game, model.engines)
        self._trial: ProgramThread | None = None
        self.finished.connect(self._end_trial)
        self.list = QListWidget()
        self.list.setObjectName("moves")
        self.list.setWordWrap(True)
        self.list.setAccessibleName(self.windowTitle())
        self._words = label(
            _("Any program that speaks UGI can play here. No game is rated."), "body"
        )
        self._uses = [
            button(_("Try it"), self._try),
            button(_("Use as analyst"), self._analyse),
            button(_("Remove"), self._remove),
        ]
        grid = model.session.board.game.grid
        self._grids = sorted({grid, *(Grid(size, size) for size in SIZES)}, key=str)
        sizes = dict(enumerate(map(words.size, self._grids)))
        self._size = chooser(sizes, self._grids.index(grid), _("Board"))
        self.clock = chooser(dict(enumerate(map(words.short_time_control, _CLOCKS))), 0, _("Clock"))
        self.seats = {colour: QComboBox() for colour in Colour}
        self._start = default_button(_("Start a game"), self._start_game)
        self._play_on = button(_("Play from here"), self._go_on)
        choices = {each.label: box for each, box in self.seats.items()}
        choices |= {_("Board"): self._size, _("Clock"): self.clock}
        self.lay_out(
            label(self.windowTitle(), "title"),
            row(self.list, column(button(_("Add…"), self._add), *self._uses, None, spacing=6)),
            self._words,
            row(*(column(label(text, "kicker"), box, spacing=2) for text, box in choices.items())),
            row(None, self._start, self._play_on, button(_("Close"), self.reject)),
            size=look.size(760, 520),
        )
        self._fill()
        for box in self.seats.values():
            box.currentIndexChanged.connect(self._enable)
        green = self.seats[Colour.GREEN]
        self.list.clicked.connect(lambda index: green.setCurrentIndex(index.row() + 1))

    @property
    def _sides(self) -> Sides:
        return {each: self._choices[box.currentIndex()] for each, box in self.seats.items()}

    def _fill(self, added: Program | None = None) -> None:
        programs = self._programs = self._file.all()
        self.list.clear()
        texts = [
            "  ·  ".join([each.name, " ".join(each.command), *map("=".join, each.options)])
            for each in programs
        ]
        self.list.addItems(texts or [_("Nothing is here.")])
        self.list.setCurrentRow(programs.index(added) if added in programs else len(texts) - 1)
        self._choices: list[Program | Rung | None] = [None, *programs, *map(Rung, LEVELS)]
        names = [_("A person"), *(each.name for each in programs), *map(level_name, LEVELS)]
        sides = self._games.suggested_sides(programs, added)
        for colour, box in self.seats.items():
            fill(box, dict(enumerate(names)), self._choices.index(sides[colour]), colour.label)
        for control in (self.list, *self._uses):
            control.setEnabled(bool(programs))
        self._enable()

    @property
    def _chosen(self) -> Program:
        return self._programs[self.list.currentRow()]

    def _enable(self) -> None:
        places = (box.currentIndex() for box in self.seats.values())
        has_program = any(0 < place <= len(self._programs) for place in places)
        self._start.setEnabled(has_program)
        self._play_on.setEnabled(has_program and not self._model.session.board.record.is_over)

    def _add(self) -> None:
        show_dialog(AddProgramDialog(self, self._look, self._files, self._file, self._fill))

    def _remove(self) -> None:
        self._end_trial()
        self._file.remove(program := self._chosen)
        if program == self._model.outside_analyst.program:
            self._model.outside_analyst.choose(None)
        self._fill()
        self._say(_("{name} is off the list. Its file is left alone.").format(name=program.name))

    def _analyse(self) -> None:
        self._end_trial()
        self._model.outside_analyst.choose(self._chosen)
        self._say(_("{name} now gives its opinion in Review.").format(name=self._chosen.name))

    def _try(self) -> None:
        self._end_trial()
        name, works = self._chosen.name, _("{name} works. It drew {line}.")
        self._say(_("Asking {name}…").format(name=name))
        self._trial = ProgramThread(self._model.engines, self._chosen)
        self._trial.ask(
            Game.new(self._grids[self._size.currentIndex()]),
            _TRIAL_SECONDS,
            lambda answer: self._say(works.format(name=name, line=answer.line)),
            lambda cause: self._say(f"{_('{name} cannot go on.').format(name=name)}\n{cause}"),
        )

    def _end_trial(self) -> None:
        if self._trial:
            self._trial.dismiss()
        self._trial = None

    def _say(self, text: str) -> None:
        self._words.setText(text)
        announce(self, text)

    def _start_game(self) -> None:
        self.accept()
        grid, control = self._grids[self._size.currentIndex()], _CLOCKS[self.clock.currentIndex()]
        self._games.start(self._sides, grid, control)

    def _go_on(self) -> None:
        self.accept()
        self._games.play_on(self._sides)
