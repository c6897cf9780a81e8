"""One viewer's activities, and the ways from each to the others."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from dotsboxes.model.board import BoardModel
from dotsboxes.model.engines.analyst import Analyst
from dotsboxes.model.play.current_game import CurrentGame
from dotsboxes.model.screens.activity import Activity, Viewer

if TYPE_CHECKING:
    from dotsboxes.model.analysis.demo import DemoActivity
    from dotsboxes.model.learn.lesson import LessonActivity
    from dotsboxes.model.learn.path import LearningPath
    from dotsboxes.model.learn.puzzle import PuzzleActivity
    from dotsboxes.model.learn.story import StoryActivity


@dataclass
class Activities:
    """Each is imported and made when it is first wanted, so that the window starts sooner."""

    viewer: Viewer
    analyst: Analyst
    current_game: CurrentGame
    review: Callable[[], object]  # opens the game in play
    cheer: Callable[[str], object]  # on whichever board is on show

    @property
    def boards(self) -> list[BoardModel]:
        """Lists the boards of those that have been made."""
        return [each.board for each in vars(self).values() if isinstance(each, Activity)]

    @cached_property
    def demo(self) -> DemoActivity:
        from dotsboxes.model.analysis.demo import DemoActivity

        return DemoActivity(self.viewer, self.analyst)

    @cached_property
    def lesson(self) -> LessonActivity:
        from dotsboxes.model.learn.lesson import LessonActivity

        return LessonActivity(self)

    @cached_property
    def puzzle(self) -> PuzzleActivity:
        from dotsboxes.model.learn.puzzle import PuzzleActivity

        return PuzzleActivity(self)

    @cached_property
    def story(self) -> StoryActivity:
        from dotsboxes.model.learn.story import StoryActivity

        return StoryActivity(self)

    @cached_property
    def path(self) -> LearningPath:
        from dotsboxes.model.learn.path import LearningPath

        return LearningPath(self)
