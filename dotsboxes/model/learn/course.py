"""The course and the puzzles: which one is open, what comes next, and what is done."""

from PySide6.QtCore import QObject

from dotsboxes.model.engines.analyst import Analyst
from dotsboxes.model.learn.exercise import Exercise
from dotsboxes.model.learn.progress import Progress
from dotsboxes.model.navigation import Navigation, Page
from dotsboxes.model.preferences import Preferences
from dotsboxes.teaching.lessons import Lesson, Step, course
from dotsboxes.teaching.puzzles import Puzzle, puzzles


class _Room(QObject):
    PAGE: Page

    def __init__(
        self, analyst: Analyst, navigation: Navigation, preferences: Preferences, progress: Progress
    ) -> None:
        super().__init__()
        self.progress = progress
        self.exercise = Exercise(self, analyst, preferences)
        self._navigation = navigation
        self.exercise.succeeded.connect(self._mark_done)
        navigation.on_leaving(self.PAGE, self.exercise.stop)

    def _mark_done(self) -> None:
        raise NotImplementedError


class Course(_Room):
    PAGE = Page.LESSON
    lesson: Lesson
    index = 0  # of the step

    @property
    def is_last_step(self) -> bool:
        return self.index == len(self.lesson.steps) - 1

    @property
    def next_lesson(self) -> Lesson | None:
        return next(iter(course()[self.lesson.number :]), None)

    def first_undone(self) -> Lesson:
        return next(
            (each for each in course() if each.id not in self.progress.lessons), course()[0]
        )

    def open(self, lesson: Lesson | None = None) -> None:
        """At the step where the learner left off."""
        self.lesson = lesson or self.first_undone()
        undone = (
            i for i in range(len(self.lesson.steps)) if self._id(i) not in self.progress.steps
        )
        self.open_step(next(undone, 0))
        self._navigation.go(Page.LESSON)

    def open_step(self, index: int) -> None:
        self.index = index
        self.exercise.begin(self.lesson.steps[index])

    def go_on(self) -> None:
        if not self.is_last_step:
            self.open_step(self.index + 1)
        elif self.next_lesson:
            self.open(self.next_lesson)
        else:
            self._navigation.go(Page.PUZZLES)

    def reset(self) -> None:
        self.progress.clear("lessons", "steps")

    def _id(self, index: int) -> str:
        return f"{self.lesson.id}/{index + 1}"

    def _mark_done(self) -> None:
        self.progress.add("steps", self._id(self.index))
        if self.is_last_step:
            self.progress.add("lessons", self.lesson.id)


class PuzzleBook(_Room):
    PAGE = Page.PUZZLE
    puzzle: Puzzle
    _among: list[Puzzle]

    def open(self, puzzle: Puzzle, among: list[Puzzle] | None = None) -> None:
        """`among` are those that the player chose from, which come next."""
        self.puzzle, self._among = puzzle, among or list(puzzles())
        self.exercise.begin(Step(puzzle.game, ""))
        self._navigation.go(Page.PUZZLE)

    def go_on(self) -> None:
        place = self._among.index(self.puzzle)
        others = self._among[place + 1 :] + self._among[:place]
        if unsolved := [each for each in others if each.id not in self.progress.puzzles]:
            self.open(unsolved[0], self._among)
        else:
            self._navigation.go(Page.PUZZLES)

    def reset(self) -> None:
        self.progress.clear("puzzles")

    def _mark_done(self) -> None:
        self.progress.add("puzzles", self.puzzle.id)
