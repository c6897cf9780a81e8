"""All that a browser shows at one moment. `tools/page.py` tells the page of these types."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from dotsboxes.i18n import _
from dotsboxes.model.screens.card import Action, CardMessage
from dotsboxes.model.screens.flourish import Deed
from dotsboxes.model.screens.screen import Choices, Screen, Tile, by_id


@dataclass(frozen=True)
class Field:
    """What is typed in it goes with every tap."""

    label: str
    longest: int
    is_numeric: bool = False
    action: Action | None = None  # beside it, which Enter takes too


@dataclass(frozen=True)
class Menu:
    """A page with no board."""

    card: CardMessage
    choices: tuple[Choices, ...] = ()
    field: Field | None = None  # It belongs with the last of the choices, if there are any.
    big_number: str = ""  # for a teacher to read from a few steps away
    is_form: bool = False  # The card's buttons act on what is chosen, so they come last.

    @property
    def actions(self) -> dict[str, Action]:
        tiles = (tile.action for each in self.choices for tile in each.tiles)
        return by_id((*self.card.slots, *tiles, self.field.action if self.field else None))


@dataclass(frozen=True)
class Words:
    """The page's few sentences of its own. It keeps them, for when the link is down."""

    title: str
    lost: str
    lost_body: str
    board: str
    read: str
    stop_reading: str
    tap_again: str
    draw_it: str

    @classmethod
    def now(cls) -> "Words":
        return cls(
            _("Dots and Boxes"),
            _("The room does not answer."),
            _("We will go on as soon as the room is back."),
            _("Board"),
            _("Read this to me"),
            _("Stop reading"),
            _("Is this your line? Tap it again."),
            _("Draw it"),
        )


@dataclass
class Effects:
    """What has happened since the last view, to be seen and heard once."""

    sounds: list[str] = field(default_factory=list)  # by the names in assets/sounds
    cheer: str = ""
    deed: Deed | None = None  # of the last line
    boxes: tuple[str, ...] = ()  # that the deed is about
    refusal: str = ""  # why a tap on the board drew nothing


@dataclass(frozen=True)
class Content:
    """It has a screen or a menu."""

    place: str  # When it changes, the page scrolls to the top and empties the field.
    screen: Screen | None = None
    menu: Menu | None = None
    tabs: tuple[Tile, ...] = ()
    extras: tuple[Action, ...] = ()  # small buttons by the scores
    cover: CardMessage | None = None  # It takes the place of everything.
    notice: str = ""
    back: str = ""  # the id of the action that the browser's own Back takes

    @property
    def card(self) -> CardMessage:
        return self.cover or next(each.card for each in (self.screen, self.menu) if each)


@dataclass(frozen=True)
class View:
    content: Content
    effects: Effects
    words: Words
    language: str  # as a browser writes it, such as zh-CN
    pinyin: Mapping[str, tuple[str, ...]]  # for each text that has any, a syllable or "" a letter
    speech: str  # the card, as it is said aloud
    reads_aloud: bool  # by itself
    memo: str  # to keep, and hand back on the next link
    answers: int  # the number of the last tap that was taken
    is_last: bool  # The page does not link again until any action is tapped.
