"""The pupil who is signed in at this window, and who is its learner until they sign out."""

import time
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from dotsboxes.model.play.current_game import CurrentGame
from dotsboxes.model.room.connection import RoomConnection
from dotsboxes.players.occupant import Occupant
from dotsboxes.players.profile import Profile
from dotsboxes.storage import sign_ins
from dotsboxes.storage.sign_ins import SignInRecord


class SignedIn(QObject):
    changed = Signal()

    def __init__(self, connection: RoomConnection, current_game: CurrentGame) -> None:
        super().__init__()
        self.record: SignInRecord | None = None
        self._connection, self._current_game = connection, current_game
        connection.changed.connect(self._follow)

    def _follow(self) -> None:
        welcome, ticket = self._connection.welcome, self._connection.ticket
        players = self._current_game.seating.players
        if self.record and not ticket:
            self.record = None
            players.let_visit("")
            self.changed.emit()
        elif welcome and welcome.admission and ticket and not self.record:
            pupil, key = welcome.admission.pupil, welcome.admission.key
            new = SignInRecord(
                pupil.id, welcome.class_id, pupil.id, key, True, ticket.id, time.time()
            )
            self.record = record = self._current_game.store.database.change(
                lambda db: sign_ins.begin(db, new, Profile(pupil.name, pupil.symbol, pupil.id))
            )
            self._connection.keep(replace(ticket, player=record.player))
            players.let_visit(record.player)
            self._current_game.change_learner(Occupant(profile_id=record.player))
            self.changed.emit()
