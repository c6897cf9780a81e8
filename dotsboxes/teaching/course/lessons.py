"""The course, read from the files in assets/lessons. docs/lessons.md explains their fields."""

import tomllib
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from dotsboxes.records.formats import line
from dotsboxes.records.record import GREEN
from dotsboxes.resources import asset
from dotsboxes.rules import Box, Dot, Line
from dotsboxes.teaching.course.steps import (
    Asks,
    DrawStep,
    LessonStage,
    PlayStep,
    QuizStep,
    Step,
    WatchStep,
    seated,
)
from dotsboxes.teaching.judging.mistake_kinds import Mistake
from dotsboxes.teaching.knowledge import Concept, Knowledge


@dataclass(frozen=True)
class Lesson:
    id: str
    number: int
    title: str
    about: str  # what Uncle says of it on the path
    steps: tuple[Step, ...]

    @property
    def teaches(self) -> Knowledge:
        return frozenset(concept for step in self.steps for concept in step.teaches)

    @property
    def picture(self) -> Step:
        """Picks the step whose position illustrates the lesson."""
        return next(step for step in self.steps if step.stage is LessonStage.ALONE)


@cache
def course() -> tuple[Lesson, ...]:
    files = sorted(asset("lessons").glob("*.toml"))
    return tuple(
        _lesson(number, tomllib.loads(file.read_text("utf-8")))
        for number, file in enumerate(files, 1)
    )


def lesson_called(lesson_id: str) -> Lesson:
    return next(lesson for lesson in course() if lesson.id == lesson_id)


def lesson_teaching(concept: Concept | None) -> Lesson:
    """Finds the lesson for a concept. With no concept, that is the first lesson."""
    return next((lesson for lesson in course() if concept in lesson.teaches), course()[0])


def taught_by(lessons: Collection[str]) -> Knowledge:
    """Returns the concepts of the lessons with these ids."""
    if not lessons:
        return frozenset()  # A first start need not read the course.
    return frozenset().union(*(lesson.teaches for lesson in course() if lesson.id in lessons))


def taught_until(last: Step) -> Knowledge:
    """Returns the concepts taught up to and including this step."""
    steps = [step for lesson in course() for step in lesson.steps]
    count = [step.id for step in steps].index(last.id) + 1
    return frozenset().union(*(step.teaches for step in steps[:count]))


def _lesson(number: int, fields: dict[str, Any]) -> Lesson:
    steps = tuple(_step(fields["id"], each) for each in fields["step"])
    return Lesson(fields["id"], number, fields["title"], fields["about"], steps)


def _step(lesson_id: str, fields: dict[str, Any]) -> Step:
    record, task = seated(line.read(fields["game"]).game), _task(fields)
    if isinstance(task, PlayStep):
        record = record.with_seat(replace(GREEN, level=task.level))
    return Step(
        record,
        task,
        f"{lesson_id}/{fields['id']}",
        LessonStage(fields["stage"]),
        fields["say"],
        fields["done"],
        fields.get("lead_in", 0),
        fields.get("shows_chains", False),
        fields.get("counts_turns", False),
        frozenset(map(Concept, fields.get("teaches", ()))),
        fields.get("states", {}),
    )


def _task(fields: dict[str, Any]) -> WatchStep | DrawStep | QuizStep | PlayStep:
    def lines(key: str) -> tuple[Line, ...]:
        return tuple(map(Line.parse, fields.get(key, "").split()))

    model = next(iter(lines("line")), None)
    if "asks" in fields:
        box = Box(*Dot.parse(fields["box"])) if "box" in fields else None
        return QuizStep(Asks(fields["asks"]), model, box, lines("play"))
    if "play" in fields:
        return WatchStep(lines("play"), *lines("wrong"))
    if "level" in fields:
        return PlayStep(fields["level"], frozenset(map(Mistake, fields.get("stops", ()))))
    return DrawStep(
        model,
        is_shown=fields.get("is_shown", False),
        takes_any_safe=fields.get("takes_any_safe", False),
        reply=lines("reply"),
        to_the_end=fields.get("to_the_end", model is None),
    )
