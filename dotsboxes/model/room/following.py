"""Does on a child's computer what their teacher wants: a question, her work, or eyes up."""

from functools import cached_property

from PySide6.QtCore import QObject, QTimer, Signal

from dotsboxes.club import task_results
from dotsboxes.i18n import _
from dotsboxes.model.activities import Activities
from dotsboxes.model.navigation import Page
from dotsboxes.model.play.session import Hold
from dotsboxes.model.room.lead import CurrentLead
from dotsboxes.model.room.question import QuestionActivity
from dotsboxes.model.room.work_exchange import WorkExchange
from dotsboxes.model.screens.card import CardMessage, Face, Offers
from dotsboxes.model.speech.reader import Reader
from dotsboxes.players.progress import Kind

_AFTER_GAME_MILLISECONDS = 4000  # to see who has won


class Following(QObject):
    """A question or new work opens by itself, once. It waits for the end of a game in the room."""

    changed = Signal()  # `is_paused` has

    def __init__(
        self, lead: CurrentLead, work: WorkExchange, activities: Activities, reader: Reader
    ) -> None:
        super().__init__()
        self.is_paused = False
        self._lead = lead
        self._activities = activities
        self._reader = reader
        self._navigation = activities.viewer.navigation
        self._session = activities.current_game.session
        self._opened_question = self._opened_work = ""
        self._has_their_tries = False
        lead.changed.connect(self._follow)
        work.caught_up.connect(self._catch_up)
        lead.connection.ended.connect(self._forget)
        self._navigation.changed.connect(self._pause_boards)
        self._after_game = QTimer(self, singleShot=True, interval=_AFTER_GAME_MILLISECONDS)
        self._after_game.timeout.connect(self._follow)
        self._session.finished.connect(self._after_game.start)

    @cached_property
    def question(self) -> QuestionActivity:
        return QuestionActivity(self._activities.viewer, self._lead, self._activities.analyst)

    @property
    def cover(self) -> CardMessage | None:
        """Says what takes the place of the whole screen, if anything does."""
        card = CardMessage("", _("Eyes up!"), _("Look at your teacher."), face=Face.of_uncle())
        return card if self.is_paused else None

    @property
    def work_put_aside(self) -> str:
        """Gives the id of the work that has opened by itself, unless the child is still at it."""
        work, place, activities = self._lead.now.work, self._navigation.place, self._activities
        is_at_it = work and (
            (place is Page.LESSON and activities.lesson.lesson.id == work.lesson)
            or (place is Page.PUZZLE and activities.puzzle.is_sent)
        )
        return "" if is_at_it else self._opened_work

    def put_aside(self, work_id: str) -> None:
        """That work will not open by itself."""
        self._opened_work = work_id

    def way_back(self, offer: Offers) -> CardMessage | None:
        """Makes the card that leads to the question or to unfinished work, if there is any."""
        if self._lead.connection.is_host:
            return None
        if self._lead.question_id:
            go = offer("go-on", _("See the question"), lambda: self._navigation.go(Page.QUESTION))
            return CardMessage("", _("Your teacher has a question."), "", go)
        if (work := self._lead.now.work) and not self._result().is_done:
            go = offer("go-on", _("Go on"), self._open_work)
            return CardMessage(work.title, _("Your teacher has sent you something to do."), "", go)
        return None

    def _follow(self) -> None:
        lead, navigation = self._lead, self._navigation
        if lead.connection.is_host:
            return
        self._pause(lead.is_eyes_up)
        if not lead.question_id and navigation.page is Page.QUESTION:
            navigation.go_back()
        work = lead.now.work.id if lead.now.work else ""
        if self._session.is_bound:
            return
        if lead.question_id:
            if lead.question_id != self._opened_question:
                navigation.go(Page.QUESTION)
        elif work != self._opened_work and self._has_their_tries:
            self._opened_work = work
            self._open_work()
        self._opened_question = lead.question_id

    def _catch_up(self) -> None:
        """It is now known what is left to do. Their own game may also have covered the question."""
        self._has_their_tries, self._opened_question = True, ""
        self._follow()

    def _forget(self) -> None:
        self._has_their_tries, self._opened_work = False, ""

    def _result(self) -> task_results.TaskResult:
        now, progress = self._lead.now, self._activities.viewer.progress
        items = [step.id for step in task_results.steps_of(now.work)] if now.work else []
        tries = self._activities.current_game.store.tries.of(progress.owner)
        return task_results.result(items, tries, now.since, progress[Kind.STEP])

    def _open_work(self) -> None:
        if not (work := self._lead.now.work):
            return
        self._activities.viewer.progress.reload()
        if (result := self._result()).is_done:
            return
        if lesson := task_results.lesson_of(work):
            self._activities.lesson.open(lesson)
        else:
            left = [e for e in task_results.puzzles_of(work) if e.id not in result.solved]
            self._activities.puzzle.open_sent(left)

    def _pause(self, is_paused: bool) -> None:
        if is_paused != self.is_paused:
            self.is_paused = is_paused
            self._session.hold(Hold.EYES_UP, is_paused)
            self._reader.hush(is_paused)
            self._pause_boards()
            self.changed.emit()

    def _pause_boards(self) -> None:
        """Whatever the question has covered waits too."""
        for board in self._activities.boards:
            board.pause(self.is_paused or self._navigation.page is Page.QUESTION)
        if "question" in vars(self):
            self.question.board.pause(self.is_paused)
