import errno
import time
from dataclasses import replace

import pytest

from dotsboxes.model.club.pupil_states import PupilStates
from dotsboxes.model.room import lobby_card, register_watch, work_exchange
from dotsboxes.model.screens.card import Offers
from dotsboxes.network.host import sign_in as pupil_check
from dotsboxes.network.host import work
from dotsboxes.players.progress import Bookmark, Kind
from dotsboxes.players.tries import TryEnding
from dotsboxes.rules import Grid
from dotsboxes.storage import backup_file, backups, pupil_keys, rows, sqlite, tickets
from dotsboxes.storage.tries import new_try
from tests.model.class_rooms import (
    give_pictures,
    host_class,
    open_class,
    pupil,
    settle,
    sign_in,
    sign_out,
)
from tests.model.rooms import WHOLE, begin, connection, draw, moves, play, rooms, toss
from tests.waiting import wait_until

ANN = "Annabelinda"


@pytest.fixture(autouse=True)
def hurried(monkeypatch):
    monkeypatch.setattr(work_exchange, "SOON_MILLISECONDS", 0)
    monkeypatch.setattr(work_exchange, "PACE_MILLISECONDS", 0)
    monkeypatch.setattr(pupil_check, "_SECONDS_BETWEEN_READINGS", 0)
    monkeypatch.setattr(work, "_PART_BYTES", 400)


@pytest.fixture
def teacher(start):
    open_class(teacher := start("Teacher"), ANN, "Ben")
    return teacher


def puzzles(model, player):
    return model.store.progress.ticks(player)[Kind.PUZZLE]


def traces(home, *words):
    files = (each for each in home.rglob("*") if each.is_file())
    return [(e.name, word) for e in files for word in words if word.encode() in e.read_bytes()]


def back_up(model):
    model.store._backups.make_if_changed()


def play_a_guest(model, lines):
    model.current_game.game_with_a_guest(Grid.parse("3x3"), learner_starts=True)
    draw(model, *lines)


def test_work_follows_a_child_and_leaves_nothing_behind(start, teacher, tmp_path):
    ann, arrived, child = pupil(teacher, ANN).id, [], start("Zoe")
    rooms(teacher).work_arrived.connect(arrived.append)
    rooms(child).accept(connection(teacher).invitations[0], ANN)
    settle(sign_in(child, teacher, ANN))
    assert [(each.name, each.player) for each in connection(teacher).others] == [(ANN, ann)]
    child.preferences.change(read_to=(ann,))
    child.progress.tick(Kind.PUZZLE, "first-puzzle")
    child.progress.keep_bookmark(Bookmark("boxes", "her-step"))
    child.store.tries.add(ann, made := new_try("her-try", TryEnding.WRONG))
    child.store.land.build(ann, "tree", 0)
    play_a_guest(child, WHOLE)
    child.store.analyses.keep(child.session.board.game, {"her": "her-analysis"})
    play_a_guest(child, ["a1-b1", "a1-a2"])
    stars, results = settle(child).progress.stars, child.players.results(ann)
    assert set(arrived) == {ann} and results and teacher.store.tries.of(ann) == [made]
    child.session.undo()
    draw(child, "b1-c1")
    back_up(child)
    assert len({name for name, _word in traces(tmp_path / "Zoe", ann)}) > 1
    sign_out(child)
    assert "has your work" in child.notices.last_answer and child.seating.learner.name == "Zoe"
    assert not traces(tmp_path / "Zoe", ann, ANN, "first-puzzle", "her-")
    assert not moves(child) and not any(e.whole.game.moves for e in child.store.games.recent(9))
    wait_until(lambda: rooms(child).sign_in.register)

    connection(teacher).leave()
    wait_until(lambda: not connection(teacher).ticket)
    assert len(teacher.store.games.ids_played_by(ann)) == 2
    host_class(teacher)
    other = settle(sign_in(start("Other"), teacher, ANN))
    assert other.progress[Kind.PUZZLE] == {"first-puzzle"} and other.progress.stars >= stars
    assert other.progress.bookmark.step == "her-step" and other.store.tries.of(ann) == [made]
    assert other.players.results(ann) == results and moves(other) == ["a1-b1", "b1-c1"]
    assert other.store.database.query("SELECT thing FROM land_pieces")[0][0] == "tree"


