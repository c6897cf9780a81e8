"""Decides which pupil someone in a class's room is, and slows down whoever guesses."""

import contextlib
import math
import time
from collections.abc import Iterable, Iterator
from functools import partial

from dotsboxes.club.register import Pupil, SchoolClass
from dotsboxes.network import sealed_work
from dotsboxes.network.host.rate_limits import RateLimit
from dotsboxes.network.host.state import Member
from dotsboxes.network.protocol.parts import MOST_PEOPLE
from dotsboxes.network.protocol.refusals import Reason, RefusalError
from dotsboxes.network.protocol.sign_in import Admission, Credentials, ListedPupil, Register
from dotsboxes.storage import classes, pupil_codes, pupil_keys
from dotsboxes.storage.database_file import DatabaseFile
from dotsboxes.storage.disk import DiskError

# Wrong pictures: how many pass at once, and the seconds that each further one has to wait.
_BY_A_GUESSER_FOR_A_PUPIL = 3, 30.0
_BY_A_GUESSER = 10, 10.0
_FOR_A_PUPIL = 6, 30.0
_SLIPS = 2, 300.0  # Until a guesser has made these, others' guesses at that pupil cost no wait.
_STUMPED_SECONDS = 120.0  # that the teacher is told of a wait, unless the pupil gets in
_SECONDS_BETWEEN_READINGS = 1.0  # of the register


class PictureGuessLimit:
    """A pupil at their own computer is heard at once, however much others have guessed.

    Each count is for one pair of pictures, so a reset ends every wait for that pupil.
    """

    def __init__(self) -> None:
        self._limits: dict[tuple[object, ...], RateLimit] = {}

    def wait(self, pupil: Pupil, address: str, now: float) -> int:
        slips, shared, *own = (each.wait(now) for each in self._of(pupil, address).values())
        return math.ceil(max(*own, shared if slips else 0))

    def spend(self, pupil: Pupil, address: str, now: float) -> None:
        spent = self._of(pupil, address)
        for each in spent.values():
            each.spend(now)
        self._limits = {key: e for key, e in self._limits.items() if not e.is_full(now)} | spent

    def _of(self, pupil: Pupil, address: str) -> dict[tuple[object, ...], RateLimit]:
        target = pupil.id, pupil.pictures
        rates: dict[tuple[object, ...], tuple[int, float]] = {
            ("slips", target, address): _SLIPS,
            ("pupil", target): _FOR_A_PUPIL,
            ("both", target, address): _BY_A_GUESSER_FOR_A_PUPIL,
            ("guesser", address): _BY_A_GUESSER,
        }
        return {key: self._limits.get(key) or RateLimit(*rate) for key, rate in rates.items()}


class PupilCheck:
    """It goes by the register as it is stored, which the teacher may change at any time."""

    def __init__(self, class_id: str, file: DatabaseFile) -> None:
        self._class_id, self._file = class_id, file
        self._guesses = PictureGuessLimit()
        self._keys: dict[str, str] = {}  # by pupil
        self._read_at = -math.inf
        self._made_to_wait: dict[str, float] = {}  # when, by pupil

    def stumped(self, now: float) -> list[str]:
        """Lists the pupils who have lately had to wait, and have not signed in since."""
        lately = (e for e, when in self._made_to_wait.items() if now - when < _STUMPED_SECONDS)
        return sorted(lately)[:MOST_PEOPLE]

    def register(self) -> Register:
        return _register(self._read())

    def vouched_for(self, pupil_id: str) -> Pupil:
        """Raises `RefusalError` if they are no longer on the register."""
        if not (pupil := self._read().find(pupil_id)):
            raise RefusalError(Reason.SIGN_IN)
        return pupil

    def identify_by_code(self, pupil_id: str, code: str, address: str, now: float) -> Pupil:
        """Spends their code. Raises `RefusalError`."""
        pupil = self.vouched_for(pupil_id)
        if seconds := self._guesses.wait(pupil, address, now):
            raise RefusalError(Reason.WAIT, seconds=seconds)
        spend = partial(pupil_codes.spend, pupil=pupil.id, typed=code, now=time.time())
        with _paused_by_the_disk():
            if self._file.commit(spend):
                return pupil
        self._guesses.spend(pupil, address, now)
        raise RefusalError(Reason.WRONG_CODE)

    def identify(self, given: Credentials | None, address: str, now: float) -> Pupil:
        """Raises `RefusalError`, with the names to pick from."""
        school_class = self._read()
        register = _register(school_class)
        if not (given and (pupil := school_class.find(given.pupil))):
            raise RefusalError(Reason.SIGN_IN, register=register)
        if seconds := self._guesses.wait(pupil, address, now):
            self._made_to_wait[pupil.id] = now
            raise RefusalError(Reason.WAIT, seconds=seconds, register=register)
        if given.pictures != pupil.pictures:
            self._guesses.spend(pupil, address, now)
            if seconds := self._guesses.wait(pupil, address, now):
                self._made_to_wait[pupil.id] = now
            raise RefusalError(Reason.WRONG_PICTURES, seconds=seconds, register=register)
        self._fetch_key(pupil.id)
        self._made_to_wait.pop(pupil.id, None)
        return pupil

    def confirm(self, member: Member) -> None:
        """Raises `RefusalError` if a pupil who comes back by their key may no longer."""
        if not _as_signed_in(self._read(), member):
            raise RefusalError(Reason.REMOVED)
        if member.player not in self._keys:
            self._fetch_key(member.player)

    def admission(self, member: Member) -> Admission | None:
        if not member.pictures:
            return None
        pupil = ListedPupil(member.player, member.name, member.symbol)
        return Admission(pupil, sealed_work.key_for(self._keys[member.player], member.pictures))

    def changes(self, members: Iterable[Member], now: float) -> list[tuple[Member, Pupil | None]]:
        """Lists those who have another name or symbol now, or with None, must sign in anew."""
        signed_in = [each for each in members if each.is_pupil]
        if not signed_in or now - self._read_at < _SECONDS_BETWEEN_READINGS:
            return []
        self._read_at = now
        try:
            school_class = self._read()
        except RefusalError:
            return []
        return [
            (each, pupil)
            for each in signed_in
            if not (pupil := _as_signed_in(school_class, each))
            or (_listed(pupil).name, pupil.symbol) != (each.name, each.symbol)
        ]

    def _read(self) -> SchoolClass:
        with _paused_by_the_disk():
            return self._file.read(partial(classes.of_a_room, class_id=self._class_id))

    def _fetch_key(self, pupil: str) -> None:
        with _paused_by_the_disk():
            self._keys[pupil] = self._file.commit(partial(pupil_keys.make_sure_of, pupil=pupil))


@contextlib.contextmanager
def _paused_by_the_disk() -> Iterator[None]:
    try:
        yield
    except DiskError as error:
        raise RefusalError(Reason.PAUSED) from error


def _register(school_class: SchoolClass) -> Register:
    return Register(school_class.title, list(map(_listed, school_class.pupils)))


def _as_signed_in(school_class: SchoolClass, member: Member) -> Pupil | None:
    pupil = school_class.find(member.player)
    return pupil if pupil and pupil.pictures == member.pictures else None


def _listed(pupil: Pupil) -> ListedPupil:
    return ListedPupil(pupil.id, pupil.label, pupil.symbol)
