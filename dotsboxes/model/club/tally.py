"""The teacher's board, on which the answers to her question gather."""

from collections import Counter

from PySide6.QtCore import Signal

from dotsboxes.club.tasks import Problem
from dotsboxes.i18n import N_, _
from dotsboxes.model.board import BoardModel
from dotsboxes.model.club.today import Today
from dotsboxes.model.club.why import Why
from dotsboxes.model.engines.analyst import Analyst
from dotsboxes.model.navigation import Page
from dotsboxes.model.screens.activity import Activity, Viewer
from dotsboxes.model.screens.card import CardMessage, Face
from dotsboxes.model.screens.marks import LineCount, Marks, Sign
from dotsboxes.model.screens.scores import scores
from dotsboxes.model.screens.screen import Screen
from dotsboxes.records.record import Record
from dotsboxes.rules import Game, Line
from dotsboxes.teaching.course.steps import seated
from dotsboxes.teaching.knowledge import EVERYTHING
from dotsboxes.teaching.puzzles.class_question import usual_words


class TallyActivity(Activity):
    """Its screen has no name on it. While `is_public`, it hides the answer until “Show why”."""

    question_wanted = Signal()  # There is no next one, so the teacher is to choose it.

    def __init__(self, viewer: Viewer, today: Today, analyst: Analyst) -> None:
        super().__init__(viewer, BoardModel(Record(Game.new("3x3"))))
        self.is_public = False
        self._today = today
        self._why = Why(self.board, analyst, viewer.preferences)
        self._shown: tuple[str, bool] = ("", False)  # which question, and whether it is explained
        self._explained: dict[str, str] | None = None  # the answers that it was begun with
        self.board.lock(N_("The children answer on their own computers."))
        for signal in (self._why.changed, self.board.changed, today.worked):
            signal.connect(self.changed)
        today.changed.connect(self._follow)
        today.worked.connect(self._explain)
        viewer.navigation.on_leaving(Page.CLASS, self._why.player.stop)
        self._follow()

    @property
    def is_asking(self) -> bool:
        return bool(self._problem) or self._today.is_proving

    def set_public(self, is_public: bool) -> None:
        self.is_public = is_public
        self.changed.emit()

    @property
    def _problem(self) -> Problem | None:
        asked = self._today.lead.question
        return asked.problems[0] if asked else None

    def _follow(self) -> None:
        lead = self._today.lead
        if (
            wanted := (lead.question.id if lead.question else "", lead.is_explained)
        ) != self._shown:
            self._shown, self._explained = wanted, None
            self._why.stop()
            self.began.emit()
            if self._problem:
                self.board.load(seated(self._problem.game()))
            self._explain()
        self.changed.emit()

    def _explain(self) -> None:
        """After a restart the answers come after the question, so it may begin again."""
        if not (self._today.lead.is_explained and self._problem):
            return
        if (replies := dict(self._today.replies)) != self._explained:
            self._explained = replies
            chosen = [Line.parse(line) for line, _n in Counter(replies.values()).most_common()]
            self._why.begin(self.board.record, self._problem.puzzle(), chosen, EVERYTHING)
            self.changed.emit()

    def _describe(self) -> Screen:
        today, problem, why = self._today, self._problem, self._why
        is_explained, standing = today.lead.is_explained, scores(self.board.record)
        end = self.offer("stop", _("End the question"), today.end_question)
        if today.is_proving or not problem:
            card = CardMessage("", _("The computer is checking every line…"))
            return self._compose(Marks(), standing, card, (), commands=(end,))
        count = _("{count} of {all} have answered").format(
            count=len(today.replies), all=len(today.present | today.replies.keys())
        )
        title = problem.question or usual_words(problem.aim)
        card, buttons = CardMessage(count, title), why.actions(self.offer)
        if is_explained:
            card = CardMessage(count, title, why.reason(), face=Face.of_uncle(), is_spoken=True)
            card = self._pager.shorten(card, self.offer)
        else:
            label = _("Show why") if problem.aim else _("Stop the answers")
            buttons = [self.offer("why", label, today.explain, key="PageDown")]
        if not why.shown:
            onward = today.ask_next if today.later else self.question_wanted.emit
            buttons.append(self.offer("next", _("Next question"), onward))
        marks = Marks(signs=why.signs, tallies={} if why.shown else self._tallies(problem))
        return self._compose(marks, standing, card, buttons, commands=(end,))

    def _tallies(self, problem: Problem) -> dict[str, LineCount]:
        is_told = problem.aim and (self._today.lead.is_explained or not self.is_public)

        def sign(line: str) -> Sign | None:
            return (Sign.RIGHT if line in problem.margins else Sign.WRONG) if is_told else None

        counts = Counter(self._today.replies.values())
        return {line: LineCount(count, sign(line)) for line, count in counts.items()}
