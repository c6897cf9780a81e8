"""Reads and writes a host's room. An entry is a struct of `network/host/`, as plain data."""

from collections.abc import Mapping
from typing import Any

from dotsboxes.records.clock import TimeControl
from dotsboxes.records.record import Colour
from dotsboxes.storage import boards, identity, rows
from dotsboxes.storage.sqlite import Db, Row

Entry = dict[str, Any]

_ROOM = ("code", "hosts_code", "arrivals")
_SWITCHES = ("is_eyes_up", "lets_browsers_in")
_MEMBER = ("digest", "symbol", "is_host", "arrival")
_GAME = ("status", "first", "ties", "undos", "ending", "winner", "fixture")
_QUESTION = ("asker", "wish", "is_declined")
_SEAT = ("symbol", "seconds", "seal")
_THROW = ("hand", "salt")
_SIDES = ("first", "second")


def put_room(db: Db, room: Entry, **columns: object) -> None:
    """`columns` say whose room it is, and when it was saved."""
    key, ids = {"room": room["id"]}, room.get("resting_ids")
    terms = _terms_row("first_", room["first_game"]) | _terms_row("round_", room["fixture_terms"])
    columns["class"] = room.get("class_id", "")
    columns |= {each: room.get(each, False) for each in _SWITCHES}
    rows.put(db, "rooms", key | _only(room, _ROOM) | terms | columns | {"collections": 0})

    def fixture(each: Entry) -> Entry:
        sides = (_child(db, key, each.get(f"{e}_id"), each[e], f"{e}_") for e in _SIDES)
        return {"label": each["label"], **next(sides), **next(sides)}

    byes = [(each, "") for each in ids] if ids else [(None, e) for e in room.get("resting", ())]
    for table, wanted in {
        "room_fixtures": map(fixture, room["fixtures"]),
        "room_byes": (_child(db, key, *each) for each in byes),
        "room_removed_keys": ({"digest": each} for each in room["removed"]),
        "room_dropped_games": ({"game": g, "label": e} for g, e in room.get("dropped", {}).items()),
    }.items():
        rows.rewrite(db, table, key, [{"number": n} | row for n, row in enumerate(wanted)])


def room_in(db: Db, row: Row) -> Entry:
    def listed(table: str) -> list[Row]:
        return rows.select(db, table, {"room": row["room"]}, "number")

    def fixture(each: Row) -> Entry:
        names = {side: each[f"{side}_name"] for side in _SIDES}
        return {"label": each["label"]} | names | {f"{e}_id": each[f"{e}_member"] for e in _SIDES}

    return _only(row, _ROOM + _SWITCHES) | {
        "id": row["room"],
        "class_id": row["class"],
        "first_game": _terms_in("first_", row),
        "fixture_terms": _terms_in("round_", row),
        "fixtures": list(map(fixture, listed("room_fixtures"))),
        "resting": [each["name"] for each in listed("room_byes") if not each["member"]],
        "resting_ids": [each["member"] for each in listed("room_byes") if each["member"]],
        "removed": [each["digest"] for each in listed("room_removed_keys")],
        "dropped": {each["game"]: each["label"] for each in listed("room_dropped_games")},
    }


def put_member(db: Db, room: str, member: Entry) -> None:
    key, offer = {"room": room}, member["offer"] or {}
    earlier, last = [None, None, *member["games"]][-2:]
    child = _child(db, key, member["id"], member["name"], player=member.get("player"))
    row = {"earlier_game": earlier, "last_game": last, "offer_to": offer.get("to")}
    row |= _only(member, _MEMBER) | _terms_row("offer_", offer.get("terms"))
    row["first_picture"], row["second_picture"] = member.get("pictures") or (None, None)
    rows.put(db, "room_members", key | child | row)


def member_in(_db: Db, row: Row) -> Entry:
    return _only(row, _MEMBER) | {
        "id": row["member"],
        "player": row["player"] or "",
        "name": row["name"],
        "pictures": row["first_picture"] and (row["first_picture"], row["second_picture"]),
        "games": [each for each in (row["earlier_game"], row["last_game"]) if each],
        "offer": row["offer_to"] and {"to": row["offer_to"], "terms": _terms_in("offer_", row)},
    }


def put_game(db: Db, room: str, game: Entry) -> None:
    """Its board has only the moves, since the head start follows from its terms."""
    key, terms = {"room": room, "game": game["id"]}, game["terms"]
    row = _only(game, _GAME) | _only(game["question"], _QUESTION) | _terms_row("", terms)
    rows.put(db, "room_games", key | row)
    moves = ({"line": line, "move": number} for number, line in enumerate(game["lines"], 1))
    rows.rewrite(db, "room_game_lines", key, moves)
    for colour in Colour:
        side, seat = game[colour], key | {"colour": colour}
        values = _only(side, _SEAT) | _only(side["throw"], _THROW)
        child = _child(db, {"room": room}, side["id"], side["name"])
        rows.add(db, "room_seats", seat | child | values)  # A name that is erased stays so.
        rows.update(db, "room_seats", seat, **values)


def game_in(db: Db, row: Row) -> Entry:
    key = {"room": row["room"], "game": row["game"]}
    sides = {}
    for seat in rows.select(db, "room_seats", key):
        side = {"id": seat["member"], "throw": seat["hand"] and _only(seat, _THROW)}
        sides[seat["colour"]] = side | _only(seat, ("name", *_SEAT))
    return {
        **_only(row, _GAME),
        **sides,
        "id": row["game"],
        "terms": _terms_in("", row),
        "lines": list(map(str, boards.read(db, "room_game", key, row["size"]).lines)),
        "question": row["asker"] and _only(row, _QUESTION),
    }


def _child(
    db: Db, key: Entry, member: str | None, name: str, prefix: str = "", player: str | None = None
) -> Entry:
    """Returns the columns that name someone. An open room still knows a name that was erased."""
    for row in rows.select(db, "room_members", key | {"member": member}):
        player, name = player or row["player"], row["name"] and name
    player, name = identity.unless_erased(db, player, name)
    return {f"{prefix}member": member, f"{prefix}player": player, f"{prefix}name": name}


def _only(values: Mapping[str, Any] | Row | None, names: tuple[str, ...]) -> Entry:
    return {name: values[name] if values else None for name in names}


def _terms_row(prefix: str, terms: Entry | None) -> Entry:
    row = _only(terms, ("size", "handicap", "handicap_for"))
    row |= clock_row(terms["clock"] if terms else "")
    return {prefix + column: value for column, value in row.items()}


def _terms_in(prefix: str, row: Row) -> Entry | None:
    terms = {name: row[prefix + name] for name in ("size", "handicap", "handicap_for")}
    return terms | {"clock": clock_in(row, prefix)} if terms["size"] else None


def clock_row(clock: str) -> Entry:
    seconds, increment = TimeControl.parse(clock) if clock else (None, None)
    return {"clock_seconds": seconds, "clock_increment": increment}


def clock_in(row: Row, prefix: str = "") -> str:
    control = TimeControl(row[f"{prefix}clock_seconds"], row[f"{prefix}clock_increment"])
    return str(control) if control.seconds else ""
