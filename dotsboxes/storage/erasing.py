"""Erases a child for good: what they have done, and their name wherever we hold it."""

import contextlib
import errno
import re
import shutil
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from dotsboxes.club.family_names import is_a_title, parts_of
from dotsboxes.i18n import _
from dotsboxes.players.profile import name_key
from dotsboxes.records.formats.text import RecordError
from dotsboxes.storage import backup_file, backups, classes, identity, players, rows, schema, sqlite
from dotsboxes.storage.database import Database
from dotsboxes.storage.disk import DiskError
from dotsboxes.storage.old import side_files
from dotsboxes.storage.sqlite import Db
from dotsboxes.system import folders

_LETTER = "[0-9A-Za-zÀ-ɏͰ-ԯ]"  # of the scripts that put spaces between words
_EXCERPT = 80  # characters

EntrantKey = tuple[str, str]  # An entrant's id is their own only within their tournament.


class NamedChild(NamedTuple):
    name: str
    player: str | None = None  # None for someone who is only named, as in a tournament
    place: str = ""  # that tells them from others of the name
    entrants: frozenset[EntrantKey] = frozenset()  # of someone who is not one of our players

    @property
    def label(self) -> str:
        return "  ·  ".join(filter(None, (" ".join(self.name.split()), self.place)))


class Erasure(NamedTuple):
    ids: set[str]
    names: set[str]  # all that they have had
    spared_names: frozenset[str] = frozenset()  # of our other players
    spared_entrants: frozenset[EntrantKey] = frozenset()
    first_names: frozenset[str] = frozenset()  # that nobody else has
    keeps_texts: bool = False  # notes, titles and questions, for a name that is an everyday word

    def scrub(self, text: str) -> str:
        """Each of the names becomes “…”, unless it is part of a word or of a spared name.

        A first name must have its capital, so that “Will” does not take “will”.
        """
        names = sorted(self.names | self.spared_names, key=len, reverse=True)
        first_names = (f"(?<!-)(?-i:{_as_a_word(each)})(?!-)" for each in self.first_names)
        pattern = "|".join([*map(_as_a_word, names), *first_names]) or "(?!)"
        keys = set(map(name_key, self.spared_names))
        return re.sub(pattern, lambda m: m[0] if name_key(m[0]) in keys else "…", text, flags=re.I)


def people(db: Db) -> list[NamedChild]:
    """Lists everyone whose name is stored: players, then entrants, then all others."""
    places = classes.places(db)
    found = [
        NamedChild(
            str(row["name"]),
            row["player"],
            _("deleted") if row["deletion"] else places.get(row["player"], ""),
        )
        for row in rows.select(db, "players", {"is_erased": False}, "created")
        if row["name"]
    ]
    found += _entrants(db, {name_key(each.name) for each in found})
    others = {name_key(name): name for _player, name in _named(db)}
    for name in chain((each.name for each in found), *classes.labels_ever(db).values()):
        others.pop(name_key(name), None)
    return [*found, *(NamedChild(others[key]) for key in sorted(others))]


def _entrants(db: Db, players_names: set[str]) -> Iterator[NamedChild]:
    """Entrants of one name are one child, unless a player has it or a tournament has it twice."""
    by_name = defaultdict(list)
    for row in db.execute(
        """SELECT entrant, player, name, tournament, title FROM entrants JOIN tournaments
           USING (tournament) WHERE name != '' AND IFNULL(player, '') NOT IN
           (SELECT player FROM players) ORDER BY tournament, number"""
    ):
        by_name[name_key(str(row["name"]))].append(row)
    for key, group in sorted(by_name.items()):
        counts = Counter(row["tournament"] for row in group)
        if key not in players_names and max(counts.values()) == 1:
            titles = ", ".join(str(row["title"]) for row in group)
            keys = frozenset((row["tournament"], row["entrant"]) for row in group)
            yield NamedChild(group[0]["name"], None, titles, keys)
            continue
        seen = Counter[str]()
        for entrant, player, name, tournament, title in group:
            seen[tournament] += 1
            place = f"{title} ({seen[tournament]})" if counts[tournament] > 1 else title
            yield NamedChild(name, player, place, frozenset({(tournament, entrant)}))


def erasure_of(database: Database, person: NamedChild) -> Erasure:
    """Backups know the names that they had before."""
    sql = "SELECT former FROM former_ids WHERE player = ?"
    ids = {str(row["former"]) for row in database.query(sql, person.player)}
    ids |= {person.player} if person.player else set()
    names = {person.name}
    for path in backups.listed():
        with contextlib.suppress(*sqlite.Unreadable), sqlite.reading(path) as db:
            found = db.execute("SELECT player, name FROM players WHERE name != ''")
            names |= {str(name) for player, name in found if player in ids}
            names.update(*(e for player, e in classes.labels_ever(db).items() if player in ids))
    everyone = database.read(people)
    others = [each for each in everyone if each != person and each.player not in ids]
    spared = {each.name for each in others if each.player and not each.entrants}
    for player, labels in database.read(classes.labels_ever).items():
        (names if player in ids else spared).update(labels)
    entrants = frozenset(e for each in others for e in each.entrants)
    first_names = _first_names(names) - _first_names(each.name for each in others)
    return Erasure(ids, names, frozenset(spared), entrants, first_names)


