"""The parts of `hello`, `refused` and `welcome` by which a pupil signs in to a class's room."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from dotsboxes.network.protocol.names import clean_name
from dotsboxes.network.protocol.parts import MOST_PEOPLE, Name, Secret, Word
from dotsboxes.players.profile import GUEST
from dotsboxes.records.words import printable

StoredId = Annotated[str, Meta(pattern=rf"^(?!{GUEST}\Z)[0-9A-Za-z]{{1,63}}\Z")]


class ListedPupil(Struct, frozen=True):
    id: StoredId
    name: Name
    symbol: Word

    def __post_init__(self) -> None:
        force_setattr(self, "name", clean_name(self.name))


class Register(Struct, frozen=True):
    """It is all that is told to someone who has the room's code and has not signed in."""

    title: Annotated[str, Meta(max_length=200)]
    pupils: Annotated[list[ListedPupil], Meta(max_length=MOST_PEOPLE)]

    def __post_init__(self) -> None:
        force_setattr(self, "title", printable(" ".join(self.title.split())))


class Credentials(Struct, frozen=True):
    pupil: StoredId
    pictures: tuple[Word, Word]


class Admission(Struct, frozen=True):
    """Tells a child whom the room takes them for."""

    pupil: ListedPupil
    key: Secret  # It seals the work that they leave behind: see `sealed_work.py`.
