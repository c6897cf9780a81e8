"""Finds what is hard for a player, from their ticks and their own mistakes. It guesses nothing."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from dotsboxes.players.progress import Kind, Ticks
from dotsboxes.teaching.course.lessons import Lesson, course, lesson_teaching
from dotsboxes.teaching.course.steps import LessonStage
from dotsboxes.teaching.judging.advice import Idea
from dotsboxes.teaching.puzzles.built_in import Puzzle, puzzles
from dotsboxes.teaching.puzzles.own_mistakes import SolvedOn

_FEWEST = 2  # One slip is no pattern.


class HardTheme(NamedTuple):
    """At least half of the theme's tried puzzles had a wrong answer, a hint or a skip."""

    slips: int
    tried: int
    theme: Idea
    example: Puzzle  # the easiest of those, and if possible one that is still unsolved


class HardLesson(NamedTuple):
    """At least half of the lesson's exercises that were done alone had a wrong answer or a hint."""

    slips: int
    tried: int
    lesson: Lesson


class RepeatedMistake(NamedTuple):
    """Moves in the player's games threw away a result, and are not yet mastered as puzzles."""

    slips: int
    lesson: Lesson | None  # that teaches what they needed, if they needed one


Difficulty = HardTheme | HardLesson | RepeatedMistake


def difficulties(ticks: Ticks, mistakes: SolvedOn) -> list[Difficulty]:
    """The one with the most slips comes first."""
    found: list[Difficulty] = [*_themes(ticks), *_lessons(ticks), *_repeated(mistakes)]
    return sorted((each for each in found if each.slips >= _FEWEST), key=lambda each: -each.slips)


def _themes(ticks: Ticks) -> Iterator[HardTheme]:
    known = ticks[Kind.MISSED] | ticks[Kind.PUZZLE]
    for theme in Idea:
        tried = [each for each in puzzles() if each.theme is theme and each.id in known]
        missed = [each for each in tried if each.id in ticks[Kind.MISSED]]
        if missed and 2 * len(missed) >= len(tried):
            example = min(missed, key=lambda each: (each.id in ticks[Kind.PUZZLE], each.grade))
            yield HardTheme(len(missed), len(tried), theme, example)


def _lessons(ticks: Ticks) -> Iterator[HardLesson]:
    for lesson in course():
        if not any(step.id in ticks[Kind.CLEAN] for step in lesson.steps):
            continue  # It may date from the first release, which did not note first tries.
        alone = {step.id for step in lesson.steps if step.stage is LessonStage.ALONE}
        done = alone & ticks[Kind.STEP]
        slips = len(done - ticks[Kind.CLEAN])
        if 2 * slips >= len(done):
            yield HardLesson(slips, len(done), lesson)


def _repeated(mistakes: SolvedOn) -> Iterator[RepeatedMistake]:
    waiting = (each.needs for each in mistakes if not each.is_mastered(mistakes))
    counts = Counter(lesson_teaching(needs).number if needs else 0 for needs in waiting)
    for number, count in counts.items():
        yield RepeatedMistake(count, course()[number - 1] if number else None)
