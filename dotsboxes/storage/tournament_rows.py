"""Reads a tournament from its tables, and writes what a change has made different."""

import contextlib
import sqlite3
from collections import defaultdict
from typing import Any

from dotsboxes.club.tournament import (
    USUAL_GRID,
    Entrant,
    GameResult,
    Pairing,
    Round,
    System,
    Tournament,
)
from dotsboxes.i18n import _
from dotsboxes.players.profile import is_same_name
from dotsboxes.rules import Grid
from dotsboxes.storage import Report, classes, identity, players, rows
from dotsboxes.storage.deletions import Deletion
from dotsboxes.storage.sqlite import Db, Row

_KEYS = {"entrants": "entrant", "rounds": "round", "pairings": "pairing"}
_REMOVE_IF_UNUSED = {  # While a change waits for the disk, another window may build on them.
    "rounds": """DELETE FROM rounds WHERE tournament = :tournament AND round = :key AND NOT EXISTS
        (SELECT 1 FROM pairings
         WHERE tournament = :tournament AND round = :key AND result NOT NULL)""",
    "entrants": """DELETE FROM entrants WHERE tournament = :tournament AND entrant = :key
        AND NOT EXISTS (SELECT 1 FROM pairings
        WHERE tournament = :tournament AND :key IN (first_entrant, second_entrant))""",
}


def read(db: Db, tournament_id: str, report: Report) -> Tournament | None:
    """It reads one in the trash too. A damaged value is reported, and costs only itself."""
    owner = {"tournament": tournament_id}
    if not (row := rows.one(db, "tournaments", owner)):
        return None
    title, kept = str(row["title"]), owner | {"deletion": None}
    labels = _labels_of_pupils(db, tournament_id)
    entrants = tuple(
        _entrant(e, labels) for e in rows.select(db, "entrants", kept, "number, entrant")
    )
    ids, by_round, rounds = {each.id for each in entrants}, defaultdict(list), []
    for each in rows.select(db, "pairings", owner, "number, pairing"):
        by_round[each["round"]].append(each)
    for number, each in enumerate(rows.select(db, "rounds", kept, "number, round"), 1):
        stored = by_round[each["round"]]
        pairings = [
            p for p in map(_pairing, stored) if p.first != p.second and ids >= {*p.entrants}
        ]
        if [p.result for p in pairings] != [p["result"] for p in stored]:
            report(damage_in_round(title, number))
        rounds.append(Round(tuple(pairings), each["round"]))
    system = rows.or_none(lambda: System(row["system"]))
    grid = rows.or_none(lambda: Grid.parse(str(row["size"])))
    if not (system and grid):
        report(damage_in(title))
    pairs = ({e["entrant"], e["other_entrant"]} for e in rows.select(db, "kept_apart", owner))
    apart = frozenset(frozenset(each) for each in pairs if len(each & ids) == 2)
    system, grid = system or System.SWISS, grid or USUAL_GRID
    return Tournament(title, system, grid, entrants, tuple(rounds), apart)


def damage_in(title: str) -> str:
    return _("Part of “{title}” was damaged. The rest is kept.").format(title=title)


def damage_in_round(title: str, number: int) -> str:
    message = _(
        "A game in round {number} of the tournament “{title}” was damaged. Please check it."
    )
    return message.format(title=title, number=number)


def add(db: Db, tournament_id: str, tournament: Tournament) -> None:
    row = {"title": tournament.title, "system": tournament.system, "size": str(tournament.grid)}
    rows.add(db, "tournaments", {"tournament": tournament_id, **row})
    write_changes(db, tournament_id, Tournament("", System.SWISS, USUAL_GRID), tournament)


def write_changes(
    db: Db,
    tournament_id: str,
    before: Tournament,
    after: Tournament,
    deletion: Deletion | None = None,
) -> None:
    """Writes only the values that differ, so it keeps whatever else has changed since `before`.

    With a `deletion`, entrants and rounds go to the trash. An entrant then gives up their member
    of the room, who may be added again before they come back.
    """
    owner, old, new = {"tournament": tournament_id}, _rows_of(before), _rows_of(after)
    for table, column in _KEYS.items():
        for key, row in new[table].items():
            where, was = owner | {column: key}, old[table].get(key)
            if was is None:
                _add_row(db, table, where | row)
            elif changes := {name: value for name, value in row.items() if was[name] != value}:
                _change_row(db, table, where, changes)
    if deletion:
        for key in old["entrants"].keys() - new["entrants"].keys():
            deletion.take(db, "entrants", **owner, entrant=key)
            rows.update(db, "entrants", owner | {"entrant": key}, member=None)
        for key in old["rounds"].keys() - new["rounds"].keys():
            deletion.take(db, "rounds", **owner, round=key)
    else:
        for table in ("rounds", "entrants"):
            for key in old[table].keys() - new[table].keys():
                db.execute(_REMOVE_IF_UNUSED[table], {"tournament": tournament_id, "key": key})
    for key in old["pairings"].keys() - new["pairings"].keys():
        if old["pairings"][key]["round"] in new["rounds"]:  # It was paired afresh.
            rows.remove(db, "pairings", owner | {"pairing": key})
    for pair in before.apart ^ after.apart:
        row = owner | {"entrant": min(pair), "other_entrant": max(pair)}
        with contextlib.suppress(sqlite3.IntegrityError):  # One of them has gone for good.
            (rows.add if pair in after.apart else rows.remove)(db, "kept_apart", row)
    _bring_back_paired(db, tournament_id)


