"""The `dab` format, our own, which holds all of a record. See docs/formats.md."""

import itertools
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TypeVar

from dotsboxes.i18n import _
from dotsboxes.players.levels import LEVELS, Rung
from dotsboxes.players.profile import KNOWN_SYMBOLS
from dotsboxes.records.clock import Clock, TimeControl
from dotsboxes.records.formats import dab_variations
from dotsboxes.records.formats.text import (
    MAX_BYTES,
    NewerVersionError,
    RecordError,
    excerpt,
    parse_date,
    play_next,
    quote,
    unquote,
)
from dotsboxes.records.outcome import Outcome, has_over_half
from dotsboxes.records.record import GREEN, ORANGE, Colour, Record, Seat
from dotsboxes.records.tree import MOST_TRIED, GameTree
from dotsboxes.rules import Box, Dot, Game, Grid, Line, Position
from dotsboxes.rules.ending import Ending
from dotsboxes.rules.notation import plain

VERSION = 2

_HEADING = re.compile(r"^[^\S\n]*dab[^\S\n]+([0-9]{1,9})[^\S\n]*$", re.IGNORECASE | re.MULTILINE)
_MOVE_NUMBER = re.compile(r"^[0-9]+ *[.)]? *")
_KEYS = {"size", "date", "event", "first", "start lines", "clock", "ending", "winner", "moves"} | {
    f"{colour} {key}"
    for colour in Colour
    for key in ("name", "symbol", "level", "stars", "boxes", "time")
}

T = TypeVar("T")


def recognises(text: str) -> bool:
    return _HEADING.search(text) is not None


def fits(record: Record) -> bool:
    """Says whether its notes and variations are few enough for its file to be opened again."""
    return len(record.variations) <= MOST_TRIED and len(write(record).encode()) <= MAX_BYTES


def write(record: Record) -> str:
    record = GameTree(record).tidied() if record.variations else record
    start = record.game.start
    fields: dict[str, object] = {
        "size": start.grid,
        "date": record.date,
        "event": quote(record.event),
        "first": record.seats[0].colour,
        "start lines": _list(start.drawn),
    }
    for colour in Colour:
        seat = record.seat(colour)
        fields |= {
            f"{colour} name": quote(seat.name),
            f"{colour} symbol": seat.symbol,
            f"{colour} level": seat.level,
            f"{colour} boxes": _list(start.taken[record.player(colour)]),
        }
    for seat in record.seats:
        if seat.rung and seat.rung.unusual_step:
            fields[f"{seat.colour} stars"] = seat.rung.step
    if clock := record.clock:
        fields["clock"] = str(clock.control)
        for colour in Colour:
            left = clock.left[record.player(colour)]
            fields[f"{colour} time"] = f"{left:.3f}".removesuffix(".000")
    if (end := record.early_end) and end.winner is not None:
        fields |= {"ending": end.ending, "winner": record.seats[end.winner].colour}
    rows = [f"dab {VERSION}", *(f"{key}: {value}" for key, value in fields.items() if value)]
    rows.append("moves:")
    for number, line in enumerate(record.game.lines, 1):
        comment = record.comments.get(number)
        rows.append(f"{number}. {line} {quote(comment)}" if comment else f"{number}. {line}")
    if record.variations:
        rows += [dab_variations.HEADING, *dab_variations.write(record)]
    return "\n".join(rows) + "\n"


def _list(items: Iterable[Line] | Iterable[Box]) -> str:
    return " ".join(sorted(map(str, items)))


def read(text: str) -> Record:
    fields, rows = _split(_after_heading(text))
    moves = list(itertools.takewhile(lambda row: plain(row) != dab_variations.HEADING, rows))
    if "size" not in fields:
        raise RecordError(_("The board's size is missing."))
    first = _field(fields, "first", lambda value: Colour(plain(value)), Colour.ORANGE)
    seats = _seats(fields, first)
    start = Position.set_up(
        Grid.parse(excerpt(fields["size"])),
        _field(fields, "start lines", _lines, []),
        _field(fields, f"{first} boxes", _boxes, []),
        _field(fields, f"{first.other} boxes", _boxes, []),
    )
    game, comments = _play(Game.new(start), moves)
    date = _field(fields, "date", parse_date, None)
    record = Record(game, seats, date, _field(fields, "event", unquote, ""), comments)
    if variations := rows[len(moves) + 1 :]:
        record = dab_variations.read(record, variations)
    return replace(record, early_end=_early_end(fields, record), clock=_clock(fields, seats))


