"""The words of UGI that both ends need: positions, and what a search reports."""

import contextlib
from collections.abc import Sequence
from dataclasses import replace

from dotsboxes.engine.answer import EngineAnswer
from dotsboxes.records.clock import Clock
from dotsboxes.rules import Game, Grid, Line, NotationError, Player, Position, RulesError

GETTING_READY = "info string getting ready"
ERROR = "info string error:"
NO_MOVE = "none"


def write_position(game: Game) -> str:
    start = game.start
    fen = str(start.grid)
    if start.drawn:
        fen += f"/{','.join(map(str, sorted(start.drawn)))}/{start.score[0]}-{start.score[1]}"
    moves = ["moves", *map(str, game.lines)] if game.moves else []
    return " ".join(["position fen", fen, *moves])


def write_clock(clock: Clock) -> str:
    """Writes the words that follow `go`."""
    return " ".join(
        f"p{side}time {int(seconds * 1000)} p{side}inc {clock.control.increment * 1000}"
        for side, seconds in enumerate(clock.left, 1)
    )


def read_position(words: Sequence[str]) -> Position:
    """Reads the words that follow `position`."""
    match words:
        case ["startpos", *rest]:
            position = Position(Grid(6, 6))
        case ["fen", fen, *rest]:
            position = _read_fen(fen)
        case _:
            raise NotationError("position needs startpos, or fen and a size")
    if rest and rest[0] != "moves":
        raise NotationError(f"expected moves, not {rest[0]}")
    # A match runner adds its own `moves` after an opening that already has some.
    for number, move in enumerate((word for word in rest if word != "moves"), 1):
        try:
            position = position.play(Line.parse(move))
        except RulesError as error:
            raise RulesError(f"move {number}: {error}") from error
    return position


def _read_fen(fen: str) -> Position:
    size, *rest = fen.split("/")
    grid = Grid.parse(size)
    if not rest:
        return Position(grid)
    scores = rest[-1].split("-")
    if len(rest) != 2 or len(scores) != 2 or not all(map(str.isdecimal, scores)):
        raise NotationError("a start position looks like 4x4/a1-b1,a1-a2/0-0")
    lines = [Line.parse(name) for name in rest[0].split(",") if name not in ("", "-")]
    if len(set(lines)) < len(lines):
        raise RulesError("the start position has a line twice")
    closed = [box for box in grid.boxes if set(box.sides) <= set(lines)]
    first, second = map(int, scores)
    if first + second != len(closed):
        raise RulesError(f"the score is {rest[1]}, but {len(closed)} boxes are closed")
    return Position.set_up(grid, lines, closed[:first], closed[first:])


def result(position: Position) -> str:
    if not position.is_over:
        return "none"
    return {Player.FIRST: "p1win", Player.SECOND: "p2win", None: "draw"}[position.winner]


def write_answer(answer: EngineAnswer, milliseconds: int) -> str:
    rows = [f"info line {line} value {margin}" for line, margin in answer.values.items()]
    for line, margin in answer.estimates.items():
        chance = f" chance {answer.chances[line]}" if line in answer.chances else ""
        rows.append(f"info line {line} estimate {margin}{chance}")
    rows += [f"info line {line} nimber {nimber}" for line, nimber in answer.nimbers.items()]
    rows += [f"info region {line} unknown" for line in answer.unknown_regions]
    return "\n".join(
        [*rows, write_info(answer, milliseconds), f"bestmove {answer.line or NO_MOVE}"]
    )


def write_info(answer: EngineAnswer, milliseconds: int) -> str:
    score = "" if answer.margin is None else f" score margin {answer.margin}"
    score += " proven" * answer.is_proven
    chance = "" if answer.chance is None else f" chance {answer.chance}"
    pv = " ".join(["", "pv", *map(str, answer.pv)]) if answer.pv else ""
    return f"info nodes {answer.nodes} time {milliseconds}{chance}{score}{pv}"


def read_answer(rows: Sequence[str]) -> EngineAnswer:
    """Reads all that an engine said, down to `bestmove`, and skips what we do not know."""
    margin, is_proven, nodes, chance = None, False, 0, None
    of_lines: dict[str, dict[Line, int]] = {"value": {}, "estimate": {}, "chance": {}, "nimber": {}}
    for words in map(str.split, rows[:-1]):
        if words[:2] == ["info", "string"]:
            continue
        for kind, margins in of_lines.items():
            if words[:2] == ["info", "line"] and (found := _number_after(kind, words)) is not None:
                with contextlib.suppress(RulesError):  # Another engine may mean something else.
                    margins[Line.parse(words[2])] = found
        if (found := _number_after("margin", words)) is not None:
            margin, is_proven = found, "proven" in words
        if (found := _number_after("chance", words)) is not None and words[1] != "line":
            chance = found
        nodes = _number_after("nodes", words) or nodes
    move = [*rows[-1].split(), ""][1]
    line = None if move == NO_MOVE else Line.parse(move)
    values, estimates, chances, nimbers = of_lines.values()
    answer = EngineAnswer(line, margin, is_proven, nodes, values, estimates, chance, chances)
    return replace(answer, nimbers=nimbers, pv=_last_pv(rows))


def _last_pv(rows: Sequence[str]) -> tuple[Line, ...]:
    """Another engine's may not be legal, or begin with its move."""
    for words in map(str.split, reversed(rows)):
        if "pv" in words and words[0] == "info" and words[1] != "string":
            with contextlib.suppress(RulesError):
                return tuple(map(Line.parse, words[words.index("pv") + 1 :]))
    return ()


def _number_after(name: str, words: list[str]) -> int | None:
    try:
        return int(words[words.index(name) + 1])
    except (ValueError, IndexError):
        return None
