"""The course of lessons."""

from dotsboxes.model.learn.series import Series
from dotsboxes.model.navigation import Page
from dotsboxes.storage.players import Kind
from dotsboxes.teaching.lessons import Lesson, course


class Course(Series):
    """Knows which step of which lesson is open, and what comes next."""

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
        self.progress.untick(Kind.LESSON, self.progress.lessons)
        self.progress.untick(Kind.STEP, self.progress.steps)

    def _id(self, index: int) -> str:
        return f"{self.lesson.id}/{index + 1}"

    def _mark_done(self) -> None:
        self.progress.tick(Kind.STEP, self._id(self.index))
        if self.is_last_step:
            self.progress.tick(Kind.LESSON, self.lesson.id)