def test_work_that_missed_the_room_is_hidden_and_goes_with_the_next_child(start, teacher, tmp_path):
    ann, ben = pupil(teacher, ANN).id, pupil(teacher, "Ben").id
    child = settle(sign_in(start("Zoe"), teacher, ANN))
    key = rooms(child).signed_in.record.key
    connection(teacher).close(will_be_back=False)
    child.progress.tick(Kind.PUZZLE, "late-puzzle")
    play_a_guest(child, ["a1-b1"])
    wait_until(lambda: "later" in child.notices.last_answer)
    back_up(child)
    assert not traces(tmp_path / "Zoe", ANN, key, "late-puzzle")
    assert not child.store.games.ids_played_by(ann)
    assert [each.name for each in child.players.profiles] == ["Zoe"]
    host_class(teacher)
    settle(sign_in(child, teacher, "Ben"))
    assert puzzles(teacher, ann) == {"late-puzzle"} and teacher.store.games.ids_played_by(ann)
    assert not puzzles(teacher, ben) and not child.progress[Kind.PUZZLE]
    assert all(name.endswith(backups.SUFFIX) for name, _word in traces(tmp_path / "Zoe", ann))


def test_work_that_an_earlier_build_left_unsealed_still_arrives(start, teacher):
    ann, child = pupil(teacher, ANN).id, start("Zoe")
    secret = teacher.store.database.change(lambda db: pupil_keys.make_sure_of(db, ann))
    row = {"piece": "w1", "class": teacher.classes.chosen_id, "pupil": ann, "key": secret}
    row["work"] = '{"progress": [["puzzles", "old-puzzle"]]}'
    child.store.database.change(lambda db: rows.add(db, "unsent_work", row))
    settle(sign_in(child, teacher, ANN))
    assert puzzles(teacher, ann) == {"old-puzzle"}


def test_a_disk_too_full_to_rewrite_a_backup_keeps_nobody(start, teacher, tmp_path, monkeypatch):
    def fail(*_arguments):
        raise OSError(errno.ENOSPC, "")

    ann, child = pupil(teacher, ANN).id, settle(sign_in(start("Zoe"), teacher, ANN))
    back_up(child)
    monkeypatch.setattr(sqlite, "save_copy", fail)
    sign_out(child)
    assert backups.listed() and not traces(tmp_path / "Zoe", ann, ANN)


def test_saving_everything_leaves_out_a_visitor(start, teacher, tmp_path):
    child = settle(sign_in(start("Zoe"), teacher, ANN))
    backup_file.write(child.store.database, {}, tmp_path / "Zoe" / "all.dabbackup")
    assert ("all.dabbackup", ANN) not in traces(tmp_path / "Zoe", ANN)


def test_closing_the_window_hands_in_the_last_work_and_signs_out(start, teacher, tmp_path):
    ann, child = pupil(teacher, ANN).id, settle(sign_in(start("Zoe"), teacher, ANN))
    child.progress.tick(Kind.PUZZLE, "last-puzzle")
    start(after=child)
    assert puzzles(teacher, ann) == {"last-puzzle"}
    assert not traces(tmp_path / "Zoe", ann, ANN, "last-puzzle")


def test_a_child_s_own_player_is_asked_about_once_and_merges_both_ways(start, teacher):
    ann, ben, laptop = pupil(teacher, ANN).id, pupil(teacher, "Ben").id, start(f"{ANN} Lin")
    own = laptop.seating.learner
    laptop.progress.tick(Kind.PUZZLE, "at-home")
    play_a_guest(laptop, WHOLE)
    teacher.store.progress.tick(ann, Kind.PUZZLE, "at-school")
    assert not rooms(settle(sign_in(laptop, teacher, "Ben"))).signed_in.lookalike
    sign_out(laptop)
    assert rooms(settle(sign_in(laptop, teacher, ANN))).signed_in.lookalike == own
    assert puzzles(teacher, ann) == {"at-school"}
    rooms(laptop).signed_in.answer(is_the_same=True)
    sign_out(settle(laptop))
    assert laptop.players.profiles == [own] == [laptop.seating.learner]
    assert puzzles(laptop, own.id) == puzzles(teacher, ann) == {"at-home", "at-school"}
    laptop.progress.tick(Kind.PUZZLE, "next-week")
    assert settle(sign_in(laptop, teacher, ANN)).seating.learner == own
    assert "next-week" in puzzles(teacher, ann) and not puzzles(teacher, ben)
    assert len(teacher.store.games.ids_played_by(ann)) == len(teacher.store.results.of(ann)) == 1


def test_a_yes_to_somebody_else_s_player_can_be_taken_back(start, teacher):
    ann, shared = pupil(teacher, ANN).id, start(f"{ANN} Lin")
    other = shared.seating.learner
    rooms(settle(sign_in(shared, teacher, ANN))).signed_in.answer(is_the_same=True)
    card = lobby_card.in_the_room(rooms(settle(shared)), offers := Offers(), print, print)
    offers.run(card.offer)
    wait_until(lambda: rooms(shared).sign_in.register)
    shared.progress.tick(Kind.PUZZLE, "the-other-s")
    assert rooms(settle(sign_in(shared, teacher, ANN))).signed_in.lookalike == other
    shared.progress.tick(Kind.PUZZLE, "her-own")
    sign_out(settle(shared))
    assert (puzzles(teacher, ann), puzzles(shared, other.id)) == ({"her-own"}, {"the-other-s"})


