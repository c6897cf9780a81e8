"""The path, beside the ranger's card and the one button that always continues."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QFrame

from dotsboxes.i18n import N_, _
from dotsboxes.model.learn import puzzle_choices
from dotsboxes.model.learn.path import LearningPath
from dotsboxes.model.learn.puzzle import PuzzleActivity
from dotsboxes.model.play.seating import Seating
from dotsboxes.teaching.course.path import chapter_of
from dotsboxes.ui.board.celebration import Celebration
from dotsboxes.ui.board.keyboard import ENTER_KEYS
from dotsboxes.ui.dialogs.question import Choice, ask
from dotsboxes.ui.pages.base import LazyPage
from dotsboxes.ui.pages.path.cards import PuzzleCard, RangerCard
from dotsboxes.ui.pages.path.trail import Trail
from dotsboxes.ui.style import metrics
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.card import Card
from dotsboxes.ui.widgets.makers import column, holding, row, scrolling, translated_button


class PathPage(LazyPage):
    def __init__(
        self, look: Look, path: LearningPath, activity: PuzzleActivity, seating: Seating
    ) -> None:
        super().__init__()
        self._look, self._path, self._activity, self._seating = look, path, activity, seating
        self.trail = Trail(path, look)
        self._shown_for = ""  # the player for whom the map was last scrolled
        self._afresh = translated_button(N_("Start afresh"), self._confirm_reset, "slim")
        self._scroller = scrolling(column(self.trail, row(None, self._afresh)))
        self._scroller.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        panel = QFrame()
        panel.setObjectName("card")
        inside = column(self._scroller)
        inside.setContentsMargins(12, 12, 4, 12)
        panel.setLayout(inside)
        self.celebration = Celebration(panel, look)
        self._ranger, self.card = RangerCard(look), Card(look, is_large=True)
        self.card.chosen.connect(lambda: path.go_on())
        self._daily, self._again = PuzzleCard(look), PuzzleCard(look)
        self._daily.clicked.connect(lambda: activity.open_of_the_day())
        self._again.clicked.connect(lambda: activity.try_mistakes_again())
        self._side = holding(column(self._ranger, self.card, self._daily, self._again))
        self.setLayout(row(panel, self._side, spacing=metrics.BESIDE_BOARD))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.refresh_on(look.changed, path.progress.changed, seating.changed)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()
        if not event.spontaneous():
            QTimer.singleShot(0, self, self._scroll_to_next)  # once it has been laid out
            QTimer.singleShot(0, self, self._cheer)

    def hideEvent(self, event: QHideEvent) -> None:
        self.celebration.stop()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not event.isAutoRepeat():
            self._path.go_on()
        else:
            event.ignore()

    def refresh(self) -> None:
        path, activity, look = self._path, self._activity, self._look
        self._side.setFixedWidth(look.px(450 if look.is_roomy else 350))
        for card in (self._ranger, self._daily, self._again):
            card.setFixedHeight(look.px(104 if look.is_roomy else 72))
        learner = self._seating.learner
        self.trail.refresh(learner.symbol if learner else None)
        self._afresh.setVisible(self._seating.preferences.settings.door_open)
        if self._shown_for != path.progress.owner:
            self._shown_for = path.progress.owner
            QTimer.singleShot(0, self, self._scroll_to_next)
        self._ranger.set_ranger(learner, len(path.progress.stars))
        self.card.show_message(path.card)
        again = puzzle_choices.own_mistakes(activity)
        self._daily.show_choice(puzzle_choices.of_the_day(activity))
        self._daily.setVisible(look.is_roomy and not again)  # Puzzles has it too.
        self._again.setVisible(bool(again))
        if again:
            self._again.show_choice(again)

    def _cheer(self) -> None:
        if self.isVisible() and (words := self._path.take_cheer()):
            self.celebration.start(words)

    def _scroll_to_next(self) -> None:
        """A whole chapter comes to the top: the one just finished, or else the next stop's."""
        if chapter := self._path.just_finished or chapter_of(self._path.next_stop.id):
            self._scroller.verticalScrollBar().setValue(self.trail.top_of(chapter))

    def _confirm_reset(self) -> None:
        body = _("Begin the path again from the first lesson? Your stars and your land stay.")
        ask(self, _("Start afresh"), body, Choice(_("Yes"), self._path.progress.reset_path))
