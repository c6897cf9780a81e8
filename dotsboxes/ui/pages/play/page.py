"""The board, the scores, the card and the buttons of a game."""

from PySide6.QtGui import QKeyEvent

from dotsboxes.i18n import N_
from dotsboxes.model.app import AppModel
from dotsboxes.model.play.toss import Hand, Stage
from dotsboxes.ui.board import keys
from dotsboxes.ui.board.keyboard import ENTER_KEYS
from dotsboxes.ui.board.overlay import Marks
from dotsboxes.ui.pages.board_page import BoardPage
from dotsboxes.ui.pages.hints import with_hint
from dotsboxes.ui.pages.play.hands import HandButtons, HandsShown
from dotsboxes.ui.pages.play.messages import doing, message_for
from dotsboxes.ui.pages.play.opponents import OpponentChooser
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.card import Card
from dotsboxes.ui.widgets.makers import large_button, row
from dotsboxes.ui.widgets.scoreboard import Scoreboard

_HAND_KEYS = {key: hand for hand in Hand for key in (str(hand + 1), hand.name[0].lower())}


class PlayPage(BoardPage):
    scoreboard: Scoreboard

    def __init__(self, model: AppModel, look: Look) -> None:
        table = model.table
        super().__init__(table.board, look)
        self._model = model
        self.scoreboard = Scoreboard(table.board, look)
        self.card = Card(look, HandButtons(table.toss, look), HandsShown(table.toss, look))
        self._chooser = OpponentChooser(table, look)
        self._undo = large_button(N_("Undo"), self.undo)
        self._redo = large_button(N_("Redo"), self.redo)
        self._hint = large_button(N_("Hint"), self.hint)
        buttons = row(
            self._undo,
            self._redo,
            self._hint,
            large_button(N_("New game"), table.new_game),
            spacing=6,
        )
        self.lay_out(self._chooser, self.card, buttons)

        parts = (
            table.opponent,
            table.toss,
            model.coach,
            model.hinter,
            model.preferences,
            model.progress,
        )
        self.refresh_on(*(part.changed for part in parts))
        table.toss.changed.connect(self.view.take_focus)
        table.game_replaced.connect(self.view.take_focus)

    def undo(self) -> None:
        self.board.undo()

    def redo(self) -> None:
        self.board.redo()

    def hint(self) -> None:
        if self._hint.isEnabled():
            self._model.table.toss.end()
            self._model.hinter.tell_more()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys that the board has no use for play the toss, where they show nothing."""
        toss, hand = self._model.table.toss, _HAND_KEYS.get(keys.typed(event))
        if hand is not None:
            toss.choose(hand)
        elif event.key() in ENTER_KEYS and toss.stage not in (Stage.OFF, Stage.CHOOSING):
            toss.go_on()
        else:
            super().keyPressEvent(event)

    def refresh(self) -> None:
        model, board = self._model, self.board
        is_fresh = not board.can_undo and not board.game.is_over and not any(board.game.score)
        self._chooser.setVisible(is_fresh)
        self.scoreboard.race.setHidden(is_fresh and not model.preferences.settings.chains)
        self.scoreboard.set_doing(doing(model))
        self.card.show_message(message_for(model))
        self._undo.setEnabled(board.can_undo)
        self._redo.setEnabled(board.can_redo)
        self._hint.setEnabled(board.is_open and not model.coach.verdict)
        verdict, colour = model.coach.verdict, model.coach.before.seat_to_move.colour
        marks = Marks(
            model.preferences.settings.chains, dashed=(verdict.better, colour) if verdict else None
        )
        self.show_marks(with_hint(marks, model.hinter))
