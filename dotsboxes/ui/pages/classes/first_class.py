"""What the Class page shows while there is no class."""

from PySide6.QtWidgets import QLineEdit

from dotsboxes.club.register import LONGEST_TITLE
from dotsboxes.i18n import N_, _
from dotsboxes.model.club.classes import Classes, Tab
from dotsboxes.ui.dialogs.guide import show_guide
from dotsboxes.ui.pages.base import LazyPage
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import column, framed, row, translated_button, translated_label


class FirstClass(LazyPage):
    def __init__(self, look: Look, classes: Classes) -> None:
        super().__init__()
        self._look, self._classes = look, classes
        self.undoable = classes
        self.title = QLineEdit(maxLength=LONGEST_TITLE)
        self.title.setObjectName("name")
        self.title.returnPressed.connect(self._make)
        about = N_(
            "A class keeps your pupils' names and their work from week to week, on this computer"
            " only. They sign in on any computer with two pictures."
        )
        make = translated_button(N_("Make the class"), self._make, "primary")
        make.setProperty("big", True)
        guide = translated_button(N_("Teacher's guide"), lambda: show_guide(self.window(), look))
        self._card = framed(
            column(
                translated_label(N_("What is your class called?"), "title"),
                translated_label(about, "body"),
                self.title,
                row(guide, None, make),
                spacing=16,
            )
        )
        self._card.setContentsMargins(10, 12, 10, 12)
        self.setLayout(column(None, row(None, self._card, None), None, None))
        self.setFocusProxy(self.title)
        self.refresh_on(look.changed)

    def refresh(self) -> None:
        self._card.setFixedWidth(self._look.px(620))
        self.title.setPlaceholderText(_("Friday club"))
        self.title.setAccessibleName(_("What is your class called?"))

    def _make(self) -> None:
        """With nothing typed, it is called as the example is."""
        typed = self.title.text()
        self.title.clear()
        is_usable = not self._classes.objection_to_title(typed, is_new=True)
        self._classes.show_tab(Tab.PUPILS)
        self._classes.add(typed if is_usable else self.title.placeholderText())