def test_a_game_in_the_room_moves_with_a_child_who_signs_in_elsewhere(start, teacher):
    ann, ben = (sign_in(start(f"pc{n}"), teacher, e) for n, e in enumerate((ANN, "Ben")))
    begin(ann, ben)
    toss(ann, ben)
    play([ann, ben], WHOLE[:2])
    moved = sign_in(start("pc2"), teacher, ANN)
    wait_until(lambda: not rooms(ann).signed_in.record and len(moves(moved)) == 2)
    assert not moves(ann) and ann.seating.learner.name == "pc0"
    play([moved, ben], WHOLE[2:])
    settle(moved), settle(ben)
    for label, points in ((ANN, 1), ("Ben", 0)):
        player = pupil(teacher, label).id
        assert [each.points for each in teacher.store.results.of(player)] == [points]
        assert len(teacher.store.games.ids_played_by(player)) == 1


def test_a_pupil_whose_pictures_are_reset_is_signed_out(start, teacher):
    child = sign_in(start("Zoe"), teacher, ANN)
    teacher.store.classes.reset_pictures(pupil(teacher, ANN).id)
    wait_until(lambda: "signed out" in child.notices.last_answer)
    assert child.seating.learner.name == "Zoe"


def test_choosing_another_player_signs_out(start, teacher):
    child = sign_in(start("Zoe"), teacher, ANN)
    child.seating.choose_learner_called("Zoe")
    wait_until(lambda: not connection(teacher).others and not rooms(child).signed_in.record)


@pytest.mark.parametrize("minutes", [1, 20])
def test_a_start_soon_after_a_kill_goes_on_as_the_pupil(start, teacher, minutes):
    ann, child = pupil(teacher, ANN), settle(sign_in(start("Zoe"), teacher, ANN))
    ticket = replace(connection(child).ticket, used=time.time() - 60 * minutes)
    connection(child).close(will_be_back=True)
    play_a_guest(child, ["a1-b1"])
    child.store.database.change(lambda db: tickets.write(db, ticket))
    (child := start(after=child)).room_loader.resume()
    if minutes == 1:
        assert child.seating.learner == ann.profile and moves(child)
        settle(child)
    else:
        assert child.seating.learner.name == "Zoe" and not moves(child)
        settle(sign_in(child, teacher, "Ben"))
    assert teacher.store.games.ids_played_by(ann.id)


def test_signing_out_on_the_teacher_s_own_computer_takes_nothing_from_her(start, teacher):
    ann, window = pupil(teacher, ANN).id, start(home="Teacher")
    sign_in(window, teacher, ANN).progress.tick(Kind.PUZZLE, "shown")
    sign_out(settle(window))
    assert puzzles(teacher, ann) == {"shown"} and window.seating.learner.name == "Teacher"


def test_the_names_follow_the_register_and_go_when_the_room_does(start, teacher, monkeypatch):
    monkeypatch.setattr(register_watch, "PAUSE_MILLISECONDS", 10)
    steps = rooms(child := start("Zoe")).sign_in
    rooms(child).accept(connection(teacher).invitations[0])
    wait_until(lambda: steps.register)
    teacher.classes.enrol(["Abe"])
    wait_until(lambda: [each.name for each in steps.register.pupils] == [ANN, "Ben", "Abe"])
    connection(teacher).close(will_be_back=False)
    wait_until(lambda: not steps.register)
    assert "has closed" in connection(child).why_outside


def test_a_try_at_a_room_that_has_closed_blames_no_firewall(start, teacher):
    give_pictures(child := start("Zoe"), teacher, ANN, pupil(teacher, "Ben").pictures)
    connection(teacher).close(will_be_back=False)
    for picture in pupil(teacher, ANN).pictures:
        rooms(child).sign_in.pick_picture(picture)
    wait_until(lambda: not rooms(child).sign_in.register)
    assert "has closed" in connection(child).why_outside


def test_her_tiles_in_the_registers_order_show_whom_wrong_pictures_keep_out(start, teacher):
    teacher.classes.enrol(["Abe"])
    states, child = PupilStates(teacher.today, teacher.store), start("Zoe")
    for _try in range(3):
        give_pictures(child, teacher, ANN, pupil(teacher, "Ben").pictures)
    wait_until(lambda: [e.words for e in states.all] == ["Wrong pictures", "Away", "Away"])
    teacher.classes.reset_pictures(pupil(teacher, ANN))
    sign_in(child, teacher, ANN)
    wait_until(lambda: not rooms(teacher).lead.stumped)
    assert "“Close the room” on the Today tab" in rooms(teacher).how_to_leave
