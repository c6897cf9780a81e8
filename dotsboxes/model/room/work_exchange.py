"""Keeps a signed-in pupil's work the same here and on their teacher's computer."""

from collections import deque
from itertools import count, islice

from PySide6.QtCore import QObject, QTimer, Signal

from dotsboxes.model.room.connection import RoomConnection
from dotsboxes.network.protocol.news import News, Refused
from dotsboxes.network.protocol.work import Fetch, Fetched, HandIn, PassOn, Taken, WorkRequest
from dotsboxes.network.sealed_work import seal
from dotsboxes.storage import pupil_games, pupil_work, signing_out, stars
from dotsboxes.storage.database import Database
from dotsboxes.storage.known_work import GAMES_AT_ONCE, KnownWork
from dotsboxes.storage.pupil_work import Work
from dotsboxes.storage.sign_ins import SignInRecord
from dotsboxes.storage.sqlite import Db

GAMES_THAT_FOLLOW = 40  # the latest. The teacher keeps all.
SOON_MILLISECONDS = 300  # after a change, so that a few go together
PACE_MILLISECONDS = 60  # between two requests, which is under the room's limit
_RETRY_MILLISECONDS = 5000
_PIECES_AT_LEAVING = 50


class WorkExchange(QObject):
    """It has one request out at a time, and starts afresh on each new link.

    First go the pieces that earlier pupils have left here. Then the room says all that it has of
    this pupil, and sends the games that this computer lacks. Last, it is sent whatever it lacks.
    """

    received = Signal()  # The store has more of the pupil's work.
    caught_up = Signal()  # for the first time since they signed in

    def __init__(self, connection: RoomConnection, database: Database) -> None:
        super().__init__()
        self.known = KnownWork()
        self._connection, self._database = connection, database
        self._record: SignInRecord | None = None
        self._listing: KnownWork | None = None  # while the room is saying what it has
        self._queue: deque[WorkRequest] = deque()
        self._asked: WorkRequest | None = None
        self._unconfirmed: dict[str, Work] = {}  # this pupil's, by piece
        self._delivered: list[str] = []  # earlier pupils' pieces, which are still stored
        self._wanted_games: list[str] = []
        self._numbers = count()
        self._has_changes = self._has_caught_up = False
        self._next = QTimer(self, singleShot=True)
        self._next.timeout.connect(self._step)
        connection.arrived.connect(self._start)
        connection.heard.connect(self._hear)
        connection.leaving.connect(self._send_the_rest)

    @property
    def is_settled(self) -> bool:
        """Says whether the teacher has it all, and this computer too."""
        is_busy = self._asked or self._queue or self._wanted_games or self._has_changes
        return self._connection.is_linked and self._has_caught_up and not is_busy

    def follow(self, record: SignInRecord | None) -> None:
        """With no record, it forgets the last pupil."""
        self._record = record
        if record:
            self.send_soon()
        else:
            self._next.stop()
            self._forget_delivered()
            self.known, self._has_caught_up = KnownWork(), False

    def send_soon(self) -> None:
        """Call it after any change to the store."""
        self._has_changes = True
        if self._record and self._connection.is_linked and not self._next.isActive():
            self._next.start(SOON_MILLISECONDS)

    def unconfirmed(self) -> list[Work]:
        """Gives all of the pupil's work that the teacher is not known to have."""
        record = self._record
        return self._database.read(
            lambda db: [*self.known.rest(db, record.player)] if record else []
        )

    def _start(self) -> None:
        self._asked, self._unconfirmed, self._wanted_games = None, {}, []
        if record := self._record:
            left = self._database.read(lambda db: signing_out.unsent(db, record.class_id, seal))
            self._queue = deque([*(PassOn(*each) for each in left), Fetch()])
            self._listing, self._has_changes = KnownWork(), True
            self._step()

    def _step(self) -> None:
        if self._asked or not (self._record and self._connection.is_linked):
            return
        if not self._queue and (games := self._wanted_games[:GAMES_AT_ONCE]):
            del self._wanted_games[:GAMES_AT_ONCE]
            self._queue.append(Fetch(games=games))
        if not self._queue and self._has_changes:
            self._queue += self._new_pieces(self._record, 2)
            self._has_changes = len(self._queue) > 1
        if self._queue:
            self._asked = self._queue.popleft()
            self._connection.send(self._asked)
        elif not self._has_caught_up:
            self._has_caught_up = True
            self.caught_up.emit()

    def _new_pieces(self, record: SignInRecord, most: int) -> list[HandIn]:
        found = self._database.read(
            lambda db: list(islice(self.known.rest(db, record.player), most))
        )
        pieces = {str(next(self._numbers)): work for work in found}
        self._unconfirmed |= pieces
        self.known.seen.update(game.mark for work in found for game in work.games)
        return [HandIn(name, record.pupil, work) for name, work in pieces.items()]

    def _send_the_rest(self) -> None:
        """The room answers in order, so it confirms these before it says goodbye."""
        for piece in self._new_pieces(self._record, _PIECES_AT_LEAVING) if self._record else ():
            self._connection.send(piece)

    def _hear(self, news: News) -> None:
        if not self._record:
            return
        pause = PACE_MILLISECONDS
        if isinstance(news, Taken):
            if not self._note_taken(news):
                pause = _RETRY_MILLISECONDS
        elif isinstance(news, Fetched) and isinstance(self._asked, Fetch):
            self._take_in(self._record.player, self._asked, news)
        elif isinstance(news, Refused) and isinstance(self._asked, Fetch):
            self._queue.appendleft(self._asked)
            pause = _RETRY_MILLISECONDS
        else:
            return
        self._asked = None
        self._next.start(pause)

    def _note_taken(self, news: Taken) -> bool:
        """Says whether to go on. An earlier pupil's refused piece waits for another link."""
        own = self._unconfirmed.pop(news.piece, None)
        if own and news.is_kept:
            self.known.note(own)
        elif news.is_kept:
            self._delivered.append(news.piece)
        self._has_changes |= bool(own and not news.is_kept)
        return news.is_kept or not own

    def _take_in(self, player: str, asked: Fetch, news: Fetched) -> None:
        def change(db: Db) -> None:
            pupil_work.take_in(db, player, news.work)
            if news.is_last and not asked.games:
                stars.award(db, player)  # What was done in two places may add up to a star.

        self._forget_delivered()
        self._database.change(change, is_minor=True)
        self.known.note(news.work)
        if self._listing:
            self._listing.note(news.work)
            if news.is_last:
                self._listing.seen = self.known.seen
                self.known, self._listing = self._listing, None
                self._want_games(player)
            else:
                self._queue.append(Fetch(asked.part + 1))
                return
        self.received.emit()

    def _want_games(self, player: str) -> None:
        here = self._database.read(lambda db: pupil_games.marks_of(db, player))
        self.known.seen.update(here.values())
        latest = islice(self.known.marks.items(), GAMES_THAT_FOLLOW)
        self._wanted_games = [game for game, mark in latest if mark not in self.known.seen]

    def _forget_delivered(self) -> None:
        if delivered := self._delivered:
            self._delivered = []
            signing_out.forget_sent(self._database, delivered)
