"""What the teacher wants of her class just now: a question, sent work, and eyes up."""

import time
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from dotsboxes.club.tasks import ClassTask, GivenTask, Part, TaskKind
from dotsboxes.network.host.roster import Roster
from dotsboxes.network.host.saved_room import Contents, SavedRoom
from dotsboxes.network.host.state import Member
from dotsboxes.network.protocol import leading
from dotsboxes.network.protocol.game_state import GameState
from dotsboxes.network.protocol.leading import Lead, Noted, Replies
from dotsboxes.network.protocol.news import News
from dotsboxes.network.protocol.refusals import Reason, RefusalError
from dotsboxes.players.tries import TryEnding
from dotsboxes.rules import Line
from dotsboxes.storage import tasks, tries
from dotsboxes.storage.sqlite import Db


class _Posed(NamedTuple):
    """What each answer to a question needs, which is worked out only once."""

    task: ClassTask  # without its right lines
    open_lines: frozenset[str]


class Leading:
    """Only a class's room can be led. What it refuses changes nothing."""

    def __init__(
        self,
        contents: Contents,
        roster: Roster,
        saved_room: SavedRoom,
        tell: Callable[[Iterable[Member], News], None],
    ) -> None:
        self._state = contents.room_state
        self._roster = roster
        self._saved_room = saved_room
        self._tell = tell
        self._current = {each.task.id: each for each in contents.tasks}  # the oldest first
        self._untold: dict[str, str] = {}  # to the hosts: new lines, by pupil
        self._posed: _Posed | None = None

    def hear(self, member: Member, request: leading.LeadRequest) -> None:
        """Raises `RefusalError`."""
        if not self._state.class_id:
            raise RefusalError(Reason.NOT_NOW)
        match request:
            case leading.Reply():
                self._note_reply(member, request)
                return
            case _ if not member.is_host:
                raise RefusalError(Reason.NOT_HOST)
            case leading.Give():
                self._give(request)
            case leading.Explain(task) if (asked := self._question) and asked.task.id == task:
                asked.is_explained = True
                self._saved_room.change(partial(tasks.explain, task=task))
            case leading.Withdraw(task):
                self._withdraw(task)
            case leading.EyesUp(is_on):
                self._set_eyes_up(is_on)
        for each in self._roster.present:
            self.tell(each)

    def hold(self, game: GameState) -> bool:
        """Has its clock follow eyes up. Says whether the game has changed."""
        if not game.is_live or game.is_held == self._state.is_eyes_up:
            return False
        game.is_held = self._state.is_eyes_up
        return True

    def tell(self, member: Member) -> None:
        if not self._state.class_id:
            return
        lead, asked = Lead(self._state.is_eyes_up), self._question
        if asked:
            part = asked.parts.get(member.player, Part())
            is_known = member.is_host or asked.is_explained
            lead.question = asked.task if is_known else self._pose(asked.task).task
            lead.is_explained = asked.is_explained
            lead.line, lead.lines_sent = part.line, part.lines_sent
        if work := self._work_of(member):
            lead.work = work.task
            lead.since = work.parts.get(member.player, Part()).since
        self._tell([member], lead)
        if asked and member.is_host:
            lines = {pupil: part.line for pupil, part in asked.parts.items()}
            self._tell([member], Replies(asked.task.id, lines))

    def pass_on_replies(self) -> None:
        """Those that came together go to the hosts in one message."""
        if self._untold and (asked := self._question):
            hosts = (each for each in self._roster.present if each.is_host)
            self._tell(hosts, Replies(asked.task.id, self._untold))
            self._untold = {}

    @property
    def _question(self) -> GivenTask | None:
        return next((e for e in self._current.values() if e.task.kind is TaskKind.QUESTION), None)

    @property
    def _works(self) -> list[GivenTask]:
        """The latest comes first."""
        return [e for e in reversed(self._current.values()) if e.task.kind is not TaskKind.QUESTION]

    def _work_of(self, member: Member) -> GivenTask | None:
        return next((e for e in self._works if member.is_host or member.player in e.parts), None)

    def _give(self, request: leading.Give) -> None:
        """Whatever is given is to be done now, so it ends the last question, and eyes up."""
        task = request.task
        if task.id in self._current:
            return
        pupils = {} if task.kind is TaskKind.QUESTION else request.pupils
        ended = [self._question, *(e for e in self._works if e.parts.keys() <= pupils.keys())]
        for each in filter(None, ended):
            self._withdraw(each.task.id)
        parts = {pupil: Part(since) for pupil, since in pupils.items()}
        given = self._current[task.id] = GivenTask(task, time.time(), parts)
        state = self._state
        self._saved_room.change(lambda db: tasks.add(db, state.class_id, state.id, given))
        self._set_eyes_up(False)

    def _withdraw(self, task: str) -> None:
        self.pass_on_replies()
        if self._current.pop(task, None):
            self._saved_room.change(partial(tasks.withdraw, task=task))

    def _set_eyes_up(self, is_on: bool) -> None:
        if is_on != self._state.is_eyes_up:
            self._state.is_eyes_up = is_on
            self._saved_room.put(self._state)

    def _note_reply(self, member: Member, reply: leading.Reply) -> None:
        """A reply that is too late or is sent twice gets what is current, and no refusal."""
        if member.is_host:
            raise RefusalError(Reason.NOT_NOW)
        asked = self._question
        if asked and asked.task.id == reply.task and not asked.is_explained:
            before = asked.parts.get(member.player, Part())
            if reply.number > before.lines_sent:
                self._keep_reply(asked, member.player, reply)
                self._tell([member], Noted(reply.task, reply.line, reply.number))
                return
        self.tell(member)

    def _keep_reply(self, asked: GivenTask, pupil: str, reply: leading.Reply) -> None:
        task, problem = asked.task.id, asked.task.problems[0]
        if reply.line not in self._pose(asked.task).open_lines:
            raise RefusalError(Reason.ILLEGAL_MOVE)
        part = asked.parts[pupil] = Part(0, reply.line, reply.number)
        if reply.line in problem.margins:
            made = tries.new_try(problem.item, TryEnding.RIGHT)
        else:
            made = tries.new_try(problem.item, TryEnding.WRONG, Line.parse(reply.line))

        def keep(db: Db) -> None:
            if tasks.put_part(db, task, pupil, part) and problem.aim:
                tries.add(db, pupil, made)

        self._saved_room.change(keep)
        self._untold[pupil] = part.line

    def _pose(self, task: ClassTask) -> _Posed:
        if not self._posed or self._posed.task.id != task.id:
            problem = task.problems[0]
            hidden = replace(task, problems=(replace(problem, margins={}),))
            self._posed = _Posed(hidden, frozenset(map(str, problem.game().position.open_lines)))
        return self._posed
