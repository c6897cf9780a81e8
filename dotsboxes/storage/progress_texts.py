"""A player's progress as lists of texts, the way that a player's file and `games.db` 2 have it."""

import contextlib
import datetime
from collections.abc import Iterable

from dotsboxes.players.progress import Kind
from dotsboxes.records.formats import dab
from dotsboxes.records.record import Record
from dotsboxes.storage import mistakes, progress, rows
from dotsboxes.storage.sqlite import Db
from dotsboxes.teaching.knowledge import Concept
from dotsboxes.teaching.puzzles.own_mistakes import OwnMistake

OTHER_KINDS = ("match_games", "bookmarks", "mistakes", "mistake_days")  # beside the ticks

_NO_CONCEPT = "-"


def texts_of(db: Db, player: str) -> dict[str, list[str]]:
    return tick_texts(db, player) | place_texts(db, player) | mistake_texts(db, player)


def tick_texts(db: Db, player: str) -> dict[str, list[str]]:
    return {str(kind): sorted(items) for kind, items in progress.ticks_of(db, player).items()}


def place_texts(db: Db, player: str) -> dict[str, list[str]]:
    marks = rows.select(db, "bookmarks", {"player": player})
    return {
        "match_games": [row["match_game"] for row in marks if row["match_game"]],
        "bookmarks": [
            f"{row['changed']:015.3f} {row['stop']} {row['step']}".strip()
            for row in marks
            if row["stop"]
        ],
    }


def mistake_texts(db: Db, player: str) -> dict[str, list[str]]:
    kept = mistakes.mistakes_of(db, player)
    return {
        "mistakes": [
            f"{each.goal} {each.needs or _NO_CONCEPT} {dab.write(Record(each.game))}"
            for each in kept
        ],
        "mistake_days": [f"{each.id} {day}" for each in kept for day in sorted(kept[each])],
    }


def take_in(db: Db, player: str, kind: str, texts: Iterable[str]) -> None:
    """Of several bookmarks the latest stays. A damaged text hides no other."""
    for text in sorted(texts):
        with contextlib.suppress(ValueError, IndexError):
            _take_in(db, player, kind, text)


def _take_in(db: Db, player: str, kind: str, text: str) -> None:
    match kind:
        case "match_games":
            rows.put(db, "bookmarks", {"player": player, "match_game": text})
        case "bookmarks":
            changed, stop, step, *_more = [*text.split(), ""]
            place = {"stop": stop, "step": step, "changed": float(changed)}
            rows.put(db, "bookmarks", {"player": player} | place)
        case "mistakes":
            goal, needs, game = text.split(" ", 2)
            concept = None if needs == _NO_CONCEPT else Concept(needs)
            mistakes.keep(db, player, OwnMistake(dab.read(game).game, (0, 1)[int(goal)], concept))
        case "mistake_days":
            mistake_id, day = text.split()
            mistakes.note_solved(db, player, mistake_id, datetime.date.fromisoformat(day))
        case _:
            progress.tick(db, player, Kind(kind), text)
