"""Takes files and text that are dragged onto a widget."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent


def welcome_drag(event: QDragEnterEvent) -> None:
    if event.mimeData().hasUrls() or event.mimeData().hasText():
        accept_as_copy(event)


def accept_as_copy(event: QDropEvent) -> None:
    event.setDropAction(Qt.DropAction.CopyAction)  # Never a move, which deletes the file.
    event.accept()
