"""All that My land shows at one moment. msgspec turns it into JSON and back as it is."""

from dataclasses import dataclass

from dotsboxes.model.screens.card import CardMessage, Face
from dotsboxes.players.land import Cell, cells, distance
from dotsboxes.players.levels import CHARACTERS

_LEAST_COLUMNS, _LEAST_ROWS = 7, 5


@dataclass(frozen=True)
class Plot:
    cell: Cell
    thing: str  # a drawing in assets/land or a character's name; none if it is empty
    label: str


@dataclass(frozen=True)
class Field:
    columns: int
    rows: int
    plots: tuple[Plot, ...]
    next_plot: Cell
    fenced: float  # the share of the next plot's stars that the player has
    waiting: tuple[Plot, ...]  # the characters who are still outside


@dataclass(frozen=True)
class ThingChoice:
    thing: str
    label: str
    stars_needed: int  # 0 once the player has it
    is_chosen: bool  # It stands on the chosen plot, or waits for one.


@dataclass(frozen=True)
class LandScreen:
    field: Field
    chosen: int | None  # a plot's number
    in_hand: str  # a thing that waits for its plot
    card: CardMessage
    things: tuple[ThingChoice, ...]
    stars: int
    rank: str  # with the count of stars
    share_of_ranks: float  # of the way to the highest
    neighbour: Face | None  # the next character to move in
    neighbour_words: str


def room_for(plots: int) -> tuple[int, int, list[Cell]]:
    """Returns the field's columns and rows, and a cell outside the land for each character.

    The weaker a character, the nearer it waits.
    """
    taken = cells(plots + 1)
    columns = max(_LEAST_COLUMNS, *(column + 1 for column, _row in taken))
    rows = max(_LEAST_ROWS, *(row + 1 for _column, row in taken))
    while columns * rows < len(taken) + 2 * len(CHARACTERS):
        columns, rows = (columns + 1, rows) if columns < 1.4 * rows else (columns, rows + 1)
    whole = {(column, row) for column in range(columns) for row in range(rows)}
    outside = sorted(whole - set(taken), key=distance)
    step = len(outside) / len(CHARACTERS)
    return columns, rows, [outside[int((n + 0.7) * step)] for n in range(len(CHARACTERS))]
