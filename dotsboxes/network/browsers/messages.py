"""What a browser sends, and what the room and the seats' process tell each other.

A browser's link goes by a number. A seat goes by its member's id.
"""

from typing import Annotated

import msgspec
from msgspec import Meta, Raw, Struct, field

from dotsboxes.network.protocol.parts import Count, Name, Word
from dotsboxes.network.protocol.refusals import Reason
from dotsboxes.network.protocol.sign_in import Register
from dotsboxes.storage.pupil_work import Work

MOST_BROWSERS = 60
LONGEST_MESSAGE = 4 * 1024 * 1024  # bytes, between the two processes


class Memo(Struct, frozen=True):
    """A browser keeps it unread, and hands it back on each new link."""

    token: Word = ""  # for its seat. It is of no use in any other room, or after signing out.
    claimed: Word = ""  # the pupil whose seat it is waiting for
    page: Word = ""
    work_put_aside: Word = ""  # that the teacher sent, which a new seat does not open again
    language: Word = ""
    has_pinyin: bool = False
    reads_aloud: bool = False
    has_sound: bool = True


class Arrival(Struct):
    """It is a browser's first message."""

    key: Word  # from the page's address
    languages: Annotated[list[Word], Meta(max_length=16)]
    memo: Annotated[str, Meta(max_length=1000)] = ""


class Tap(Struct):
    """It has one of an action's id, a line and a box."""

    number: Count  # The view that answers it has this number.
    action: Annotated[str, Meta(max_length=100)] = ""
    line: Word = ""
    box: Word = ""
    text: Annotated[str, Meta(max_length=100)] = ""  # in the menu's field


class SignInState(Struct, frozen=True):
    """How things stand for a browser that has no seat."""

    register: Register = field(default_factory=lambda: Register("", []))
    takes_guests: bool = False
    claimed: str = ""
    number: int = 0  # of that claim
    refusal: Reason | None = None
    seconds: int = 0  # to wait
    is_last: bool = False  # The link ends with this.


class Tagged(Struct, tag=True):
    pass


# From the room.


class Came(Tagged):
    link: int
    memo: Memo
    languages: list[str]
    is_at_home: bool = False  # No teacher is at hand, so a pupil comes in by a code.


class SigningIn(Tagged):
    link: int
    state: SignInState


class Seated(Tagged):
    link: int
    member: str
    token: str
    name: str
    symbol: str
    was_long_away: bool  # so that another child may have picked the tablet up


class Tapped(Tagged):
    link: int
    tap: Tap


class Went(Tagged):
    link: int


class Told(Tagged):
    members: list[str]
    news: Raw


class Unseated(Tagged):
    member: str


class Finish(Tagged):
    """Every seat ends, and then the process."""


# From the seats' process.


class Show(Tagged):
    link: int
    view: Raw
    is_last: bool


class Asked(Tagged):
    member: str
    request: Raw


class Left(Tagged):
    """Has work that a seat had not yet had confirmed when it ended."""

    pupil: str
    work: Work


class AsPupil(Tagged):
    """With no code, it waits for a host. With no pupil, it stops waiting."""

    link: int
    pupil: str
    code: str = ""


class AsGuest(Tagged):
    link: int
    name: Name
    symbol: str


FromRoom = Came | SigningIn | Seated | Tapped | Went | Told | Unseated | Finish
FromSeats = Show | Asked | Left | AsPupil | AsGuest

FROM_ROOM: msgspec.json.Decoder[FromRoom] = msgspec.json.Decoder(FromRoom)
FROM_SEATS: msgspec.json.Decoder[FromSeats] = msgspec.json.Decoder(FromSeats)


def as_row(message: FromRoom | FromSeats) -> bytes:
    return msgspec.json.encode(message) + b"\n"
