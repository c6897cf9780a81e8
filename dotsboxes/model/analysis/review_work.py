"""The work on a game under review: what has been found, and what is being looked for."""

import time
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from dotsboxes.model.analysis.job_runner import JobRunner
from dotsboxes.model.engines.analyst import Analyst
from dotsboxes.records.record import shared_length
from dotsboxes.rules import Game
from dotsboxes.rules.grid import WARM_UP
from dotsboxes.storage.analyses import AnalysisStore
from dotsboxes.teaching.review import findings_format, review_plan
from dotsboxes.teaching.review.findings import Findings
from dotsboxes.teaching.review.review import Review
from dotsboxes.teaching.review.review_plan import Focus

_NEWS_DELAY = 60  # milliseconds; the end of a game is proven faster than it can be drawn


@dataclass(frozen=True)
class Proving:
    """A proof that the player asked for. It goes on while they look elsewhere."""

    focus: Focus
    steps: int  # that were left to prove when it began
    began: float

    @property
    def left(self) -> int:
        return len(review_plan.left_to_prove(self.focus))

    @property
    def progress(self) -> float:
        """The last part is for the lines from the position."""
        return (self.steps - self.left) / (self.steps + 1)

    @property
    def seconds(self) -> int:
        """The nearest, since a tick may come a little early, and the count would then skip."""
        return round(time.monotonic() - self.began)


class ReviewWork(QObject):
    changed = Signal()

    def __init__(self, analyst: Analyst, store: AnalysisStore, parent: QObject) -> None:
        super().__init__(parent)
        self.review = Review(Game.new(WARM_UP), Findings())
        self.proving: Proving | None = None
        self.is_stopped = False  # Only what is on show is still worked on.
        self.is_deepening = False
        self._focus = Focus(self.review, 0)
        self._analyst = analyst
        self._store = store
        self._has_news = False  # since it was kept
        self._kept_stage = 0  # 1 with the graph and the reasons, and 2 with all the work done
        self._runner = JobRunner(analyst, self)
        self._runner.found.connect(self._go_on)
        self._runner.failed.connect(self._give_up)
        self._news = QTimer(self, singleShot=True, interval=_NEWS_DELAY)
        self._news.timeout.connect(self.changed)
        self._ticks = QTimer(self, interval=1000)
        self._ticks.timeout.connect(self.changed)
        analyst.changed.connect(self.changed)

    @property
    def is_working(self) -> bool:
        return self._runner.is_working

    @property
    def is_getting_ready(self) -> bool:
        return self.is_working and self._analyst.is_getting_ready(self.review.game.start)

    @property
    def can_prove(self) -> bool:
        return not self.proving and next(review_plan.to_prove(self._focus), None) is not None

    def open(self, game: Game) -> None:
        """What is known of a game still holds when it has been played on."""
        self.close()
        old, findings = self.review.game, self.review.findings
        if old.start != game.start or shared_length(old.lines, game.lines) < max(1, len(old.moves)):
            kept = self._store.load(game)
            findings = findings_format.read(game.grid, kept) if kept else Findings()
        self._has_news = findings is self.review.findings and game != old
        self.review = Review(game, findings)
        self._focus = Focus(self.review, len(game.moves))
        self.is_stopped, self._kept_stage = False, 0

    def look_at(self, focus: Focus) -> None:
        self._focus = focus
        self._work()

    def prove(self) -> None:
        steps = len(review_plan.left_to_prove(self._focus))
        self.proving = Proving(self._focus, steps, time.monotonic())
        self._ticks.start()
        self._work()

    def switch_deepening(self) -> None:
        self.is_deepening, self.is_stopped = not self.is_deepening, False
        self._end_proving()
        self._work()

    def stop_or_go_on(self) -> None:
        self.is_stopped, self.is_deepening = bool(self.proving) or not self.is_stopped, False
        self._end_proving()
        self._work()

    def close(self) -> None:
        self.is_deepening = False
        self._runner.stop()
        self._end_proving()

    def _work(self) -> None:
        start = self.review.game.start
        if self.proving:
            self._runner.follow(partial(review_plan.to_prove, self.proving.focus), start)
        if self.proving and not self.is_working:
            self._end_proving()
        if self.is_stopped and not self.proving:
            self._runner.follow(partial(review_plan.for_focus, self._focus), start)
        elif not self.proving:
            plan = review_plan.for_expert if self.is_deepening else review_plan.for_window
            self._runner.follow(partial(plan, self.review, self._focus), start)
        stage = 2 if not self.is_working else int(review_plan.progress(self.review) == 1)
        if stage > self._kept_stage:
            self._kept_stage = stage
            self._keep()
        if not self._news.isActive():
            self._news.start()

    def _go_on(self) -> None:
        self._has_news = True
        proven = [self.proving.focus.branch] if self.proving else []
        for branch in dict.fromkeys((self._focus.branch, *proven, self.review)):
            branch.link()
        self._work()

    def _give_up(self) -> None:
        self.is_stopped, self.is_deepening = True, False
        self._end_proving()
        self.changed.emit()

    def _end_proving(self) -> None:
        self.proving = None
        self._ticks.stop()
        self._keep()

    def _keep(self) -> None:
        if self._has_news:
            self._has_news = False
            self._store.keep(self.review.game, findings_format.write(self.review.findings))
