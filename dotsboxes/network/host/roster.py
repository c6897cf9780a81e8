"""Who is in the room, and which of them are there just now."""

import hashlib
import hmac
from collections.abc import Callable, Iterator

from dotsboxes.club.register import Pupil
from dotsboxes.i18n import _
from dotsboxes.network.host.rate_limits import CodeGuessLimit
from dotsboxes.network.host.saved_room import SavedRoom
from dotsboxes.network.host.sign_in import PupilCheck
from dotsboxes.network.host.state import Member, RoomState, new_code, new_id
from dotsboxes.network.protocol.names import unused_name
from dotsboxes.network.protocol.parts import MOST_PEOPLE
from dotsboxes.network.protocol.refusals import Reason, RefusalError
from dotsboxes.network.protocol.requests import Hello
from dotsboxes.players.profile import KNOWN_SYMBOLS, Profile, name_key

_KEPT_SECONDS = 24 * 3600  # that a place waits for someone who is away
_KEPT_FOR_HOMES = 30 * _KEPT_SECONDS  # A pupil at home would otherwise need a code each day.


class Roster:
    """A place belongs to a key, so a name gets nobody into another's."""

    def __init__(
        self, room_state: RoomState, members: list[Member], saved_room: SavedRoom, now: float
    ) -> None:
        self.members = {member.id: member for member in members}
        self.is_behind_proxy = False  # and so its pupils may be at home
        self._room_state = room_state
        self._saved_room = saved_room
        self._guesses = CodeGuessLimit()
        self.pupil_check = PupilCheck(room_state.class_id, saved_room.file)
        self._by_digest = {member.digest: member for member in members}
        self._by_name: dict[str, Member] = {}
        stand_ins = {host.id for each in members for host in self.hosts_of(each)}
        for member in members:  # A player may have been renamed or erased since they were saved.
            self._give_name(member, _stand_in_name() if member.id in stand_ins else member.name)
        self._away_since = dict.fromkeys(self.members, now)

    @property
    def present(self) -> Iterator[Member]:
        return (each for each in self.members.values() if self.is_present(each.id))

    @property
    def absent(self) -> list[Member]:
        """Returns those whose link is down, the longest away first."""
        return [self.members[each] for each in self._away_since]

    def is_present(self, member_id: str) -> bool:
        return member_id in self.members and member_id not in self._away_since

    def called(self, name: str) -> Member | None:
        return self._by_name.get(name_key(name))

    def hosts_of(self, pupil: Member) -> list[Member]:
        """Lists the hosts whose window has this pupil as its player."""
        hosts = (each for each in self.members.values() if each.is_host)
        return [each for each in hosts if each.player == pupil.player] if pupil.is_pupil else []

    def long_gone(self, now: float) -> list[Member]:
        def kept(member: Member) -> int:
            return _KEPT_FOR_HOMES if member.is_pupil and self.is_behind_proxy else _KEPT_SECONDS

        return [each for each in self.absent if self.seconds_away(each, now) > kept(each)]

    def seconds_away(self, member: Member, now: float) -> float:
        return now - self._away_since.get(member.id, now)

    def with_key(self, key: str) -> Member | None:
        return self._by_digest.get(_digest(key))

    def keep_place(self, key: str, who: Pupil | Profile, now: float) -> Member:
        if isinstance(who, Pupil):
            member = self._seat_pupil(who, _digest(key))
        else:
            member = self._add(who.name, who.symbol, "", _digest(key))
        self._away_since[member.id] = now
        return member

    def admit(self, hello: Hello, address: str, now: float, make_way: Callable[[], bool]) -> Member:
        """`make_way` is asked to free a place, if there is none for someone who has the code."""
        digest = _digest(hello.key)
        if digest in self._room_state.removed:
            raise RefusalError(Reason.REMOVED)
        member = self._by_digest.get(digest)
        if hello.room and (hello.room != self._room_state.id or not member):
            raise RefusalError(Reason.CLOSED)
        if member and member.is_pupil and not hello.room:
            self._rekey(member, new_id())  # They never heard the welcome, and another may be there.
            member = None
        if not member:
            is_host = hmac.compare_digest(hello.code, self._room_state.hosts_code)
            if not is_host:
                guest = f"{hello.player} {hello.name}"
                self._guesses.check(hello.code, self._room_state.code, address, guest, now)
                self.find_room(make_way)
            if self._room_state.class_id and not is_host:
                pupil = self.pupil_check.identify(hello.credentials, address, now)
                member = self._seat_pupil(pupil, digest)
            else:
                member = self._add(hello.name, hello.symbol, hello.player, digest, is_host=is_host)
        elif member.is_pupil:
            self.pupil_check.confirm(member)
        self._away_since.pop(member.id, None)
        return member

    def lose(self, member: Member, now: float) -> None:
        self._away_since[member.id] = now

    def forget(self, member: Member) -> None:
        del self.members[member.id], self._by_digest[member.digest]
        del self._by_name[name_key(member.name)]
        self._away_since.pop(member.id, None)
        self._saved_room.drop(member)
        for host in self.hosts_of(member):
            self.rename(host, member.name)

    def rename(self, member: Member, name: str) -> None:
        del self._by_name[name_key(member.name)]
        self._give_name(member, name)

    def follow_register(self, now: float) -> tuple[list[Member], list[Member]]:
        """Returns the pupils whom it has just renamed, and those who may no longer stay."""
        renamed, ousted = [], []
        for member, pupil in self.pupil_check.changes(self.members.values(), now):
            before = member.name, member.symbol
            if not pupil:
                ousted.append(member)
                continue
            member.symbol = pupil.symbol
            self.rename(member, pupil.label)
            if (member.name, member.symbol) != before:
                renamed.append(member)
        return renamed, ousted

    def shut_out(self, member: Member) -> None:
        """They know the code, so the room gets another."""
        room_state, old = self._room_state, self._room_state.code
        room_state.removed = [*room_state.removed[-MOST_PEOPLE:], member.digest]
        while room_state.code == old:
            room_state.code = new_code(len(old))
        self._saved_room.put(room_state)

    def find_room(self, make_way: Callable[[], bool]) -> None:
        if len(self.members) >= MOST_PEOPLE and not make_way():
            raise RefusalError(Reason.FULL)

    def _give_name(self, member: Member, name: str) -> None:
        member.name = unused_name(name, self._by_name)
        self._by_name[name_key(member.name)] = member

    def _seat_pupil(self, pupil: Pupil, digest: str) -> Member:
        """A pupil has one place, which moves with its game to the computer where they sign in."""
        members = self.members.values()
        if member := next((e for e in members if e.is_pupil and e.player == pupil.id), None):
            self._rekey(member, digest)
        else:
            member = self._add(pupil.label, pupil.symbol, pupil.id, digest)
        member.pictures = pupil.pictures
        for host in self.hosts_of(member):  # She is at the browser, so it is not she who hosts.
            self.rename(host, _stand_in_name())
            self.rename(member, pupil.label)
        return member

    def _rekey(self, member: Member, digest: str) -> None:
        del self._by_digest[member.digest]
        member.digest, self._by_digest[digest] = digest, member
        self._saved_room.put(member)

    def _add(
        self, name: str, symbol: str, player: str, digest: str, *, is_host: bool = False
    ) -> Member:
        room_state = self._room_state
        room_state.arrivals += 1
        symbol = symbol if symbol in KNOWN_SYMBOLS else KNOWN_SYMBOLS[0]
        member = Member(new_id(), digest, "", symbol, is_host, room_state.arrivals, player=player)
        self._give_name(member, name)
        self.members[member.id] = self._by_digest[digest] = member
        self._saved_room.put(member)
        self._saved_room.put(room_state)
        return member


def _stand_in_name() -> str:
    return _("Grown-up")


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()
