"""What a guest sends to the room."""

from typing import Annotated

from msgspec import Meta, field

from dotsboxes.network.protocol.knocking import Knock
from dotsboxes.network.protocol.leading import LeadRequest
from dotsboxes.network.protocol.parts import (
    MOST_FIXTURES,
    MOST_PEOPLE,
    Count,
    Fixture,
    Id,
    Message,
    Name,
    Phrase,
    Secret,
    Terms,
    Throw,
    Wish,
    Word,
)
from dotsboxes.network.protocol.sign_in import Credentials
from dotsboxes.network.protocol.work import WorkRequest


class Hello(Message):
    """It opens every visit. Whoever comes back with their key needs no code."""

    key: Secret  # The guest makes it up, and tells nobody else.
    code: Word
    name: Name
    symbol: Word = ""
    room: Id | None = None  # the one that they were in
    player: Word = ""  # the id that their exported files have too
    credentials: Credentials | None = None  # for a class's room


class Invite(Message):
    """A game starts when two people have invited each other on the same terms."""

    person: Id
    terms: Terms


class Decline(Message):
    """Ends any invitation between the two, whoever made it."""

    person: Id


class Leave(Message):
    pass


class InGame(Message):
    """Only one of the game's two players may send it."""

    game: Id


class Seal(InGame):
    ties: Count
    seal: Secret


class Reveal(InGame):
    ties: Count
    throw: Throw


class Draw(InGame):
    line: Word
    number: Count  # of this move, from 1
    undos: Count = 0


class Ask(InGame):
    wish: Wish


class Answer(InGame):
    wish: Wish
    lines: Count  # that the game had when it was asked
    agrees: bool


class Resign(InGame):
    pass


class Abandon(InGame):
    """Calls off a game that has no line yet, or whose other player is away."""


class Say(InGame):
    phrase: Phrase


class FromHost(Message):
    """Only a host may send it."""


class Remove(FromHost):
    person: Id


class Rename(FromHost):
    """Anyone who is away and has that name loses their place. Nobody gets their seat."""

    person: Id
    name: Name


class Watch(FromHost):
    game: Id | None


class Arrange(FromHost):
    """Lists all the games that still need a result. The room forgets the result of any other."""

    fixtures: Annotated[list[Fixture], Meta(max_length=MOST_FIXTURES)]
    terms: Terms
    resting: Annotated[list[Name], Meta(max_length=MOST_FIXTURES)] = field(default_factory=list)
    resting_ids: Annotated[list[Id], Meta(max_length=MOST_FIXTURES)] = field(default_factory=list)


class Decide(FromHost):
    """Answers the claims of children in browsers."""

    claims: Annotated[list[Id], Meta(max_length=MOST_PEOPLE)]
    agrees: bool


GameRequest = Seal | Reveal | Draw | Ask | Answer | Resign | Abandon | Say
HostRequest = Remove | Rename | Watch | Arrange | Decide
Request = (
    Knock | Hello | Invite | Decline | Leave | GameRequest | HostRequest | LeadRequest | WorkRequest
)
