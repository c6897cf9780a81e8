"""How each pupil is doing just now, or how they did at some work that was sent."""

import time
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from dotsboxes.club import task_results
from dotsboxes.club.register import Pupil
from dotsboxes.club.task_results import TaskResult
from dotsboxes.club.tasks import GivenTask
from dotsboxes.i18n import _, ngettext
from dotsboxes.model.club.today import Today
from dotsboxes.model.room import claim_words
from dotsboxes.model.screens.card import Tone
from dotsboxes.players.progress import Kind
from dotsboxes.storage import tasks
from dotsboxes.storage.store import Store
from dotsboxes.teaching.course.steps import Step

_MOST_WORKS = 20  # that can be looked back at
_LATELY_SECONDS = 3600  # An older miss says nothing about now.
_STUCK_FROM = 3  # misses in a row


class PupilState(NamedTuple):
    pupil: Pupil
    words: str
    tone: Tone = Tone.PLAIN
    is_away: bool = False
    is_stuck: bool = False
    game: str = ""  # in the room, which can be watched
    detail: str = ""
    number: str = ""  # of the tablet on which they wait to be let in, or “?” if that is disputed


class PupilStates(QObject):
    """A pupil's tries are read again only when more of them have come."""

    changed = Signal()

    def __init__(self, today: Today, store: Store) -> None:
        super().__init__()
        self.works: list[GivenTask] = []  # the latest first
        self.work: GivenTask | None = None  # whose results are on show
        self.steps: list[Step] = []  # of that work
        self._today = today
        self._store = store
        self._read_for: tuple[object, ...] = ()
        self._results: dict[str, TaskResult] = {}
        self._misses: dict[str, int] = {}
        today.changed.connect(self._follow)
        today.worked.connect(self._forget)
        self._follow()

    @property
    def all(self) -> list[PupilState]:
        """They are in the register's order."""
        rooms, present = self._today.rooms, self._today.present
        people = rooms.connection.people.values() if rooms else ()
        games = {each.player: each.game or "" for each in people if each.game}
        pupils = self._today.classes.pupils
        return [self._state(each, each.id in present, games.get(each.id, "")) for each in pupils]

    @property
    def results(self) -> list[TaskResult]:
        """Gives those of everyone who was sent the work on show."""
        return list(filter(None, map(self._result, self._today.classes.pupils)))

    def show_work(self, work: GivenTask | None) -> None:
        self.work, self._results = work, {}
        self.steps = task_results.steps_of(work.task) if work else []
        self.changed.emit()

    def reload(self) -> None:
        self._results, self._misses = {}, {}

    def _follow(self) -> None:
        """An open room shows its own work. A closed one shows the last that was sent."""
        today, current = self._today, self._today.lead.work
        class_id = today.classes.chosen_id
        if (wanted := (class_id, bool(today.rooms), current and current.id)) != self._read_for:
            self._read_for, self._misses = wanted, {}
            self.works = self._store.database.read(
                lambda db: tasks.work_of(db, class_id, _MOST_WORKS)
            )
            shown = (e for e in self.works if not today.rooms or e.task == current)
            self.show_work(next(shown, None))
        self.changed.emit()

    def _forget(self, pupils: list[str]) -> None:
        for each in pupils:
            self._results.pop(each, None)
            self._misses.pop(each, None)
        self.changed.emit()

    def _state(self, pupil: Pupil, is_here: bool, game: str) -> PupilState:
        """A claim does not hide how a pupil who is in already is doing."""
        rooms, state = self._today.rooms, self._unclaimed_state(pupil, is_here, game)
        if not (rooms and (own := rooms.claims.of(pupil.id))):
            return state
        number, words, detail = claim_words.on_a_tile(rooms.claims, own)
        state = state if is_here else PupilState(pupil, words)
        return state._replace(detail=detail, number=number)

    def _unclaimed_state(self, pupil: Pupil, is_here: bool, game: str) -> PupilState:
        today = self._today
        is_away = bool(today.rooms) and not is_here
        state = PupilState(pupil, _("Away") if is_away else "", is_away=is_away, game=game)
        if is_away and today.rooms and pupil.id in today.rooms.lead.stumped:
            help_them = _("Their two pictures are on the Pupils tab.")
            return PupilState(pupil, _("Wrong pictures"), Tone.WRONG, True, True, detail=help_them)
        if is_here:
            state = state._replace(words=_("In a game") if game else _("Here"))
        if today.lead.question:
            return self._at_the_question(state)
        if (result := self._result(pupil)) and not (game and is_here):
            state = self._at_work(state, result)
        return self._if_stuck(state) if is_here and not game else state

    def _at_the_question(self, state: PupilState) -> PupilState:
        lead, line = self._today.lead, self._today.replies.get(state.pupil.id)
        assert lead.question
        if not line:
            words = _("No answer") if lead.is_explained else _("Thinking…")
            return state if state.is_away or state.game else state._replace(words=words)
        problem, state = lead.question.problems[0], state._replace(detail=line)
        if not problem.aim:
            return state._replace(words=_("Answered"))
        if line in problem.margins:
            return state._replace(words=_("Right"), tone=Tone.RIGHT)
        return self._if_stuck(state._replace(words=_("Wrong"), tone=Tone.WRONG))

    def _at_work(self, state: PupilState, result: TaskResult) -> PupilState:
        state = state._replace(detail="\n".join(_step_by_step(result)))
        misses = _misses(result.misses) if result.misses else ""
        if result.is_done:
            words = " · ".join(filter(None, (_("Done"), misses)))
            return state._replace(words=words, tone=Tone.RIGHT)
        if not (result.tries or result.solved):
            return state if state.is_away else state._replace(words=_("Not begun"))
        done = _("{done} of {all}").format(done=len(result.solved), all=len(result.items))
        return state._replace(words=" · ".join(filter(None, (done, misses))))

    def _if_stuck(self, state: PupilState) -> PupilState:
        pupil = state.pupil.id
        if pupil not in self._misses:
            lately = self._store.tries.of(pupil, time.time() - _LATELY_SECONDS)
            self._misses[pupil] = task_results.misses_in_a_row(lately)
        if (count := self._misses[pupil]) < _STUCK_FROM:
            return state
        words = _("{count} misses in a row").format(count=count)
        words = _("Third miss") if count == _STUCK_FROM else words
        return state._replace(words=words, tone=Tone.WRONG, is_stuck=True)

    def _result(self, pupil: Pupil) -> TaskResult | None:
        if not (self.work and (part := self.work.parts.get(pupil.id))):
            return None
        if pupil.id not in self._results:
            store, items = self._store, [step.id for step in self.steps]
            tries = store.database.read(lambda db: tasks.tries_at(db, pupil.id, items))
            ticked = store.progress.ticks(pupil.id)[Kind.STEP] if self.work.task.lesson else ()
            self._results[pupil.id] = task_results.result(items, tries, part.since, ticked)
        return self._results[pupil.id]


def _step_by_step(result: TaskResult) -> list[str]:
    rows = []
    for number, item in enumerate(result.items, 1):
        misses = result._replace(tries=[e for e in result.tries if e.item == item]).misses
        done = _("Done") if item in result.solved else _("Not done")
        rows.append(f"{number}. {done}" + f" · {_misses(misses)}" * bool(misses))
    return rows


def _misses(count: int) -> str:
    return ngettext("{count} miss", "{count} misses", count).format(count=count)
