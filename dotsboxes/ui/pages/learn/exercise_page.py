"""What a lesson's page and a puzzle's have in common."""

from collections.abc import Callable
from dataclasses import replace

from dotsboxes.i18n import N_, _
from dotsboxes.model.learn.exercise import Exercise, Phase
from dotsboxes.model.preferences import Preferences
from dotsboxes.records.record import Record
from dotsboxes.rules.chains import safe_lines
from dotsboxes.teaching import mistake_words
from dotsboxes.teaching.judge import Verdict
from dotsboxes.teaching.lessons import Step
from dotsboxes.teaching.voice import Voice
from dotsboxes.ui.board.overlay import Marks
from dotsboxes.ui.pages.board_page import BoardPage
from dotsboxes.ui.pages.hints import hint_message, with_hint
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.card import Card, Choice, Message, getting_ready
from dotsboxes.ui.widgets.makers import large_button, row
from dotsboxes.ui.widgets.scoreboard import NO_WORDS, Scoreboard


class ExercisePage(BoardPage):
    scoreboard: Scoreboard

    def __init__(
        self, look: Look, exercise: Exercise, preferences: Preferences, leave: Callable[[], object]
    ) -> None:
        super().__init__(exercise.board, look)
        self.preferences = preferences
        self.exercise = exercise
        self.scoreboard = Scoreboard(self.board, look)
        self.card = Card(look)
        self._hint = large_button(N_("Hint"), self.hint)
        again, back = large_button(N_("Start over"), self.undo), large_button(N_("See all"), leave)
        self.lay_out(self.card, row(again, self._hint, back, spacing=6))
        exercise.began.connect(self.view.take_focus)
        self.refresh_on(
            self.board.changed, exercise.changed, exercise.hinter.changed, preferences.changed
        )

    def task(self) -> Message:
        """What to do, or once it is done, what comes next."""
        raise NotImplementedError

    def marks(self) -> Marks:
        raise NotImplementedError

    @property
    def can_undo(self) -> bool:
        return True

    @property
    def can_hint(self) -> bool:
        return self.board.is_open and not self.exercise.step.is_shown

    def undo(self) -> None:
        self.exercise.begin(self.exercise.step)

    def hint(self) -> None:
        if self.can_hint:
            self.exercise.hinter.tell_more()

    def refresh(self) -> None:
        exercise = self.exercise
        self.scoreboard.set_doing(None if self.board.is_open else NO_WORDS)
        self._hint.setEnabled(self.can_hint)
        self.card.show_message(hint_message(exercise.hinter) or self._message())
        self.show_marks(with_hint(self.marks(), exercise.hinter))

    def _message(self) -> Message:
        exercise, task = self.exercise, self.task()
        if exercise.is_getting_ready:
            return getting_ready()
        if not exercise.verdict:
            return replace(task, is_spoken=True)
        title, cost = _why_wrong(exercise.step, exercise.verdict, self.board.record)
        if exercise.phase is Phase.SHOWING_COST:
            again = Choice(_("Try again"), exercise.try_again)
            return Message(_("Watch what happens."), title, cost, again, is_spoken=True)
        return replace(task, title=_("Try again"), body=f"{task.body}\n\n{_('Last time:')} {cost}")


def _why_wrong(step: Step, verdict: Verdict, record: Record) -> tuple[str, str]:
    """A title, and what the move cost."""
    voice, position, line = Voice.to(record, step.game.turn), verdict.position, verdict.line
    if step.counts_safe_lines and line in safe_lines(position) and safe_lines(position.play(line)):
        cause = _("That line was safe, but it left a safe line for {rival}.")
        cost = mistake_words.cost(verdict, voice, cause.format(rival=voice.rival))
        return _("Count the safe lines"), cost
    return mistake_words.title(verdict), mistake_words.cost(verdict, voice)
