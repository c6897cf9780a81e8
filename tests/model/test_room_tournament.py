"""A tournament in a room, with a computer for each child and no window."""

import json
import shutil
import time

import pytest

from dotsboxes.club.tournament import GameResult
from dotsboxes.network.protocol.news import Board
from dotsboxes.network.protocol.requests import Resign, Watch
from dotsboxes.storage.deletions import Deleted
from tests.games import SAMPLES
from tests.model import test_tournaments as cups
from tests.model.class_rooms import open_class, sign_in
from tests.model.rooms import connection, host, join, moves, play, resume, rooms, wait_until
from tests.model.test_tournaments import games, id_of, take_back


@pytest.fixture
def gather(start):
    """Opens a room that plays a tournament. It gives the teacher, and then each child."""

    def gather(typed, *names, teacher="Teacher"):
        invitation = host(model := start(teacher))
        cups.begin(model, typed)
        rooms(model).rounds.play(model.tournaments.chosen_id, "")
        children = [join(start(name, home=str(n)), invitation) for n, name in enumerate(names)]
        wait_until(lambda: len(connection(model).others) == len(names))
        return model, *children

    return gather


def game_of(child):
    """Waits for the id of the game that the room has them in."""
    wait_until(lambda: connection(child).me.game and child.session.is_bound)
    return connection(child).me.game


def resign(child):
    connection(child).send(Resign(game_of(child)))
    wait_until(lambda: not connection(child).me.game)


def results(teacher):
    return [each.result for each in teacher.tournaments.chosen.pairings]


def test_removing_and_renaming_during_the_games_moves_no_result(gather):
    teacher, ann, ben, cy, di = gather("Away, Ann, Ben, Cy, Di", "Ann", "Ben", "Cy", "Di")
    tournaments = teacher.tournaments
    tournaments.mark_presence(id_of(tournaments, "Away"), False)
    tournaments.pair()
    assert game_of(ann) == game_of(ben)
    play([ann, ben], ["a1-b1"])
    tournaments.remove(id_of(tournaments, "Away"))
    tournaments.rename(id_of(tournaments, "Ann"), "Annie")
    rooms(teacher).rounds.add_guests()
    resign(cy)
    wait_until(lambda: any(results(teacher)))
    assert games(tournaments) == [["Annie Ben", "Cy Di Di won"]] and moves(ann) == ["a1-b1"]
    resign(ben)
    wait_until(lambda: results(teacher) == [GameResult.FIRST, GameResult.SECOND])
    assert len(tournaments.chosen.entrants) == 4 and not connection(di).me.game


def test_a_game_of_a_round_that_was_taken_back_does_not_count_for_the_next(gather):
    teacher, ann, _ben = gather("Ann, Ben", "Ann", "Ben")
    teacher.tournaments.pair()
    cancelled = game_of(ann)
    take_back(teacher.tournaments)
    resign(ann)
    teacher.tournaments.pair()
    assert game_of(ann) != cancelled and results(teacher) == [None]


def test_the_host_does_not_get_the_seat_of_a_child_of_her_name(gather):
    teacher, ann, ben = gather("Ann, Ben", "Ann", "Ben", teacher="Ann")
    teacher.tournaments.pair()
    assert game_of(ann) == game_of(ben) and not connection(teacher).me.game


def test_the_host_plays_if_she_says_so(gather):
    teacher, ben = gather("Teacher, Ben", "Ben")
    tournaments, rounds = teacher.tournaments, rooms(teacher).rounds
    tournaments.pair()
    rounds.identify(id_of(tournaments, "Teacher"), *rounds.strangers(tournaments.chosen))
    assert game_of(teacher) == game_of(ben)


def test_two_children_of_one_name_keep_their_own_results_across_a_restart(gather, start):
    teacher, one, other = gather("", "Mei", "Mei")
    rooms(teacher).rounds.add_guests()
    teacher.tournaments.pair()
    assert game_of(one) == game_of(other)
    play([one, other], ["a1-b1"])
    teacher = resume(start(after=teacher))
    play([one, other], ["a1-a2"])
    resign(one)
    wait_until(lambda: any(results(teacher)))
    assert games(teacher.tournaments) == [["Mei Mei (2) Mei (2) won"]]
    assert teacher.tournaments.chosen.entrants[1].player == other.seating.learner.id


def test_an_entrant_who_comes_back_does_not_share_a_guest_with_another(gather):
    teacher, ann = gather("Ann", "Ann")
    tournaments = teacher.tournaments
    tournaments.remove(id_of(tournaments, "Ann"))
    rooms(teacher).rounds.add_guests()
    cups.bring_back(teacher, Deleted.ENTRANT)
    assert [each.member for each in tournaments.chosen.entrants] == [None, connection(ann).me.id]


def test_a_round_that_51e377e_left_under_way_still_counts(start, tmp_path):
    shutil.copytree(SAMPLES / "homes/51e377e", tmp_path / "old")
    file = tmp_path / "old/rooms/v18f64337d999081b6389.json"
    file.write_text(json.dumps(json.loads(file.read_bytes()) | {"used": time.time()}))
    teacher, heard = resume(start(home="old")), []
    cup = teacher.tournaments.chosen
    (pairing,) = (each for each in cup.pairings if each.is_open)
    connection(teacher).heard.connect(heard.append)
    connection(teacher).send(Watch(rooms(teacher).rounds.game_of(cup, pairing)))

    def its_games():  # The room may also be telling of an earlier game.
        games = (news.game for news in heard if isinstance(news, Board))
        return [game for game in games if game.fixture == pairing.id]

    wait_until(its_games)
    assert (len(its_games()[0].lines), its_games()[0].is_live) == (4, True)


def test_a_classs_room_seats_namesakes_by_who_signed_in_and_names_whoever_has_not(start):
    open_class(teacher := start("Teacher"), "Mei", "Mei", "Cy")
    tournaments, rounds = cups.begin(teacher, ""), rooms(teacher).rounds
    tournaments.show_class(teacher.classes.chosen_id)
    tournaments.add_pupils()
    rounds.play(tournaments.chosen_id, "")
    second = sign_in(start("Cy", home="a"), teacher, "Mei (2)")
    first = sign_in(start("Zoe", home="b"), teacher, "Mei (1)")
    doubts = tournaments.roll_call(rounds.present(tournaments.chosen))
    assert doubts == [(id_of(tournaments, "Cy"), "Not in the room", False)]
    tournaments.pair({each.entrant: each.plays for each in doubts})
    assert game_of(first) == game_of(second)
    resign(first)
    wait_until(lambda: any(results(teacher)))
    tournaments.undo()
    assert games(tournaments) == [["Mei (1) Mei (2) Mei (2) won"]]
    assert "cannot be undone" in teacher.notices.last_answer


def test_children_who_played_on_paper_stay_ticked_for_the_next_round(start):
    open_class(teacher := start("Teacher"), "Ann", "Ben", "Cy", "Di")
    tournaments, rounds = cups.begin(teacher, ""), rooms(teacher).rounds
    tournaments.show_class(teacher.classes.chosen_id)
    tournaments.add_pupils()
    rounds.play(tournaments.chosen_id, "")
    for name in ("Ann", "Ben"):
        sign_in(start(home=name), teacher, name)
    tournaments.pair({id_of(tournaments, name): True for name in ("Cy", "Di")})
    doubts = tournaments.roll_call(rounds.present(tournaments.chosen))
    assert [(each.reason, each.plays) for each in doubts] == [("Plays on paper", True)] * 2
