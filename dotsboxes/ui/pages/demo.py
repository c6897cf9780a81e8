"""Where “Show me” is played out."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from dotsboxes.i18n import _
from dotsboxes.model.analysis.demo import Demo
from dotsboxes.model.preferences import Preferences
from dotsboxes.records import words
from dotsboxes.ui.board.overlay import Marks
from dotsboxes.ui.pages.board_page import BoardPage
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.card import Card, Choice, Message
from dotsboxes.ui.widgets.scoreboard import NO_WORDS, Scoreboard


class DemoPage(BoardPage):
    def __init__(
        self, look: Look, demo: Demo, preferences: Preferences, leave: Callable[[], object]
    ) -> None:
        super().__init__(demo.board, look)
        self._demo, self._preferences, self._go_back = demo, preferences, leave
        self.scoreboard = Scoreboard(self.board, look)
        self.scoreboard.set_doing(NO_WORDS)
        self.card = Card(look)
        self.lay_out(self.card)
        self.refresh_on(self.board.changed, demo.changed, preferences.changed)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._go_back()
        else:
            super().keyPressEvent(event)

    def refresh(self) -> None:
        demo, record = self._demo, self.board.record
        if not demo.line:
            return
        other = demo.other_line and Choice(
            _("Show {line}").format(line=demo.other_line),
            partial(demo.show, demo.before, demo.other_line, demo.line),
        )
        self.card.show_message(
            Message(
                _("Just watch"),
                _("What happens after {line}").format(line=demo.line),
                words.state(record) if record.game.is_over else _("Your game is not changed."),
                Choice(_("Back"), self._go_back),
                Choice(_("Again"), partial(demo.show, demo.before, demo.line, demo.other_line)),
                other,
            )
        )
        dashed = (demo.line, demo.before.seat_to_move.colour)
        self.show_marks(Marks(self._preferences.settings.chains, dashed=dashed))
