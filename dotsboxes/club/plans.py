"""A teacher's ready lessons, read from assets/plans. docs/lessons.md explains their fields."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from dotsboxes.resources import asset
from dotsboxes.rules import Grid, Line
from dotsboxes.teaching.course.lessons import Lesson, course, lesson_called
from dotsboxes.teaching.course.path import Chapter, Practice, chapters
from dotsboxes.teaching.course.steps import Step, WatchStep
from dotsboxes.teaching.puzzles.built_in import Puzzle, puzzles
from dotsboxes.teaching.puzzles.selection import spread


@dataclass(frozen=True)
class Slide:
    """A step of the course, with the lines that are drawn for the class to watch."""

    step: Step
    play: tuple[Line, ...]


@dataclass(frozen=True)
class Show:
    slides: tuple[Slide, ...]


@dataclass(frozen=True)
class AskPuzzle:
    """The part's `say` is the question."""

    puzzle: Puzzle
    tempting: Line | None  # the wrong answer that the part's note explains


@dataclass(frozen=True)
class SendLesson:
    lesson: Lesson


@dataclass(frozen=True)
class SendPuzzles:
    puzzles: tuple[Puzzle, ...]


@dataclass(frozen=True)
class PrintDots:
    grid: Grid
    boards: int  # on the page


@dataclass(frozen=True)
class PrintWorksheet:
    puzzles: tuple[Puzzle, ...]  # to choose from


Doing = Show | AskPuzzle | SendLesson | SendPuzzles | PrintDots | PrintWorksheet


@dataclass(frozen=True)
class PlanPart:
    start: int  # in minutes from the lesson's beginning
    minutes: int
    title: str
    say: str  # to the class
    note: str  # for the teacher alone
    doing: Doing | None
    states: Mapping[str, object] = field(default_factory=dict)
    claims: tuple[str, ...] = ()


@dataclass(frozen=True)
class Plan:
    number: int
    title: str
    aim: str
    parts: tuple[PlanPart, ...]

    @property
    def minutes(self) -> int:
        return sum(part.minutes for part in self.parts)


@cache
def plans() -> tuple[Plan, ...]:
    """Gives one plan for each chapter of the path, in their order."""
    files = sorted(asset("plans").glob("*.toml"))
    return tuple(
        _plan(number, chapter, tomllib.loads(file.read_text("utf-8")))
        for number, (chapter, file) in enumerate(zip(chapters(), files, strict=True), 1)
    )


def _plan(number: int, chapter: Chapter, fields: dict[str, Any]) -> Plan:
    practice = next(stop for stop in chapter.stops if isinstance(stop, Practice))
    parts, start = [], 0
    for each in fields["part"]:
        words = each["title"], each["say"], each["note"]
        facts = each.get("states", {}), tuple(each.get("claims", ()))
        parts.append(PlanPart(start, each["minutes"], *words, _doing(each, practice), *facts))
        start += each["minutes"]
    return Plan(number, chapter.title, fields["aim"], tuple(parts))


def _doing(fields: dict[str, Any], practice: Practice) -> Doing | None:
    match fields:
        case {"show": slides}:
            return Show(tuple(map(_slide, slides)))
        case {"ask": puzzle_id}:
            puzzle = next(each for each in puzzles() if each.id == puzzle_id)
            tempting = Line.parse(fields["tempting"]) if "tempting" in fields else None
            return AskPuzzle(puzzle, tempting)
        case {"send": lesson_id}:
            return SendLesson(lesson_called(lesson_id))
        case {"puzzles": count}:
            by_theme = sorted(practice.puzzles, key=lambda each: each.theme)
            return SendPuzzles(tuple(sorted(spread(by_theme, count), key=lambda each: each.id)))
        case {"dots": size, "boards": boards}:
            return PrintDots(Grid.parse(size), boards)
        case {"worksheet": True}:
            return PrintWorksheet(tuple(practice.puzzles))
    return None


def _slide(fields: dict[str, str]) -> Slide:
    step = next(each for lesson in course() for each in lesson.steps if each.id == fields["step"])
    if isinstance(step.task, WatchStep):
        return Slide(step, step.task.play)
    return Slide(step, tuple(map(Line.parse, fields["play"].split())))
