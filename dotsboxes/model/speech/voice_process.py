"""The window's end of `dotsboxes voice`.

An engine takes seconds to make, holds Python's lock meanwhile, and brings 20 MiB of libraries that
may be missing or crash. In a process of its own, none of that reaches the window.
"""

from PySide6.QtCore import QObject, QProcess, QTimer, Signal

from dotsboxes.system import log, programs

_START_MILLISECONDS = 40_000  # Past this, its daemon has hung.
_LEAVE_MILLISECONDS = 300


class VoiceProcess(QObject):
    """It speaks one language. What it is asked while it starts waits, and only the last is said."""

    changed = Signal()
    ended = Signal()  # by itself. If it never was ready, there is no voice.

    def __init__(self, language: str, parent: QObject) -> None:
        super().__init__(parent)
        self.language = language
        self.is_ready = False
        self.is_speaking = False  # or about to
        self._text = ""
        self._process = QProcess(self)
        self._process.readyReadStandardOutput.connect(self._read)
        self._process.finished.connect(self._end)
        self._process.errorOccurred.connect(self._fail)
        self._patience = QTimer(self, singleShot=True, interval=_START_MILLISECONDS)
        self._patience.timeout.connect(self._process.kill)

    def start(self) -> None:
        program, *arguments = programs.dotsboxes("voice", "--lang", self.language)
        self._patience.start()
        self._process.start(program, arguments)

    def say(self, text: str) -> None:
        """With no text, it only stops."""
        if text or self._text:
            self._text, self.is_speaking = text, bool(text)
            if self.is_ready:
                self._send()
            self.changed.emit()

    def close(self) -> None:
        """It is let finish by itself, because a daemon would speak on if it were killed."""
        self._process.blockSignals(True)
        self._process.closeWriteChannel()
        if not (self.is_ready and self._process.waitForFinished(_LEAVE_MILLISECONDS)):
            self._process.kill()
            self._process.waitForFinished(_LEAVE_MILLISECONDS)
        self.deleteLater()

    def _send(self) -> None:
        self._process.write(f"{self._text}\n".encode())

    def _read(self) -> None:
        while self._process.canReadLine():
            row = bytes(self._process.readLine().data()).strip()
            if row.startswith(b"ready"):
                self.is_ready = True
                self._patience.stop()
                self._send()
            elif row in (b"speaking", b"quiet"):
                self.is_speaking = row == b"speaking" and bool(self._text)
        self.changed.emit()

    def _fail(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:  # After any other, it finishes.
            self._end()

    def _end(self) -> None:
        complaint = bytes(self._process.readAllStandardError().data()).decode(errors="replace")
        log.write(f"The voice has ended. {complaint.strip()}")
        self.ended.emit()
