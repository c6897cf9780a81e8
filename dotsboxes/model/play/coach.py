"""Watches a person's moves in the game, and now and then speaks up."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from dotsboxes.model.engines.analyst import Analyst
from dotsboxes.model.engines.thread import Task
from dotsboxes.model.learn.progress import Progress
from dotsboxes.model.play.session import Hold, Session
from dotsboxes.model.preferences import Preferences
from dotsboxes.players.progress import Kind
from dotsboxes.records.record import Record
from dotsboxes.rules import Dot, Line, Move, Position
from dotsboxes.teaching.judging.analysis import Analyse
from dotsboxes.teaching.judging.coaching import Praise, remark
from dotsboxes.teaching.judging.judge import Verdict

_MOST_REMARKS = 2  # against moves, in one game
_LAST_COACHED_LEVEL = 3
_PATIENCE = 1500  # milliseconds that the computer's reply waits for a judgement


class Coach(QObject):
    """Looks at each move that a person makes, and seldom speaks. The computer waits for it."""

    changed = Signal()

    def __init__(
        self, session: Session, analyst: Analyst, preferences: Preferences, progress: Progress
    ) -> None:
        super().__init__(session)
        self.verdict: Verdict | None = None
        self.praise: Praise | None = None
        self.before = session.board.record  # the game before the move that it speaks of
        self._session = session
        self._analyst = analyst
        self._preferences = preferences
        self._progress = progress
        # By the number of moves before the one being judged.
        self._tasks: dict[int, Task[Verdict | Praise | None]] = {}
        self._said: tuple[Verdict | None, Praise | None] = (None, None)
        self._remarks = 0
        self._has_praised = self._is_muted = False
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE)
        self._patience.timeout.connect(self._stop_judging)
        session.board.moved.connect(self._on_move)
        session.board.aimed.connect(self._on_aim)
        session.board.stepped_back.connect(self.dismiss)
        session.finished.connect(self._on_finish)
        session.began.connect(self._begin_game)
        preferences.changed.connect(self._obey_settings)

    @property
    def is_on(self) -> bool:
        choice, seats = self._preferences.settings.coach, self._session.board.record.seats
        is_easy = any(seat.level and seat.level <= _LAST_COACHED_LEVEL for seat in seats)
        is_wanted = choice == "on" or (choice == "auto" and is_easy)
        return is_wanted and not self._is_muted and not self._session.remote

    def mute(self, is_muted: bool) -> None:
        """A coach whose card cannot be seen must not hold the game up."""
        self._is_muted = is_muted
        self._obey_settings()

    def try_again(self) -> None:
        self._session.take_back(len(self.before.game.moves))

    def dismiss(self) -> None:
        self.verdict = self.praise = None
        self._stop_judging()

    def _obey_settings(self) -> None:
        if not self.is_on:
            self.dismiss()

    def _on_finish(self) -> None:
        """A game that was ended on purpose cannot be tried again."""
        if self._session.board.record.early_end:
            self.dismiss()

    def _begin_game(self) -> None:
        self._remarks, self._has_praised = 0, False
        self.dismiss()

    def _on_aim(self, one: Dot, other: Dot) -> None:
        """Makes way for the better line. With two people here, it may be the other's own move."""
        is_alone = len(self._session.people) == 1
        if self.verdict and is_alone and {one, other} == set(self.verdict.better):
            self.try_again()

    def _on_move(self, move: Move) -> None:
        record = self._session.board.record
        if not self._session.is_here(record.seats[move.player]):
            return
        if self.praise or (self.verdict and move.player != self.before.game.turn):
            self.dismiss()
        if self.is_on and not self.verdict and not record.is_over:
            before = record.until(len(record.game.moves) - 1)
            lessons = frozenset(self._progress.ticks_of(before.seat_to_move)[Kind.LESSON])
            work = partial(_remark, before.game.position, move.line, lessons)
            hear = partial(self._hear, before)
            task = self._analyst.start_at_once(before.game.position, work, hear)
            self._tasks[len(before.game.moves)] = task
            self._patience.start()
        self._update()

    def _hear(self, before: Record, said: Verdict | Praise | None) -> None:
        del self._tasks[len(before.game.moves)]
        if isinstance(said, Verdict) and self._remarks < _MOST_REMARKS:
            self.verdict, self.before = said, before
            self._remarks += 1
            self._stop_judging()
        elif isinstance(said, Praise) and not self._has_praised:
            self.praise, self.before, self._has_praised = said, before, True
        self._update()

    def _stop_judging(self) -> None:
        while self._tasks:
            self._tasks.popitem()[1].drop()
        self._update()

    def _update(self) -> None:
        self._session.hold(Hold.ADVICE, bool(self.verdict))
        self._session.hold(Hold.JUDGING, bool(self._tasks))
        if self._said != (self.verdict, self.praise):
            self._said = (self.verdict, self.praise)
            self.changed.emit()


def _remark(
    position: Position, line: Line, lessons: frozenset[str], analyse: Analyse
) -> Verdict | Praise | None:
    """It runs off the window's thread, so a first move does not wait for the course to be read."""
    from dotsboxes.teaching.course.lessons import taught_by

    return remark(position, line, taught_by(lessons), analyse)
