"""A class's room, as its members' programs meet it."""

import contextlib
import itertools

import msgspec
import pytest

from dotsboxes.cli import serve
from dotsboxes.cli.common import CommandError
from dotsboxes.club.register import Newcomer
from dotsboxes.club.sign_in_pictures import PICTURES
from dotsboxes.network.protocol import wire
from dotsboxes.network.protocol.invitation import Invitation
from dotsboxes.network.protocol.news import Refused, Welcome
from dotsboxes.network.protocol.refusals import Reason, RefusalError
from dotsboxes.network.protocol.requests import Hello
from dotsboxes.network.protocol.sign_in import Credentials
from dotsboxes.network.protocol.work import Fetch, Fetched, HandIn, PassOn, Taken
from dotsboxes.network.sealed_work import key_for, seal
from dotsboxes.players.progress import Kind
from dotsboxes.records.formats import dab
from dotsboxes.records.record import Colour, Record
from dotsboxes.rules import Game
from dotsboxes.storage import erasing, known_work, pupil_keys, pupil_work
from dotsboxes.storage.disk import Disk
from dotsboxes.storage.pupil_games import PupilGame
from dotsboxes.storage.pupil_work import Work
from dotsboxes.storage.store import Store
from tests.network.club import Club, set_disk_failing
from tests.network.test_links import Guest, served


class School(Club):
    def __init__(self, store):
        super().__init__()
        self.store, self.class_id = store, store.classes.add("Friday")
        store.classes.enrol(self.class_id, [Newcomer(each, each) for each in ("Ann", "Ben")])
        self.ids = {each.name: each.id for each in store.classes.get(self.class_id).pupils}
        self.room.room_state.class_id = self.class_id
        self.saved_room.put(self.room.room_state)
        self.enter("Teacher")
        self.restart()
        self.keys = (f"{number:032x}" for number in itertools.count())

    def pictures(self, name):
        found = self.store.classes.get(self.class_id)
        return next(e.pictures for e in found.pupils + found.archived if e.id == self.ids[name])

    def knock(self, name, pictures=None, address="here", key=None, code=None, room=None):
        """Gives the refusal, if there is one."""
        given = Credentials(self.ids[name], pictures or self.pictures(name)) if name else None
        code = code or self.room.room_state.code
        hello = Hello(key or next(self.keys), code, "Fake", "", room, self.ids["Ben"], given)
        try:
            self.members[name] = self.room.enter(hello, address, self.now)
        except RefusalError as error:
            return error
        finally:
            self._post()

    def hand_in(self, sender, owner, work):
        assert not self.send(sender, HandIn("1", self.ids[owner], work))
        return self.last(sender, Taken).is_kept

    def pass_on(self, sender, owner, work, key):
        sealed = seal(key, msgspec.json.encode(work))
        assert not self.send(sender, PassOn("1", self.ids[owner], sealed))
        return self.last(sender, Taken).is_kept

    def fetch(self, name, **wanted):
        assert not self.send(name, Fetch(**wanted))
        return self.last(name, Fetched).work

    def puzzles(self, name):
        return self.store.progress.ticks(self.ids[name])[Kind.PUZZLE]


@pytest.fixture
def school():
    with contextlib.closing(Store(Disk(pytest.fail))) as store:
        school = School(store)
        yield school
        school.saved_room.close()


def solved(puzzle):
    return Work([(Kind.PUZZLE, puzzle)])


def game(*lines, mark="m1", replaces=None):
    text = dab.write(Record(Game.new("3x3").play(*lines)))
    facts = {"id": "t1", "origin": None, "updated": 5.0, "counts": True, "helped": []}
    sent = PupilGame(**facts, colour=Colour.ORANGE, shown=9, dab=text, mark=mark, replaces=replaces)
    return Work(games=[sent])


def games_of(school, name):
    stored = school.store.games
    found = map(stored.get, stored.ids_played_by(school.ids[name]))
    return sorted(" ".join(map(str, each.whole.game.lines)) for each in found)


WRONG = PICTURES[0], PICTURES[0]


def test_the_names_need_the_code_and_a_place_needs_the_pictures(school):
    assert school.knock("Ann", code="wrong").register is None
    assert [each.name for each in school.knock(None).register.pupils] == ["Ann", "Ben"]
    assert not school.knock("Ann")
    assert (school.members["Ann"].name, school.members["Ann"].player) == ("Ann", school.ids["Ann"])


def test_a_key_that_never_heard_its_welcome_signs_nobody_in(school):
    school.knock("Ann", key="a" * 32)
    assert school.knock(None, key="a" * 32).reason is Reason.SIGN_IN
    assert not school.knock("Ben", key="a" * 32) and school.members["Ben"].name == "Ben"


def test_guessing_is_slow_even_from_many_computers_and_locks_nobody_out(school):
    heard = 0
    for school.now in range(0, 300, 5):
        for address in "abcd":
            heard += school.knock("Ann", WRONG, address).reason is Reason.WRONG_PICTURES
    assert 10 < heard <= 22
    assert school.knock("Ann", address="d").reason is Reason.WAIT
    assert school.knock("Ann", WRONG, "hers").seconds == 0
    assert not school.knock("Ann", address="hers") and not school.knock("Ben", address="d")
    school.store.classes.reset_pictures(school.ids["Ann"])
    assert not school.knock("Ann", address="d")