def _first_names(names: Iterable[str]) -> frozenset[str]:
    """Gives each with its capital. One Chinese character is in too many other words."""
    return frozenset(
        first[0].upper() + first[1:]
        for first, rest, _initial in map(parts_of, names)
        if len(first) > 1 and not is_a_title(first) and not rest.isdigit()
    )


def texts_naming(db: Db, erasure: Erasure) -> list[str]:
    """Lists the notes, titles and questions that it would change, cut to where it first does."""
    texts = {
        str(text)
        for table, column in schema.columns_called(*schema.TYPED_TEXTS)
        for (text,) in db.execute(f"SELECT DISTINCT {column} FROM {table} WHERE {column} != ''")
    }
    lines = (" ".join(text.split()) for text in texts)
    return sorted(_excerpt(each, erasure) for each in lines if erasure.scrub(each) != each)


def _excerpt(text: str, erasure: Erasure) -> str:
    pairs = enumerate(zip(text, erasure.scrub(text), strict=False))
    changed_at = next((place for place, (old, new) in pairs if old != new), 0)
    return text[max(0, changed_at - _EXCERPT // 3) :][:_EXCERPT]


def erasing(database: Database, erasure: Erasure) -> Iterator[int]:
    """Yields how many backups are done. It raises `OSError`, `sqlite3.Error` or `DiskError`.

    The store itself comes last, so that after a failure the child is still there to be chosen.
    """
    done: set[Path] = set()
    while True:
        with backups.lock():
            if not (waiting := set(backups.listed()) - done):
                database.file.use(compact)  # It meets any damage, lock or lack of room first.
                if set(backups.listed()) - done:  # A recovery has made another.
                    continue
                _remove_other_copies()
                database.file.commit(lambda db: erase(db, erasure))
                database.file.use(compact)
                return
            _erase_in_backup(path := waiting.pop(), erasure)
        done.add(path)
        yield len(done)


def _named(db: Db) -> set[tuple[str | None, str]]:
    return {
        (row[0], str(row[1]))
        for table, player, name in identity.name_columns()
        for row in db.execute(f"SELECT DISTINCT {player}, {name} FROM {table}")
        if str(row[1]).strip()
    }


def erase(db: Db, erasure: Erasure) -> None:
    """Their games stay for those who played against them. A namesake loses nothing."""
    for player in erasure.ids:
        identity.change_name(db, player, "")
        for table in set(schema.tables_of("player")) - {"players"}:
            rows.remove(db, table, {"player": player})
        rows.update(db, "players", {"player": player}, is_erased=True, deletion=None)
    keys, spared = (set(map(name_key, each)) for each in (erasure.names, erasure.spared_names))
    for other, name in _named(db):
        if name_key(name) in keys - spared and not (other and erasure.ids):
            for table, id_column, name_column in identity.name_columns():
                if table != "entrants":
                    where = {id_column: other, name_column: name}
                    rows.update(db, table, where, **{name_column: ""})
    for row in rows.select(db, "entrants", {}):
        key = {"tournament": row["tournament"], "entrant": row["entrant"]}
        is_spared = (*key.values(),) in erasure.spared_entrants or players.row_of(db, row["player"])
        if name_key(str(row["name"])) in keys and not is_spared:
            rows.update(db, "entrants", key, name="")
    if not erasure.keeps_texts:
        _scrub_texts(db, erasure)


def _scrub_texts(db: Db, erasure: Erasure) -> None:
    db.create_function("scrub", 1, lambda text: text and erasure.scrub(str(text)))
    for table, column in schema.columns_called(*schema.TYPED_TEXTS):
        db.execute(
            f"UPDATE {table} SET {column} = scrub({column})"
            f" WHERE {column} != '' AND {column} != scrub({column})"
        )


def _erase_in_backup(path: Path, erasure: Erasure) -> None:
    try:
        db = backup_file.read(path).db
    except RecordError:
        path.unlink()
        return
    with sqlite.transaction(db):
        for table in ("rooms", "tickets"):  # A room has names of its own, such as “Mei 2”.
            rows.remove(db, table, {})
        erase(db, erasure)
    compact(db)
    sqlite.save_copy(db, path)


def compact(db: Db) -> None:
    """SQLite leaves old rows in its log, and in the unused parts of pages."""
    db.execute("VACUUM")
    if db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()["busy"]:
        raise DiskError(_("Another program is using the saved games."))


def _remove_other_copies() -> None:
    """We cannot look into these: damaged files, drafts, logs and what an earlier release left."""
    side_files.put_away()
    if stuck := side_files.present():
        raise PermissionError(errno.EACCES, "", str(stuck[0]))
    if backups.old_folder().exists():
        shutil.rmtree(backups.old_folder())
    backups.remove_drafts()
    for folder, pattern in (
        (folders.data_folder(), "*.damaged-*"),
        (folders.data_folder(), "*games.db.recovered*"),
        (folders.settings_file().parent, "*.damaged-*"),
        (folders.log_folder(), "dotsboxes.log*"),
    ):
        for path in folder.glob(pattern):
            path.unlink()


def _as_a_word(name: str) -> str:
    before = f"(?<!{_LETTER})" if re.match(_LETTER, name[0]) else ""
    after = f"(?!{_LETTER})" if re.match(_LETTER, name[-1]) else ""
    return before + r"\s+".join(map(re.escape, name.split())) + after