def prepare_return_of_round(db: Db, deletion_id: str) -> None:
    """If another round has been paired in its place, it comes back as the last."""
    for row in rows.select(db, "rounds", {"deletion": deletion_id}):
        owner, number = {"tournament": row["tournament"]}, row["number"]
        if rows.select(db, "rounds", owner | {"number": number, "deletion": None}):
            number = _next_number(db, "rounds", row["tournament"])
        rows.update(db, "rounds", owner | {"round": row["round"]}, number=number, deletion=None)
        _bring_back_paired(db, row["tournament"])


def _labels_of_pupils(db: Db, tournament_id: str) -> dict[str, str]:
    sql = "SELECT DISTINCT class FROM pupils JOIN entrants USING (player) WHERE tournament = ?"
    found = (classes.read(db, key) for (key,) in db.execute(sql, [tournament_id]).fetchall())
    return {e.id: e.label for each in found if each for e in each.everyone}


def _entrant(row: Row, labels: dict[str, str]) -> Entrant:
    """A pupil is called what the register calls them. An erased child is not paired again."""
    name, is_here = (
        labels.get(row["player"], str(row["name"])),
        bool(row["is_here"] and row["name"]),
    )
    return Entrant(name, is_here, row["player"], row["member"], row["entrant"])


def _pairing(row: Row) -> Pairing:
    first, second = row["first_entrant"], row["second_entrant"]
    result = next((each for each in GameResult if each == row["result"]), None)
    return Pairing(first, second, result, row["pairing"])


def _rows_of(tournament: Tournament) -> dict[str, dict[str, dict[str, Any]]]:
    entrants = {
        each.id: {
            "player": each.player,
            "name": each.name,
            "is_here": each.is_here,
            "member": each.member,
        }
        for each in tournament.entrants
    }
    pairings = {
        each.id: {
            "round": its_round.id,
            "number": number,
            "first_entrant": each.first,
            "second_entrant": each.second,
            "result": each.result,
        }
        for its_round in tournament.rounds
        for number, each in enumerate(its_round.pairings, 1)
    }
    rounds: dict[str, dict[str, Any]] = {each.id: {} for each in tournament.rounds}
    return {"entrants": entrants, "rounds": rounds, "pairings": pairings}


def _add_row(db: Db, table: str, row: dict[str, Any]) -> None:
    if table != "pairings":
        row["number"] = _next_number(db, table, row["tournament"])
    if table == "entrants":
        player = row["player"] or _player_called(db, row["name"], row["tournament"])
        row["player"], row["name"] = identity.known_as(db, player, row["name"])
    with contextlib.suppress(sqlite3.IntegrityError):  # What it belongs to has gone for good.
        rows.add(db, table, row)


def _change_row(db: Db, table: str, where: rows.Values, changes: dict[str, Any]) -> None:
    """An entrant may be given a name of their own here, unless the child has been erased."""
    if changes.keys() & {"player", "name"} and (row := rows.one(db, table, where)):
        player, name = (changes.get(column, row[column]) for column in ("player", "name"))
        changes["player"], changes["name"] = identity.unless_erased(db, player, name)
    rows.update(db, table, where, **changes)


def _player_called(db: Db, name: str, tournament_id: str) -> str | None:
    """A typed name stands for our player of that name, unless they are an entrant already."""
    named = (each.id for each in players.profiles(db) if name and is_same_name(name, each.name))
    kept = {"tournament": tournament_id, "deletion": None}
    return next((e for e in named if not rows.select(db, "entrants", kept | {"player": e})), None)


def _next_number(db: Db, table: str, tournament_id: str) -> int:
    """An entrant in the trash keeps their number free, and a round does not."""
    sql = f"SELECT IFNULL(max(number), 0) + 1 FROM {table} WHERE tournament = ?"
    sql += " AND deletion IS NULL" if table == "rounds" else ""
    return int(db.execute(sql, [tournament_id]).fetchone()[0])


def _bring_back_paired(db: Db, tournament_id: str) -> None:
    """Whoever is in a round cannot stay in the trash, where they would take its games along."""
    db.execute(
        """UPDATE entrants SET deletion = NULL WHERE tournament = ? AND deletion NOT NULL AND EXISTS
           (SELECT 1 FROM pairings JOIN rounds USING (tournament, round)
            WHERE tournament = entrants.tournament AND rounds.deletion IS NULL
            AND entrant IN (first_entrant, second_entrant))""",
        [tournament_id],
    )
