"""What a game, a lesson, a puzzle, a story and a review have in common."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from dotsboxes import i18n
from dotsboxes.model.board import BoardModel
from dotsboxes.model.learn.progress import Progress
from dotsboxes.model.navigation import Navigation
from dotsboxes.model.preferences import Preferences
from dotsboxes.model.screens.card import Action, CardMessage, Offers
from dotsboxes.model.screens.line_names import lettered, without_names
from dotsboxes.model.screens.marks import ChainMark, Marks, latest_moves, names
from dotsboxes.model.screens.pager import Pager
from dotsboxes.model.screens.pointing import Pointing, Target
from dotsboxes.model.screens.scores import Scores
from dotsboxes.model.screens.screen import BoardState, Screen
from dotsboxes.rules.chains import visible_chains


@dataclass(frozen=True)
class Viewer:
    """The player whom an activity is for: their progress, language, settings and page."""

    progress: Progress
    language: Callable[[], str]
    preferences: Preferences
    navigation: Navigation


class Activity(QObject):
    """Gives a `Screen`, and takes its actions by their ids. Lines are drawn on its `board`."""

    changed = Signal()  # `screen` may have
    began = Signal()  # another game, step or puzzle
    cheered = Signal(str)
    sounded = Signal(str)  # a name in assets/sounds

    def __init__(self, viewer: Viewer, board: BoardModel) -> None:
        super().__init__()
        self.viewer = viewer
        self.board = board
        self.offer = Offers()
        self._pager = Pager(self)
        self._pager.turned.connect(self.changed)
        self.began.connect(self._pager.rewind)
        viewer.preferences.changed.connect(self.changed)

    @property
    def shows_coordinates(self) -> bool:
        return self.viewer.preferences.settings.door_open

    @property
    def screen(self) -> Screen:
        with i18n.speaking(self.viewer.language()):
            return self._describe()

    def take(self, action_id: str) -> bool:
        """Returns False, and does nothing, if the screen no longer offers that action."""
        action = self.screen.actions.get(action_id)
        if not action or action.question:
            return False
        self.offer.run(action)
        return True

    def _describe(self) -> Screen:
        """Makes the screen with `_compose`, and each of its actions with `offer`."""
        raise NotImplementedError

    def _compose(
        self,
        marks: Marks,
        scores: Scores,
        card: CardMessage,
        buttons: Iterable[Action],
        hand: Pointing | None = None,
        **more: Any,
    ) -> Screen:
        record, game = self.board.record, self.board.game
        if hand and hand.target is Target.LINE:
            marks = replace(marks, dashed=(hand.name, record.seat_to_move.colour))
        if marks.shows_chains:
            found = (
                ChainMark(names(each.boxes), each.is_loop) for each in visible_chains(game.position)
            )
            marks = replace(marks, chains=tuple(found))
        state = replace(
            BoardState.of(record),
            wants_boxes=self.board.wants_boxes,
            refusal=self.board.refusal,
            shows_coordinates=self.shows_coordinates,
        )
        more["latest"] = names(move.line for move in latest_moves(game))
        return Screen(
            i18n.language(), state, marks, scores, card, tuple(buttons), hand=hand, **more
        )

    def _for_a_child(self, card: CardMessage, marks: Marks) -> tuple[CardMessage, Marks]:
        """Shows one page of the card. Without coordinates, the lines that it names are marked."""
        if self.shows_coordinates:
            return self._pager.shorten(card, self.offer), marks
        body, letters = without_names(card.body, marks, self.board.game.position)
        card = self._pager.shorten(replace(card, body=body), self.offer)
        named = {line: each for line, each in letters.items() if lettered(each) in card.body}
        return card, replace(marks, letters=named)

    def _cheer(self, words: Callable[[], str]) -> None:
        with i18n.speaking(self.viewer.language()):
            text = words()
        self.cheered.emit(text)
