"""The messages in which a pupil's work goes to and from a class's room."""

from typing import Annotated

from msgspec import Meta, field

from dotsboxes.network.protocol.parts import Count, Message, Word
from dotsboxes.network.protocol.sign_in import StoredId
from dotsboxes.storage.known_work import GAMES_AT_ONCE
from dotsboxes.storage.pupil_work import Work


class Fetch(Message):
    """Asks for one part of the sender's own work, or else for these games of theirs."""

    part: Count = 0
    games: Annotated[list[StoredId], Meta(max_length=GAMES_AT_ONCE)] = field(default_factory=list)


class HandIn(Message):
    piece: Word  # The sender makes it up, to know the answer by.
    pupil: StoredId  # who has to be the sender
    work: Work


class PassOn(Message):
    """Hands in what a pupil left on the sender's computer at signing out."""

    piece: Word
    pupil: StoredId
    sealed: str


class Fetched(Message):
    work: Work
    is_last: bool = True


class Taken(Message):
    piece: Word
    is_kept: bool  # If not, the sender has to keep it for another try.


class Worked(Message):
    """Tells a host that the room's store has more of this pupil's work."""

    pupil: StoredId


WorkRequest = Fetch | HandIn | PassOn
WorkNews = Fetched | Taken | Worked
