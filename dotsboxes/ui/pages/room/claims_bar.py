"""Tells a host that children wait on tablets, with a button that lets them in."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QSizePolicy

from dotsboxes.model.room import claim_words
from dotsboxes.ui.pages.room.claims_dialog import ClaimsDialog
from dotsboxes.ui.widgets.makers import announce, button, column, label, literal, row, show_dialog

if TYPE_CHECKING:
    from dotsboxes.model.room.rooms import Rooms


class ClaimsBar(QFrame):
    """It is hidden while nobody waits."""

    def __init__(self, *, is_narrow: bool = False) -> None:
        super().__init__()
        self.setObjectName("notice")
        self._answers: tuple[claim_words.Answer | None, ...] = ()
        self.words = label(style="standing")
        self._buttons = [
            button("", partial(self._answer, place), style, is_steady=True)
            for place, style in enumerate(("primary", ""))
        ]
        buttons = row(*self._buttons, spacing=6, stretch=[1] if is_narrow else [])
        layout = (column if is_narrow else row)(self.words, buttons, spacing=6, stretch=[1])
        layout.setContentsMargins(12, 6, 8, 8 if is_narrow else 6)
        self.setLayout(layout)
        if is_narrow:  # It takes its column's width, however wide its words are.
            self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.hide()

    def show_claims(self, rooms: Rooms | None, *, is_public: bool = False) -> None:
        told = claim_words.Summary()
        if rooms and is_public:
            told = claim_words.public_summary(rooms.claims)
        elif rooms:
            told = claim_words.summary(rooms.claims, partial(self._show_all, rooms))
        if told.words and self.isHidden():
            announce(self, told.words)
        self.words.setText(told.words)
        self._answers = told.main, told.other
        # On a projector, a clicker's Space would press a button that had the keyboard.
        focus = Qt.FocusPolicy.NoFocus if is_public else Qt.FocusPolicy.TabFocus
        for control, answer in zip(self._buttons, self._answers, strict=True):
            control.setText(literal(answer.label) if answer else "")
            control.setFocusPolicy(focus)
            control.setAutoDefault(not is_public)
            control.setVisible(bool(answer))
        self.setVisible(bool(told.words))

    def _answer(self, place: int) -> None:
        if answer := self._answers[place]:
            answer.action()

    def _show_all(self, rooms: Rooms) -> None:
        if rooms.claims.all:
            show_dialog(ClaimsDialog(self.window(), rooms))
