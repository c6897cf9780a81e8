"""Brings what happens on the network's thread over to the window's."""

from collections.abc import Callable
from functools import partial
from typing import ParamSpec

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, Signal

from dotsboxes.network.client.thread import NetworkThread, Work

P = ParamSpec("P")


class Relay(QObject):
    """It serves one piece of work. Once it is stopped, nothing more arrives from that."""

    _came = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._background: NetworkThread | None = None
        self._is_stopped = False
        self._came.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def to_window(self, action: Callable[P, object]) -> Callable[P, None]:
        """Wraps an action so that any thread can have the window's thread run it."""
        return lambda *given, **named: self._came.emit(partial(action, *given, **named))

    def to_network(self, action: Callable[[], object]) -> None:
        if self._background:
            self._background.call(action)

    def start(self, work: Work, on_bug: Callable[[], object] = lambda: None) -> None:
        def fail(error: BaseException) -> None:
            on_bug()
            raise error  # The window reports it as it does any other.

        self._background = NetworkThread(work, self.to_window(fail))

    def stop(self) -> None:
        self._is_stopped = True
        if self._background:
            self._background.stop()
        self.wait()

    def wait(self) -> None:
        """Waits until the work is over, or for a few seconds."""
        if self._background:
            self._background.wait()

    def deliver_waiting(self) -> None:
        """Runs at once whatever has come, for a window that is closing."""
        QCoreApplication.sendPostedEvents(self, QEvent.Type.MetaCall)

    def _deliver(self, action: Callable[[], object]) -> None:
        if not self._is_stopped:
            action()
