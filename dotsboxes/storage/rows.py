"""Reads and writes rows of any table as dictionaries."""

import contextlib
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

import msgspec

from dotsboxes.storage import schema
from dotsboxes.storage.sqlite import Db, Row

Values = Mapping[str, Any]
T = TypeVar("T")


def select(db: Db, table: str, where: Values, order: str = "1") -> list[Row]:
    sql = f"SELECT * FROM {table} WHERE {_matching(where)} ORDER BY {order}"
    return db.execute(sql, list(where.values())).fetchall()


def texts(db: Db, table: str, where: Values, *columns: str) -> list[list[str]]:
    """Reads these columns in one step. Python gives way to other threads at every row."""
    listed = ", ".join(f"CAST({each} AS TEXT)" for each in columns)
    sql = f"SELECT json_group_array(json_array({listed})) FROM {table} WHERE {_matching(where)}"
    found: list[list[str]] = msgspec.json.decode(db.execute(sql, [*where.values()]).fetchone()[0])
    return found


def mark(db: Db, table: str, where: Values) -> int:
    """Gives a number that changes with these rows, far sooner than they can be read.

    A row with no time of its change is only ever added, or put in the trash.
    """
    columns = schema.tables()[table]
    telling = (
        e for e, in_key in columns.items() if in_key or e == "deletion" or "changed" in columns
    )
    listed = ", ".join(f"group_concat({each})" for each in telling if each not in where)
    found = db.execute(f"SELECT {listed} FROM {table} WHERE {_matching(where)}", [*where.values()])
    return hash(tuple(found.fetchone()))


def one(db: Db, table: str, where: Values) -> Row | None:
    return next(iter(select(db, table, where)), None)


def add(db: Db, table: str, row: Values) -> None:
    """If its key is taken, the row that is there stays."""
    db.execute(f"{_insertion(table, row)} ON CONFLICT DO NOTHING", list(row.values()))


def put(db: Db, table: str, row: Values) -> None:
    """If its key is taken, that row gets these values, and keeps its others and its children."""
    key = ", ".join(schema.key_of(table))
    changes = ", ".join(f"{column} = excluded.{column}" for column in row)
    sql = f"{_insertion(table, row)} ON CONFLICT ({key}) DO UPDATE SET {changes}"
    db.execute(sql, list(row.values()))


def update(db: Db, table: str, where: Values, **values: object) -> None:
    changes = ", ".join(f"{column} = ?" for column in values)
    sql = f"UPDATE {table} SET {changes} WHERE {_matching(where)}"
    db.execute(sql, [*values.values(), *where.values()])


def remove(db: Db, table: str, where: Values) -> None:
    db.execute(f"DELETE FROM {table} WHERE {_matching(where)}", list(where.values()))


def rewrite(db: Db, table: str, owner: Values, wanted: Iterable[Values]) -> None:
    """Makes these the rows that match `owner`, and writes only those that differ."""
    key = schema.key_of(table)
    stored = {tuple(row[each] for each in key): row for row in select(db, table, owner)}
    for row in ({**owner, **each} for each in wanted):
        before = stored.pop(tuple(row[each] for each in key), None)
        if before is None or any(before[column] != value for column, value in row.items()):
            put(db, table, row)
    for values in stored:
        remove(db, table, dict(zip(key, values, strict=True)))


def readable(items: Iterable[Any], parse: Callable[[Any], T]) -> list[T]:
    """What each parses to. A damaged one is left out, and hides no other."""
    found = []
    for item in items:
        with contextlib.suppress(ValueError, TypeError, LookupError, msgspec.ValidationError):
            found.append(parse(item))
    return found


def or_none(parse: Callable[[], T]) -> T | None:
    """None stands for a value that is missing or damaged."""
    return next(iter(readable([parse], lambda call: call())), None)


def _matching(where: Values) -> str:
    return (
        " AND ".join(
            f"{column} {'IS' if value is None else '='} ?" for column, value in where.items()
        )
        or "1"
    )


def _insertion(table: str, row: Values) -> str:
    return f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
