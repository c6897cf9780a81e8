"""What a parent is told: what the learner has done, what is hard, and what to play together."""

import datetime
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from dotsboxes.i18n import N_, _, ngettext
from dotsboxes.model.activities import Activities
from dotsboxes.players.levels import level_name
from dotsboxes.players.progress import Kind, Ticks
from dotsboxes.players.result import WIN, Result
from dotsboxes.records.record import Record
from dotsboxes.rules import Game, Grid
from dotsboxes.teaching.course.difficulties import (
    Difficulty,
    HardLesson,
    HardTheme,
    RepeatedMistake,
    difficulties,
)
from dotsboxes.teaching.course.lessons import Lesson, course, taught_by
from dotsboxes.teaching.judging.advice_words import theme
from dotsboxes.teaching.knowledge import Concept
from dotsboxes.teaching.puzzles import puzzle_words
from dotsboxes.teaching.puzzles.built_in import Puzzle
from dotsboxes.teaching.puzzles.own_mistakes import SolvedOn, due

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
    task: str = ""  # what to do on that board, for those who have only paper


@dataclass(frozen=True)
class Report:
    name: str
    share_of_lessons: float
    learned: tuple[Finding, ...]
    beaten: tuple[int, ...]  # levels, with no help
    hard: tuple[Finding, ...]
    together: Together


class _Plan(NamedTuple):
    together: Together
    start: Callable[[Activities], object]


class ParentReport:
    """It reports on whoever is playing."""

    def __init__(self, activities: Activities) -> None:
        self._activities = activities
        self._progress = activities.viewer.progress
        self._seating = activities.current_game.seating

    @property
    def report(self) -> Report:
        learner, progress = self._seating.learner, self._progress
        results = self._seating.players.results(learner.id) if learner else []
        name = learner.label if learner else _("Guest")
        return report_on(name, progress.ticks, progress.mistakes, results)

    def play_together(self) -> None:
        ticks, mistakes = self._progress.ticks, self._progress.mistakes
        _plan(_difficulties(ticks, mistakes), ticks, mistakes).start(self._activities)


def report_on(name: str, ticks: Ticks, mistakes: SolvedOn, results: Sequence[Result]) -> Report:
    """It names nobody else."""
    hard = _difficulties(ticks, mistakes)
    wins = (each for each in results if each.points == WIN and not each.had_help)
    beaten = sorted({each.opponent.level for each in wins if each.opponent.level})
    lessons = [each for each in course() if each.id in ticks[Kind.LESSON]]
    return Report(
        name,
        len(lessons) / len(course()),
        (_of_lessons(lessons), _of_puzzles(ticks), _of_games(len(results), beaten)),
        tuple(beaten),
        tuple(_of_difficulty(each, ticks) for each in hard),
        _plan(hard, ticks, mistakes).together,
    )


def _difficulties(ticks: Ticks, mistakes: SolvedOn) -> list[Difficulty]:
    return difficulties(ticks, mistakes)[:_MOST_DIFFICULTIES]


def _of_puzzles(ticks: Ticks) -> Finding:
    solved = ticks[Kind.PUZZLE]
    clean = len(solved & ticks[Kind.CLEAN])
    detail = _("Right the first time, with no hint: {count}").format(count=clean)
    title = _("Puzzles solved: {count}").format(count=len(solved))
    return Finding(title, detail if clean else "")


def _of_difficulty(hard: Difficulty, ticks: Ticks) -> Finding:
    if isinstance(hard, HardTheme):
        detail = _("{slips} of {tried} puzzles had a wrong answer, a hint or a skip.")
        return Finding(theme(hard.theme), detail.format(slips=hard.slips, tried=hard.tried))
    if isinstance(hard, HardLesson):
        detail = _("{slips} of {tried} exercises in this lesson had a wrong answer or a hint.")
        return Finding(_(hard.lesson.title), detail.format(slips=hard.slips, tried=hard.tried))
    detail = _("{slips} moves in their own games threw away a win or a draw.")
    if hard.lesson and hard.lesson.id not in ticks[Kind.LESSON]:
        detail = _(
            "{slips} moves in their own games needed this lesson, which they have not finished."
        )
    title = _(hard.lesson.title) if hard.lesson else _("Slips in games")
    return Finding(title, detail.format(slips=hard.slips))


def _plan(hard: list[Difficulty], ticks: Ticks, mistakes: SolvedOn) -> _Plan:
    """Works on the hardest thing that is within the child's reach, or else plays a game."""
    knows = taught_by(ticks[Kind.LESSON])
    for each in hard:
        if isinstance(each, HardTheme):
            return _puzzle_plan(each.example)
        if isinstance(each, RepeatedMistake) and (
            waiting := due(mistakes, knows, datetime.date.today())
        ):
            advice = _("Look for a better line together, and take turns to say why.")
            together = Together(_("A moment from their own game"), advice, waiting[0].step.record)
            return _Plan(together, lambda activities: activities.puzzle.try_mistakes_again())
        if each.lesson and _is_within_reach(each.lesson, ticks):
            return _lesson_plan(each.lesson)
    dots, child_starts, advice = next(row[1:] for row in _GAMES if row[0] in (None, *knows))
    grid = Grid(dots, dots)
    title = _("You two, on {count} dots").format(count=len(grid.dots))
    return _Plan(
        Together(title, _(advice), Record(Game.new(grid))),
        lambda them: them.current_game.game_with_a_guest(grid, learner_starts=child_starts),
    )


def _puzzle_plan(puzzle: Puzzle) -> _Plan:
    title = _("A puzzle: {theme}").format(theme=theme(puzzle.theme))
    advice = _("This one was hard. Let your child say why, before drawing a line.")
    together = Together(title, advice, puzzle.step.record, puzzle_words.task(puzzle))
    return _Plan(together, lambda activities: activities.puzzle.open(puzzle))


def _lesson_plan(lesson: Lesson) -> _Plan:
    title = _("A lesson: {title}").format(title=_(lesson.title))
    advice = _("Go through it side by side, and let your child be the teacher.")
    together = Together(title, advice, lesson.picture.record, _(lesson.picture.say))
    return _Plan(together, lambda activities: activities.path.open(lesson))


def _is_within_reach(lesson: Lesson, ticks: Ticks) -> bool:
    is_begun = any(step.id in ticks[Kind.STEP] for step in lesson.steps)
    earlier = course()[: lesson.number - 1]
    return is_begun or all(each.id in ticks[Kind.LESSON] for each in earlier)


def _of_lessons(finished: list[Lesson]) -> Finding:
    title = _("Lessons finished: {count} of {all}").format(count=len(finished), all=len(course()))
    return Finding(title, "\N{NO-BREAK SPACE}· ".join(_(each.title) for each in finished))


def _of_games(count: int, beaten: list[int]) -> Finding:
    title = ngettext("{count} game played", "{count} games played", count).format(count=count)
    if not beaten:
        return Finding(title)
    best = _("Strongest beaten with no undo or hint: {name}")
    return Finding(title, best.format(name=level_name(beaten[-1])))
