"""On a child's computer: which player stands for a pupil who has signed in to a class's room."""

from typing import NamedTuple

from dotsboxes.players.profile import Profile
from dotsboxes.storage import identity, players, rows
from dotsboxes.storage.sqlite import Db, Row


class SignInRecord(NamedTuple):
    player: str  # their id here
    class_id: str
    pupil: str  # their id in the register
    key: str  # that seals the work which they leave here, until they sign out
    is_visitor: bool  # They are no player of this computer, and are removed when they sign out.
    ticket: str  # of the window in which they are signed in, or nothing
    since: float


def begin(db: Db, new: SignInRecord, pupil: Profile) -> SignInRecord:
    """A pupil is the player whom this computer already has for them, or else a visitor."""
    known = [each for each in listed(db) if (each.class_id, each.pupil) == (new.class_id, pupil.id)]
    own = {each.id for each in players.profiles(db)}
    if found := next((each for each in known if each.is_visitor or each.player in own), None):
        new = found._replace(key=new.key, ticket=new.ticket)
    elif (row := players.row_of(db, pupil.id)) and not row["is_erased"]:
        new = new._replace(is_visitor=False)  # as on the teacher's own computer
        rows.update(db, "players", {"player": pupil.id}, deletion=None)
    if new.is_visitor:
        times = {"created": new.since, "changed": new.since}
        facts = {"symbol": pupil.symbol, "id_is_shared": True, "is_erased": False, "deletion": None}
        rows.put(db, "players", {"player": pupil.id, "name": pupil.name} | facts | times)
        identity.change_name(db, pupil.id, pupil.name)
    put(db, new)
    return new


def put(db: Db, record: SignInRecord) -> None:
    row = record._asdict()
    rows.put(db, "sign_ins", {"class": row.pop("class_id")} | row)


def remove(db: Db, record: SignInRecord) -> None:
    rows.remove(db, "sign_ins", {"player": record.player, "class": record.class_id})


def listed(db: Db) -> list[SignInRecord]:
    return rows.readable(rows.select(db, "sign_ins", {}), _record)


def _record(row: Row) -> SignInRecord:
    player, class_id, pupil, key = (str(row[e]) for e in ("player", "class", "pupil", "key"))
    is_visitor, ticket, since = bool(row["is_visitor"]), str(row["ticket"]), float(row["since"])
    return SignInRecord(player, class_id, pupil, key, is_visitor, ticket, since)
