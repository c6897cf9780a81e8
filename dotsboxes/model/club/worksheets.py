"""Remembers which puzzles have been printed, so that the next worksheet has others."""

from collections.abc import Sequence

from dotsboxes.model.preferences import Preferences
from dotsboxes.teaching.puzzles import selection
from dotsboxes.teaching.puzzles.built_in import Puzzle


class WorksheetPicker:
    """It serves one print. What it picks stays the same after that has been noted."""

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._printed = preferences.settings.printed_puzzles

    def has_printed(self, among: Sequence[Puzzle]) -> bool:
        return not {each.id for each in among}.isdisjoint(self._printed)

    def pick(self, among: Sequence[Puzzle], count: int, *, is_repeat: bool) -> list[Puzzle]:
        """A repeat has the puzzles of the last print, if there was one."""
        if is_repeat and self.has_printed(among):
            return selection.last_printed(among, count, self._printed)
        return selection.unprinted(among, count, self._printed)

    def note_printed(self, puzzles: Sequence[Puzzle]) -> None:
        ids = [each.id for each in puzzles]
        earlier = (each for each in self._preferences.settings.printed_puzzles if each not in ids)
        self._preferences.change(printed_puzzles=(*earlier, *ids))
