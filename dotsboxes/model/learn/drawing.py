"""An attempt in which the learner draws lines."""

from functools import partial

from dotsboxes.i18n import N_
from dotsboxes.model.engines.analyst import Analyst
from dotsboxes.model.engines.thread import Task
from dotsboxes.model.learn.attempt import Attempt, Phase
from dotsboxes.model.learn.board import ExerciseBoard
from dotsboxes.model.preferences import Preferences
from dotsboxes.records.record import Record
from dotsboxes.rules import Line
from dotsboxes.teaching.course.exercise import Right, Wrong, check, is_finished
from dotsboxes.teaching.course.steps import PlayStep, Step
from dotsboxes.teaching.judging.judge import Verdict
from dotsboxes.teaching.knowledge import Concept, Knowledge


class Drawing(Attempt):
    """Moves are drawn at once and checked behind the learner's back, so input never waits."""

    def __init__(
        self,
        step: Step,
        board: ExerciseBoard,
        preferences: Preferences,
        analyst: Analyst,
        knows: Knowledge,
    ) -> None:
        super().__init__(step, board, preferences)
        self.verdict: Verdict | None = None  # on the last line, if it was wrong
        self.right_line: Line | None = None  # the learner's last, once it is found sound
        self.is_better = False  # than the step asked for
        self.has_found_a_line = False
        self.has_slipped = False  # with the last line that was checked
        self.forgiven: Right | None = None  # the check of a line that fell short, and was let pass
        self.needs: Concept | None = None  # to follow the verdict
        self._analyst = analyst
        self._knows = knows
        self._tasks: list[Task[Right | Wrong]] = []
        self._before_mistake = step.record
        analyst.prepare_for(step.game.position)

    @property
    def is_getting_ready(self) -> bool:
        is_waiting = bool(self._tasks) and not isinstance(self.step.task, PlayStep)
        return is_waiting and self._analyst.is_getting_ready(self.step.game.position)

    @property
    def is_lost(self) -> bool:
        return self.phase is Phase.WRONG and not self.verdict

    def try_again(self) -> None:
        """Goes back to just before the wrong line."""
        self._go_back_to(self._before_mistake)
        self._board.step_back(self._board.shown)  # so that a screen reader says it was taken back

    def stop(self) -> None:
        super().stop()
        while self._tasks:
            self._tasks.pop().drop()

    def hear_move(self) -> None:
        if self._board.replay.is_playing or self.phase is not Phase.ASKING:
            return
        record, self.verdict, self.right_line = self._board.record, None, None
        work = partial(check, self.step, record.game, self._knows)
        hear = partial(self._hear, record)
        failed = partial(self._go_back_to, record.until(len(record.game.moves) - 1))
        is_game = isinstance(self.step.task, PlayStep)
        start = self._analyst.start_at_once if is_game else self._analyst.start
        self._tasks.append(start(self.step.game.position, work, hear, failed))
        if record.game.turn != self.step.learner or is_finished(self.step, record.game):
            self._board.lock(N_("Watch what happens."))
        self.changed.emit()

    def _ask(self) -> None:
        self._enter(Phase.ASKING, "")

    def _go_back_to(self, record: Record) -> None:
        self.stop()
        self.right_line = None
        self._board.lock("")
        self._board.load(record)
        self._ask()

    def _hear(self, record: Record, result: Right | Wrong) -> None:
        del self._tasks[0]
        self.has_slipped = isinstance(result, Wrong)
        if isinstance(result, Wrong):
            self.stop()
            self.verdict, self.needs = result.verdict, result.needs
            self._before_mistake = record.until(len(record.game.moves) - 1)
            self.needs_showing |= not isinstance(self.step.task, PlayStep)
            self._board.load(record)
            self._fail(result.consequence)
            return
        if result.is_forgiven:
            self.forgiven = result
        if not self._tasks:
            self.is_better, self.has_found_a_line = result.is_better, True
            self.right_line = record.game.lines[-1] if result.is_sound else None
            self._board.replay.play(result.reply, self._preferences.settings.pace, self._go_on)
            self.changed.emit()

    def _go_on(self) -> None:
        game = self._board.game
        if not is_finished(self.step, game):
            self._ask()
        elif isinstance(self.step.task, PlayStep) and game.winner != self.step.learner:
            self._before_mistake, self.needs_showing = self.step.record, True
            self._fail([])
        else:
            self._succeed()
