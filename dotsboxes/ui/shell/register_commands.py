"""The commands on classes and their registers. Only the Class page loads this."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QLineEdit

from dotsboxes.club import one_time_codes, register
from dotsboxes.club.register import Pupil
from dotsboxes.i18n import _
from dotsboxes.model.club.classes import Tab
from dotsboxes.model.navigation import Page
from dotsboxes.ui.dialogs.guide import show_guide
from dotsboxes.ui.dialogs.job import run_job
from dotsboxes.ui.dialogs.naming import NamingDialog
from dotsboxes.ui.dialogs.question import Choice, ask
from dotsboxes.ui.shell.commands import Commands
from dotsboxes.ui.widgets.makers import show_dialog


class RegisterCommands:
    def __init__(self, commands: Commands) -> None:
        self._commands, self._model, self._window = commands, commands.model, commands.window
        self._classes = commands.model.classes

    def on_classes(self) -> dict[str, Callable[[], object]]:
        return {
            _("New class…"): self._add_class,
            _("Rename this class…"): self._rename_class,
            _("Delete this class…"): self._delete_class,
            _("Teacher's guide"): lambda: show_guide(self._window, self._commands.look),
        }

    def add_pupils(self, data: QMimeData | None) -> None:
        """`data` is what was pasted or dropped."""
        from dotsboxes.model.club.enrolment import Enrolment
        from dotsboxes.ui.dialogs.enrolment import EnrolmentDialog

        look, files = self._commands.look, self._commands.files
        dialog = EnrolmentDialog(self._window, look, files, Enrolment(self._classes))
        if data:
            dialog.take(data)
        show_dialog(dialog)

    def print_cards(self, pupils: Sequence[Pupil]) -> None:
        from dotsboxes.ui.paper.sign_in_cards import SignInCards

        self._commands.club.print_sheet(SignInCards(self._title, pupils))

    def print_codes(self) -> None:
        def make() -> None:
            self._print_codes(self._classes.give_codes(self._classes.pupils))

        title = _("New codes for the whole class?")
        ask(self._window, title, one_time_codes.purpose(), Choice(_("Make the codes"), make))

    def show_code(self, pupil: Pupil) -> None:
        from dotsboxes.ui.dialogs.one_time_code import OneTimeCodeDialog

        def make() -> None:
            codes = self._classes.give_codes([pupil])
            show_dialog(OneTimeCodeDialog(self._window, codes, partial(self._print_codes, codes)))

        title = _("A new code for {name}?").format(name=pupil.label)
        ask(self._window, title, one_time_codes.purpose(), Choice(_("Make the code"), make))

    def rename(self, pupil: Pupil) -> None:
        name = QLineEdit(pupil.name, maxLength=register.LONGEST_PUPIL_NAME)
        rename = partial(self._classes.rename_pupil, pupil)

        def objection_to(typed: str) -> str:
            return register.objection_to(register.tidy_name(typed))

        show_dialog(NamingDialog(self._window, _("The pupil's name"), name, objection_to, rename))

    def reset_pictures(self, pupil: Pupil) -> None:
        ask(
            self._window,
            _("New pictures for {name}?").format(name=pupil.label),
            _("The old card and any one-time code will stop working. Their work stays as it is."),
            Choice(_("New pictures"), partial(self._classes.reset_pictures, pupil)),
        )

    def add_work(self, pupil: Pupil) -> None:
        from dotsboxes.model.club.work_adder import WorkAdder

        adder, answer = WorkAdder(self._model.store, self._classes), self._model.notices.answer

        def add() -> None:
            done = partial(answer, _("{name} is up to date.").format(name=pupil.label))
            run_job(self._window, _("Saving…"), adder.adding([pupil.id]), done)

        def confirm(paths: list[Path]) -> None:
            list(adder.reading(paths[:1]))
            if objection := adder.objection_to(pupil):
                answer(objection)
                return
            names = {"theirs": adder.children[0].profile.label, "ours": pupil.label}
            ask(
                self._window,
                _("Add this work to {ours}?").format(**names),
                _(
                    "The file is from {theirs}. Until you close the game, “Add work” on the"
                    " Progress tab can take it out again."
                ).format(**names),
                Choice(_("Add"), add),
            )

        self._commands.files.open_players(confirm)

    def bring_back(self, pupil: Pupil) -> None:
        if not self._classes.bring_back(pupil):
            self._model.notices.answer(register.no_room())

    def erase(self, pupil: Pupil) -> None:
        if self._is_out_of_rooms():
            for person in (each for each in self._model.eraser.people if each.player == pupil.id):
                self._commands.data.erase_child(person, pupil.full_label, Page.CLASS)

    @property
    def _title(self) -> str:
        return self._classes.titles.get(self._classes.chosen_id, "")

    def _print_codes(self, codes: one_time_codes.OneTimeCodes) -> None:
        from dotsboxes.ui.paper.code_cards import CodeCards

        self._commands.club.print_sheet(CodeCards(self._title, codes))

    def _add_class(self) -> None:
        def add(title: str) -> None:
            self._classes.add(title)
            self._classes.show_tab(Tab.PUPILS)

        self._ask_for_a_title("", add)

    def _rename_class(self) -> None:
        self._ask_for_a_title(self._title, self._classes.rename)

    def _ask_for_a_title(self, old: str, then: Callable[[str], object]) -> None:
        name = QLineEdit(old, maxLength=register.LONGEST_TITLE)
        objection_to = partial(self._classes.objection_to_title, is_new=not old)
        title = _("What is your class called?")
        show_dialog(NamingDialog(self._window, title, name, objection_to, then))

    def _delete_class(self) -> None:
        if self._is_out_of_rooms():
            ask(
                self._window,
                _("Delete {title}?").format(title=self._title),
                _(
                    "Its pupils and their work go with it. It stays in “Deleted things” for 30"
                    " days."
                ),
                Choice(_("Delete"), self._classes.delete),
            )

    def _is_out_of_rooms(self) -> bool:
        """An open room holds the names, and would go on writing pupils' work."""
        if rooms := self._model.room_loader.current:
            self._model.notices.answer(rooms.how_to_leave)
        return not rooms
