"""What a teacher does in her class's room: ask, send work, and call for eyes up."""

from __future__ import annotations

import time
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from dotsboxes.club import task_results
from dotsboxes.club.tasks import MOST_PUZZLES, ClassTask, Problem, TaskKind
from dotsboxes.i18n import _
from dotsboxes.model.club.classes import Classes, Tab
from dotsboxes.model.engines.analyst import Analyst
from dotsboxes.model.engines.thread import Task
from dotsboxes.model.notices import Notices
from dotsboxes.model.room.loader import RoomLoader
from dotsboxes.network.protocol.leading import Explain, EyesUp, Give, Lead, LeadRequest, Withdraw
from dotsboxes.rules import Game
from dotsboxes.storage import tasks
from dotsboxes.storage.ids import timed_id
from dotsboxes.storage.store import Store
from dotsboxes.teaching.course.lessons import Lesson
from dotsboxes.teaching.puzzles.built_in import Puzzle
from dotsboxes.teaching.puzzles.class_question import ClassQuestion
from dotsboxes.teaching.puzzles.set_puzzles import Aim, SetPuzzle

if TYPE_CHECKING:
    from dotsboxes.model.room.rooms import Rooms


class Today(QObject):
    """Asking or sending opens the chosen class's room if need be, and shows the Today tab."""

    changed = Signal()
    worked = Signal(object)  # the ids of pupils who have new answers or tries

    def __init__(
        self, classes: Classes, loader: RoomLoader, store: Store, analyst: Analyst, notices: Notices
    ) -> None:
        super().__init__()
        self.classes = classes
        self.later: list[ClassQuestion] = []  # that “Next question” goes on to
        self._loader = loader
        self._store = store
        self._analyst = analyst
        self._notices = notices
        self._proof: Task[ClassQuestion] | None = None
        self._waiting: list[LeadRequest] = []  # for the room to open
        self._is_listening = False
        loader.changed.connect(self._follow_the_room)
        classes.changed.connect(self.changed)
        self._follow_the_room()

    @property
    def rooms(self) -> Rooms | None:
        """It is None unless this window holds the chosen class's room."""
        rooms, chosen = self._loader.loaded, self.classes.chosen_id
        return rooms if rooms and chosen and rooms.connection.held_class == chosen else None

    @property
    def lead(self) -> Lead:
        return self.rooms.lead.now if self.rooms else Lead()

    @property
    def replies(self) -> dict[str, str]:
        """Gives the line of each pupil who has answered."""
        return self.rooms.lead.replies if self.rooms else {}

    @property
    def present(self) -> set[str]:
        """Gives the ids of the pupils who are signed in and connected."""
        people = self.rooms.connection.people.values() if self.rooms else ()
        linked = {each.player for each in people if not (each.is_away or each.is_host)}
        return linked & {each.id for each in self.classes.pupils}

    @property
    def is_proving(self) -> bool:
        return self._proof is not None

    def open_room(self) -> bool:
        """Says whether it is open or opening. If not, a notice says why."""
        if not self.rooms and self.classes.chosen:
            connection = self._loader.rooms.connection
            if connection.ticket:
                self._notices.answer(_("This computer is in another room. Leave that one first."))
                return False
            self._loader.rooms.host_class(self.classes.chosen_id)
            self._notices.answer(connection.why_outside)
        return self.rooms is not None

    def ask(self, game: Game, question: str = "", item: str = "", aim: Aim | None = None) -> None:
        """Asks about the game's last position. `item` is the id of its puzzle or step, if any."""
        self.ask_in_turn([ClassQuestion(game, question, item, aim)])

    def ask_in_turn(self, questions: Sequence[ClassQuestion]) -> None:
        if questions[0].game.is_over:
            self._notices.answer(_("This game is over. Go back to a position with lines to draw."))
        elif self.open_room():
            self.later = list(questions)
            self.classes.open(Tab.TODAY)
            self.ask_next()

    def ask_next(self) -> None:
        self._stop_proving()
        asked = self.later.pop(0)
        if asked.margins:
            self._give_question(asked)
        else:
            self._proof = self._analyst.start(
                asked.game.position, asked.proven, self._give_question, self._stop_proving
            )
            self.changed.emit()

    def explain(self) -> None:
        if asked := self.lead.question:
            self._request(Explain(asked.id))

    def end_question(self) -> None:
        self._stop_proving()
        self.later = []
        if asked := self.lead.question:
            self._request(Withdraw(asked.id))

    def send(
        self,
        work: Lesson | Sequence[Puzzle | SetPuzzle],
        pupils: Iterable[str] | None = None,
        title: str = "",
    ) -> None:
        """By default it goes to everyone in the register. Whoever is away gets it as they come."""
        ids = [each.id for each in self.classes.pupils] if pupils is None else list(pupils)
        if not (work and self.open_room()):
            return
        if isinstance(work, Lesson):
            task = ClassTask(_new_id(), TaskKind.LESSON, lesson=work.id)
        else:
            chosen = list({each.id: each for each in work}.values())[:MOST_PUZZLES]
            task = ClassTask(
                _new_id(), TaskKind.PUZZLES, title, problems=tuple(map(_problem, chosen))
            )
        # Computers' clocks differ, so a pupil's last try at this very work marks the start.
        items = [step.id for step in task_results.steps_of(task)]
        last = self._store.database.read(
            lambda db: {e: tasks.last_tried(db, e, items) for e in ids}
        )
        self.end_question()
        self._request(Give(task, {each: min(max(last[each], 0), time.time()) for each in ids}))
        self.classes.open(Tab.TODAY)

    def set_eyes_up(self, is_on: bool) -> None:
        self._request(EyesUp(is_on))

    def _give_question(self, asked: ClassQuestion) -> None:
        self._stop_proving()
        aim = asked.aim or Aim.BEST
        item = asked.item or SetPuzzle(Game.new(asked.game.position).position, "", aim, {}).id
        problem = Problem.of(item, asked.game, asked.words, asked.aim, asked.margins)
        self._request(Give(ClassTask(_new_id(), TaskKind.QUESTION, problems=(problem,))))

    def _stop_proving(self) -> None:
        if self._proof:
            self._proof.drop()
            self._proof = None
            self.changed.emit()

    def _request(self, request: LeadRequest) -> None:
        self._waiting.append(request)
        self._send_waiting()

    def _send_waiting(self) -> None:
        if not (rooms := self.rooms):
            self._waiting = []
        elif rooms.connection.is_linked:
            while self._waiting:
                rooms.connection.send(self._waiting.pop(0))

    def _follow_the_room(self) -> None:
        if (rooms := self._loader.loaded) and not self._is_listening:
            self._is_listening = True
            rooms.lead.replied.connect(self.worked)
            rooms.work_arrived.connect(lambda pupil: self.worked.emit([pupil]))
            rooms.connection.ended.connect(self.end_question)
        self._send_waiting()
        self.changed.emit()


def _new_id() -> str:
    return timed_id("", 4)


def _problem(puzzle: Puzzle | SetPuzzle) -> Problem:
    return Problem.of_puzzle(puzzle) if isinstance(puzzle, SetPuzzle) else Problem(puzzle.id)
