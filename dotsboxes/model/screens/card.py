"""What the card beside the board says, and the actions that a player can choose from."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, NamedTuple

from dotsboxes.i18n import _
from dotsboxes.model.screens.pictures import usual_picture
from dotsboxes.players.levels import CHARACTERS
from dotsboxes.records.record import Colour
from dotsboxes.teaching.sayings import Mood


class Face(NamedTuple):
    name: str  # of a drawing in assets/faces
    mood: Mood = Mood.CALM

    @classmethod
    def of_level(cls, level: int, mood: Mood = Mood.CALM) -> Face:
        return cls(CHARACTERS[level - 1], mood)

    @classmethod
    def of_uncle(cls, mood: Mood = Mood.CALM) -> Face:
        return cls("uncle", mood)


class Tone(StrEnum):
    PLAIN = auto()
    RIGHT = auto()
    WRONG = auto()


@dataclass(frozen=True)
class Action:
    id: str  # the same in every language
    label: str
    is_enabled: bool = True
    key: str = ""  # that also chooses it, such as "Left"
    description: str = ""  # for a screen reader, where the label is only a sign
    question: Confirmation | None = None  # to ask instead, whose answers are the real actions
    picture: str = ""  # a drawing in assets/icons or a player's symbol; by default found by the id
    colour: Colour | None = None  # of the picture, if it stands for a player

    def __post_init__(self) -> None:
        if not self.picture:
            object.__setattr__(self, "picture", usual_picture(self.id))


@dataclass(frozen=True)
class Confirmation:
    title: str
    body: str
    answers: tuple[Action, ...]
    no: str  # on the button that changes nothing
    no_picture: str = "no"


class Offers:
    """Makes actions, and remembers by its id what each one does."""

    def __init__(self) -> None:
        self._handlers: dict[str, Callable[[], object]] = {}

    def __call__(self, id: str, label: str, handler: Callable[[], object], **more: Any) -> Action:
        self._handlers[id] = handler
        return Action(id, label, **more)

    def run(self, action: Action) -> None:
        self._handlers[action.id]()


class StarNote(NamedTuple):
    """A star on the card, with what it was for or what it takes."""

    words: str
    is_earned: bool = True


@dataclass(frozen=True)
class CardMessage:
    kicker: str = ""
    title: str = ""
    body: str = ""
    primary: Action | None = None
    secondary: Action | None = None
    third: Action | None = None
    offer: Action | None = None  # something else to do, on a row of its own
    second_offer: Action | None = None  # beside that
    answers: tuple[Action, ...] = ()  # to a question, on big buttons
    face: Face | None = None  # of whoever is speaking
    tone: Tone = Tone.PLAIN
    is_spoken: bool = False  # a screen reader says it as it appears
    stars: tuple[StarNote, ...] = ()  # under the title

    @property
    def slots(self) -> tuple[Action | None, ...]:
        offers = self.offer, self.second_offer
        return self.primary, self.secondary, self.third, *offers, *self.answers

    @property
    def to_read(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Gives the paragraphs that are read aloud, and the answers to a question among them."""
        is_yes_or_no = self.secondary and self.third and not self.primary
        answers = self.answers or ((self.secondary, self.third) if is_yes_or_no else ())
        labels = tuple(each.description or each.label for each in answers if each)
        return (self.title, *(note.words for note in self.stars), self.body), labels


def getting_ready() -> CardMessage:
    body = _("The very first time, this takes a little while.")
    return CardMessage(_("One moment"), _("The computer is getting ready."), body, is_spoken=True)
