"""The file that takes one player to another computer. See docs/formats.md."""

import time
from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import astuple

from dotsboxes.i18n import _
from dotsboxes.players.land import Piece
from dotsboxes.players.occupant import Occupant
from dotsboxes.players.profile import GUEST, Profile
from dotsboxes.players.progress import Kind, Ticks
from dotsboxes.players.result import Result
from dotsboxes.players.stars import Star, StarReason
from dotsboxes.players.tries import Try, TryEnding
from dotsboxes.records.credit import Credit
from dotsboxes.records.formats import dab
from dotsboxes.records.formats.text import NewerVersionError, RecordError, decode
from dotsboxes.records.record import Colour
from dotsboxes.rules import Line
from dotsboxes.rules.ending import Ending
from dotsboxes.storage import game_rows, land, players, progress_texts, results, rows, stars, tries
from dotsboxes.storage.old import lesson_stars
from dotsboxes.storage.saved_game import SavedGame
from dotsboxes.storage.settings import Level, Symbol
from dotsboxes.storage.sqlite import Db

VERSION = 3
MAX_BYTES = 100_000_000
_MOST_STARS = 20_000

Id = Annotated[str, Meta(pattern=rf"^(?!{GUEST}\Z)[0-9A-Za-z]{{1,63}}\Z")]
Time = Annotated[float, Meta(ge=0, le=1e10)]


class _Heading(Struct):
    version: int = msgspec.field(name="dotsboxes player")


class ResultEntry(Struct, kw_only=True):
    game: Id
    played: Time
    size: Annotated[str, Meta(pattern="^[3-9]x[3-9]$")]
    level: Level | None
    stars: Annotated[int, Meta(ge=0, le=99)] | None = None
    opponent: Id | None
    opponent_name: str
    opponent_rating: Annotated[float, Meta(ge=0, le=10_000)] | None
    points: Annotated[float, Meta(ge=0, le=1, multiple_of=0.5)]
    ending: Ending
    had_help: bool


class _Game(Struct):
    id: Id
    origin: Id | None
    updated: Time
    counts: bool
    helped: list[Colour]
    players: tuple[Id | None, Id | None]
    shown: Annotated[int, Meta(ge=0)]
    dab: str


class StarEntry(Struct):
    reason: StarReason
    item: Annotated[str, Meta(max_length=99)]
    number: Annotated[int, Meta(ge=1, le=99)]


class PieceEntry(Struct):
    id: Id
    thing: Annotated[str, Meta(max_length=99)]
    plot: Annotated[int, Meta(ge=0, le=_MOST_STARS)]
    changed: Time


class TryEntry(Struct, omit_defaults=True):
    id: Id
    tried: Time
    item: Annotated[str, Meta(max_length=99)]
    ending: TryEnding
    wrong_line: Annotated[str, Meta(pattern=r"^[a-i][1-9]-[a-i][1-9]\Z")] | None = None
    lines_before: Annotated[int, Meta(ge=0, le=999)] = 0

    @classmethod
    def of(cls, made: Try) -> "TryEntry":
        line = str(made.wrong_line) if made.wrong_line else None
        return cls(made.id, made.tried, made.item, made.ending, line, made.lines_before)

    def as_try(self) -> Try:
        """Two dots that are not neighbours are taken as no line."""
        line = rows.or_none(lambda: Line.parse(self.wrong_line or ""))
        return Try(self.id, self.tried, self.item, self.ending, line, self.lines_before)


class PlayerFile(Struct, kw_only=True):
    version: Literal[1, 2, 3] = msgspec.field(name="dotsboxes player", default=3)
    id: Id
    name: str
    symbol: Symbol
    changed: Time  # when the name or the symbol last was
    lessons: list[str] = []
    steps: list[str] = []
    puzzles: list[str] = []
    clean: list[str] = []
    missed: list[str] = []
    bouts: list[str] = []
    match_games: list[str] = []
    bookmarks: list[str] = []
    mistakes: list[str] = []
    mistake_days: list[str] = []
    stars: Annotated[list[StarEntry], Meta(max_length=_MOST_STARS)] = []
    land: Annotated[list[PieceEntry], Meta(max_length=_MOST_STARS)] = []
    tries: list[TryEntry] = []
    results: list[ResultEntry]
    games: list[_Game]

    @property
    def profile(self) -> Profile:
        return Profile(self.name, self.symbol, self.id)

    @property
    def ticks(self) -> Ticks:
        return {kind: set(getattr(self, kind)) for kind in Kind}

    def add_game(self, saved: SavedGame) -> None:
        first, second = (seat.profile_id for seat in saved.whole.seats)
        credit, text = saved.credit, dab.write(saved.whole)
        facts = (saved.id, saved.origin, saved.updated, credit.counts, sorted(credit.helped))
        self.games.append(_Game(*facts, (first, second), saved.shown, text))

    def as_bytes(self) -> bytes:
        return msgspec.json.encode(self) + b"\n"


