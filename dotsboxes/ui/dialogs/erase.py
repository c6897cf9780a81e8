"""Asks whose name to erase for good, and asks once more before it is done."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QListWidget, QWidget

from dotsboxes.i18n import _
from dotsboxes.storage.erasing import NamedChild
from dotsboxes.ui.dialogs.base import Dialog, default_button
from dotsboxes.ui.dialogs.question import Choice, ask
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import button, label, row

_MOST_SHOWN = 5


class EraseDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        look: Look,
        people: list[NamedChild],
        erase: Callable[[NamedChild], object],
    ) -> None:
        super().__init__(parent, _("Erase a child"))
        self._people = people
        self._erase = erase
        self.list = QListWidget()
        self.list.setObjectName("moves")
        self.list.setAccessibleName(_("Players"))
        self.list.addItems([person.label for person in people] or [_("No names are kept here.")])
        self.list.setEnabled(bool(people))
        chosen, cancel = (
            button(_("Erase…"), self._confirm),
            default_button(_("Cancel"), self.reject),
        )
        chosen.setEnabled(False)
        cancel.setFocus()
        self.list.itemSelectionChanged.connect(
            lambda: chosen.setEnabled(bool(self.list.selectedItems()))
        )
        words = _(
            "This is for a parent or a teacher. The child's lessons and record go for good, and"
            " their name is taken out of every game, note, tournament and backup."
        )
        title, buttons = label(self.windowTitle(), "title"), row(None, chosen, cancel)
        self.lay_out(title, label(words, "body"), self.list, buttons, size=look.size(620, 480))

    def _confirm(self) -> None:
        person, erase = self._people[self.list.currentRow()], self._erase
        self.accept()
        erase(person)


def confirm_erasing(
    parent: QWidget, name: str, texts: list[str], erase: Callable[[bool], object]
) -> None:
    """`texts` are those that have the name. `erase` is told whether to keep them."""
    body = [_("This cannot be undone. Files that you saved somewhere else stay as they are.")]
    choices = [Choice(_("Erase"), partial(erase, False))]
    if texts:
        heading = _("The name becomes “…” in these notes, titles and questions ({count}):")
        shown = (f"• {each}" for each in texts[:_MOST_SHOWN])
        body.append("\n".join([heading.format(count=len(texts)), *shown]))
        choices.append(Choice(_("Erase, but keep these"), partial(erase, True)))
    ask(parent, _("Erase {name} for good?").format(name=name), "\n\n".join(body), *choices)
