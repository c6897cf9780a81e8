"""A pupil's work, as it goes between their teacher's store and a child's computer.

It has no player's id in it, so it can only be added to the one player whom the taker names.
Adding it twice changes nothing, and takes nothing away.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Annotated, Any, TypeAlias

import msgspec
from msgspec import Meta, Struct, structs

from dotsboxes.players.land import Piece
from dotsboxes.players.stars import Star
from dotsboxes.storage import land, player_file, progress_texts, results, rows, stars, tries
from dotsboxes.storage.game_rows import time_in
from dotsboxes.storage.player_file import Id, PieceEntry, ResultEntry, StarEntry, TryEntry
from dotsboxes.storage.pupil_games import PupilGame, take_in_game
from dotsboxes.storage.sqlite import Db

Text = Annotated[str, Meta(max_length=4000)]
Entry: TypeAlias = tuple[str, Any]  # one of `Work`'s lists, and one item of it
Reader: TypeAlias = Callable[[Db, str], Iterator[Entry]]


class Work(Struct, omit_defaults=True):
    progress: list[tuple[Text, Text]] = []  # each with the name of its list in a player's file
    stars: list[StarEntry] = []
    land: list[PieceEntry] = []
    results: list[ResultEntry] = []
    tries: list[TryEntry] = []
    games: list[PupilGame] = []
    marks: list[tuple[Id, Id]] = []  # Each names a game that the teacher has, and its mark.

    @property
    def entries(self) -> Iterator[Entry]:
        return ((name, each) for name in self.__struct_fields__ for each in getattr(self, name))


def entries_of(db: Db, player: str) -> Iterator[Entry]:
    """Lists all but their games and tries, of which there can be very many."""
    return (each for read in READERS.values() for each in read(db, player))


def _texts(read: Callable[[Db, str], dict[str, list[str]]]) -> Reader:
    def entries(db: Db, player: str) -> Iterator[Entry]:
        return (("progress", (kind, e)) for kind, texts in read(db, player).items() for e in texts)

    return entries


def _stars(db: Db, player: str) -> Iterator[Entry]:
    return (("stars", StarEntry(*star)) for star in sorted(stars.stars_of(db, player)))


def _land(db: Db, player: str) -> Iterator[Entry]:
    return (("land", PieceEntry(*piece)) for piece in land.pieces_of(db, player))


def _results(db: Db, player: str) -> Iterator[Entry]:
    played = map(player_file.result_entry, results.results_of(db, player))
    return (("results", structs.replace(each, opponent=None)) for each in played)


READERS: dict[tuple[str, ...], Reader] = {  # by the tables that each reads
    ("progress",): _texts(progress_texts.tick_texts),
    ("bookmarks",): _texts(progress_texts.place_texts),
    ("mistakes", "mistake_days"): _texts(progress_texts.mistake_texts),
    ("stars",): _stars,
    ("land_pieces",): _land,
    ("results",): _results,
}


def try_ids(db: Db, player: str) -> list[str]:
    """The oldest comes first."""
    return sorted(key for (key,) in rows.texts(db, "tries", {"player": player}, "try"))


def try_entries(db: Db, player: str, ids: list[str]) -> Iterator[Entry]:
    sql = """SELECT try, tried, item, ending, wrong_line, lines_before FROM tries
             WHERE player = ? AND try IN (SELECT value FROM json_each(?))"""
    found = db.execute(sql, [player, msgspec.json.encode(ids).decode()]).fetchall() if ids else []
    return (("tries", TryEntry(*row)) for row in found)


def in_pieces(entries: Iterable[Entry], most_bytes: int) -> Iterator[Work]:
    """A damaged entry is left out, since the other end would refuse its whole piece."""
    piece, size = Work(), 0
    for name, entry in entries:
        data = msgspec.json.encode({name: [entry]})
        if len(data) > most_bytes or not read(data):
            continue
        if size + len(data) > most_bytes:
            yield piece
            piece, size = Work(), 0
        getattr(piece, name).append(entry)
        size += len(data)
    if size:
        yield piece


def read(data: bytes) -> Work | None:
    try:
        return _DECODER.decode(data)
    except (msgspec.DecodeError, ValueError, RecursionError):
        return None


def take_in(db: Db, player: str, work: Work) -> None:
    for kind, text in work.progress:
        if _is_news(db, player, kind, text):
            progress_texts.take_in(db, player, kind, [text])
    if work.stars:
        stars.add(db, player, (Star(*structs.astuple(each)) for each in work.stars))
    for piece in work.land:
        ours = rows.one(db, "land_pieces", {"player": player, "piece": piece.id})
        if not ours or time_in(ours["changed"]) < piece.changed:
            land.put(db, player, Piece(*structs.astuple(piece)))
    for result in work.results:
        results.record(db, player, player_file.result_in(structs.replace(result, opponent=None)))
    for made in work.tries:
        tries.add(db, player, made.as_try())
    for game in work.games:
        take_in_game(db, player, game)


def _is_news(db: Db, player: str, kind: str, text: str) -> bool:
    """A player has one bookmark and one last match, of which the later holds."""
    if kind not in ("bookmarks", "match_games"):
        return True
    if not (ours := rows.one(db, "bookmarks", {"player": player})):
        return True
    if kind == "match_games":
        return text > str(ours["match_game"])
    return time_in(ours["changed"]) < time_in(rows.or_none(lambda: float(text.split()[0])))


_DECODER = msgspec.json.Decoder(Work)
