"""What the menus can ask of whichever page is on show."""

from PySide6.QtWidgets import QWidget

from dotsboxes.records.record import Record


class BasePage(QWidget):
    """A page does nothing about what it has no use for."""

    @property
    def record(self) -> Record | None:
        """The game to save, copy or print."""
        return None

    def undo(self) -> None:
        pass

    def redo(self) -> None:
        pass

    def hint(self) -> None:
        pass