def test_a_pupil_gets_and_changes_only_their_own_work(school):
    school.knock("Ann"), school.knock("Ben"), school.enter("Teacher")
    assert school.hand_in("Ann", "Ann", solved("hers")) and school.hand_in(
        "Ann", "Ann", game("a1-b1")
    )
    ((_game, mark),) = school.fetch("Ann").marks
    assert school.fetch("Ben") == school.fetch("Ben", games=["t1"]) == Work()
    assert school.send("Teacher", Fetch()) is Reason.NOT_NOW
    bens_key = school.last("Ben", Welcome).admission.key
    assert not school.hand_in("Ben", "Ann", solved("forged"))
    assert not school.pass_on("Ben", "Ann", solved("forged"), bens_key)
    assert school.hand_in("Ben", "Ben", game("a1-b1", "a1-a2", mark="m2", replaces=mark))
    assert (games_of(school, "Ann"), games_of(school, "Ben")) == (["a1-b1"], ["a1-b1 a1-a2"])
    assert school.pass_on("Ben", "Ann", solved("left"), school.last("Ann", Welcome).admission.key)
    assert (school.puzzles("Ann"), school.puzzles("Ben")) == ({"hers", "left"}, set())


def test_a_game_that_went_on_in_two_places_is_kept_twice(school):
    school.knock("Ann")
    school.hand_in("Ann", "Ann", game("a1-b1"))
    ((_game, mark),) = school.fetch("Ann").marks
    for line in ("a1-a2", "b1-c1", "b1-c1"):
        school.hand_in("Ann", "Ann", game("a1-b1", line, mark="m2", replaces=mark))
    assert games_of(school, "Ann") == ["a1-b1 a1-a2", "a1-b1 b1-c1"]


def test_work_is_not_confirmed_while_the_disk_fails(school):
    school.knock("Ann")
    set_disk_failing(school.saved_room, True)
    assert not school.hand_in("Ann", "Ann", solved("one"))


@pytest.mark.parametrize("change", ["archived", "reset", "erased"])
def test_a_change_in_the_register_signs_a_pupil_out(school, change):
    ann, classes, old = school.ids["Ann"], school.store.classes, school.pictures("Ann")
    school.knock("Ann"), school.knock("Ben")
    key = school.last("Ann", Welcome).admission.key
    if change == "erased":
        school.store.database.change(lambda db: erasing.erase(db, erasing.Erasure({ann}, {"Ann"})))
    else:
        classes.set_archived(ann, True) if change == "archived" else classes.reset_pictures(ann)
    assert school.send("Ann", Fetch()) is Reason.REMOVED
    school.wait(1)
    assert school.last("Ann", Refused).reason is Reason.REMOVED and school.knock("Ann", old)
    assert school.pass_on("Ben", "Ann", solved("left"), key) == (change != "reset")
    assert school.puzzles("Ann") == ({"left"} if change == "archived" else set())


def test_new_pictures_change_the_key_and_only_the_pupil_can_bring_what_the_old_one_sealed(school):
    school.knock("Ann"), school.knock("Ben")
    old = school.last("Ann", Welcome).admission.key
    school.store.classes.reset_pictures(school.ids["Ann"])
    school.wait(1), school.knock("Ann")
    assert school.last("Ann", Welcome).admission.key != old
    assert not school.pass_on("Ben", "Ann", solved("forged"), old)
    assert school.pass_on("Ann", "Ann", solved("left"), old) and school.puzzles("Ann") == {"left"}


def test_a_backup_from_before_the_first_signing_in_has_the_secret_that_opens_work(school):
    (secret,) = school.store.database.read(lambda db: pupil_keys.of(db, school.ids["Ann"]))
    school.knock("Ann")
    assert school.last("Ann", Welcome).admission.key == key_for(secret, school.pictures("Ann"))


@pytest.mark.parametrize("sealed", ["", "é", "AAAA", "A" * 200])
def test_what_is_not_sealed_work_is_not_kept(school, sealed):
    school.knock("Ann")
    assert not school.send("Ann", PassOn("1", school.ids["Ann"], sealed))
    assert not school.last("Ann", Taken).is_kept


def test_the_biggest_piece_fits_in_a_request_once_it_is_sealed():
    sealed = seal(key_for("0" * 32, WRONG), b"x" * known_work._PIECE_BYTES)
    assert len(wire.write(PassOn("w" * 64, "p" * 63, sealed))) < wire.LONGEST_REQUEST


def test_a_restarted_room_knows_its_pupils_and_their_new_names(school):
    school.knock("Ann", key="a" * 32)
    school.restart()
    school.store.classes.rename_pupil(school.ids["Ann"], "Anna")
    assert not school.knock("Ann", WRONG, key="a" * 32, room=school.room.room_state.id)
    school.wait(1)
    assert "Anna" in school.people("Ann")


def test_pieces_are_bounded_and_leave_out_only_what_is_damaged():
    ticks = [("progress", ("puzzles", f"p{number}")) for number in range(100)]
    pieces = list(pupil_work.in_pieces([("marks", ("no id", "")), *ticks], 500))
    assert len(pieces) > 5 and [each for piece in pieces for each in piece.entries] == ticks


def test_a_server_for_a_class_offers_its_names(school, run):
    with served("--port", "0", "--class", "friday") as server:
        guest = Guest(run, *Invitation.parse(server.stdout.readline()), "Zoe")
        assert guest.next(Refused).register.title == "Friday"
    with pytest.raises(CommandError, match="no class called “Monday”"):
        serve._class_called(school.store, "Monday")
