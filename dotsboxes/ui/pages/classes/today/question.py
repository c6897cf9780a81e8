"""The teacher's question with its answers, on the Today tab or on the projector."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from dotsboxes.i18n import N_
from dotsboxes.model.club.tally import TallyActivity
from dotsboxes.model.screens.card import Action, Tone
from dotsboxes.ui.board.overlay import Overlay
from dotsboxes.ui.board.view import BoardView
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import (
    button,
    column,
    holding,
    label,
    literal,
    row,
    translated_button,
)
from dotsboxes.ui.widgets.portrait import Portrait
from dotsboxes.ui.widgets.reading_label import ReadingLabel

_MOST_BUTTONS = 4
_SHORT_TITLE = 40  # bytes


class QuestionPanel(QWidget):
    """On a projector the words go beside the board. Otherwise they go above and below it."""

    def __init__(self, look: Look, activity: TallyActivity, *, is_projected: bool = False) -> None:
        super().__init__()
        self._look, self._activity, self._is_projected = look, activity, is_projected
        self.view = BoardView(activity.board, look)
        self.view.setObjectName("plain")
        self.view.show_coordinates(False)
        self.view.steering_keys = self._keys
        self.overlay = Overlay(self.view.board_scene)
        self._title = label(style="projected_title" if is_projected else "question")
        self._count = label(style="projected" if is_projected else "subtitle")
        self._reason = ReadingLabel(look, style="projected_reason" if is_projected else "faint")
        self._uncle = Portrait(look)
        self._more = button("", partial(activity.take, "tell-more"), "slim")
        self._more.setAutoDefault(False)
        if is_projected:
            speech = column(self._reason, row(self._uncle, self._more, None))
        else:
            speech = column(row(self._uncle, self._reason, self._more, stretch=[0, 1]))
        self._speech = holding(speech)
        self._actions: list[Action] = []
        self._buttons = [self._button(place) for place in range(_MOST_BUTTONS)]
        end = translated_button(N_("End"), partial(activity.take, "stop"), "slim")
        count = row(self._count, end, stretch=[1])
        if is_projected:
            beside = column(self._title, count, None, self._speech, None, *self._buttons)
            self.setLayout(row(self.view, beside, spacing=24, stretch=[3, 2]))
        else:
            pairs = row(*self._buttons[:2], spacing=8), row(*self._buttons[2:], spacing=8)
            parts = self._title, count, self.view, self._speech, *pairs
            self.setLayout(column(*parts, spacing=4, stretch=[0, 0, 1]))

    def refresh(self) -> None:
        screen = self._activity.screen
        card, self._actions = screen.card, list(screen.buttons)
        self.overlay.show(screen.marks)
        self.view.setVisible(bool(card.kicker))
        self._title.setText(card.title)
        is_crowded = bool(card.face) and not self._look.is_roomy
        self._set_style(self._title, "long", len(card.title.encode()) > _SHORT_TITLE or is_crowded)
        self._count.setText(card.kicker)
        self._reason.setText(card.body)
        self._more.setText(card.third.label if card.third else "")
        self._more.setVisible(bool(card.third))
        self._speech.setVisible(bool(card.face))
        self._uncle.setFixedSize(self._look.size(*[64 if self._is_projected else 52] * 2))
        self._uncle.show_face(card.face, Tone.PLAIN)
        for control, action in zip(self._buttons, self._actions, strict=False):
            control.setText(literal(action.label))
            control.setAccessibleName(action.description)
            control.setEnabled(action.is_enabled)
            self._set_style(control, "many", len(self._actions) > 2 and not self._is_projected)
        for place, control in enumerate(self._buttons):
            control.setVisible(place < len(self._actions))

    def _button(self, place: int) -> QPushButton:
        style = "" if place else "primary"
        control = button("", lambda: self._take(place), style, is_steady=True)
        control.setProperty("large", True)
        control.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        return control

    def _take(self, place: int) -> None:
        self._activity.take(self._actions[place].id)

    def _keys(self) -> dict[int, Callable[[], object]]:
        take = self._activity.take
        return {Qt.Key[f"Key_{e.key}"]: partial(take, e.id) for e in self._actions if e.key}

    def _set_style(self, widget: QWidget, name: str, is_on: bool) -> None:
        if bool(widget.property(name)) != is_on:
            widget.setProperty(name, is_on)
            widget.setStyleSheet(" " * is_on + "/**/")  # Only a new sheet makes Qt look again.
