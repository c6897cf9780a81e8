"""All that an activity shows at one moment. msgspec turns it into JSON and back as it is."""

from collections.abc import Mapping
from dataclasses import dataclass

from dotsboxes.model.screens.card import Action, CardMessage
from dotsboxes.model.screens.marks import Marks
from dotsboxes.model.screens.pointing import Pointing
from dotsboxes.model.screens.scores import Scores
from dotsboxes.records.hands import Hand
from dotsboxes.records.record import Colour


@dataclass(frozen=True)
class BoardState:
    columns: int  # of dots
    rows: int
    lines: Mapping[str, Colour | None]  # in the order drawn; those of the start are nobody's
    boxes: Mapping[str, Colour]
    wants_boxes: bool  # A click means a box, not a line.
    refusal: str  # why a click does nothing now
    shows_coordinates: bool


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

    @property
    def actions(self) -> dict[str, Action]:
        """Gathers by id all that can be chosen now, with the answers to their questions."""
        shown = [*self.card.slots, *self.buttons, *self.commands]
        shown += [step.action for step in self.steps]
        shown += self.toss.choices if self.toss else ()
        enabled = [each for each in shown if each and each.is_enabled]
        answers = [answer for each in enabled if each.question for answer in each.question.answers]
        return {each.id: each for each in enabled + answers}
