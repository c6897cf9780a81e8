"""The course, read from assets/lessons.toml. Its head explains the fields."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from dotsboxes.records import line
from dotsboxes.resources import asset
from dotsboxes.rules import Game, Line


@dataclass(frozen=True)
class Step:
    """One thing to do on the board. With no `line`, it is to win the game."""

    game: Game
    say: str
    done: str = ""
    line: Line | None = None
    is_shown: bool = False
    takes_any: bool = False
    reply: tuple[Line, ...] = ()
    plays_out: bool = False
    counts_safe_lines: bool = False
    shows_chains: bool = False
    states: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Lesson:
    id: str
    number: int
    title: str
    steps: tuple[Step, ...]


@cache
def course() -> tuple[Lesson, ...]:
    lessons = tomllib.loads(asset("lessons.toml").read_text("utf-8"))["lesson"]
    return tuple(
        Lesson(lesson["id"], number, lesson["title"], tuple(map(_step, lesson["step"])))
        for number, lesson in enumerate(lessons, 1)
    )


def _step(fields: dict[str, Any]) -> Step:
    parsed: dict[str, Any] = {
        "game": line.read(fields["game"]).game,
        "line": Line.parse(fields["line"]) if "line" in fields else None,
        "reply": tuple(map(Line.parse, fields.get("reply", "").split())),
    }
    return Step(**fields | parsed)
