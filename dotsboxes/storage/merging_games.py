"""Adds one game of another store to ours, so that neither copy loses a move or a note."""

from dataclasses import replace

from dotsboxes.records.notes import notes_of, with_notes
from dotsboxes.storage import game_rows, games, identity, rows, schema
from dotsboxes.storage.ids import derived_id
from dotsboxes.storage.saved_game import SavedGame
from dotsboxes.storage.sqlite import Db


def merge(db: Db, source: Db, game_id: str) -> None:
    for row in rows.select(source, "games", {"game": game_id}):
        is_here = bool(rows.select(db, "games", {"game": game_id}))
        if not is_here and (row["deletion"] or not _relatives(db, row["origin"] or game_id)):
            for deletion in rows.select(source, "deletions", {"id": row["deletion"]}):
                rows.add(db, "deletions", dict(deletion))  # Its 30 days may just have ended.
            for table in schema.tables_of("game"):
                for each in rows.select(source, table, {"game": game_id}):
                    rows.add(db, table, identity.named_as_here(db, table, dict(each)))
        elif not row["deletion"] and (theirs := game_rows.read(source, game_id)):
            merge_related(db, theirs)


def merge_related(db: Db, theirs: SavedGame) -> None:
    """If the game has gone on in both places, theirs becomes a copy, and the same one each time."""
    ours = game_rows.read(db, theirs.id)
    if not (ours and (_leads_to(ours, theirs) or _leads_to(theirs, ours))):
        if ours:
            theirs = theirs.copy(derived_id(theirs.id, theirs.whole.game.lines, _players(theirs)))
        related = filter(
            None, (game_rows.read(db, each) for each in _relatives(db, theirs.result_id))
        )
        ours = next(
            (each for each in related if _leads_to(theirs, each) and _leads_to(each, theirs)), None
        )
    if not ours:
        game_rows.write(db, theirs)
        return
    longer = ours if _leads_to(theirs, ours) else replace(theirs, id=ours.id, origin=ours.origin)
    whole = with_notes(longer.whole, notes_of(ours.whole))
    both = replace(longer, whole=whole, credit=ours.credit.lesser(theirs.credit))
    games.add_notes(db, both, notes_of(theirs.whole))


def _relatives(db: Db, original: str) -> list[str]:
    sql = "SELECT game FROM games WHERE (game = ? OR origin = ?) AND +deletion IS NULL"
    return [game for (game,) in db.execute(sql, [original, original])]


def _players(saved: SavedGame) -> list[str]:
    return [seat.profile_id for seat in saved.whole.seats if seat.profile_id]


def _leads_to(one: SavedGame, other: SavedGame) -> bool:
    """Whether the other is the same game, as far or further on."""
    short, long = one.whole, other.whole
    is_start = short.game == long.game.until(len(short.game.moves))
    has_same_end = not short.is_over or short.outcome == long.outcome
    ours, theirs = set(_players(one)), set(_players(other))
    shares_a_player = bool(ours & theirs) or not (ours and theirs and short.game.moves)
    return is_start and has_same_end and shares_a_player
