"""How anyone learns a room's name, which is never announced in the clear."""

from dotsboxes.network.protocol.names import clean_name
from dotsboxes.network.protocol.parts import Message, Name


class Knock(Message):
    """It may come once, before `Hello`."""


class Nameplate(Message):
    """Answers a knock."""

    name: Name | None  # in the list of rooms, or None if it is not listed

    def __post_init__(self) -> None:
        self.name = self.name and clean_name(self.name)
