"""A pupil's games, as they go between their teacher's store and a child's computer."""

import contextlib
from dataclasses import replace
from typing import Annotated

from msgspec import Meta, Struct

from dotsboxes.records.credit import Credit
from dotsboxes.records.formats import dab
from dotsboxes.records.record import Colour
from dotsboxes.storage import game_rows, merging_games, rows
from dotsboxes.storage.ids import derived_id
from dotsboxes.storage.player_file import Id, Time
from dotsboxes.storage.saved_game import SavedGame
from dotsboxes.storage.sqlite import Db

_LONGEST_GAME = 32_000  # bytes. A longer one goes without its notes and variations.
_VERSIONS = """
SELECT game, updated, fingerprint, shown, ending, winner,
    (SELECT group_concat(move || note) FROM notes WHERE game = games.game),
    (SELECT group_concat(line || note) FROM variations WHERE game = games.game)
FROM games JOIN seats USING (game) WHERE player = ? AND moves AND +deletion IS NULL
"""


class PupilGame(Struct, kw_only=True):
    id: Id
    origin: Id | None
    updated: Time
    counts: bool
    helped: list[Colour]
    colour: Colour  # the pupil's
    shown: Annotated[int, Meta(ge=0)]
    dab: Annotated[str, Meta(max_length=_LONGEST_GAME)]
    mark: Id
    replaces: Id | None = None  # the mark of the version that it has grown from


def marks_of(db: Db, player: str) -> dict[str, str]:
    """Gives each game a mark that changes with it. The last to be played comes first."""
    found = db.execute(f"{_VERSIONS} ORDER BY updated DESC", [player])
    return {row["game"]: derived_id("m", *row[1:]) for row in found}


def game_of(
    db: Db, player: str, game_id: str, mark: str, replaces: str | None = None
) -> PupilGame | None:
    saved = game_rows.read(db, game_id)
    own = [seat for seat in saved.whole.seats if seat.profile_id == player] if saved else []
    if not (saved and own):
        return None
    whole = saved.whole.with_seat(replace(own[0], name=""))
    if len((text := dab.write(whole)).encode()) > _LONGEST_GAME:
        text = dab.write(replace(whole, comments={}, variations=()))
    return PupilGame(
        id=saved.id,
        origin=saved.origin,
        updated=saved.updated,
        counts=saved.credit.counts,
        helped=sorted(saved.credit.helped),
        colour=own[0].colour,
        shown=saved.shown,
        dab=text,
        mark=mark,
        replaces=replaces,
    )


def take_in_game(db: Db, player: str, game: PupilGame) -> None:
    """A game that has gone on in both places is kept twice. One in the trash stays there."""
    with contextlib.suppress(ValueError):
        theirs = _apart_from_others(db, player, _saved_game(player, game))
        if (row := rows.one(db, "games", {"game": theirs.id})) and row["deletion"]:
            return
        found = db.execute(f"{_VERSIONS} AND game = ?", [player, theirs.id]).fetchone()
        mark = found and derived_id("m", *found[1:])
        if not mark or mark == game.replaces:
            game_rows.write(db, theirs)
        elif mark != game.mark:
            merging_games.merge_related(db, theirs)


def _saved_game(player: str, game: PupilGame) -> SavedGame:
    whole = dab.read(game.dab)
    whole = whole.with_seat(replace(whole.seat(game.colour), profile_id=player))
    shown, credit = (
        min(game.shown, len(whole.game.moves)),
        Credit(game.counts, frozenset(game.helped)),
    )
    return SavedGame(whole, shown, credit, game.id, game.origin, game.updated)


def _apart_from_others(db: Db, player: str, saved: SavedGame) -> SavedGame:
    """It gets an id of its own if it would otherwise meet a game that is not this player's."""
    sql = """SELECT 1 FROM games WHERE (game IN (?1, ?2) OR origin = ?2)
             AND NOT EXISTS (SELECT 1 FROM seats WHERE game = games.game AND player = ?3)"""
    if not db.execute(sql, [saved.id, saved.result_id, player]).fetchone():
        return saved
    return replace(saved, id=derived_id("g", player, saved.id), origin=None)
