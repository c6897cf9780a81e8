"""The board, the scores, the card and the buttons of a game."""

from PySide6.QtGui import QKeyEvent

from dotsboxes.i18n import N_
from dotsboxes.model.table import Table
from dotsboxes.model.toss import Hand, Stage
from dotsboxes.rules.notation import plain
from dotsboxes.ui.board.keyboard import ENTER_KEYS
from dotsboxes.ui.board_page import BoardPage
from dotsboxes.ui.card import Card
from dotsboxes.ui.look import Look
from dotsboxes.ui.play.hands import HandButtons, HandsShown
from dotsboxes.ui.play.messages import doing, message_for
from dotsboxes.ui.play.opponents import OpponentChooser
from dotsboxes.ui.scoreboard import Scoreboard
from dotsboxes.ui.widgets import button, row, translated

_HAND_KEYS = {key: hand for hand in Hand for key in (str(hand + 1), hand.name[0].lower())}


class PlayPage(BoardPage):
    def __init__(self, table: Table, look: Look) -> None:
        super().__init__(table.board, look)
        self._table = table
        self.scoreboard = Scoreboard(table.board, look)
        self.card = Card(look, HandButtons(table.toss, look), HandsShown(table.toss, look))
        self._undo = translated(button("", table.board.undo, "large"), N_("Undo"))
        self._redo = translated(button("", table.board.redo, "large"), N_("Redo"))
        new_game = translated(button("", table.new_game, "large"), N_("New game"))
        self._chooser = OpponentChooser(table, look)
        self.lay_out(
            self.scoreboard, self._chooser, self.card, row(self._undo, self._redo, new_game)
        )

        for signal in (table.opponent.changed, table.toss.changed, look.changed):
            signal.connect(self._refresh)
        table.toss.changed.connect(self.view.take_focus)
        table.game_replaced.connect(self.view.take_focus)
        self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys that the board has no use for play the toss, where they show nothing."""
        toss, hand = self._table.toss, _HAND_KEYS.get(plain(event.text()))
        if hand is not None:
            toss.choose(hand)
        elif event.key() in ENTER_KEYS and toss.stage is not Stage.CHOOSING:
            toss.go_on()
        else:
            event.ignore()

    def _refresh(self) -> None:
        table, board = self._table, self._table.board
        is_fresh = not board.can_undo and not board.game.is_over and not any(board.game.score)
        self._chooser.setVisible(is_fresh)
        self.scoreboard.race.setHidden(is_fresh)
        self.scoreboard.set_doing("" if table.toss.is_undecided else doing(table.opponent, board))
        self.card.show_message(message_for(table))
        self._undo.setEnabled(self._table.board.can_undo)
        self._redo.setEnabled(self._table.board.can_redo)
