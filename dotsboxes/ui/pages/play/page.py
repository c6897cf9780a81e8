"""The board, the scores, the card and the buttons of a game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu

from dotsboxes.i18n import N_
from dotsboxes.model.play.game import GameActivity
from dotsboxes.model.screens.card import Action
from dotsboxes.model.screens.pictures import usual_picture
from dotsboxes.records.record import Colour, Record
from dotsboxes.ui.board import keys
from dotsboxes.ui.board.keyboard import ENTER_KEYS
from dotsboxes.ui.pages.board_page import BoardPage
from dotsboxes.ui.pages.play.moves import PlayedMoves
from dotsboxes.ui.pages.play.opponents import OpponentChooser
from dotsboxes.ui.pages.play.toss import TossOverBoard
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.style.pictures import picture_icon
from dotsboxes.ui.widgets.card import Card
from dotsboxes.ui.widgets.makers import translated_button
from dotsboxes.ui.widgets.scoreboard import Scoreboard

_HAND_KEYS = {*"123rps"}


class PlayPage(BoardPage):
    activity: GameActivity
    scoreboard: Scoreboard

    def __init__(
        self, look: Look, game: GameActivity, choose_player: Callable[[Colour], object]
    ) -> None:
        super().__init__(look, game, Card(look, is_large=True))
        self._resign = translated_button(
            N_("Give up"), lambda: self.choose(self.drawn.actions["resign"]), "slim"
        )
        policy = self._resign.sizePolicy()
        policy.setRetainSizeWhenHidden(True)  # so that the race bar keeps its length
        self._resign.setSizePolicy(policy)
        self.scoreboard = Scoreboard(look, self.drawn.scores, self._resign)
        self.scoreboard.let_choose(choose_player)
        self.moves = PlayedMoves(game.board, game.viewer.preferences, look)
        self._toss = TossOverBoard(look, self.view, game.take)
        self._toss.show_toss(self.drawn.toss)
        self._chooser = OpponentChooser(game.current_game, look, game.take)
        self._presented_hint = translated_button(N_("Hint"), partial(game.take, "hint"), "slim")
        beside = self._chooser, self.moves, self.card
        self.lay_out(*beside, while_presenting=[self._presented_hint])
        look.changed.connect(self._draw_pictures)
        self._draw_pictures()

    @property
    def record(self) -> Record:
        return self.activity.session.record

    @property
    def is_bare(self) -> bool:
        return self.is_presented and not self.activity.needs_its_card

    def choose(self, action: Action) -> None:
        """The things that a player can say are a menu above their button, not a dialog."""
        if action.id != "say" or not action.question:
            super().choose(action)
            return
        above = self.foot.buttons[action.id]
        menu = QMenu(above)
        menu.setObjectName("phrases")
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for phrase in action.question.answers:
            menu.addAction(phrase.label, partial(self.activity.take, phrase.id))
        menu.popup(above.mapToGlobal(QPoint(0, -menu.sizeHint().height())))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys that the board has no use for play the toss, where they show nothing."""
        typed, take = keys.typed(event), self.activity.take
        if typed in _HAND_KEYS:
            take("toss-again")
            for hand in self.drawn.toss.choices if self.drawn.toss else ():
                if typed in (hand.key, hand.id[0]):
                    take(hand.id)
        elif not (event.key() in ENTER_KEYS and take("end-toss")):
            super().keyPressEvent(event)

    def refresh(self) -> None:
        game, toss_before = self.activity, self.drawn.toss
        super().refresh()
        if self.drawn.toss != toss_before:
            self._toss.show_toss(self.drawn.toss)
            self.view.take_focus()
        is_fresh = bool(self.drawn.opponents) and not self.is_presented
        self._chooser.setVisible(is_fresh)
        self._chooser.show_choices(self.drawn.opponents)
        needs_room = self.board.record.is_over and not self.look.is_roomy  # for the result
        shows_chains = game.viewer.preferences.settings.chains
        self.scoreboard.race.setHidden(needs_room or (is_fresh and not shows_chains))
        for card in self.scoreboard.cards.values():
            card.setEnabled(not game.session.is_bound)
        self._resign.setVisible(self.can_take("resign"))
        self._presented_hint.setEnabled(self.can_take("hint"))
        self.foot.setHidden(self.is_presented)
        if self.is_presented:
            self.fit_side()

    def _draw_pictures(self) -> None:
        for control, action_id in ((self._resign, "resign"), (self._presented_hint, "hint")):
            control.setIcon(picture_icon(usual_picture(action_id), self.look.theme.accent))
            control.setIconSize(self.look.size(16, 16))
