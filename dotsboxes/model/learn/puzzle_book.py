"""The puzzles."""

from dotsboxes.model.learn.series import Series
from dotsboxes.model.navigation import Page
from dotsboxes.storage.players import Kind
from dotsboxes.teaching.lessons import Step
from dotsboxes.teaching.puzzles import Puzzle, puzzles


class PuzzleBook(Series):
    """Knows which puzzle is open, and which comes next."""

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

    def reset(self, among: list[Puzzle]) -> None:
        self.progress.untick(Kind.PUZZLE, [each.id for each in among])

    def _mark_done(self) -> None:
        self.progress.tick(Kind.PUZZLE, self.puzzle.id)
