"""What a parent is told: what the learner has done, what is hard, and what to play together."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from dotsboxes.i18n import N_, _, ngettext
from dotsboxes.model.activities import Activities
from dotsboxes.players.levels import level_name
from dotsboxes.players.progress import Kind
from dotsboxes.players.result import WIN
from dotsboxes.records.record import Record
from dotsboxes.rules import Game, Grid
from dotsboxes.teaching.course.difficulties import (
    Difficulty,
    HardLesson,
    HardTheme,
    RepeatedMistake,
    difficulties,
)
from dotsboxes.teaching.course.lessons import Lesson, course
from dotsboxes.teaching.judging.advice_words import theme
from dotsboxes.teaching.knowledge import Concept
from dotsboxes.teaching.puzzles.built_in import puzzles

_MOST_DIFFICULTIES = 3
# For the latest concept that the child has: the board, whether they start, and what to ask them.
_GAMES: tuple[tuple[Concept | None, int, bool, str], ...] = (
    (Concept.CHAIN_RULE, 6, True, N_("Halfway through, ask how many long chains they want.")),
    (Concept.TRICK, 4, False, N_("Ask them to teach you the trick of leaving two boxes.")),
    (Concept.COUNTING, 4, False, N_("Near the end, count the safe lines aloud together.")),
    (Concept.SAFE_LINE, 4, False, N_("Before each of your lines, ask them whether it is safe.")),
    (None, 3, True, N_("Take turns to join two dots. Whoever closes a box draws again.")),
)


class Finding(NamedTuple):
    title: str
    detail: str = ""


@dataclass(frozen=True)
class Together:
    """One thing for a parent and a child to do. `ParentReport.play_together` starts it."""

    title: str
    advice: str
    picture: Record


@dataclass(frozen=True)
class Report:
    name: str
    share_of_lessons: float
    learned: tuple[Finding, ...]
    beaten: tuple[int, ...]  # levels, with no help
    hard: tuple[Finding, ...]
    together: Together


class ParentReport:
    """It reports on whoever is playing."""

    def __init__(self, activities: Activities) -> None:
        self._activities = activities
        self._progress = activities.viewer.progress
        self._seating = activities.current_game.seating

    @property
    def report(self) -> Report:
        learner, hard = self._seating.learner, self._difficulties()
        results = self._seating.players.results(learner.id) if learner else []
        wins = (each for each in results if each.points == WIN and not each.had_help)
        beaten = sorted({each.opponent.level for each in wins if each.opponent.level})
        lessons = [each for each in course() if each.id in self._progress[Kind.LESSON]]
        return Report(
            learner.label if learner else _("Guest"),
            len(lessons) / len(course()),
            (_of_lessons(lessons), self._of_puzzles(), _of_games(len(results), beaten)),
            tuple(beaten),
            tuple(map(self._of_difficulty, hard)),
            self._together(hard)[0],
        )

    def play_together(self) -> None:
        self._together(self._difficulties())[1]()

    def _difficulties(self) -> list[Difficulty]:
        progress = self._progress
        return difficulties(progress.ticks, progress.mistakes)[:_MOST_DIFFICULTIES]

    def _of_puzzles(self) -> Finding:
        solved = {each.id for each in puzzles()} & self._progress[Kind.PUZZLE]
        clean = len(solved & self._progress[Kind.CLEAN])
        detail = _("Right the first time, with no hint: {count}").format(count=clean)
        title = _("Puzzles solved: {count}").format(count=len(solved))
        return Finding(title, detail if clean else "")

    def _of_difficulty(self, hard: Difficulty) -> Finding:
        if isinstance(hard, HardTheme):
            detail = _("{slips} of {tried} puzzles had a wrong answer, a hint or a skip.")
            return Finding(theme(hard.theme), detail.format(slips=hard.slips, tried=hard.tried))
        if isinstance(hard, HardLesson):
            detail = _("{slips} of {tried} exercises in this lesson had a wrong answer or a hint.")
            return Finding(_(hard.lesson.title), detail.format(slips=hard.slips, tried=hard.tried))
        detail = _("{slips} moves in their own games threw away a win or a draw.")
        if hard.lesson and hard.lesson.id not in self._progress[Kind.LESSON]:
            detail = _(
                "{slips} moves in their own games needed this lesson, which they have not finished."
            )
        title = _(hard.lesson.title) if hard.lesson else _("Slips in games")
        return Finding(title, detail.format(slips=hard.slips))

    def _together(self, hard: list[Difficulty]) -> tuple[Together, Callable[[], object]]:
        """Works on the hardest thing that is within the child's reach, or else plays a game."""
        activities, knows = self._activities, self._progress.knows
        for each in hard:
            if isinstance(each, HardTheme):
                title = _("A puzzle: {theme}").format(theme=theme(each.theme))
                advice = _("This one was hard. Let your child say why, before drawing a line.")
                start = partial(activities.puzzle.open, each.example)
                return Together(title, advice, each.example.step.record), start
            if isinstance(each, RepeatedMistake) and (due := activities.puzzle.mistakes_due):
                advice = _("Look for a better line together, and take turns to say why.")
                together = Together(_("A moment from their own game"), advice, due[0].step.record)
                return together, activities.puzzle.try_mistakes_again
            if each.lesson and self._is_within_reach(each.lesson):
                title = _("A lesson: {title}").format(title=_(each.lesson.title))
                advice = _("Go through it side by side, and let your child be the teacher.")
                together = Together(title, advice, each.lesson.picture.record)
                return together, partial(activities.path.open, each.lesson)
        dots, child_starts, advice = next(row[1:] for row in _GAMES if row[0] in (None, *knows))
        grid = Grid(dots, dots)
        title = _("You two, on {count} dots").format(count=len(grid.dots))
        play = partial(activities.current_game.game_with_a_guest, grid, learner_starts=child_starts)
        return Together(title, _(advice), Record(Game.new(grid))), play

    def _is_within_reach(self, lesson: Lesson) -> bool:
        progress = self._progress
        is_begun = any(step.id in progress[Kind.STEP] for step in lesson.steps)
        earlier = course()[: lesson.number - 1]
        return is_begun or all(each.id in progress[Kind.LESSON] for each in earlier)


def _of_lessons(finished: list[Lesson]) -> Finding:
    title = _("Lessons finished: {count} of {all}").format(count=len(finished), all=len(course()))
    return Finding(title, "\N{NO-BREAK SPACE}· ".join(_(each.title) for each in finished))


def _of_games(count: int, beaten: list[int]) -> Finding:
    title = ngettext("{count} game played", "{count} games played", count).format(count=count)
    if not beaten:
        return Finding(title)
    best = _("Strongest beaten with no undo or hint: {name}")
    return Finding(title, best.format(name=level_name(beaten[-1])))
