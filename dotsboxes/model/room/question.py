"""The teacher's question, as a child sees it."""

from dataclasses import replace

from dotsboxes.club.tasks import Problem
from dotsboxes.i18n import N_, _
from dotsboxes.model.board import BoardModel
from dotsboxes.model.club.why import Why
from dotsboxes.model.engines.analyst import Analyst
from dotsboxes.model.navigation import Page
from dotsboxes.model.room.lead import CurrentLead
from dotsboxes.model.screens.activity import Activity, Viewer
from dotsboxes.model.screens.card import CardMessage, Face, Tone
from dotsboxes.model.screens.marks import Marks, Sign
from dotsboxes.model.screens.scores import scores
from dotsboxes.model.screens.screen import Screen
from dotsboxes.records.record import Record
from dotsboxes.rules import Game, Line
from dotsboxes.teaching.course.steps import seated
from dotsboxes.teaching.puzzles.class_question import usual_words
from dotsboxes.teaching.sayings import Mood

_VERDICTS = {Tone.RIGHT: Sign.RIGHT, Tone.WRONG: Sign.WRONG}


class QuestionActivity(Activity):
    """Nothing says whether a line is right until the teacher has Uncle show why."""

    def __init__(self, viewer: Viewer, lead: CurrentLead, analyst: Analyst) -> None:
        super().__init__(viewer, BoardModel(Record(Game.new("3x3"))))
        self._lead = lead
        self._why = Why(self.board, analyst, viewer.preferences)
        self._problem: Problem | None = None
        self._before = self.board.record
        self._shown: tuple[str, bool] = ("", False)  # which question, and whether it is explained
        self._is_changing = False  # their line
        self.board.submit_to(self._reply)
        for signal in (self._why.changed, self.board.changed):
            signal.connect(self.changed)
        lead.changed.connect(self._follow)
        viewer.navigation.on_leaving(Page.QUESTION, self._why.player.stop)
        self._follow()

    def _follow(self) -> None:
        lead, now = self._lead, self._lead.now
        self._problem = problem = now.question.problems[0] if now.question else None
        if (wanted := (lead.question_id, now.is_explained)) != self._shown:
            self._shown, self._is_changing = wanted, False
            self._why.stop()
            if problem:
                self._before = seated(problem.game())
                self.board.load(self._before)
            if problem and now.is_explained:
                chosen, knows = [lead.line] if lead.line else [], self.viewer.progress.knows
                self._why.begin(self._before, problem.puzzle(), chosen, knows)
            self.began.emit()
        self._draw_answer()

    def _draw_answer(self) -> None:
        line = None if self._is_changing else self._lead.line
        is_asked = self._problem and not line and not self._lead.now.is_explained
        self.board.lock("" if is_asked else N_("Wait for your teacher."))
        if not self._lead.now.is_explained:
            game = self._before.game
            record = replace(self._before, game=game.play(line) if line else game)
            if record != self.board.record:
                self.board.jump_to(record)
        self.changed.emit()

    def _reply(self, line: Line) -> None:
        self._before.game.play(line)  # It raises for a line that cannot be drawn.
        self._is_changing = False
        if line == self._lead.line:
            self._draw_answer()
        else:
            self._lead.reply(line)

    def _change(self) -> None:
        self._is_changing = True
        self._draw_answer()

    def _describe(self) -> Screen:
        is_explained, marks = self._lead.now.is_explained, Marks(signs=self._why.signs)
        card = self._explaining() if is_explained else self._asking()
        marks = replace(marks, verdict=_VERDICTS.get(card.tone))
        card, marks = self._for_a_child(replace(card, is_spoken=True), marks)
        buttons = self._why.actions(self.offer)[1:]
        if not self._lead.connection.is_linked:
            buttons.append(self.offer("leave", _("Back"), self.viewer.navigation.go_back))
        standing = scores(self.board.record, _("Your turn") if self.board.is_open else "")
        return self._compose(marks, standing, card, buttons)

    def _asking(self) -> CardMessage:
        lead, problem, kicker = self._lead, self._problem, _("Your teacher asks")
        if not problem:
            return CardMessage(kicker, _("Wait for your teacher."), face=Face.of_uncle())
        if self.board.is_open:
            title = problem.question or usual_words(problem.aim)
            return CardMessage(kicker, title, _("Draw one line."), face=Face.of_uncle())
        title, body = _("Your teacher has your line."), _("Wait for the others.")
        if lead.unconfirmed and lead.connection.is_linked:
            title, body = _("Your line is on its way…"), ""
        elif lead.unconfirmed:
            title = _("The room does not answer.")
            body = _("Your line will be sent as soon as the room is back.")
        change = self.offer("try-again", _("Change my line"), self._change)
        face = Face.of_uncle(Mood.THOUGHTFUL)
        return CardMessage(kicker, title, body, None, change if lead.can_reply else None, face=face)

    def _explaining(self) -> CardMessage:
        why, kicker = self._why, _("Your teacher asks")
        first, body = next(iter(why.actions(self.offer)), None), why.reason(wrong_first=True)
        if why.shown:
            return CardMessage(kicker, _("Just watch"), body, first, face=Face.of_uncle())
        title, tone, mood = _("Here is why"), Tone.PLAIN, Mood.CALM
        if not why.right:
            title = _("Nobody knows yet")
        elif why.wrong:
            title, tone, mood = _("Not quite"), Tone.WRONG, Mood.SORRY
        elif self._lead.line:
            title, tone, mood = _("Right!"), Tone.RIGHT, Mood.PLEASED
        return CardMessage(kicker, title, body, first, face=Face.of_uncle(mood), tone=tone)
