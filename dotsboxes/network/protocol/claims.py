"""The messages with which a host gives a child in a browser their seat."""

from typing import Annotated

from msgspec import Meta, Struct

from dotsboxes.network.protocol.parts import MOST_PEOPLE, Count, Id, Message, Name, Word


class Claim(Struct, frozen=True):
    """Someone in a browser says that they are this pupil."""

    id: Id
    pupil: Word
    name: Name
    number: Count  # Their browser shows it too, so that two who claim one name can be told apart.


class Claims(Message):
    """Tells a host of all who are waiting, whenever that changes."""

    claims: Annotated[list[Claim], Meta(max_length=MOST_PEOPLE)]
