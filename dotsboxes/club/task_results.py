"""How far a pupil has got with a lesson or with puzzles that were sent."""

from collections.abc import Collection, Sequence
from itertools import takewhile
from typing import NamedTuple

from dotsboxes.club.tasks import ClassTask
from dotsboxes.players.tries import Try, TryEnding
from dotsboxes.teaching.course.lessons import Lesson, course
from dotsboxes.teaching.course.steps import Step, WatchStep
from dotsboxes.teaching.puzzles.built_in import Puzzle, puzzles
from dotsboxes.teaching.puzzles.set_puzzles import SetPuzzle


class TaskResult(NamedTuple):
    items: list[str]  # the ids of its steps or puzzles
    solved: set[str]
    tries: list[Try]  # since it was sent

    @property
    def is_done(self) -> bool:
        return len(self.solved) == len(self.items)

    @property
    def misses(self) -> int:
        return sum(each.ending is TryEnding.WRONG for each in self.tries)


def lesson_of(task: ClassTask) -> Lesson | None:
    """Another release may have sent one that this does not have."""
    return next((each for each in course() if each.id == task.lesson), None)


def puzzles_of(task: ClassTask) -> list[Puzzle | SetPuzzle]:
    built_in = {each.id: each for each in puzzles()} if task.problems else {}
    found = (each.puzzle() or built_in.get(each.item) for each in task.problems)
    return [each for each in found if each]


def steps_of(task: ClassTask) -> list[Step]:
    """A step that is only watched has no result, so it is left out."""
    if lesson := lesson_of(task):
        return [step for step in lesson.steps if not isinstance(step.task, WatchStep)]
    return [each.step for each in puzzles_of(task)]


def result(
    items: list[str], tries: Sequence[Try], since: float, ticked_steps: Collection[str]
) -> TaskResult:
    """Steps that were done before count, unless they all were: then the lesson is a repeat."""
    ours = [each for each in tries if each.item in items]
    new = [each for each in ours if each.tried > since]
    solved = {each.item for each in new if each.ending.is_solved}
    redone = {each.item for each in ours if each.tried <= since and each.ending.is_solved}
    earlier = {each for each in items if each in ticked_steps and each not in solved - redone}
    return TaskResult(items, solved | earlier if len(earlier) < len(items) else solved, new)


def misses_in_a_row(tries: Sequence[Try]) -> int:
    """Counts the wrong tries since the last that was not. The oldest comes first."""
    return sum(1 for _try in takewhile(lambda e: e.ending is TryEnding.WRONG, reversed(tries)))
