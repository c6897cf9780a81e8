"""All that an activity shows at one moment. msgspec turns it into JSON and back as it is."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from dotsboxes.model.screens.card import Action, CardMessage, Face
from dotsboxes.model.screens.marks import Marks, names
from dotsboxes.model.screens.pointing import Pointing
from dotsboxes.model.screens.scores import Scores
from dotsboxes.records.hands import Hand
from dotsboxes.records.record import Colour, Record


@dataclass(frozen=True)
class BoardState:
    columns: int  # of dots
    rows: int
    lines: Mapping[str, Colour | None]  # in the order drawn; those of the start are nobody's
    boxes: Mapping[str, Colour]
    wants_boxes: bool  # A click means a box, not a line.
    refusal: str  # why a click does nothing now
    shows_coordinates: bool

    @classmethod
    def of(cls, record: Record) -> "BoardState":
        """Gives the board as a picture, on which no click is refused."""
        game, colours = record.game, [seat.colour for seat in record.seats]
        lines: dict[str, Colour | None] = dict.fromkeys(names(sorted(game.start.drawn)))
        lines |= {str(move.line): colours[move.player] for move in game.moves}
        taken = zip(colours, game.position.taken, strict=True)
        boxes = {str(box): colour for colour, owned in taken for box in sorted(owned)}
        return cls(game.grid.columns, game.grid.rows, lines, boxes, False, "", False)


@dataclass(frozen=True)
class Tile:
    """One of several choices. It shows its face or its board, or else its action's picture."""

    action: Action
    note: str = ""
    face: Face | None = None
    board: BoardState | None = None
    stars: tuple[int, int] | None = None  # earned, and of how many
    is_chosen: bool = False


@dataclass(frozen=True)
class Choices:
    title: str
    tiles: tuple[Tile, ...]


@dataclass(frozen=True)
class StepDot:
    action: Action
    is_done: bool
    is_open: bool


@dataclass(frozen=True)
class TossState:
    chooser: Colour
    choices: tuple[Action, ...]  # Each one's id is its hand.
    hands: Mapping[Colour, Hand]  # both, once both are chosen
    winner: Colour | None


@dataclass(frozen=True)
class Screen:
    language: str
    board: BoardState
    marks: Marks
    scores: Scores
    card: CardMessage
    buttons: tuple[Action, ...]  # in the row at the foot
    commands: tuple[Action, ...] = ()  # for the menus and the keys
    steps: tuple[StepDot, ...] = ()  # of a lesson
    toss: TossState | None = None
    hand: Pointing | None = None
    opponents: Choices | None = None  # before a game has begun
    latest: tuple[str, ...] = ()  # the lines that have a halo

    @property
    def actions(self) -> dict[str, Action]:
        """Gathers by id all that can be chosen now, with the answers to their questions."""
        shown = [*self.card.slots, *self.buttons, *self.commands]
        shown += [step.action for step in self.steps]
        shown += self.toss.choices if self.toss else ()
        shown += (each.action for each in (self.opponents.tiles if self.opponents else ()))
        return by_id(shown)


def by_id(shown: Iterable[Action | None]) -> dict[str, Action]:
    enabled = [each for each in shown if each and each.is_enabled]
    answers = [answer for each in enabled if each.question for answer in each.question.answers]
    return {each.id: each for each in enabled + answers}
