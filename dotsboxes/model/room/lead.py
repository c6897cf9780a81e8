"""What the teacher wants of the class just now, as the room last told this window."""

from PySide6.QtCore import QObject, Signal

from dotsboxes.club.tasks import MOST_LINES
from dotsboxes.i18n import _
from dotsboxes.model.notices import Notices
from dotsboxes.model.room.connection import RoomConnection
from dotsboxes.network.protocol.leading import Lead, Noted, Replies, Reply, Stumped
from dotsboxes.network.protocol.news import News
from dotsboxes.rules import Line


class CurrentLead(QObject):
    """A child's answer is sent again after every cut, until the room has confirmed it."""

    changed = Signal()
    replied = Signal(object)  # to a host: the ids of the pupils whose answers are new

    def __init__(self, connection: RoomConnection, notices: Notices) -> None:
        super().__init__()
        self.connection = connection
        self.now = Lead()
        self.replies: dict[str, str] = {}  # for a host: each pupil's line
        self.stumped: list[str] = []  # for a host: the pupils whom wrong pictures keep out
        self.unconfirmed: Reply | None = None
        self._notices = notices
        self._is_told = False  # since the link was last made
        connection.heard.connect(self._hear)
        connection.changed.connect(self._follow_the_link)
        connection.ended.connect(lambda: self._hear(Lead()))

    @property
    def is_eyes_up(self) -> bool:
        """It is false while the link is down, since nobody could then end it."""
        return self.now.is_eyes_up and self._is_told

    @property
    def is_class_waiting(self) -> bool:
        """Says whether this window's room has pupils at a question, or with their eyes up."""
        is_leading = self.now.is_eyes_up or (self.now.question and not self.now.is_explained)
        return bool(is_leading and self.connection.holds_the_room and self.connection.others)

    @property
    def question_id(self) -> str:
        return self.now.question.id if self.now.question else ""

    @property
    def line(self) -> Line | None:
        """Returns this child's answer, even if it is still on its way."""
        name = self.unconfirmed.line if self.unconfirmed else self.now.line
        return Line.parse(name) if name else None

    @property
    def can_reply(self) -> bool:
        is_open = self.now.question and not self.now.is_explained
        return bool(is_open) and self._lines_sent < MOST_LINES

    def reply(self, line: Line) -> None:
        if self.can_reply:
            self.unconfirmed = Reply(self.question_id, str(line), self._lines_sent + 1)
            self.connection.send(self.unconfirmed)
            self.changed.emit()

    @property
    def _lines_sent(self) -> int:
        return self.unconfirmed.number if self.unconfirmed else self.now.lines_sent

    def _hear(self, news: News) -> None:
        if isinstance(news, Replies) and news.task == self.question_id:
            self.replies |= news.lines
            self.replied.emit(list(news.lines))
        elif isinstance(news, Noted) and news.task == self.question_id:
            self.now.line, self.now.lines_sent = news.line, news.number
            self._hear(self.now)
        elif isinstance(news, Stumped):
            self.stumped = news.pupils
            self.changed.emit()
        elif isinstance(news, Lead):
            before, self.now = self.question_id, news
            if before != self.question_id:
                self.replies = {}
            is_late = self._follow_up()
            self._is_told = self.connection.is_linked
            self.changed.emit()
            if is_late:  # after any change of page, which would clear it
                self._notices.answer(_("Your line did not reach the teacher in time."))

    def _follow_up(self) -> bool:
        """Says whether our answer can no longer arrive."""
        if not (sent := self.unconfirmed):
            return False
        is_same = sent.task == self.question_id
        has_arrived = is_same and self.now.lines_sent >= sent.number
        if has_arrived or not is_same or self.now.is_explained:
            self.unconfirmed = None
            return not has_arrived
        if not self._is_told:
            self.connection.send(sent)
        return False

    def _follow_the_link(self) -> None:
        if not self.connection.is_linked:
            self.stumped = []
        if self._is_told and not self.connection.is_linked:
            self._is_told = False
            self.changed.emit()
