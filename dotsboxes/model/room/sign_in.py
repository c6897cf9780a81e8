"""The steps of signing in to a class's room: a name, and then two pictures."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from dotsboxes.i18n import _
from dotsboxes.model.room.connection import Presence, RoomConnection
from dotsboxes.model.room.register_watch import RegisterWatch
from dotsboxes.model.screens.card import CardMessage, Face, Offers, Tone
from dotsboxes.network.protocol.news import News, Refused
from dotsboxes.network.protocol.refusals import Reason, explain
from dotsboxes.network.protocol.sign_in import Credentials, ListedPupil, Register
from dotsboxes.storage.tickets import Ticket
from dotsboxes.teaching.sayings import Mood


class SignIn(QObject):
    """Each try is a new hello, so there is no link meanwhile. No name or picture is stored."""

    changed = Signal()

    def __init__(self, connection: RoomConnection) -> None:
        super().__init__()
        self.register: Register | None = None  # while someone is signing in
        self.pupil: ListedPupil | None = None
        self.pictures: list[str] = []  # that have been picked so far
        self.was_wrong = False
        self.seconds_to_wait = 0
        self._connection = connection
        self._way_in: Ticket | None = None
        self._left: Ticket | None = None
        self._countdown = QTimer(self, interval=1000)
        self._countdown.timeout.connect(self._count_down)
        self._watch = RegisterWatch()
        self._watch.listed.connect(self._relist)
        self._watch.gone.connect(self._lose_the_room)
        connection.heard.connect(self._hear)
        connection.changed.connect(self._follow)
        connection.ended.connect(self._knock_again, Qt.ConnectionType.QueuedConnection)

    @property
    def takes_pictures(self) -> bool:
        is_outside = self._connection.presence is Presence.OUTSIDE
        return bool(self.pupil and is_outside and not self.seconds_to_wait)

    def card(self, offer: Offers) -> CardMessage:
        """Says what Uncle asks. The pictures beside him say the same."""
        title = self.register.title if self.register else ""
        if not self.pupil:
            back, face = offer("back", _("Back"), self.cancel), Face.of_uncle(Mood.PLEASED)
            if self.register and self.register.pupils:
                return CardMessage(
                    title,
                    _("Who are you?"),
                    _("Click your name."),
                    None,
                    back,
                    face=face,
                    is_spoken=True,
                )
            words = _("This class has no names yet."), _("Ask your teacher.")
            return CardMessage(title, *words, None, back, is_spoken=True)
        back = offer("back", _("That is not me"), lambda: self.pick_name(""))
        if self.seconds_to_wait:
            words, mood = (
                (_("Wait a little."), _("Your teacher knows your pictures.")),
                Mood.THOUGHTFUL,
            )
        elif self.was_wrong:
            words, mood = (
                (_("Those are not your pictures."), _("Look at your card, and try again.")),
                Mood.SORRY,
            )
        else:
            hello = _("Hello, {name}!").format(name=self.pupil.name.removesuffix("."))
            words, mood = (hello, _("Click your two pictures, one after the other.")), Mood.PLEASED
        tone = Tone.WRONG if self.was_wrong else Tone.PLAIN
        return CardMessage(
            title, *words, None, back, face=Face.of_uncle(mood), tone=tone, is_spoken=True
        )

    def pick_name(self, pupil_id: str) -> None:
        """With no id, it goes back to the names."""
        if self.register and self._connection.presence is Presence.OUTSIDE:
            self._begin(next((e for e in self.register.pupils if e.id == pupil_id), None))

    def pick_picture(self, picture: str) -> None:
        """Picking the first again takes it back. The second sends both."""
        if not (self.takes_pictures and self.pupil and self._way_in):
            return
        self.was_wrong = False
        self.pictures = [] if picture in self.pictures else [*self.pictures, picture]
        if len(self.pictures) == 2:
            first, second = self.pictures
            self._knock(self._way_in, Credentials(self.pupil.id, (first, second)))
        self.changed.emit()

    def offer_next(self) -> None:
        """The names are to come up again once this window has left the room."""
        self._left = self._connection.ticket

    def cancel(self) -> None:
        if self.register and self._connection.presence is Presence.ENTERING:
            self._connection.end()
        self._watch.follow(None)
        self.register = self._left = None
        self._begin(None)

    def _knock(self, old: Ticket, credentials: Credentials | None = None) -> None:
        """Goes to that ticket's room as nobody yet. Without credentials, that brings the names."""
        ticket = Ticket(old.urls, old.code, "", "", "", is_nearby=old.is_nearby)
        self._connection.join(ticket, credentials)

    def _begin(self, pupil: ListedPupil | None, seconds: int = 0, was_wrong: bool = False) -> None:
        self.pupil, self.pictures = pupil, []
        self.seconds_to_wait, self.was_wrong = seconds, was_wrong
        if seconds:
            self._countdown.start()
        else:
            self._countdown.stop()
        self.changed.emit()

    def _count_down(self) -> None:
        self._begin(self.pupil, self.seconds_to_wait - 1)

    def _hear(self, news: News) -> None:
        if isinstance(news, Refused) and news.register:
            self.register, self._way_in = news.register, self._connection.ticket
            self._watch.follow(self._way_in)
            pupil = None if news.reason is Reason.SIGN_IN else self.pupil
            self._begin(pupil, news.seconds, news.reason is Reason.WRONG_PICTURES)

    def _relist(self, register: Register) -> None:
        if register != self.register:
            self.register = register
            if self.pupil and self.pupil not in register.pupils:
                self.pick_name(self.pupil.id)
            self.changed.emit()

    def _lose_the_room(self, reason: Reason | None) -> None:
        self._connection.end(_why_gone(reason))

    def _follow(self) -> None:
        """The room has answered before, so neither the invitation nor a firewall is to blame."""
        connection = self._connection
        if self.register and (connection.is_in_a_room or connection.why_outside):
            for reason in (Reason.UNREACHABLE, Reason.WRONG_CODE):
                if connection.why_outside == explain(reason):
                    connection.why_outside = _why_gone(reason)
            self.cancel()

    def _knock_again(self) -> None:
        if (left := self._left) and not self._connection.ticket:
            self._left = None
            self._knock(left)


def _why_gone(reason: Reason | None) -> str:
    if reason is Reason.WRONG_CODE:
        return _("The room has a new code. Ask your teacher.")
    return _("The room has closed, or the link to it is down. Ask your teacher.")
