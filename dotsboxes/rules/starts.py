"""Ways to start a game with lines already in."""

from random import Random

from dotsboxes.rules.chains import safe_lines
from dotsboxes.rules.grid import Box, Grid
from dotsboxes.rules.position import Player, Position

STARTS = ("empty", "swedish", "icelandic", "random")

_SAFE_LINES_LEFT = 24  # by a random start on a big board: about a dozen moves' worth
# The side that wins the empty board with best play, by its shorter and its longer side in dots.
_WINNERS = {
    (3, 3): Player.FIRST,
    (3, 4): Player.SECOND,
    (4, 4): Player.SECOND,
    (3, 5): Player.FIRST,
    (3, 6): Player.SECOND,
    (4, 6): Player.SECOND,
}


def winning_side(grid: Grid) -> Player | None:
    """Returns None for a board that is a draw, or is too big for the side to matter to a child."""
    return _WINNERS.get((min(grid.columns, grid.rows), max(grid.columns, grid.rows)))


def start_position(kind: str, grid: Grid, dice: Random) -> Position:
    border = [line for line in grid.lines if len(grid.boxes_beside(line)) == 1]
    match kind:
        case "swedish":
            return Position.set_up(grid, border)
        case "icelandic":
            return Position.set_up(grid, [line for line in border if 0 in line.end])
        case "random":
            position = Position(grid)
            while len(safe := safe_lines(position)) > min(
                _SAFE_LINES_LEFT, len(grid.lines) * 2 // 3
            ):
                position = Position(grid, position.drawn | {dice.choice(safe)})
            return position
    return Position(grid)


def handicaps(grid: Grid) -> range:
    """Gives the numbers of boxes allowed as a head start, all of them under half."""
    return range(min(4, (len(grid.boxes) - 1) // 2, _corners_apart(grid)) + 1)


def handicap_position(grid: Grid, boxes: int, owner: Player) -> Position:
    """Gives the owner some corner boxes, which leave no other box with a third side."""
    right, top = grid.columns - 2, grid.rows - 2
    given = [Box(0, 0), Box(right, top), Box(0, top), Box(right, 0)][:boxes]
    lines = [side for box in given for side in box.sides]
    return Position.set_up(grid, lines, *((given, ()) if owner is Player.FIRST else ((), given)))


def _corners_apart(grid: Grid) -> int:
    """On a board two boxes wide, a third corner would touch another."""
    return 2 if min(grid.columns, grid.rows) == 3 else 4
