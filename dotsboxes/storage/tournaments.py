"""The store of tournaments."""

from collections.abc import Callable

from dotsboxes.club.pairing import with_result
from dotsboxes.club.tournament import (
    GameResult,
    System,
    Tournament,
    TournamentError,
    changed_elsewhere,
)
from dotsboxes.storage import rows, tournament_rows
from dotsboxes.storage.deletions import Deleted, Deletion
from dotsboxes.storage.ids import timed_id
from dotsboxes.storage.sqlite import Db
from dotsboxes.storage.titled_store import TitledStore

Change = Callable[[Tournament], Tournament]


class TournamentStore(TitledStore):
    _TABLE = "tournaments"
    _KIND = Deleted.TOURNAMENT

    def get(self, tournament_id: str) -> Tournament | None:
        report = self._database.disk.report
        return self._database.read(lambda db: tournament_rows.read(db, tournament_id, report))

    def add(self, tournament: Tournament) -> str:
        tournament_id = timed_id("t")
        self._database.change(lambda db: tournament_rows.add(db, tournament_id, tournament))
        return tournament_id

    def change(self, tournament_id: str, how: Change) -> tuple[Tournament, Tournament]:
        """Gives `how` the tournament as it is stored, and returns that and what `how` made of it.

        `how` runs once, and its `TournamentError` is passed on. After a full disk, what it decided
        then is what reaches the file. An entrant or a round that it takes out skips the trash.
        """
        return self._change(tournament_id, how, None)

    def put_result(self, tournament_id: str, pairing_id: str, result: GameResult | None) -> None:
        """Any result can be corrected, unless a knock-out has gone on from it."""
        where = {"tournament": tournament_id, "pairing": pairing_id}
        tournament = self.get(tournament_id)
        if tournament and tournament.system is System.KNOCK_OUT:
            self.change(tournament_id, lambda each: with_result(each, pairing_id, result))
        else:  # This reaches a round in the trash too, and a value that is damaged.
            self._database.change(lambda db: rows.update(db, "pairings", where, result=result))

    def remove_entrant(self, tournament_id: str, entrant_id: str) -> str:
        """Returns the deletion's id, or raises `TournamentError` if they have been paired."""
        tournament = self.get(tournament_id)
        if not tournament or not (entrant := tournament.by_id.get(entrant_id)):
            raise changed_elsewhere()
        deletion = Deletion(Deleted.ENTRANT, tournament.title, entrant.player, entrant.name)
        self._change(tournament_id, lambda each: each.without_entrant(entrant_id), deletion)
        return deletion.id

    def take_back(self, tournament_id: str, round_id: str) -> str:
        """Returns the deletion's id. Only the last round will do, and only with no result."""
        deletion = Deletion(Deleted.ROUND, self._title(tournament_id))
        self._change(tournament_id, lambda each: each.without_round(round_id), deletion)
        return deletion.id

    def _change(
        self, tournament_id: str, how: Change, deletion: Deletion | None
    ) -> tuple[Tournament, Tournament]:
        decision: tuple[Tournament, Tournament] | TournamentError | None = None

        def change(db: Db) -> None:
            nonlocal decision
            if decision is None:
                before = tournament_rows.read(db, tournament_id, lambda _text: None)
                try:
                    decision = (before, how(before)) if before else changed_elsewhere()
                except TournamentError as error:
                    decision = error
            if isinstance(decision, tuple):
                tournament_rows.write_changes(db, tournament_id, *decision, deletion)

        self._database.change(change)
        if not isinstance(decision, tuple):
            raise decision or changed_elsewhere()
        return decision
