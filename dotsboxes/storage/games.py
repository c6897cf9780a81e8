"""The store of every game played or opened."""

import itertools
import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from dotsboxes.i18n import _
from dotsboxes.players.result import Result
from dotsboxes.records.credit import NO_CREDIT, Credit
from dotsboxes.records.formats import dab
from dotsboxes.records.notes import Notes, merged, notes_of, with_main_line, with_notes
from dotsboxes.records.record import MovePath, Record
from dotsboxes.storage import game_rows, results, rows, summary
from dotsboxes.storage.database import Database
from dotsboxes.storage.deletions import Deleted, Deletion
from dotsboxes.storage.game_rows import time_in
from dotsboxes.storage.ids import derived_id
from dotsboxes.storage.saved_game import SavedGame, new_id, place_in_a_room
from dotsboxes.storage.sqlite import Db
from dotsboxes.storage.summary import Summary


class GameStore:
    """Games in the trash are not found, but one that is played or annotated comes out of it."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._writer = new_id()

    def put(
        self,
        saved: SavedGame,
        before: SavedGame | None = None,
        outcomes: Mapping[str, Result] | None = None,
    ) -> SavedGame:
        """Stores the game on the board as it has changed since `before`, with its players' results.

        It goes to the top of the list, and the next start opens it. If someone else has played on
        in it meanwhile, ours is stored as a copy, which is returned.
        """
        now, deletion = time.time(), Deletion(Deleted.VARIATION)
        likely = before.whole.game if before else None

        def change(db: Db) -> SavedGame:
            ours, stored = saved, game_rows.read(db, saved.id, likely)
            if before and stored and not any(map(stored.is_played_as, (before, saved))):
                ours = saved.copy(derived_id(saved.id, self._writer))
                stored = game_rows.read(db, ours.id)
            when = _after_all_others(db, now)
            whole = _changed(before, ours, stored) if stored else ours
            game_rows.write(db, whole, updated=when, opened=when)
            if before:
                _keep_removed(db, before, ours, deletion)
            for player, result in (outcomes or {}).items():
                results.record(db, player, result)
            return ours

        return self._database.change(change, is_minor=not outcomes)

    def annotate(self, before: SavedGame, notes: Record) -> SavedGame:
        """Makes the changes that lead from its notes to these. It keeps its place in the list."""
        after = replace(before, whole=before.whole.with_notes_of(notes))
        deletion = Deletion(Deleted.VARIATION)

        def change(db: Db) -> None:
            stored = game_rows.read(db, before.id) or before
            both = merged(*(notes_of(each.whole) for each in (before, after, stored)))
            game_rows.write(db, replace(stored, whole=with_notes(stored.whole, both)))
            _keep_removed(db, before, after, deletion)

        self._database.change(change, is_minor=True)
        return after

    def make_main_line(self, saved: SavedGame, lines: MovePath) -> SavedGame:
        """Returns the game with these moves as its own, or a copy if it must stay as it is."""
        now, copy_id = time.time(), new_id()

        def change(db: Db) -> SavedGame:
            stored = game_rows.read(db, saved.id) or saved
            whole = with_main_line(stored.whole, lines)
            if _must_stay(db, stored):
                stored = SavedGame(whole, 0, NO_CREDIT, copy_id)
            game_rows.write(db, new := replace(stored, whole=whole, shown=len(lines), updated=now))
            return new

        return self._database.change(change, is_minor=True)

    def add(self, games: Iterable[SavedGame]) -> None:
        """New games from elsewhere. The next start opens none of them."""
        dated = [replace(saved, updated=saved.updated or time.time()) for saved in games]
        self._database.change_each(dated, game_rows.write, is_minor=True)

    def mark_opened(self, game_id: str) -> None:
        """The next start opens it, but it keeps its place in the list."""
        now, where = time.time(), {"game": game_id}
        self._database.change(
            lambda db: rows.update(db, "games", where, opened=_after_all_others(db, now)),
            is_minor=True,
        )

    def redo_all(self, game_id: str) -> None:
        """For a finished game that was undone only to be played on in a copy."""
        sql = "UPDATE games SET shown = moves WHERE game = ?"
        self._database.change(lambda db: db.execute(sql, [game_id]), is_minor=True)

    def lessen_credit(self, game_id: str, credit: Credit) -> None:
        def change(db: Db) -> None:
            if not credit.counts:
                rows.update(db, "games", {"game": game_id}, counts=False)
            for colour in credit.helped:
                rows.update(db, "seats", {"game": game_id, "colour": colour}, had_help=True)

        self._database.change(change, is_minor=True)

    def delete(self, game_ids: Sequence[str], deletion: Deletion) -> None:
        """Results stay: deleting a loss does not undo it."""
        self._database.change_each(game_ids, lambda db, game: deletion.take(db, "games", game=game))

    def discard_if_blank(self, game_id: str) -> None:
        """A game with no move and no variation is not worth a place in the trash."""
        sql = """DELETE FROM games WHERE game = ? AND NOT moves
                 AND NOT EXISTS (SELECT 1 FROM variations WHERE game = games.game)"""
        self._database.change(lambda db: db.execute(sql, [game_id]), is_minor=True)

    def get(self, game_id: str) -> SavedGame | None:
        def read(db: Db) -> tuple[list[int], SavedGame | None]:
            found = rows.select(db, "games", {"game": game_id, "deletion": None})
            return [row["moves"] for row in found], game_rows.read(db, game_id) if found else None

        moves, saved = self._database.read(read)
        if moves and (not saved or moves != [len(saved.whole.game.moves)]):
            self._database.disk.report(_("A saved game is damaged. Part of it cannot be read."))
        return saved

    def has(self, game_id: str) -> bool:
        sql = "SELECT 1 FROM games WHERE game = ? AND deletion IS NULL"
        return bool(self._database.query(sql, game_id))

    def take_in(self, record: Record, *, may_count: bool = True) -> SavedGame | None:
        """Adds its notes to the same game here, so that opening a file twice keeps one.

        It returns None if there is no such game, or none with room for them.
        """
        sql = """SELECT game FROM games JOIN seats USING (game)
                 WHERE fingerprint = ? AND event = ? AND colour = ? AND name = ? AND date IS ?
                 AND shown = moves AND deletion IS NULL AND (? OR NOT counts)"""
        first, date = record.seats[0], record.date and str(record.date)
        facts = (game_rows.fingerprint(record.game), record.event, first.colour, first.name, date)
        for row in self._database.query(sql, *facts, may_count):
            if (saved := self.get(row["game"])) and _bare(saved.whole) == _bare(record):
                both = _with_more_notes(saved.whole, notes_of(record))
                if both == saved.whole:
                    return saved
                if dab.fits(both):
                    return self.annotate(saved, both)
        return None

    def recent(self, count: int) -> list[SavedGame]:
        """The games that were last on the board and can be read, latest first."""
        sql = """SELECT game FROM games WHERE deletion IS NULL
                 ORDER BY opened DESC, updated DESC LIMIT ?"""
        found = self._database.query(sql, count + 100)  # with room for unreadable ones
        return list(itertools.islice(filter(None, (self.get(row[0]) for row in found)), count))

    def summaries(self) -> list[Summary]:
        """The last to be changed comes first."""
        return [Summary(row) for row in self._database.query(summary.QUERY)]

    def ids_played_by(self, player: str) -> list[str]:
        """The first release's finished games have no players, and are found by their results."""
        sql = """SELECT game FROM games WHERE moves AND deletion IS NULL AND game IN (
                     SELECT game FROM seats WHERE player = ?
                     UNION SELECT game FROM results WHERE player = ? AND NOT EXISTS (
                         SELECT 1 FROM seats WHERE game = results.game AND player IS NOT NULL))
                 ORDER BY game"""
        return [row["game"] for row in self._database.query(sql, player, player)]