def _early_end(fields: dict[str, str], record: Record) -> Outcome | None:
    ending = _field(fields, "ending", lambda value: Ending(plain(value)), None)
    colour = _field(fields, "winner", lambda value: Colour(plain(value)), None)
    winner = None if colour is None else record.player(colour)
    if record.game.is_over:
        is_true = ending in (None, Ending.BOARD) and winner in (None, record.game.winner)
    elif ending is Ending.STOPPED:
        leader = has_over_half(record.game)
        is_true, winner = leader is not None and winner in (None, leader), leader
    else:
        is_true = ending is not Ending.BOARD and (ending is None) == (winner is None)
    if not is_true:
        raise RecordError(_("Its “ending” and “winner” do not fit each other, or the moves."))
    return Outcome(ending, winner) if ending and not record.game.is_over else None


def _clock(fields: dict[str, str], seats: tuple[Seat, Seat]) -> Clock | None:
    control = _field(fields, "clock", lambda value: TimeControl.parse(plain(value)), None)
    if not control:
        if any(fields.get(f"{colour} time") for colour in Colour):
            raise RecordError(_("It has a player's time, but no “clock”."))
        return None
    first, second = (
        _field(fields, f"{s.colour} time", _seconds, float(control.seconds)) for s in seats
    )
    return Clock(control, (first, second))


def _seconds(value: str) -> float:
    if not re.fullmatch(r"[0-9]{1,6}(\.[0-9]+)?", number := plain(value)):
        raise ValueError(value)
    return round(float(number), 3)


def _after_heading(text: str) -> list[str]:
    heading = _HEADING.search(text)
    if not heading or int(heading[1]) < 1:
        raise RecordError(_("Its first line should be “dab 2”."))
    if int(heading[1]) > VERSION:
        message = _("It is in format dab {version}, from a newer Dots and Boxes. Please update.")
        raise NewerVersionError(message.format(version=heading[1]))
    rows = (row.strip() for row in text[heading.end() :].split("\n"))
    return [row for row in rows if row and not row.startswith("#")]


def _split(rows: list[str]) -> tuple[dict[str, str], list[str]]:
    """Separates the `key: value` rows at the top from the rows of moves below them."""
    fields: dict[str, str] = {}
    for index, row in enumerate(rows):
        name, *rest = re.split("[:：]", row, maxsplit=1)
        key = " ".join(plain(name).split())
        if key not in _KEYS or not rest:
            raise RecordError(_("“{text}” does not belong in a game.").format(text=excerpt(row)))
        if key in fields:
            raise RecordError(_("“{key}” is given twice.").format(key=key))
        if key == "moves":
            return fields, [row for row in (*rest, *rows[index + 1 :]) if row]
        fields[key] = rest[0].strip()
    raise RecordError(_("It stops before the line “moves:”. Part of it may be missing."))


def _field(fields: dict[str, str], key: str, parse: Callable[[str], T], default: T) -> T:
    if not fields.get(key):
        return default
    try:
        return parse(fields[key])
    except ValueError as error:
        message = _("“{key}” cannot be “{value}”.")
        raise RecordError(message.format(key=key, value=excerpt(fields[key]))) from error


def _seats(fields: dict[str, str], first: Colour) -> tuple[Seat, Seat]:
    orange, green = _seat(fields, ORANGE), _seat(fields, GREEN)
    if orange.symbol == green.symbol:
        raise RecordError(_("The two players have the same symbol."))
    return (orange, green) if first is Colour.ORANGE else (green, orange)


def _seat(fields: dict[str, str], usual: Seat) -> Seat:
    colour = usual.colour
    level = _field(fields, f"{colour} level", _level, None)
    down = Rung.at_step(level, None).down if level else 0
    return Seat(
        colour,
        _field(fields, f"{colour} symbol", _symbol, usual.symbol),
        _field(fields, f"{colour} name", unquote, ""),
        level,
        rungs_down=_field(fields, f"{colour} stars", lambda value: _rungs_down(level, value), down),
    )


def _rungs_down(level: int | None, stars: str) -> int:
    if not level or int(stars) < 1:
        raise ValueError(stars)
    return Rung.at_step(level, int(stars)).down


def _play(game: Game, rows: list[str]) -> tuple[Game, dict[int, str]]:
    comments = {}
    for row in rows:
        move, quote, rest = row.partition('"')
        game = play_next(game, _MOVE_NUMBER.sub("", plain(move)))
        try:
            if comment := unquote(quote + rest):
                comments[len(game.moves)] = comment
        except ValueError as error:
            message = _("The comment on move {number} cannot be read. Check its quotation marks.")
            raise RecordError(message.format(number=len(game.moves))) from error
    return game, comments


def _symbol(value: str) -> str:
    return KNOWN_SYMBOLS[KNOWN_SYMBOLS.index(plain(value))]


def _level(value: str) -> int:
    return LEVELS[LEVELS.index(int(value))]


def _words(value: str) -> list[str]:
    return plain(value).replace(",", " ").split()


def _lines(value: str) -> list[Line]:
    return [Line.parse(word) for word in _words(value)]


def _boxes(value: str) -> list[Box]:
    return [Box(*Dot.parse(word)) for word in _words(value)]
