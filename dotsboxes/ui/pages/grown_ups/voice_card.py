"""Tells an adult whether Uncle has a voice on this computer, and how to get him one."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from dotsboxes.i18n import N_
from dotsboxes.model.speech.voice_status import voice_status
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import (
    column,
    framed,
    holding,
    label,
    row,
    translated_button,
    translated_label,
)


class VoiceCard(QWidget):
    """It looks for a voice only when asked to, since that starts the system's speech."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._reader = reader = look.reader
        self._state, self._advice, self._command = label(), label(), label()
        self._command.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._try = translated_button(N_("Try the voice"), reader.try_voice)
        copy = translated_button(
            N_("Copy"), lambda: QApplication.clipboard().setText(self._command.text()), "slim"
        )
        self._typing = holding(row(self._command, copy, stretch=[1]))
        heading = row(translated_label(N_("Reading aloud"), "title"), self._try, stretch=[1])
        parts = heading, self._state, self._advice, self._typing
        self.setLayout(column(framed(column(*parts, spacing=4))))
        reader.changed.connect(self._refresh)
        look.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        state, advice, command = voice_status(self._reader)
        self._state.setText(state)
        self._advice.setText(advice)
        self._advice.setVisible(bool(advice))
        self._command.setText(command)
        self._typing.setVisible(bool(command))
