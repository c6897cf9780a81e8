"""Ways to start a game with lines already in."""

from random import Random

from dotsboxes.rules.chains import safe_lines
from dotsboxes.rules.grid import Grid
from dotsboxes.rules.position import Position

STARTS = ("empty", "swedish", "icelandic", "random")

_SAFE_LINES_LEFT = 24  # by a random start on a big board: about a dozen moves' worth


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
