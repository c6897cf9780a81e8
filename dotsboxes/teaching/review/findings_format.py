"""Findings as plain lists, for keeping as JSON. See docs/formats.md."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import Any, TypeVar

from dotsboxes.rules import Grid, Line, Player, Position
from dotsboxes.teaching.judging.contrast import Contrast
from dotsboxes.teaching.judging.judge import Verdict
from dotsboxes.teaching.judging.mistake_kinds import Mistake
from dotsboxes.teaching.judging.playout import Playout
from dotsboxes.teaching.review.findings import Findings
from dotsboxes.teaching.review.standing import Standing

T = TypeVar("T")


def write(findings: Findings) -> dict[str, Any]:
    name = cache(_name)
    return {
        "standings": [[name(at), *each] for at, each in findings.standings.items()],
        "favourites": [[name(at), str(line)] for at, line in findings.favourites.items()],
        "best_play": [[name(at), _text(lines)] for at, lines in findings.best_play.items()],
        "nimbers": [
            [name(at), {str(line): nimber for line, nimber in each.items()}]
            for at, each in findings.nimbers.items()
        ],
        "ideas": [_write_verdict(each) for each in findings.verdicts.values()],
        "allowed": [[name(at), kind, seconds] for (at, kind), seconds in findings.allowed.items()],
    }


def read(grid: Grid, kept: dict[str, Any]) -> Findings:
    """Older files have `verdicts` for `ideas`. Some are wrong, so all are worked out again."""
    at = cache(lambda name: _position(grid, name))
    verdicts = [_read_verdict(at(name), *rest) for name, *rest in kept.get("ideas", ())]
    allowed = [row for row in kept["allowed"] if verdicts or not row[1].startswith("why ")]
    return Findings(
        {at(name): Standing(*rest) for name, *rest in kept["standings"]},
        {at(name): _line(line) for name, line in kept["favourites"]},
        {at(name): _lines(text) for name, text in kept["best_play"]},
        {at(name): {_line(k): each[k] for k in each} for name, each in kept["nimbers"]},
        {(each.position, each.line): each for each in verdicts},
        {(at(name), kind): seconds for name, kind, seconds in allowed},
    )


def _write_verdict(verdict: Verdict) -> list[object]:
    position, lines = _name(verdict.position), _text((verdict.line, verdict.better))
    row: list[object] = [position, lines, verdict.mistake, verdict.best, verdict.got]
    if found := verdict.contrast:
        row.append([found.kind, _text(found.worse.lines), _text(found.better.lines), found.holders])
    return row


def _read_verdict(
    position: Position, lines: str, mistake: str, best: int, got: int, found: Sequence[Any] = ()
) -> Verdict:
    (line, better), contrast = _lines(lines), None
    if found:
        kind, *played, holders = found
        worse, good = (Playout(position, _lines(text)) for text in played)
        after, instead = (None if each is None else Player(each) for each in holders)
        contrast = Contrast(Mistake(kind), worse, good, (after, instead))
    return Verdict(position, line, Mistake(mistake), better, best, got, contrast)


def _name(position: Position) -> str:
    lines, boxes = position.grid.lines, position.grid.boxes
    return f"{_mask(lines, position.drawn)} {_mask(boxes, position.taken[0])} {position.turn:d}"


def _position(grid: Grid, name: str) -> Position:
    lines, boxes, turn = name.split()
    drawn, first = _members(grid.lines, lines), _members(grid.boxes, boxes)
    closed = frozenset(box for box in grid.boxes if drawn.issuperset(box.sides))
    return Position(grid, drawn, (first, closed - first), Player(int(turn)))


def _mask(items: Sequence[T], members: Collection[T]) -> str:
    return f"{sum(1 << bit for bit, item in enumerate(items) if item in members):x}"


def _members(items: Sequence[T], mask: str) -> frozenset[T]:
    bits = int(mask, 16)
    return frozenset(item for bit, item in enumerate(items) if bits >> bit & 1)


def _text(lines: Sequence[Line]) -> str:
    return " ".join(map(str, lines))


_line = cache(Line.parse)


def _lines(text: str) -> tuple[Line, ...]:
    return tuple(map(_line, text.split()))
