"""Keeps pupils' work in the teacher's store, and gives each pupil their own."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain, permutations

import msgspec

from dotsboxes.club.sign_in_pictures import PICTURES
from dotsboxes.network import sealed_work
from dotsboxes.network.host.roster import Roster
from dotsboxes.network.host.state import Member
from dotsboxes.network.protocol.news import News
from dotsboxes.network.protocol.refusals import Reason, RefusalError
from dotsboxes.network.protocol.work import (
    Fetch,
    Fetched,
    HandIn,
    PassOn,
    Taken,
    Worked,
    WorkRequest,
)
from dotsboxes.storage import players, pupil_games, pupil_keys, pupil_work, rows
from dotsboxes.storage.database_file import DatabaseFile
from dotsboxes.storage.disk import DiskError
from dotsboxes.storage.pupil_work import Work
from dotsboxes.storage.sqlite import Db, Row

_PART_BYTES = 400_000  # It leaves room in a message.
_TRIES_IN_A_PART = 500  # Everyone waits while a part is read.
_MOST_BYTES = 50_000_000  # from one pupil while the room runs, so that none can fill the disk


class ClassWork:
    """A piece is confirmed once it would outlive a power cut, as its sender may then erase it."""

    def __init__(
        self,
        class_id: str,
        roster: Roster,
        file: DatabaseFile,
        tell: Callable[[Iterable[Member], News], None],
    ) -> None:
        self._class_id, self._roster, self._file, self._tell = class_id, roster, file, tell
        self._bytes = Counter[str]()  # by sender

    def hear(self, member: Member, request: WorkRequest) -> None:
        """Raises `RefusalError`."""
        if not member.is_pupil:
            raise RefusalError(Reason.NOT_NOW)
        if isinstance(request, HandIn | PassOn):
            self._tell([member], Taken(request.piece, self._keep(member, request)))
            return
        self._roster.pupil_check.confirm(member)
        try:
            self._tell([member], self._file.read(partial(_fetched, member.player, request)))
        except DiskError as error:
            raise RefusalError(Reason.NOT_NOW) from error

    def _keep(self, sender: Member, given: HandIn | PassOn) -> bool:
        def change(db: Db) -> bool:
            if rows.one(db, "players", {"player": given.pupil, "is_erased": True}):
                return True  # Nobody is to keep it.
            if work := self._work_in(db, given, sender.player):
                pupil_work.take_in(db, given.pupil, work)
            return work is not None

        self._bytes[sender.player] += len(msgspec.json.encode(given))
        try:
            is_kept = self._bytes[sender.player] <= _MOST_BYTES and self._file.commit(change)
        except DiskError:
            return False
        if is_kept:
            self._tell((each for each in self._roster.present if each.is_host), Worked(given.pupil))
        return is_kept

    def _work_in(self, db: Db, given: HandIn | PassOn, sender: str) -> Work | None:
        """A room with no class takes work only from a player of this computer, in a browser."""
        pupil = rows.one(db, "pupils", {"player": given.pupil, "class": self._class_id})
        if isinstance(given, PassOn):
            return _unsealed(db, given, pupil, sender) if pupil else None
        return given.work if given.pupil == sender and (pupil or not self._class_id) else None


def take_in_left(db: Db, pupil: str, work: Work) -> None:
    if players.is_stored(db, pupil):
        pupil_work.take_in(db, pupil, work)


def _unsealed(db: Db, given: PassOn, pupil: Row, sender: str) -> Work | None:
    """What was sealed before new pictures may be an impostor's, so only the pupil can bring it."""
    pairs: list[Sequence[str]] = [(pupil["first_picture"], pupil["second_picture"])]
    if given.pupil == sender:
        pairs += [*permutations(PICTURES, 2), sealed_work.NO_PICTURES]
    for secret in pupil_keys.of(db, given.pupil):
        if data := sealed_work.unseal(given.sealed, secret, pairs):
            return pupil_work.read(data)
    return None


def _fetched(pupil: str, request: Fetch, db: Db) -> Fetched:
    """The first parts are the tries, and all else follows."""
    if request.games:
        marks = pupil_games.marks_of(db, pupil)
        wanted = (each for each in request.games if each in marks)
        games = (pupil_games.game_of(db, pupil, each, marks[each]) for each in wanted)
        return Fetched(Work(games=list(filter(None, games))))
    ids = pupil_work.try_ids(db, pupil)
    if some := ids[request.part * _TRIES_IN_A_PART :][:_TRIES_IN_A_PART]:
        tried = pupil_work.try_entries(db, pupil, some)
        return Fetched(next(pupil_work.in_pieces(tried, _PART_BYTES), Work()), is_last=False)
    listed = (("marks", each) for each in pupil_games.marks_of(db, pupil).items())
    parts = list(pupil_work.in_pieces(chain(pupil_work.entries_of(db, pupil), listed), _PART_BYTES))
    del parts[: request.part - math.ceil(len(ids) / _TRIES_IN_A_PART)]
    return Fetched(parts[0] if parts else Work(), len(parts) <= 1)
