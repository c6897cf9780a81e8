"""The messages with which a teacher leads her class's room. Only she sends any words."""

from typing import Annotated

from msgspec import Meta, field

from dotsboxes.club.tasks import MOST_LINES, ClassTask
from dotsboxes.network.protocol.parts import MOST_PEOPLE, Count, Id, Message, Word

Time = Annotated[float, Meta(ge=0, le=1e11)]


class ForLeading(Message):
    """Only a class's room takes it, and but for a reply, only from a host."""


class Give(ForLeading):
    """A question is for everyone. Other work is for `pupils`, in place of what they had."""

    task: ClassTask
    pupils: Annotated[dict[Word, Time], Meta(max_length=MOST_PEOPLE)] = field(default_factory=dict)


class Explain(ForLeading):
    """Ends the answering, and tells everyone the right lines."""

    task: Id


class Withdraw(ForLeading):
    task: Id


class EyesUp(ForLeading):
    is_on: bool


class Reply(ForLeading):
    """Is a pupil's answer. Sending the same number again changes nothing."""

    task: Id
    line: Word
    number: Annotated[int, Meta(ge=1, le=MOST_LINES)] = 1


class Lead(Message):
    """Tells someone all that the teacher wants of them now."""

    is_eyes_up: bool = False
    question: ClassTask | None = None  # A pupil gets its right lines only once it is explained.
    is_explained: bool = False
    line: Word = ""  # their own answer
    lines_sent: Count = 0
    work: ClassTask | None = None
    since: Time = 0  # Their tries after this time are at that work.


class Noted(Message):
    """Tells a pupil that their reply is saved."""

    task: Id
    line: Word
    number: Count


class Replies(Message):
    """Tells a host of new answers, by pupil. After a `lead`, those are all of them."""

    task: Id
    lines: dict[Word, Word]


class Stumped(Message):
    """Tells a host of all the pupils who have lately had to wait after wrong pictures."""

    pupils: Annotated[list[Word], Meta(max_length=MOST_PEOPLE)]


LeadRequest = Give | Explain | Withdraw | EyesUp | Reply