def add_notes(db: Db, saved: SavedGame, notes: Notes) -> None:
    """Stores the game with these notes beside its own."""
    game_rows.write(db, replace(saved, whole=_with_more_notes(saved.whole, notes)))


def _with_more_notes(record: Record, notes: Notes) -> Record:
    own = notes_of(record)
    both = dict.fromkeys(own, "") | merged({}, notes, own)  # Its variations keep their order.
    return with_notes(record, both)


def _must_stay(db: Db, saved: SavedGame) -> bool:
    """It is in someone's record or may yet be, or it has an end or a clock that would be lost."""
    is_counted = saved.credit.counts or rows.select(db, "results", {"game": saved.result_id})
    whole = saved.whole
    return bool(is_counted or place_in_a_room(saved.id) or whole.early_end or whole.clock)


def _after_all_others(db: Db, now: float) -> float:
    """The time, but after every stored game's even if the computer's clock was put back."""
    return max(now, time_in(db.execute("SELECT max(opened) FROM games").fetchone()[0]) + 1e-6)


def _changed(before: SavedGame | None, ours: SavedGame, stored: SavedGame) -> SavedGame:
    """Ours, but as it is stored wherever we have changed nothing since `before`."""
    whole = ours.whole
    if before:
        for seat in set(whole.seats) & set(before.whole.seats):
            whole = whole.with_seat(replace(seat, name=stored.whole.seat(seat.colour).name))
        if whole.event == before.whole.event:
            whole = replace(whole, event=stored.whole.event)
    notes = merged(
        notes_of(before.whole) if before else {}, notes_of(whole), notes_of(stored.whole)
    )
    return replace(ours, whole=with_notes(whole, notes), credit=ours.credit.lesser(stored.credit))


def _keep_removed(db: Db, before: SavedGame, after: SavedGame, deletion: Deletion) -> None:
    """A deleted variation goes to the trash, on a copy of its game that has no other notes."""
    kept, lines = notes_of(after.whole), after.whole.game.lines
    removed = {
        path: note
        for path, note in before.whole.variations
        if path not in kept and path != lines[: len(path)]
    }
    if removed and (stored := game_rows.read(db, after.id)):
        whole = with_notes(stored.whole, removed)
        copy = replace(stored, whole=whole, id=deletion.id, origin=stored.id)
        game_rows.write(db, copy, updated=deletion.deleted)
        first = min(removed, key=len)
        title = f"{' – '.join(seat.label for seat in whole.seats)}  ·  {len(first)}. {first[-1]}"
        replace(deletion, title=title).take(db, "games", game=copy.id)


def _bare(record: Record) -> Record:
    """Leaves out the notes, and the players' ids, which no file has."""
    for seat in record.seats:
        record = record.with_seat(replace(seat, profile_id=None))
    return replace(record, comments={}, variations=())
