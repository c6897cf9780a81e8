"""Where “Show me” is played out."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent

from dotsboxes.i18n import _
from dotsboxes.model.analysis.demo import Demo
from dotsboxes.model.preferences import Preferences
from dotsboxes.records import words
from dotsboxes.rules import Box, Line
from dotsboxes.teaching.voice import sentences
from dotsboxes.ui.board.overlay import Marks, Sign
from dotsboxes.ui.pages.board_page import BoardPage
from dotsboxes.ui.style.faces import Face
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.card import Card, Choice, Message
from dotsboxes.ui.widgets.makers import large_button, row
from dotsboxes.ui.widgets.scoreboard import NO_WORDS, Scoreboard


class DemoPage(BoardPage):
    def __init__(
        self, look: Look, demo: Demo, preferences: Preferences, leave: Callable[[], object]
    ) -> None:
        super().__init__(demo.board, look)
        self._demo, self._preferences, self._go_back = demo, preferences, leave
        self.scoreboard = Scoreboard(self.board, look)
        self.scoreboard.set_doing(NO_WORDS)
        self.card = Card(look, is_large=True)
        self._switch = large_button("", lambda: demo.pause() if demo.is_playing else demo.play())
        self._steps = large_button("◀", self.undo), large_button("▶", self.redo)
        self.lay_out(self.card, row(self._steps[0], self._switch, self._steps[1], spacing=6))
        self.view.installEventFilter(self)
        self.refresh_on(self.board.changed, demo.changed, preferences.changed)

    @property
    def can_undo(self) -> bool:
        return self._demo.turn > 0

    @property
    def can_redo(self) -> bool:
        return bool(self._demo.turns) and not self._demo.is_at_end

    def undo(self) -> None:
        self._demo.go_to(self._demo.turn - 1)

    def redo(self) -> None:
        self._demo.go_to(self._demo.turn + 1)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Nothing is drawn on this board, so its keys steer what is shown."""
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        actions: dict[int, Callable[[], object]] = {
            Qt.Key.Key_Left: self.undo,
            Qt.Key.Key_Right: self.redo,
            Qt.Key.Key_Space: self._switch.click,
            Qt.Key.Key_Escape: self._go_back,
        }
        actions.get(event.key(), lambda: None)()
        return event.key() in actions

    def refresh(self) -> None:
        demo, record = self._demo, self.board.record
        if not demo.line:
            return
        other = demo.other_line and Choice(
            _("Show {line}").format(line=demo.other_line),
            partial(demo.show, demo.before, demo.other_line, demo.line),
        )
        body = sentences(demo.caption, words.state(record) if record.game.is_over else "")
        self.card.show_message(
            Message(
                _("Turn {turn} of {turns}").format(turn=demo.turn, turns=len(demo.turns))
                if demo.turn
                else _("Just watch"),
                _("What happens after {line}").format(line=demo.line),
                body or _("Your game is not changed."),
                Choice(_("Back"), self._go_back),
                other,
                face=Face.of_uncle(),
                is_spoken=True,
            )
        )
        self._switch.setText(
            _("Pause") if demo.is_playing else _("Again") if demo.is_at_end else _("Go on")
        )
        for control, name in zip(self._steps, (_("Previous turn"), _("Next turn")), strict=True):
            control.setAccessibleName(name)
        self._steps[0].setEnabled(self.can_undo)
        self._steps[1].setEnabled(self.can_redo)
        signs: dict[Line | Box, Sign] = {} if demo.turn > 1 else {demo.line: Sign.ASKED}
        self.show_marks(Marks(self._preferences.settings.chains, signs=signs))
