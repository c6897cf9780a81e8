"""What the course and the puzzles have in common."""

from PySide6.QtCore import QObject

from dotsboxes.model.engines.analyst import Analyst
from dotsboxes.model.learn.exercise import Exercise
from dotsboxes.model.learn.progress import Progress
from dotsboxes.model.navigation import Navigation, Page
from dotsboxes.model.preferences import Preferences


class Series(QObject):
    """Exercises that are done one after another on one page, and ticked off."""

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
