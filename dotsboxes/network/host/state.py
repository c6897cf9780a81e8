"""What a room remembers across a restart, besides its games."""

import hmac
import secrets

from msgspec import Struct, field

from dotsboxes.network import fingerprints
from dotsboxes.network.protocol.parts import Fixture, GameOffer, Terms

SHORT_CODE, LONG_CODE = 4, 6  # digits: in a classroom, and on a server that anyone can reach
_HOSTS_CODE = 24


class RoomState(Struct):
    """Holds the room's codes, and the tournament games that it was asked to start."""

    id: str
    code: str
    hosts_code: str  # Whoever comes with this one is a host.
    first_game: Terms | None = None  # that the host and the first guest start at once
    fixtures: list[Fixture] = field(default_factory=list)
    fixture_terms: Terms | None = None
    removed: list[str] = field(default_factory=list)  # the digests of their keys
    arrivals: int = 0
    resting: list[str] = field(default_factory=list)  # the names of those with a bye
    dropped: dict[str, str] = field(default_factory=dict)  # by game: a label that it lost in play
    resting_ids: list[str] = field(default_factory=list)  # If there are any, the names are unused.
    class_id: str = ""  # Only that class's pupils and hosts are let in.
    is_eyes_up: bool = False
    lets_browsers_in: bool = False

    @property
    def page_key(self) -> str:
        """It is in the page's address. It changes with the code, and tells nothing of that."""
        key = fingerprints.of_digest(self._derived(f"page {self.code}"))
        return key if self.lets_browsers_in else ""

    def key_for(self, token: str) -> str:
        """A browser's token may be overheard, so it is not itself the key to a place."""
        return self._derived(f"seat {token}").hex()

    def _derived(self, purpose: str) -> bytes:
        return hmac.digest(self.hosts_code.encode(), purpose.encode(), "sha256")

    @classmethod
    def new(
        cls, digits: int = SHORT_CODE, first_game: Terms | None = None, class_id: str = ""
    ) -> "RoomState":
        return cls(new_id(), new_code(digits), new_code(_HOSTS_CODE), first_game, class_id=class_id)


class Member(Struct):
    id: str
    digest: str  # of their key
    name: str
    symbol: str
    is_host: bool
    arrival: int  # In a game between friends, whoever came first is orange.
    games: list[str] = field(default_factory=list)  # their last two, the latest last
    offer: GameOffer | None = None
    player: str = ""  # their id on their own computer, or a pupil's id in the register
    pictures: tuple[str, str] | None = None  # that a pupil had when they signed in

    @property
    def is_pupil(self) -> bool:
        return self.pictures is not None


def new_id() -> str:
    return secrets.token_hex(8)


def new_code(digits: int) -> str:
    return f"{secrets.randbelow(10**digits):0{digits}}"
