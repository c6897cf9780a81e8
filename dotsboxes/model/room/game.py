"""Puts the room's game in this window's session, and keeps it as the room has it."""

import datetime
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from dotsboxes.i18n import _, speaking
from dotsboxes.model.notices import Notices
from dotsboxes.model.play.current_game import CurrentGame
from dotsboxes.model.room.connection import RoomConnection
from dotsboxes.model.room.friend import RemoteFriend
from dotsboxes.model.room.toss import RemoteToss
from dotsboxes.network.protocol.game_state import GameState, Status
from dotsboxes.network.protocol.news import Board, News, People, Refused, Said
from dotsboxes.records.credit import NO_CREDIT
from dotsboxes.records.record import Colour, Record
from dotsboxes.storage.saved_game import SavedGame, id_in_a_room, place_in_a_room


class RoomGame(QObject):
    changed = Signal()
    called_off = Signal()

    def __init__(
        self, connection: RoomConnection, current_game: CurrentGame, notices: Notices
    ) -> None:
        super().__init__()
        self._connection = connection
        self._current_game = current_game
        self._notices = notices
        self._tossing: RemoteToss | None = None
        connection.heard.connect(self._hear)
        connection.changed.connect(self._follow_the_link)
        connection.ended.connect(current_game.take_over)

    @property
    def friend(self) -> RemoteFriend | None:
        """Returns the other player of the current game, if that is from a room."""
        remote = self._current_game.session.remote
        return remote if isinstance(remote, RemoteFriend) else None

    @property
    def is_our_turn(self) -> bool:
        session = self._current_game.session
        return session.is_bound and session.board.is_open

    @property
    def where_the_game_is(self) -> str:
        """Returns a sentence for when the room has gone in the middle of a game."""
        saved = self._current_game.store.games.get(self._current_game.game_id or "")
        is_cut_off = saved and place_in_a_room(saved.id) and saved.shown and not saved.whole.is_over
        return _("You can finish the game on this computer.") if is_cut_off else ""

    def resume(self) -> None:
        """The game is back on the board at once, without waiting for the room."""
        ticket = self._connection.ticket
        saved = ticket and self._current_game.store.games.get(ticket.game)
        if saved and place_in_a_room(saved.id):
            self._sit_down(saved)

    def _hear(self, news: News) -> None:
        friend, welcome = self.friend, self._connection.welcome
        match news:
            case Board(state) if welcome and (ours := state.colour_of(welcome.you)):
                self._hear_game(state, ours)
            case Said() if friend and news.game == friend.game_id:
                friend.hear_phrase(news)
            case Refused() if friend:
                friend.hear_refusal()
            case People(is_everyone=False) if friend and not friend.state:
                # Our games have all come by now, so the room has gone back to before this one.
                self._call_off()

    def _hear_game(self, state: GameState, ours: Colour) -> None:
        if not (record := self._connection.record_of(state)):
            return
        if not (self.friend and self.friend.game_id == state.id):
            saved = self._current_game.store.games.get(id_in_a_room(state.id, ours))
            has_ended_unseen = state.status is Status.OVER and saved and not saved.whole.is_over
            if not (state.is_live or has_ended_unseen):
                return
            self._sit_down(saved or self._first_copy(state, record, ours))
        self._keep_longer_game(state, record)
        self._follow(state, record)

    def _keep_longer_game(self, state: GameState, record: Record) -> None:
        """A room that was restored from a backup has gone back. Our game then becomes a copy."""
        session, games, friend = (
            self._current_game.session,
            self._current_game.store.games,
            self.friend,
        )
        assert friend
        own = session.board.whole
        lacks_lines = record.game.lines[: len(own.game.moves)] != own.game.lines
        has_gone_back = (lacks_lines and not friend.has_new_undo(state)) or (
            own.is_over and state.is_live
        )
        if not has_gone_back or state.status is Status.CALLED_OFF:
            return
        if saved := games.get(id_in_a_room(state.id, friend.colour.other)):
            games.add([saved.copy() if own.is_over else replace(saved.copy(), credit=NO_CREDIT)])
            fresh = self._first_copy(state, record, friend.colour.other)
            games.put(fresh := replace(fresh, credit=saved.credit))
            self._sit_down(fresh)
            notice = _("The room went back to an earlier move. We kept a copy of your game.")
            self._notices.report(notice)

    def _first_copy(self, state: GameState, record: Record, ours: Colour) -> SavedGame:
        """Makes our copy with no move yet, so that the session sees the game's end come."""
        ticket = self._connection.ticket
        player = self._current_game.seating.players.find(ticket.player if ticket else None)
        # A host's player may be at a browser. Someone else then has this window.
        if player and all(each.player != player.id for each in self._connection.others):
            record = record.with_seat(
                replace(record.seat(ours), name=player.name, profile_id=player.id)
            )
        record = replace(record.until(0), date=datetime.date.today())
        return SavedGame(record, 0, id=id_in_a_room(state.id, ours))

    def _sit_down(self, saved: SavedGame) -> None:
        place = place_in_a_room(saved.id)
        assert place
        game_id, ours = place
        if saved.id != self._current_game.game_id:
            self._current_game.take_over()
        self._tossing = None
        friend = RemoteFriend(self._connection, game_id, ours.other)
        friend.delayed.connect(self._tell_of_delay)
        friend.dropped.connect(
            lambda: self._notices.answer(_("Your line did not arrive. The game has changed."))
        )
        self._current_game.share(saved, friend)
        self._keep_game(saved.id)

    def _follow(self, state: GameState, record: Record) -> None:
        session, friend = self._current_game.session, self.friend
        assert friend
        if state.status is Status.CALLED_OFF:
            self._call_off()
            return
        if friend.has_new_undo(state):
            self._notices.answer(_("A line was taken back."))
        friend.note(state, record.game)
        own = session.board.whole  # It knows which of our players this is, and has their notes.
        if not own.is_over:
            first, second = (own.seat(seat.colour) for seat in record.seats)
            session.follow(replace(record, seats=(first, second), date=own.date))
        if not self._tossing:
            self._tossing = RemoteToss(
                self._connection, session.toss, friend.colour.other, self._cry_foul
            )
        self._tossing.follow(state)
        if not state.is_live:
            self._keep_game("")
        self.changed.emit()

    def _call_off(self) -> None:
        if self._current_game.session.is_bound:
            self._keep_game("")
            self._current_game.take_over()
            self.called_off.emit()

    def _follow_the_link(self) -> None:
        if self.friend:
            self.friend.follow_pause()
        if not self._connection.is_linked and self.friend and self.friend.state:
            self.friend.lose_link()
            if self._tossing:
                self._tossing.lose_link()

    def _keep_game(self, stored_id: str) -> None:
        if ticket := self._connection.ticket:
            self._connection.keep(replace(ticket, game=stored_id))

    def _tell_of_delay(self) -> None:
        with speaking(self._current_game.seating.preferences.language):  # A timer calls this.
            self._notices.answer(_("Your line is on its way…"))

    def _cry_foul(self) -> None:
        self._notices.report(_("That rock-paper-scissors was not fair. A hand was changed."))
