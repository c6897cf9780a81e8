"""Puzzles from the built-in collection, a teacher's set, or the player's own mistakes."""

import datetime
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from dotsboxes.i18n import _
from dotsboxes.model.activities import Activities
from dotsboxes.model.land.reward import earned, still_to_earn
from dotsboxes.model.learn.attempt import Phase
from dotsboxes.model.learn.exercise_activity import ExerciseActivity
from dotsboxes.model.learn.marks import marks_for
from dotsboxes.model.learn.try_log import TryLog
from dotsboxes.model.navigation import Page
from dotsboxes.model.screens.card import Action, CardMessage, Tone
from dotsboxes.model.screens.marks import Marks, Sign
from dotsboxes.model.screens.screen import Screen, StepDot
from dotsboxes.players.progress import Kind
from dotsboxes.players.stars import Star, StarReason
from dotsboxes.rules import Line
from dotsboxes.teaching.course.lessons import taught_until
from dotsboxes.teaching.course.path import Practice, chapters
from dotsboxes.teaching.course.stars import PRACTICE_STARS, solved_in, stars_of
from dotsboxes.teaching.judging.advice import Idea
from dotsboxes.teaching.judging.advice_words import theme
from dotsboxes.teaching.puzzles import practice, puzzle_words, set_puzzle_words
from dotsboxes.teaching.puzzles.built_in import Puzzle, puzzles
from dotsboxes.teaching.puzzles.own_mistakes import OwnMistake
from dotsboxes.teaching.puzzles.set_puzzles import SetPuzzle

AnyPuzzle = Puzzle | SetPuzzle | OwnMistake


