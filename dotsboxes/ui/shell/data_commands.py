"""The commands on stored data as a whole: players' files, backups, the trash and erasing."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from dotsboxes.i18n import _
from dotsboxes.model.navigation import Page
from dotsboxes.players.profile import Profile
from dotsboxes.ui.dialogs.job import run_job
from dotsboxes.ui.dialogs.question import Choice, ask
from dotsboxes.ui.shell.command_group import CommandGroup
from dotsboxes.ui.widgets.makers import show_dialog

if TYPE_CHECKING:
    from dotsboxes.model.data.adding import FileAdder
    from dotsboxes.storage.erasing import NamedChild


class DataCommands(CommandGroup):
    def add_player(self) -> None:
        self.files.open_players(self.add_files)

    def export_player(self, profile: Profile) -> None:
        def write(path: Path) -> None:
            run_job(self.window, _("Saving…"), self.model.file_saver.saving_player(profile, path))

        self.files.save_player(profile, write)

    def save_everything(self, then: Callable[[], object] = lambda: None) -> None:
        self.files.save_backup(lambda path: self.model.file_saver.save_everything(path) and then())

    def restore(self) -> None:
        self.files.open_backups(self.add_files)

    def add_files(self, paths: list[Path]) -> None:
        self.model.navigation.go(Page.PLAYERS)
        self._go_on_adding(self.model.adder_of(paths))

    def show_trash(self) -> None:
        from dotsboxes.ui.dialogs.trash import TrashDialog

        model = self.model
        show_dialog(TrashDialog(self.window, self.look, model.store.trash, model.reload))

    def erase(self) -> None:
        from dotsboxes.ui.dialogs.erase import EraseDialog

        model, window = self.model, self.window
        if rooms := model.room_loader.current:
            model.notices.answer(rooms.how_to_leave)
            return

        def choose(person: NamedChild) -> None:
            self.erase_child(person, person.name, Page.PLAYERS)

        show_dialog(EraseDialog(window, self.look, model.eraser.people, choose))

    def erase_child(self, person: NamedChild, name: str, page: Page) -> None:
        """It asks first. It goes to that page, since a review would go on showing the name."""
        from dotsboxes.ui.dialogs.erase import confirm_erasing

        model, window = self.model, self.window

        def erase(keeps_texts: bool) -> None:
            model.navigation.go(page)
            steps = model.eraser.erasing(person, window.remembered, keeps_texts=keeps_texts)
            run_job(window, _("Erasing…"), steps)

        confirm_erasing(window, name, model.eraser.texts_naming(person), erase)

    def ask_before_closing(self, close: Callable[[], object]) -> bool:
        """Says whether there is a question, which then calls `close` if the window is to go."""
        disk = self.model.notices.disk
        disk.retry()
        if disk.has_unsaved:
            ask(
                self.window,
                _("Not everything is saved"),
                _(
                    "If you close now, the latest changes are lost. Make room on the disk first, or"
                    " save everything somewhere else, such as on a USB stick."
                ),
                Choice(_("Save everything…"), partial(self.save_everything, close)),
                Choice(_("Close anyway"), close),
                no=_("Stay"),
            )
        return disk.has_unsaved

    def _go_on_adding(self, adder: FileAdder) -> None:
        run_job(self.window, _("Opening…"), adder.steps(), partial(self._ask_about_conflict, adder))

    def _ask_about_conflict(self, adder: FileAdder) -> None:
        def settle(*, is_one_child: bool) -> None:
            adder.settle(is_one_child=is_one_child)
            self._go_on_adding(adder)

        if not (conflict := adder.conflict):
            self.model.reload()  # The job may have been stopped half way.
            return
        names = {"theirs": conflict.theirs.label, "ours": conflict.ours and conflict.ours.label}
        title, one, two = _("Are {theirs} and {ours} one child?"), _("One child"), _("Two children")
        body = _(
            "{theirs} is in the file, and {ours} is here. They may be one child with a new name, or"
            " two children whose computers were copied from one."
        )
        if not conflict.ours:
            title, one, two = _("Add {theirs}?"), _("Leave them out"), _("Add them")
            body = _("This seems to be a child who was erased from this computer.")
        ask(
            self.window,
            title.format(**names),
            body.format(**names),
            Choice(one, partial(settle, is_one_child=True)),
            Choice(two, partial(settle, is_one_child=False)),
            no=_("Cancel"),
        )
