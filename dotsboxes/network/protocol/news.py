"""What the room sends to a guest."""

from typing import Annotated

from msgspec import Meta, field

from dotsboxes.network.protocol.claims import Claims
from dotsboxes.network.protocol.game_state import GameState
from dotsboxes.network.protocol.knocking import Nameplate
from dotsboxes.network.protocol.leading import Lead, Noted, Replies, Stumped
from dotsboxes.network.protocol.names import clean_name
from dotsboxes.network.protocol.parts import (
    Count,
    Id,
    Message,
    Name,
    Person,
    Phrase,
    Word,
)
from dotsboxes.network.protocol.refusals import Reason
from dotsboxes.network.protocol.sign_in import Admission, Register
from dotsboxes.network.protocol.work import WorkNews
from dotsboxes.records.record import Colour


class Welcome(Message):
    """Answers a hello, and comes again when any of it changes."""

    room: Id
    you: Id
    code: Word = ""  # only for a host
    class_id: Word = ""  # if it is a class's room
    admission: Admission | None = None  # only for a pupil
    page_key: Word = ""  # only for a host, while browsers are let in


class People(Message):
    """Lists those who are new or have changed. After a hello, that is everyone."""

    people: list[Person]
    left: list[Id] = field(default_factory=list)
    is_everyone: bool = False
    is_paused: bool = False  # The room cannot save. It says nothing more until it can.


class Board(Message):
    game: GameState


class Said(Message):
    game: Id
    colour: Colour
    phrase: Phrase


class Round(Message):
    """Tells a guest of their next tournament game or their bye, if they have either."""

    rival: Name = ""  # in their next game
    rests: bool = False

    def __post_init__(self) -> None:
        self.rival = clean_name(self.rival)


class Results(Message):
    """Tells a host who won each finished fixture, or None for a draw. Orange moved first."""

    winners: dict[Word, Colour | None]


class Refused(Message):
    reason: Reason
    text: Annotated[str, Meta(max_length=1000)] = ""  # in English, for whoever writes a program
    seconds: Count = 0  # to wait before another try
    is_paused: bool = False  # A hello is refused because the room cannot save.
    register: Register | None = None  # A hello to a class's room needs a pupil's pictures.


News = (
    Nameplate
    | Welcome
    | People
    | Board
    | Said
    | Round
    | Results
    | Refused
    | Lead
    | Noted
    | Replies
    | Stumped
    | Claims
    | WorkNews
)