def without_games(db: Db, player: str) -> PlayerFile:
    (row,) = rows.select(db, "players", {"player": player})
    profile, changed = players.profile_in(row), game_rows.time_in(row["changed"])
    file = PlayerFile(
        id=player,
        name=profile.name,
        symbol=profile.symbol,
        changed=changed,
        stars=[StarEntry(*star) for star in sorted(stars.stars_of(db, player))],
        land=[PieceEntry(*piece) for piece in land.pieces_of(db, player)],
        tries=list(map(TryEntry.of, tries.tries_of(db, player))),
        results=list(map(result_entry, results.results_of(db, player))),
        games=[],
    )
    return msgspec.structs.replace(file, **progress_texts.texts_of(db, player))


def read(data: bytes) -> PlayerFile:
    """Whatever the bytes hold, the only error is `RecordError`."""
    if len(data) > MAX_BYTES:
        raise RecordError(_("It is too big to be a player's file."))
    try:
        text = decode(data, MAX_BYTES)
        version = msgspec.json.decode(text, type=_Heading).version
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        raise RecordError(_("It is not a player's file, or part of it is missing.")) from error
    if version > VERSION:
        raise NewerVersionError(_("It is from a newer Dots and Boxes. Please update."))
    try:
        return msgspec.json.decode(text, type=PlayerFile)
    except msgspec.DecodeError as error:
        part = str(error).rpartition("`")[0].rpartition("`")[2].removeprefix("$.")
        raise _damaged(part) from error


def filling(db: Db, file: PlayerFile) -> Iterator[int]:
    """Writes the file into an empty store, and yields after each game. A bad one is an error."""
    players.add(db, file.profile, time.time(), file.changed)
    for kind in (*Kind, *progress_texts.OTHER_KINDS):
        progress_texts.take_in(db, file.id, kind, getattr(file, kind))
    stars.add(db, file.id, (Star(*astuple(star)) for star in file.stars))
    if file.version == 1:
        lesson_stars.keep(db)
    for piece in file.land:
        land.put(db, file.id, Piece(*astuple(piece)))
    for made in file.tries:
        tries.add(db, file.id, made.as_try())
    for entry in file.results:
        results.record(db, file.id, result_in(entry))
    for number, game in enumerate(file.games):
        try:
            game_rows.write(db, _saved_game(game))
        except ValueError as error:
            raise _damaged(f"games[{number}]") from error
        yield number


def _damaged(part: str) -> RecordError:
    return RecordError(_("Its part “{key}” is missing or damaged.").format(key=part))


def result_entry(result: Result) -> ResultEntry:
    return ResultEntry(
        game=result.game_id,
        played=result.played,
        size=result.size,
        level=result.opponent.level,
        stars=rung.step if (rung := result.opponent.rung) else None,
        opponent=result.opponent.profile_id,
        opponent_name=result.opponent_name,
        opponent_rating=result.opponent_rating,
        points=result.points,
        ending=result.ending,
        had_help=result.had_help,
    )


def result_in(entry: ResultEntry) -> Result:
    rung = game_rows.stored_rung(entry.level, entry.stars or None)
    return Result(
        entry.game,
        entry.played,
        entry.size,
        Occupant.at(rung) if rung else Occupant(profile_id=entry.opponent),
        entry.opponent_name,
        entry.opponent_rating,
        entry.points,
        entry.ending,
        entry.had_help,
    )


def _saved_game(entry: _Game) -> SavedGame:
    whole = dab.read(entry.dab)
    for seat, player in zip(whole.seats, entry.players, strict=True):
        whole = whole.with_seat(replace(seat, profile_id=player))
    shown = min(entry.shown, len(whole.game.moves))
    credit = Credit(entry.counts, frozenset(entry.helped))
    return SavedGame(whole, shown, credit, entry.id, entry.origin, entry.updated)
