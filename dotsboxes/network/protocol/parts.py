"""What messages are made of. The types are also the checks that a message has to pass."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from dotsboxes.network.protocol.names import clean_name
from dotsboxes.players.profile import LONGEST_NAME
from dotsboxes.records.clock import TimeControl
from dotsboxes.records.hands import Hand
from dotsboxes.rules import Grid

VERSION = 2
MOST_PEOPLE = 500  # in one room
MOST_FIXTURES = 200

Id = Annotated[str, Meta(pattern=r"^[0-9a-f]{8,32}\Z")]
Secret = Annotated[str, Meta(pattern=r"^[0-9a-f]{32,64}\Z")]
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Word = Annotated[str, Meta(pattern=r"^[ -~]{0,64}\Z")]  # for a program, and never shown
Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Counts = Annotated[dict[Word, Count], Meta(max_length=64)]


class Message(Struct, tag=str.lower, kw_only=True):
    """On the wire, its `type` is its class's name in small letters."""

    version: int = VERSION


class Phrase(StrEnum):
    """All that players can say to each other."""

    HELLO = auto()
    GOOD_LUCK = auto()
    GOOD_MOVE = auto()
    OOPS = auto()
    ONE_MOMENT = auto()
    THANK_YOU = auto()
    GOOD_GAME = auto()


class Wish(StrEnum):
    """What happens only if the other player agrees."""

    UNDO = auto()
    FINISH = auto()  # a game in which someone has more than half of the boxes


class Terms(Struct, frozen=True):
    """What two people agree on before a game."""

    size: Word
    clock: Word = ""  # such as `180+2`
    handicap: Annotated[int, Meta(ge=0, le=4)] = 0  # boxes, or as many as the board allows
    handicap_for: Id | None = None

    def __post_init__(self) -> None:
        Grid.parse(self.size)
        if self.clock:
            TimeControl.parse(self.clock)

    @property
    def grid(self) -> Grid:
        return Grid.parse(self.size)

    @property
    def time_control(self) -> TimeControl | None:
        return TimeControl.parse(self.clock) if self.clock else None


class GameOffer(Struct, frozen=True):
    to: Id
    terms: Terms


class Person(Struct, frozen=True):
    """Someone in the room, as all the others see them."""

    id: Id
    name: Name
    symbol: Word
    is_host: bool = False
    is_away: bool = False  # Their link is down, and their place is kept.
    game: Id | None = None  # that they are playing now
    offer: GameOffer | None = None
    player: Word = ""  # their id on their own computer, which only a host is told

    def __post_init__(self) -> None:
        force_setattr(self, "name", clean_name(self.name))


class Throw(Struct, frozen=True):
    """A hand, with what proves that it is the one that was sealed."""

    hand: Hand
    salt: Secret


class Fixture(Struct, frozen=True):
    """A game of a tournament. It starts by itself once both are in the room."""

    label: Word
    first: Name
    second: Name
    first_id: Id | None = None  # With it, the name is only shown.
    second_id: Id | None = None
