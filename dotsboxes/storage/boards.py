"""Keeps a start position and its moves, for a game, a mistake or a puzzle, a row for each line."""

from functools import cache

from dotsboxes.rules import Box, Dot, Game, Grid, Line, Player, Position
from dotsboxes.storage import rows
from dotsboxes.storage.sqlite import Db

parse_line = cache(Line.parse)


def write(db: Db, prefix: str, owner: rows.Values, game: Game) -> None:
    numbers = dict.fromkeys(game.start.drawn, 0) | {line: n for n, line in enumerate(game.lines, 1)}
    lines = ({"line": str(line), "move": number} for line, number in numbers.items())
    boxes = ({"box": str(box), "side": side} for side in Player for box in game.start.taken[side])
    rows.rewrite(db, f"{prefix}_lines", owner, lines)
    rows.rewrite(db, f"{prefix}_boxes", owner, boxes)


def read(db: Db, prefix: str, owner: rows.Values, size: str, likely: Game | None = None) -> Game:
    """It stops before a damaged move. A damaged start raises `ValueError`.

    If the rows are those of the `likely` game, they are not played through again.
    """
    lines = rows.select(db, f"{prefix}_lines", owner, "move")
    boxes = rows.select(db, f"{prefix}_boxes", owner)
    start = Position.set_up(
        Grid.parse(str(size)),
        [parse_line(str(row["line"])) for row in lines if row["move"] == 0],
        *([Box(*Dot.parse(str(r["box"]))) for r in boxes if r["side"] == side] for side in Player),
    )
    moves = {row["move"]: str(row["line"]) for row in lines}
    game = Game.new(start)
    if likely and likely.start == start:
        numbered = enumerate(likely.lines, 1)
        game = likely if all(moves.get(n) == str(line) for n, line in numbered) else game
    try:
        while True:
            game = game.play(parse_line(moves[len(game.moves) + 1]))
    except (KeyError, ValueError):
        return game