class PuzzleActivity(ExerciseActivity):
    """Each way in has its own way to the next puzzle. When they run out, it goes back."""

    page = Page.PUZZLE

    def __init__(self, activities: Activities) -> None:
        super().__init__(activities)
        self.puzzle: AnyPuzzle = puzzles()[0]
        self.practice: Practice | None = None  # of the path, if it is part of one
        self._has_passed_a_goal = False  # of that practice, with this puzzle
        self._opened_on = datetime.date.today()
        self._next: Callable[[], AnyPuzzle | None] = lambda: None
        self._came_from = Page.PUZZLES
        self._tries = TryLog(
            self.exercise, self._progress, lambda: not isinstance(self.puzzle, OwnMistake)
        )
        self.exercise.faltered.connect(self._mark_missed)

    @property
    def of_the_day(self) -> Puzzle:
        return practice.of_the_day(datetime.date.today(), self._progress.knows)

    @property
    def has_todays_star(self) -> bool:
        """A puzzle that was solved on another day is to be solved again for today's star."""
        return _daily_star(datetime.date.today()) in self._progress.stars

    @property
    def mistakes_due(self) -> list[OwnMistake]:
        return self._progress.mistakes_due(datetime.date.today())

    @property
    def picked(self) -> Puzzle:
        """Returns the puzzle that `practise` would begin with."""
        among = practice.within_reach(self._progress.knows)
        return self._pick(among, None) or among[0]

    @property
    def is_unanswered(self) -> bool:
        was_solved = not isinstance(self.puzzle, OwnMistake) and self.is_solved(self.puzzle)
        return not was_solved and super().is_unanswered

    def is_solved(self, puzzle: Puzzle | SetPuzzle) -> bool:
        return puzzle.id in self._progress[Kind.PUZZLE]

    def open(self, puzzle: Puzzle, among: Sequence[Puzzle] = ()) -> None:
        """`among` are those that the player chose from, which come next."""

        def following() -> Puzzle | None:
            later = sorted(among, key=lambda each: each.number <= _number(self.puzzle))
            return next((e for e in later if not self.is_solved(e) and e != self.puzzle), None)

        self._begin(puzzle, following)

    def open_from_set(self, puzzle: SetPuzzle, among: Sequence[SetPuzzle]) -> None:
        later = iter(among[among.index(puzzle) + 1 :])
        self._begin(
            puzzle, lambda: next((each for each in later if not self.is_solved(each)), None)
        )

    @property
    def is_sent(self) -> bool:
        return self._came_from is Page.ROOM

    def open_sent(self, sent: Sequence[Puzzle | SetPuzzle]) -> None:
        """A teacher's choice comes in her order, even if it was solved before."""
        later = iter(sent[1:])
        self._begin(sent[0], lambda: next(later, None))
        self._came_from = Page.ROOM

    def practise(self, stop: Practice | None = None) -> None:
        """Picks puzzles to suit the player, from one chapter or from all that they have learned."""
        among = stop.puzzles if stop else practice.within_reach(self._progress.knows)
        first = self._pick(among, None) or among[0]
        self._begin(first, lambda: self._pick(among, self.puzzle), stop)

    def practise_theme(self, idea: Idea) -> None:
        """Those that need a lesson which the player lacks come after the others."""
        among = [each for each in puzzles() if each.theme is idea]
        near = [each for each in practice.within_reach(self._progress.knows) if each.theme is idea]

        def following(last: AnyPuzzle | None) -> Puzzle | None:
            return self._pick(near, last) or self._pick(among, last)

        self._begin(following(None) or among[0], lambda: following(self.puzzle))

    def open_of_the_day(self) -> None:
        self.open(self.of_the_day)

    def try_mistakes_again(self) -> None:
        due = iter(self.mistakes_due)
        if first := next(due, None):
            self._begin(first, lambda: next(due, None))

    def _open_next(self) -> None:
        if puzzle := self._next():
            self._set(puzzle)
        else:
            self._leave()

    def _skip(self) -> None:
        self._tries.note_skip()
        self._mark_missed()
        self._open_next()

    def _leave(self) -> None:
        self.viewer.navigation.go(self._came_from)

    def reset(self, among: Sequence[Puzzle]) -> None:
        self._progress.reset_puzzles(each.id for each in among)

    def _pick(self, among: Sequence[Puzzle], last: AnyPuzzle | None) -> Puzzle | None:
        progress = self._progress
        solved = practice.Solved(progress[Kind.PUZZLE], progress[Kind.CLEAN], progress[Kind.MISSED])
        return practice.pick(among, solved, last if isinstance(last, Puzzle) else None)

    def _begin(
        self,
        first: AnyPuzzle,
        following: Callable[[], AnyPuzzle | None],
        stop: Practice | None = None,
    ) -> None:
        self.practice, self._next = stop, following
        place = self.viewer.navigation.place
        self._came_from = place if place in (Page.PUZZLES, Page.SETS) else Page.PATH
        self._set(first)
        self.viewer.navigation.go(Page.PUZZLE)

    def _set(self, puzzle: AnyPuzzle) -> None:
        self.puzzle, knows, self._has_passed_a_goal = puzzle, self._progress.knows, False
        self._opened_on = datetime.date.today()
        if self.practice:
            knows |= taught_until(self.practice.after.steps[-1])
        self.exercise.begin(self._for_learner(puzzle.step), knows)

    def _mark_missed(self) -> None:
        if not isinstance(self.puzzle, OwnMistake) and not self.is_solved(self.puzzle):
            self._progress.tick(Kind.MISSED, self.puzzle.id)

    def _keep_success(self) -> None:
        puzzle, progress = self.puzzle, self._progress
        if isinstance(puzzle, OwnMistake):
            progress.note_solved(puzzle, datetime.date.today())
            return
        if not self.is_solved(puzzle) and puzzle.id not in progress[Kind.MISSED]:
            progress.tick(Kind.CLEAN, puzzle.id)
        before = self._practice_stars()
        progress.tick(Kind.PUZZLE, puzzle.id)
        self._has_passed_a_goal = self._practice_stars() > before
        for day in {self._opened_on, datetime.date.today()}:  # Midnight may have come between.
            if puzzle == practice.of_the_day(day, progress.knows):
                progress.earn([_daily_star(day)])

    def _practice_stars(self) -> int:
        return stars_of(self.practice, self._progress.ticks) if self.practice else 0

    @property
    def _is_for_beginners(self) -> bool:
        return self.practice in chapters()[0].stops

    def _task(self) -> CardMessage:
        puzzle, kicker = self.puzzle, self._kicker()
        if self.exercise.phase is Phase.DONE:
            return self._solved(kicker)
        if card := self._going_on(kicker):
            return card
        if isinstance(puzzle, OwnMistake):
            title = _("Can you do better now?")
            body = _("You slipped here in a game. Find a better line.")
        elif isinstance(puzzle, SetPuzzle):
            title, body = set_puzzle_words.task(puzzle.aim), puzzle.question
        else:
            title = theme(puzzle.theme) if puzzle.is_plain else _("Move and win")
            body = puzzle_words.task(puzzle)
        return CardMessage(kicker, title, body)

    def _marks(self) -> Marks:
        """Seeing the chains could give the answer away, so that waits until it is found."""
        exercise = self.exercise
        marks = marks_for(
            exercise, self.viewer.preferences.settings.chains and self._has_found_a_line
        )
        if exercise.phase is not Phase.DONE or self._forgiven:
            return marks
        return replace(marks, signs={str(self._answer): Sign.RIGHT})

    @property
    def _answer(self) -> Line:
        return self.board.game.lines[len(self.exercise.step.game.moves)]

    @property
    def _place_in_practice(self) -> tuple[int, int] | None:
        """Gives this puzzle's number, and that of the one which earns the next star."""
        if not self.practice:
            return None
        is_counted = self.puzzle.id in self._progress[Kind.PUZZLE]
        number = solved_in(self.practice, self._progress.ticks) + (not is_counted)
        return next(((number, goal) for goal in PRACTICE_STARS if goal >= number), None)

    def _describe(self) -> Screen:
        """A practice has a dot for each puzzle up to its next star. They cannot be pressed."""
        number, goal = self._place_in_practice or (0, 0)
        solved = solved_in(self.practice, self._progress.ticks) if self.practice else 0
        dots = (
            StepDot(
                Action(f"puzzle-{n}", _("Puzzle {number}").format(number=n), is_enabled=False),
                is_done=n <= solved,
                is_open=n == number,
            )
            for n in range(1, goal + 1)
        )
        return replace(super()._describe(), steps=tuple(dots))

    def _kicker(self) -> str:
        puzzle = self.puzzle
        if isinstance(puzzle, OwnMistake):
            return _("From your own game")
        if isinstance(puzzle, SetPuzzle):
            return _("From a teacher")
        if place := self._place_in_practice:
            return _("Practice: puzzle {number} of {goal}").format(number=place[0], goal=place[1])
        number = _("Puzzle {number}").format(number=puzzle.number)
        return f"{number} · {puzzle_words.grade_name(puzzle.grade)}"

    def _solved(self, kicker: str) -> CardMessage:
        puzzle, step = self.puzzle, self.exercise.step
        line = self._answer
        if isinstance(puzzle, SetPuzzle):
            body = set_puzzle_words.explanation(puzzle, line)
        elif not isinstance(puzzle, OwnMistake):
            body = puzzle_words.explanation(puzzle, line, self._voice)
        elif self._progress.is_mastered(puzzle):
            body = _("You solved it on two different days. You have really learned it!")
        else:
            body = _("It will come back once more, on another day.")
        onward = self.offer("next", _("Next puzzle"), self._open_next)
        show = self.offer("show-me", _("Show me"), partial(self._demonstrate, step.record, line))
        more = None
        if self._has_passed_a_goal:
            more = replace(onward, label=_("Practise more"))
            onward = self.offer("continue", _("Continue"), self._path.go_on)
        card = CardMessage(kicker, _("Solved!"), body, onward, show, offer=more, tone=Tone.RIGHT)
        notes = earned(self._reward.new)
        if self.practice and self._has_passed_a_goal:
            notes += still_to_earn(self.practice, self._progress.stars, self._progress.ticks)
        return self._reward.told_on(card, self, notes)

    def _buttons(self) -> list[Action]:
        is_open = self.exercise.phase is not Phase.DONE
        skip = self.offer("skip", _("Skip"), self._skip, is_enabled=is_open)
        return [*super()._buttons(), skip, self.offer("leave", _("Back"), self._leave)]


def _daily_star(day: datetime.date) -> Star:
    return Star(StarReason.DAILY, day.isoformat())


def _number(puzzle: AnyPuzzle) -> int:
    return puzzle.number if isinstance(puzzle, Puzzle) else 0
