"""Turns one stored game into rows of the games' tables, and back."""

import datetime
import zlib
from collections.abc import Iterator
from dataclasses import replace

from dotsboxes.players.levels import LEVELS, Rung
from dotsboxes.players.profile import KNOWN_SYMBOLS
from dotsboxes.records.clock import Clock, TimeControl
from dotsboxes.records.credit import Credit
from dotsboxes.records.notes import Notes, with_notes
from dotsboxes.records.outcome import Outcome
from dotsboxes.records.record import GREEN, ORANGE, Colour, MovePath, Record, Seat
from dotsboxes.rules import Game
from dotsboxes.rules.ending import Ending
from dotsboxes.storage import boards, identity, position_index, rows
from dotsboxes.storage.rows import Values, readable
from dotsboxes.storage.saved_game import SavedGame
from dotsboxes.storage.sqlite import Db, Row


def write(db: Db, saved: SavedGame, **columns: object) -> None:
    """The game is then out of the trash. `columns` are any more of its row in `games`."""
    record, owner = saved.whole, {"game": saved.id}
    outcome, clock = record.outcome, record.clock
    winner = outcome.winner if outcome else None
    game = {
        "size": str(record.game.grid),
        "date": record.date and str(record.date),
        "event": record.event,
        "first": record.seats[0].colour,
        "moves": len(record.game.moves),
        "shown": saved.shown,
        "ending": outcome and outcome.ending,
        "winner": None if winner is None else record.seats[winner].colour,
        "clock_seconds": clock and clock.control.seconds,
        "clock_increment": clock and clock.control.increment,
        "counts": saved.credit.counts,
        "origin": saved.origin,
        "updated": saved.updated,
        "fingerprint": fingerprint(record.game),
        "deletion": None,
    }
    notes = ({"move": move, "note": note} for move, note in record.comments.items())
    rows.put(db, "games", owner | game | columns)
    rows.rewrite(db, "seats", owner, (_seat_row(db, saved, seat) for seat in record.seats))
    boards.write(db, "game", owner, record.game)
    position_index.write(db, saved.id, record.game)
    rows.rewrite(db, "notes", owner, notes)
    rows.rewrite(db, "variations", owner, _variation_rows(record))


def read(db: Db, game_id: str, likely: Game | None = None) -> SavedGame | None:
    """In the trash or not. A damaged value costs only itself, unless it is of the start."""
    found = rows.select(db, "games", {"game": game_id})
    return rows.or_none(lambda: _saved_game(db, found[0], likely))


def fingerprint(game: Game) -> int:
    lines = (game.grid, *sorted(game.start.drawn), "moves", *game.lines)
    return zlib.crc32(" ".join(map(str, lines)).encode())


def time_in(value: object) -> float:
    """A stored time, or 0 if it is damaged."""
    return value if isinstance(value, float) and 0 < value < 1e10 else 0


def _seat_row(db: Db, saved: SavedGame, seat: Seat) -> Values:
    record = saved.whole
    player, name = identity.known_as(db, seat.profile_id, seat.name)
    return {
        "colour": seat.colour,
        "player": player,
        "name": name,
        "symbol": seat.symbol,
        "level": seat.level,
        "stars": seat.rung and seat.rung.step,
        "score": record.score(seat.colour),
        "had_help": seat.colour in saved.credit.helped,
        "seconds_left": record.clock and record.clock.left[record.player(seat.colour)],
    }


def _variation_rows(record: Record) -> Iterator[Values]:
    numbers = {tried.path: number for number, tried in enumerate(record.variations)}
    for number, (path, note) in enumerate(record.variations):
        place = {"number": number, "parent": numbers.get(path[:-1]), "move": len(path)}
        yield place | {"line": str(path[-1]), "note": note}


def _saved_game(db: Db, row: Row, likely: Game | None) -> SavedGame:
    owner = {"game": row["game"]}
    game = boards.read(db, "game", owner, row["size"], likely)
    seats = {each["colour"]: each for each in rows.select(db, "seats", owner)}
    usual = (GREEN, ORANGE) if row["first"] == Colour.GREEN else (ORANGE, GREEN)
    first, second = (_seat(each, seats.get(each.colour)) for each in usual)
    date = rows.or_none(lambda: datetime.date.fromisoformat(row["date"]))
    clock = rows.or_none(lambda: _clock(row, seats[first.colour], seats[second.colour]))
    bare = Record(game, (first, second), date, str(row["event"]), clock=clock)
    end = None if game.is_over else rows.or_none(lambda: _early_end(row, bare))
    record = with_notes(replace(bare, early_end=end), _notes(db, row, game))
    helped = frozenset(each for each in Colour if each in seats and seats[each]["had_help"])
    count = len(game.moves)
    return SavedGame(
        record,
        row["shown"] if row["shown"] in range(count) else count,
        Credit(bool(row["counts"]), helped),
        str(row["game"]),
        row["origin"],
        time_in(row["updated"]),
    )


def _seat(usual: Seat, row: Row | None) -> Seat:
    if row is None:
        return usual
    symbol = row["symbol"] if row["symbol"] in KNOWN_SYMBOLS else usual.symbol
    seat = Seat(usual.colour, symbol, str(row["name"]), profile_id=row["player"])
    rung = stored_rung(row["level"], row["stars"])
    return replace(seat, level=rung.level, rungs_down=rung.down) if rung else seat


def stored_rung(level: int | None, stars: object) -> Rung | None:
    if level is None or level not in LEVELS:
        return None
    return Rung.at_step(level, stars if isinstance(stars, int) else None)


def _early_end(row: Row, record: Record) -> Outcome:
    if row["ending"] == Ending.BOARD:
        raise ValueError("The board is not full, so its last moves are damaged.")
    return Outcome(Ending(row["ending"]), record.player(Colour(row["winner"])))


def _clock(row: Row, first: Row, second: Row) -> Clock:
    control = TimeControl.parse(f"{row['clock_seconds']}+{row['clock_increment']}")
    return Clock(control, (float(first["seconds_left"]), float(second["seconds_left"])))


def _notes(db: Db, row: Row, game: Game) -> Notes:
    owner, lines, paths = {"game": row["game"]}, game.lines, dict[int, MovePath]()
    notes = {
        lines[: each["move"]]: str(each["note"])
        for each in rows.select(db, "notes", owner)
        if each["move"] in range(1, len(lines) + 1)
    }

    def tried(row: Row) -> tuple[MovePath, str]:
        before = lines[: row["move"] - 1] if row["parent"] is None else paths[row["parent"]]
        line = boards.parse_line(str(row["line"]))
        if line in before or line in game.start.drawn or not game.grid.boxes_beside(line):
            raise ValueError(line)
        paths[row["number"]] = (*before, line)
        return (*before, line), str(row["note"])

    return dict(readable(rows.select(db, "variations", owner, "number"), tried)) | notes
