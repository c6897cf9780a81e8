"""The page of any activity that needs only its scores, its card and its buttons."""

from dotsboxes.model.screens.activity import Activity
from dotsboxes.ui.pages.board_page import BoardPage
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.card import Card
from dotsboxes.ui.widgets.scoreboard import Scoreboard
from dotsboxes.ui.widgets.step_dots import StepDots


class ActivityPage(BoardPage):
    def __init__(self, look: Look, activity: Activity, *, is_compact: bool = True) -> None:
        super().__init__(look, activity, Card(look, is_large=True))
        self.scoreboard = Scoreboard(look, self.drawn.scores, is_compact=is_compact)
        self._dots = StepDots(look)
        self._dots.chosen.connect(self.choose)
        self.lay_out(self._dots, self.card)

    def refresh(self) -> None:
        super().refresh()
        self._dots.show_steps(self.drawn.steps)
