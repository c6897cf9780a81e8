"""The Pupils tab, which shows the register."""

from dotsboxes.model.club.classes import Classes
from dotsboxes.ui.pages.base import LazyPage
from dotsboxes.ui.widgets.makers import column, label


class PupilsTab(LazyPage):
    def __init__(self, classes: Classes) -> None:
        super().__init__()
        self._classes, self._names = classes, label()
        self.setLayout(column(self._names, None))
        self.refresh_on(classes.changed)

    def refresh(self) -> None:
        self._names.setText(", ".join(each.label for each in self._classes.pupils))
