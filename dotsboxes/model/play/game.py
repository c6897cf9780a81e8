"""The game in play as a screen: its scores, marks and buttons. `game_cards.py` has its words."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal

from dotsboxes.i18n import _
from dotsboxes.model.activities import Activities
from dotsboxes.model.analysis.hint_card import with_hint
from dotsboxes.model.analysis.hinter import Hint, Hinter
from dotsboxes.model.navigation import Page
from dotsboxes.model.play.coach import Coach
from dotsboxes.model.play.controller import ControllerState
from dotsboxes.model.play.game_cards import game_card
from dotsboxes.model.play.game_hand import GameHand
from dotsboxes.model.play.opponent_choices import opponent_choices
from dotsboxes.model.play.session import Hold
from dotsboxes.model.play.toss import Stage
from dotsboxes.model.play.toss_card import toss_state
from dotsboxes.model.room.loader import RoomLoader
from dotsboxes.model.screens.activity import Activity
from dotsboxes.model.screens.card import Action, Confirmation
from dotsboxes.model.screens.marks import Marks, Sign, names
from dotsboxes.model.screens.scores import scores
from dotsboxes.model.screens.screen import Choices, Screen
from dotsboxes.records import words
from dotsboxes.records.outcome import has_over_half
from dotsboxes.records.record import Record
from dotsboxes.rules import Line
from dotsboxes.teaching.judging.judge import Verdict

if TYPE_CHECKING:
    from dotsboxes.model.land.reward import Reward
    from dotsboxes.teaching.course.path import Match


class GameActivity(Activity):
    """Adds the coach and the hints to a session, and leads on from it to the other activities."""

    leaving_room = Signal()  # Whoever hears this asks the player first.

    def __init__(self, activities: Activities, room_loader: RoomLoader) -> None:
        viewer, session, analyst = (
            activities.viewer,
            activities.current_game.session,
            activities.analyst,
        )
        super().__init__(viewer, session.board)
        self.activities = activities
        self.session = session
        self.current_game = activities.current_game
        self.room_loader = room_loader
        self.coach = Coach(session, analyst, viewer.preferences, viewer.progress)
        self.hinter = Hinter(
            self.board, analyst, lambda: viewer.progress.known_by(self.board.record.seat_to_move)
        )
        for part in (session, session.toss, self.coach, self.hinter, viewer.progress, room_loader):
            part.changed.connect(self.changed)
        session.clock.ticked.connect(self.changed)
        self.rewards: list[Reward] = []  # of the game that has just ended
        session.began.connect(lambda: self.rewards.clear())
        session.began.connect(self.began)
        session.finished.connect(self._on_finish)
        self._hand = GameHand(self)

    @property
    def match(self) -> Match | None:
        """Finds the match of the path that this game belongs to."""
        is_from_path = self.current_game.game_id == self.viewer.progress.match_game
        return self.activities.path.matches.in_play if is_from_path else None

    @property
    def needs_its_card(self) -> bool:
        """It is true while a projector must show the card as well as the scores."""
        return self.hinter.step is not Hint.NONE or bool(self.session.remote)

    def hint(self) -> None:
        if self.session.can_hint:
            self.session.toss.end()
            self.session.note_help(self.board.record.seat_to_move.colour)
            self.hinter.tell_more(is_beginner=self._hand.is_for_a_beginner)

    def demonstrate(self, before: Record, line: Line) -> None:
        self.session.note_help(before.seat_to_move.colour)
        self.activities.demo.show(before, line)

    def compare(self, before: Record, verdict: Verdict) -> None:
        self.session.note_help(before.seat_to_move.colour)
        self.activities.demo.compare(before, verdict)

    def tell_story(self) -> None:
        """A game that no person here played has no story, so its review opens instead."""
        if (listener := self.session.listener) is None:
            self.activities.review()
        else:
            self.activities.story.tell(self.board.record, listener)

    def finish_action(self, label: str) -> Action:
        """The computer always agrees to finish. Two people are asked."""
        session, record = self.session, self.board.record
        action = self.offer("finish", label, session.finish_early)
        leader = has_over_half(record.game)
        if len(session.people) < 2 or leader is None:
            return action
        body = _("{name} has more than half of the boxes, and wins.")
        body = body.format(name=words.name(record, record.seats[leader]))
        agree = self.offer("agree", _("We both agree"), session.finish_early)
        question = Confirmation(_("Finish the game now?"), body, (agree,), _("Play on"), "play")
        return replace(action, question=question)

    def _describe(self) -> Screen:
        session, marks = self.session, with_hint(self._marks(), self.hinter)
        standing = scores(
            self.board.record,
            self._doing(),
            session.clock.reading,
            counts_safe_lines=marks.shows_chains,
        )
        commands = [self._resign_action()]
        if session.can_finish_early:
            commands.append(self.finish_action(_("Finish now")))
        if session.toss.stage is Stage.DECIDED:
            commands.append(self.offer("end-toss", _("Go on"), session.toss.end))
        toss, card = toss_state(session.toss, self.offer), game_card(self)
        if self.hinter.step is not Hint.NONE or self.coach.verdict:
            card, marks = self._for_a_child(card, marks)
        else:
            self._pager.rewind()
        buttons, hand = self._buttons(), self._hand.pointing(card)
        screen = self._compose(marks, standing, card, buttons, hand)
        return replace(screen, commands=tuple(commands), toss=toss, opponents=self._opponents())

    def _opponents(self) -> Choices | None:
        record, session, game = self.board.record, self.session, self.current_game
        has_begun = session.can_undo or record.game.score != record.game.start.score
        if has_begun or record.is_over or session.remote or self.match:
            return None
        return opponent_choices(self.offer, game.rival.level, game.choose_character)

    def _marks(self) -> Marks:
        shows_chains = self.viewer.preferences.settings.chains and not self.session.is_bound
        if not (verdict := self.coach.verdict):
            return Marks(shows_chains)
        dashed = str(verdict.better), self.coach.before.seat_to_move.colour
        signs = {str(verdict.line): Sign.WRONG}
        return Marks(shows_chains, names(verdict.place), dashed, signs=signs, verdict=Sign.WRONG)

    def _doing(self) -> str | None:
        """Says what the computer is at. Nobody is to move in the toss, or while Uncle stops it."""
        session, remote = self.session, self.session.remote
        if session.toss.is_undecided or (remote and (remote.obstacle or remote.is_away)):
            return ""
        if session.is_here(self.board.record.seat_to_move):
            return None
        if self.coach.verdict:
            return ""
        if session.activity is ControllerState.GETTING_READY:
            return _("Getting ready…")
        is_waiting = session.trouble or session.is_held(Hold.PAUSED)
        return _("Waiting") if is_waiting else _("Thinking…")

    def _buttons(self) -> list[Action]:
        session, offer = self.session, self.offer
        buttons = [offer("undo", _("Undo"), session.undo, is_enabled=session.can_undo)]
        if not session.remote:
            buttons.append(offer("redo", _("Redo"), session.redo, is_enabled=session.can_redo))
            buttons.append(offer("hint", _("Hint"), self.hint, is_enabled=session.can_hint))
        elif rooms := self.room_loader.current:
            from dotsboxes.model.room.game_cards import say_action

            buttons.append(say_action(rooms, offer))
        if not session.is_bound:
            choose = partial(self.viewer.navigation.go, Page.NEW_GAME)
            buttons.append(offer("new-game", _("New game"), choose))
        return buttons

    def _resign_action(self) -> Action:
        session, record, answers = self.session, self.board.record, []
        is_alone = len(session.people) == 1
        for seat in session.seats_that_may_resign:
            named = _("{name} gives up").format(name=words.name(record, seat)[:24])
            label, resign = (
                _("Give up") if is_alone else named,
                partial(session.resign, seat.colour),
            )
            shown = {} if is_alone else {"picture": seat.symbol, "colour": seat.colour}
            answers.append(self.offer(f"resign-{seat.colour}", label, resign, **shown))
        title = _("Give up this game?") if is_alone else _("Who gives up?")
        question = Confirmation(
            title, _("The other player wins."), tuple(answers), _("Play on"), "play"
        )
        return Action("resign", _("Give up"), bool(answers), question=question)

    def _on_finish(self) -> None:
        session, record = self.session, self.board.record
        self.rewards.clear()
        if session.listener is not None and session.credit.counts:
            from dotsboxes.model.land.game_rewards import reward_players

            self.rewards = reward_players(self.activities)
            self.changed.emit()
            self.activities.story.study(record, session.listener, keeps_mistakes=True)
        if record.winner is None or not session.is_here(seat := record.seats[record.winner]):
            self.sounded.emit("end")
        elif len(session.people) == 1:
            self._cheer(lambda: _("You win!"))
        else:
            self._cheer(lambda: _("{name} wins!").format(name=words.name(record, seat)))
