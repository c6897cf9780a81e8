"""Draws an activity's `Screen` beside its board, and hands back the id of each chosen action."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent

from dotsboxes.i18n import N_
from dotsboxes.model.screens.activity import Activity
from dotsboxes.model.screens.card import Action
from dotsboxes.records.record import Record
from dotsboxes.ui.board.celebration import Celebration
from dotsboxes.ui.board.hand import PointingHand
from dotsboxes.ui.board.keyboard import ENTER_KEYS
from dotsboxes.ui.board.overlay import Overlay
from dotsboxes.ui.board.view import BoardView
from dotsboxes.ui.dialogs.question import choose
from dotsboxes.ui.pages.base import BasePage
from dotsboxes.ui.style import metrics
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.action_row import ActionRow
from dotsboxes.ui.widgets.card import Card
from dotsboxes.ui.widgets.makers import Part, column, holding, row, translated_button
from dotsboxes.ui.widgets.scoreboard import Scoreboard

_CLICKER_KEYS = (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class BoardPage(BasePage):
    """A subclass adds its own widgets, and then calls `lay_out`."""

    scoreboard: Scoreboard | None = None

    def __init__(self, look: Look, activity: Activity, card: Card) -> None:
        super().__init__()
        self.activity = activity
        self.drawn = activity.screen
        self.card = card
        self.foot = ActionRow(look)
        self.board = board = activity.board
        self.look = look
        self.view = BoardView(board, look)
        self.overlay = Overlay(self.view.board_scene)
        self.celebration = Celebration(self.view, look)
        self.hand = PointingHand(self, self.view, look)
        board.refused.connect(lambda: look.play_sound("refused"))
        for part in (card, self.foot):
            part.chosen.connect(self.choose)
        activity.began.connect(self.view.take_focus)
        activity.began.connect(self.celebration.stop)
        activity.cheered.connect(self.celebration.start)
        activity.sounded.connect(self._sound)
        self._is_stale = False
        self._leave: Callable[[], object] | None = None
        self.setFocusProxy(self.view)
        self.view.steering_keys = self.steering_keys

    @property
    def record(self) -> Record:
        return self.board.record

    def lay_out(
        self, *beside: Part, main: Part = None, while_presenting: Sequence[Part] = ()
    ) -> None:
        """These go between the scoreboard and the buttons. `main` has the view and more in it."""
        if self.card.is_large:
            self.card.hold(self.foot)
        else:
            beside = (*beside, self.foot)
        self._rest = holding(column(*beside, spacing=8))
        leave = translated_button(
            N_("End the presentation"), lambda: self._leave and self._leave(), "slim"
        )
        self._way_out = holding(row(*while_presenting, None, leave))
        self._way_out.hide()
        side = column(*filter(None, [self.scoreboard]), spacing=8)
        side.addWidget(self._rest, 1)
        side.addStretch()
        side.addWidget(self._way_out)
        self._side = holding(side)
        self.setLayout(
            row(main or self.view, self._side, spacing=metrics.BESIDE_BOARD, stretch=[1])
        )
        self.card.emptied.connect(self.view.setFocus)
        self.look.changed.connect(self.fit_side)
        for signal in (self.activity.changed, self.look.changed):
            signal.connect(self._on_change)
        self.board.settled.connect(self._catch_up)
        self.fit_side()
        self.refresh()

    def side_width(self) -> int:
        return metrics.board_side_width(self.window().size(), self.look.zoom)

    def can_take(self, action_id: str) -> bool:
        return action_id in self.drawn.actions

    def take(self, action_id: str) -> None:
        self.activity.take(action_id)

    def choose(self, action: Action) -> None:
        choose(self.window(), self.activity, action)

    def steering_keys(self) -> dict[int, Callable[[], object]]:
        """A disabled action keeps its key, which would otherwise move about the board."""
        actions = filter(None, (*self.drawn.card.slots, *self.drawn.buttons, *self.drawn.commands))
        take = self.activity.take
        return {Qt.Key[f"Key_{each.key}"]: partial(take, each.id) for each in actions if each.key}

    def refresh(self) -> None:
        drawn = self.drawn = self.activity.screen
        self.overlay.show(drawn.marks)
        self.view.show_coordinates(drawn.board.shows_coordinates)
        self.view.tell_of_marks(drawn.marks)
        self.hand.point(drawn.hand)
        self.card.show_message(drawn.card)
        self.foot.show_actions(drawn.buttons)
        if self.scoreboard:
            self.scoreboard.show_scores(drawn.scores)

    @property
    def is_presented(self) -> bool:
        return self._leave is not None

    @property
    def is_bare(self) -> bool:
        """It is true while nothing but big scores is beside the board."""
        return False

    @property
    def can_enlarge(self) -> bool:
        """It is true if its side has room for larger words on a projector."""
        return self.scoreboard is not None

    def present(self, leave: Callable[[], object] | None) -> None:
        """Lays it out for a projector, with a way out. With None, that is over."""
        self._leave = leave
        self._way_out.setVisible(bool(leave))
        self.card.enlarge(bool(leave) and self.can_enlarge)
        self.view.setFocus()
        self.fit_side()
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit_side()

    def hideEvent(self, event: QHideEvent) -> None:
        self.celebration.stop()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter that the board has no use for presses the card's main button."""
        message = self.card.message
        if event.key() in ENTER_KEYS and message.primary and not event.isAutoRepeat():
            self.choose(message.primary)
        elif event.key() in _CLICKER_KEYS and (steer := self.steering_keys().get(event.key())):
            steer()  # A clicker has no other keys with which to put the focus back on the board.
        else:
            event.ignore()

    def _on_change(self) -> None:
        self._is_stale = True
        self._catch_up()

    def _catch_up(self) -> None:
        if self._is_stale and not self.board.is_settling:
            self._is_stale = False
            self.refresh()
            self.changed.emit()

    def _sound(self, name: str) -> None:
        if name != "right" or self.celebration.isHidden():  # A celebration has its own sound.
            self.look.play_sound(name)

    def fit_side(self) -> None:
        width = self.side_width()
        if self.is_presented and self.can_enlarge:
            width = max(width, min(self.width() * 2 // 5, self.width() - self.height()))
        self._side.setFixedWidth(width)
        self._rest.setHidden(self.is_bare)
        if not self.card.is_large:
            self.foot.setFixedHeight(self.look.px(50 if self.look.is_roomy else 44))
        if self.scoreboard:
            self.scoreboard.enlarge(min(width, self.height() * 2 // 5) if self.is_bare else 0)
