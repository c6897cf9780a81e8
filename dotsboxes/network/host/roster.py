"""Who is in the room, and which of them are there just now."""

import hashlib
import hmac
from collections.abc import Callable, Iterator

from dotsboxes.network.host.gate import Gate
from dotsboxes.network.host.kept import Charter, Member, new_code, new_id
from dotsboxes.network.host.ledger import Ledger
from dotsboxes.network.names import unused_name
from dotsboxes.network.parts import MOST_PEOPLE
from dotsboxes.network.refusals import Reason, RefusalError
from dotsboxes.network.requests import Hello
from dotsboxes.records.profile import name_key
from dotsboxes.records.record import SYMBOLS

_KEPT_SECONDS = 24 * 3600  # that a place waits for someone who is away


class Roster:
    """A place belongs to a key, so a name gets nobody into another's."""

    def __init__(self, charter: Charter, members: list[Member], ledger: Ledger, now: float) -> None:
        self.members = {member.id: member for member in members}
        self._charter = charter
        self._ledger = ledger
        self._gate = Gate()
        self._by_digest = {member.digest: member for member in members}
        self._by_name = {name_key(member.name): member for member in members}
        self._away_since = dict.fromkeys(self.members, now)

    @property
    def present(self) -> Iterator[Member]:
        return (each for each in self.members.values() if self.is_present(each.id))

    @property
    def absent(self) -> list[Member]:
        """The longest away first."""
        return [self.members[each] for each in self._away_since]

    def is_present(self, member_id: str) -> bool:
        return member_id in self.members and member_id not in self._away_since

    def called(self, name: str) -> Member | None:
        return self._by_name.get(name_key(name))

    def long_gone(self, now: float) -> list[Member]:
        away = self._away_since.items()
        return [self.members[each] for each, since in away if now - since > _KEPT_SECONDS]

    def admit(self, hello: Hello, address: str, now: float, make_way: Callable[[], bool]) -> Member:
        """`make_way` is asked to free a place, if there is none for someone who has the code."""
        digest = hashlib.sha256(hello.key.encode()).hexdigest()
        if digest in self._charter.removed:
            raise RefusalError(Reason.REMOVED)
        member = self._by_digest.get(digest)
        if hello.room and (hello.room != self._charter.id or not member):
            raise RefusalError(Reason.CLOSED)
        if not member:
            is_host = hmac.compare_digest(hello.code, self._charter.hosts_code)
            if not is_host:
                self._gate.check(hello.code, self._charter.code, address, now)
                if len(self.members) >= MOST_PEOPLE and not make_way():
                    raise RefusalError(Reason.FULL)
            member = self._add(hello, digest, is_host=is_host)
        self._away_since.pop(member.id, None)
        return member

    def lose(self, member: Member, now: float) -> None:
        self._away_since[member.id] = now

    def forget(self, member: Member) -> None:
        del self.members[member.id], self._by_digest[member.digest]
        del self._by_name[name_key(member.name)]
        self._away_since.pop(member.id, None)
        self._ledger.drop(member)

    def rename(self, member: Member, name: str) -> None:
        del self._by_name[name_key(member.name)]
        member.name = unused_name(name, self._by_name)
        self._by_name[name_key(member.name)] = member

    def shut_out(self, member: Member) -> None:
        """They know the code, so the room gets another."""
        charter, old = self._charter, self._charter.code
        charter.removed = [*charter.removed[-MOST_PEOPLE:], member.digest]
        while charter.code == old:
            charter.code = new_code(len(old))
        self._ledger.put(charter)

    def _add(self, hello: Hello, digest: str, *, is_host: bool) -> Member:
        charter = self._charter
        charter.arrivals += 1
        name = unused_name(hello.name, self._by_name)
        symbol = hello.symbol if hello.symbol in SYMBOLS else SYMBOLS[0]
        member = Member(new_id(), digest, name, symbol, is_host, charter.arrivals)
        self.members[member.id] = self._by_digest[digest] = self._by_name[name_key(name)] = member
        self._ledger.put(member)
        self._ledger.put(charter)
        return member
