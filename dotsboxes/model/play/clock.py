"""The running of a game's clock."""

from time import monotonic

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from dotsboxes.records.clock import Clock
from dotsboxes.rules import Player

_LONGEST_GAP = 3.0  # seconds between two ticks; more means that the computer was asleep
_LAST_MOMENT = 0.1  # seconds, where a clock that must not run out stands still


class GameClock(QObject):
    """It counts by the monotonic clock, so changing the computer's time does nothing to it."""

    ticked = Signal()  # about once a second, as the face changes
    ran_out = Signal(object)  # the Player whose time is up

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.reading: Clock | None = None  # as of the last tick, start or stop
        self.running: Player | None = None
        self._floor = self._since = 0.0
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    def set(self, clock: Clock | None) -> None:
        self.run(None)
        self.reading = clock

    def run(self, player: Player | None, *, can_run_out: bool = True) -> None:
        """This player's time goes down from now on. With None, nobody's does."""
        self._charge()
        self.running = player if self.reading else None
        self._floor = 0 if can_run_out else _LAST_MOMENT
        self._wait()

    def add_increment(self, player: Player) -> None:
        self._charge()
        if clock := self.reading:
            self.reading = clock.with_left(player, clock.left[player] + clock.control.increment)

    def _charge(self) -> None:
        spent, self._since = monotonic() - self._since, monotonic()
        if self.reading and self.running is not None:
            left = self.reading.left[self.running] - min(spent, _LONGEST_GAP)
            self.reading = self.reading.with_left(self.running, max(left, self._floor))

    def _wait(self) -> None:
        self._timer.stop()
        if self.reading and self.running is not None:
            left = self.reading.left[self.running]
            self._timer.start(round(1000 * (left % 1 or min(left, 1))) + 1)

    def _tick(self) -> None:
        self._charge()
        self._wait()
        if self.reading and self.running is not None and self.reading.left[self.running] == 0:
            self.ran_out.emit(self.running)
        self.ticked.emit()
