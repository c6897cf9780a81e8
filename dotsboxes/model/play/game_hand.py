"""Decides where the hand points in a game: for a beginner, and at a hint."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from dotsboxes.model.analysis.guide import Guidance, Guide
from dotsboxes.model.analysis.hint_card import hand_of_hint
from dotsboxes.model.analysis.hinter import Hint
from dotsboxes.model.navigation import Page
from dotsboxes.model.play.toss import Stage
from dotsboxes.model.screens.card import CardMessage
from dotsboxes.model.screens.pointing import AT_HINT, Pointing
from dotsboxes.players.progress import Kind
from dotsboxes.rules import Move
from dotsboxes.rules.chains import safe_lines
from dotsboxes.teaching.knowledge import Concept

if TYPE_CHECKING:
    from dotsboxes.model.play.game import GameActivity
    from dotsboxes.teaching.judging.judge import Verdict


class GameHand(QObject):
    """After a first match is lost, it shows the lines of the next game. That counts as help."""

    def __init__(self, game: GameActivity) -> None:
        super().__init__(game)
        self._game = game
        self._drawers: set[str] = set()  # the players who have drawn a line since the start
        self._beaten: str | None = None  # who has just failed to win the first match
        self._verdict: Verdict | None = None  # the coach's last in this game
        self._guide = Guide(game.board, game.activities.analyst, self._guidance)
        self._guide.changed.connect(self._on_guidance)
        for signal in (game.changed, game.viewer.navigation.changed):
            signal.connect(self._guide.refresh)
        game.viewer.navigation.closed.connect(self._guide.stop)
        game.board.moved.connect(self._on_move)
        game.coach.changed.connect(self._on_coaching)
        game.session.finished.connect(self._on_finish)
        game.session.began.connect(self._forget_verdict)

    @property
    def is_for_a_beginner(self) -> bool:
        """It is true in the first match, and for a child who is not past the first chapter."""
        viewer, people = self._game.viewer, self._game.session.people
        is_child = not viewer.preferences.settings.door_open
        is_new = any(viewer.progress.known_by(seat) <= {Concept.SAFE_LINE} for seat in people)
        return self._is_first_match or (is_child and is_new)

    def pointing(self, card: CardMessage) -> Pointing | None:
        game = self._game
        position = game.board.game.position
        if game.hinter.step is not Hint.NONE:
            return hand_of_hint(game.hinter, card, is_beginner=self.is_for_a_beginner)
        if not self._may_draw:
            is_led = self.is_for_a_beginner if game.coach.verdict else self._is_first_match
            return Pointing.at_main_button(card) if is_led else None
        if self._verdict and self._verdict.position == position and self.is_for_a_beginner:
            return Pointing.at(self._verdict.better)
        if self._guide.line:
            return Pointing.at(self._guide.line)
        if self._is_first_board and (safe := safe_lines(position)):
            return Pointing.at(min(safe, key=lambda line: (line.end.row, line)))
        return AT_HINT if self._guide.is_lost else None

    @property
    def _may_draw(self) -> bool:
        game = self._game
        return (
            game.board.is_open and not game.coach.verdict and game.session.toss.stage is Stage.OFF
        )

    @property
    def _is_first_match(self) -> bool:
        match = self._game.match
        return match is not None and match.level == 1

    @property
    def _is_first_board(self) -> bool:
        game, progress = self._game, self._game.viewer.progress
        if (
            progress.owner in self._drawers
            or game.session.remote
            or len(game.board.whole.game.moves) > 1
        ):
            return False
        has_played = progress[Kind.STEP] or game.session.can_undo or game.session.can_redo
        return not (has_played or game.current_game.seating.players.results(progress.owner))

    def _guidance(self) -> Guidance:
        game = self._game
        is_wanted = game.viewer.navigation.page is Page.PLAY and game.hinter.step is Hint.NONE
        if not (is_wanted and self._may_draw and self._is_first_match):
            return Guidance.NONE
        is_shown = self._beaten == game.viewer.progress.owner
        return Guidance.BY_THE_TIPS if is_shown else Guidance.IF_LOST

    def _on_guidance(self) -> None:
        if self._guide.line:
            self._game.session.note_help(self._game.board.record.seat_to_move.colour)
        self._game.changed.emit()

    def _on_move(self, move: Move) -> None:
        if not self._game.board.record.seats[move.player].is_computer:
            self._drawers.add(self._game.viewer.progress.owner)

    def _on_coaching(self) -> None:
        self._verdict = self._game.coach.verdict or self._verdict

    def _forget_verdict(self) -> None:
        self._verdict = None

    def _on_finish(self) -> None:
        game, self._verdict = self._game, None
        if self._is_first_match and (match := game.match):
            has_star = game.activities.path.stars(match)
            self._beaten = None if has_star else game.viewer.progress.owner
