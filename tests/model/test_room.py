"""Friends in a room, each with a computer of their own."""

import shutil
import socket
import sys
import time
from contextlib import closing
from dataclasses import replace
from urllib.parse import urlsplit

import pytest

from dotsboxes.model.play.toss import Stage
from dotsboxes.network.host.referee import Referee
from dotsboxes.network.protocol import sealing, wire
from dotsboxes.network.protocol.game_state import Status
from dotsboxes.network.protocol.invitation import Invitation
from dotsboxes.network.protocol.refusals import Reason, RefusalError
from dotsboxes.records.hands import Hand
from dotsboxes.records.record import Colour
from dotsboxes.storage import backups, sqlite
from tests.model.rooms import (
    DECIDED,
    WHOLE,
    begin,
    connection,
    cut,
    draw,
    friend,
    host,
    join,
    moves,
    pick,
    play,
    points,
    resume,
    rooms,
    toss,
    wait_for_notice,
    wait_until,
)
from tests.model.screens import look, take, wait_for
from tests.network.club import set_disk_failing
from tests.network.test_links import served


@pytest.fixture
def pair(start):
    """Ann, who is the host of a room, and Ben."""
    invitation = host(ann := start("Ann"))
    return ann, join(start("Ben"), invitation)


@pytest.fixture
def game(pair):
    """Ann moves first."""
    begin(*pair)
    toss(*pair)
    return pair


@pytest.fixture
def away(game, start):
    """After three lines Ben starts again, and opens the stored game without its room."""
    ann, ben = game
    play(game, WHOLE[:3])
    stored_id = ben.current_game.game_id
    ben = start(after=ben)
    ben.current_game.resume(stored_id)
    return ann, ben, stored_id


def stored(model):
    games = model.store.games.recent(100)
    return sorted(len(each.whole.game.moves) for each in games if each.whole.game.moves)


def test_a_whole_game_is_kept_and_counted_by_both(game):
    play(game, WHOLE)
    assert [(stored(each), points(each)) for each in game] == [([12], [1]), ([12], [0])]


def test_a_quick_hand_draws_its_whole_turn_and_no_more(game):
    ann, ben = game
    play(game, WHOLE[:8])
    draw(ann, *WHOLE[8:])
    wait_until(lambda: ben.session.board.is_open)
    assert moves(ben) == WHOLE[:-1] and not ann.notices.last_answer


def test_an_agreed_undo_leaves_no_copy_even_across_a_cut(game):
    ann, ben = game
    play(game, WHOLE[:3])
    ann.session.undo()
    wait_until(lambda: friend(ben).question)
    friend(ben).answer(agrees=True)
    cut(ann)
    wait_until(lambda: moves(ann) == moves(ben) == WHOLE[:2])
    assert stored(ann) == stored(ben) == [2]


@pytest.mark.parametrize("gone", [0, 1])
def test_either_computer_comes_back_to_the_same_move(game, start, gone):
    models, stays = list(game), game[1 - gone]
    play(models, WHOLE[:5])
    models[gone] = start(after=models[gone])
    wait_until(lambda: not friend(stays).state or friend(stays).is_away)
    models[gone].room_loader.resume()
    assert moves(models[gone]) == WHOLE[:5] and not models[gone].session.can_hint
    play(models, WHOLE[5:])
    assert list(map(points, models)) == [[1], [0]]


def test_a_hand_that_was_picked_before_a_restart_still_counts(pair, start):
    ann, ben = pair
    begin(ann, ben)
    pick(ben, Hand.PAPER)
    wait_until(lambda: friend(ann).state.green.seal)
    ben = resume(start(after=ben))
    wait_until(lambda: ben.session.toss.stage is Stage.WAITING)
    pick(ann, Hand.ROCK)
    wait_until(lambda: ann.session.toss.winner is Colour.GREEN)


def test_an_honest_toss_goes_on_over_a_cut(pair):
    ann, ben = pair
    begin(ann, ben)
    cut(ben)
    pick(ben, Hand.PAPER)
    wait_until(lambda: friend(ann).state.green.seal)
    cut(ben)
    wait_until(lambda: ben.session.toss.stage is Stage.WAITING)
    pick(ann, Hand.ROCK)
    wait_until(lambda: ben.session.toss.winner is Colour.GREEN)
    assert not ben.notices.trouble


def test_a_room_that_changes_a_hand_is_found_out(pair, monkeypatch):
    begin(*pair)
    honest = Referee._reveal

    def reveal(referee, colour, request):
        if has_changed := honest(referee, colour, request):
            referee.state.orange.throw = sealing.throw("other", referee.state, Hand.PAPER)
        return has_changed

    monkeypatch.setattr(Referee, "_reveal", reveal)
    toss(*pair)
    assert ["was not fair" in each.notices.trouble for each in pair] == [False, True]


@pytest.mark.parametrize("is_cut", [False, True])
def test_a_toss_that_the_room_makes_up_is_found_out(pair, monkeypatch, is_cut):
    begin(*pair)
    ben = pair[1]

    def make_up(referee, *_request):
        state = referee.state
        state.orange.throw = sealing.throw("made up", state, Hand.ROCK)
        state.green.throw = sealing.throw("made up", state, Hand.SCISSORS)
        state.first, state.status = Colour.ORANGE, Status.PLAYING

    def on_a_cut(referee, _now):
        if referee.state.green.is_away:
            make_up(referee)

    monkeypatch.setattr(Referee, *(("run_clock", on_a_cut) if is_cut else ("_seal", make_up)))
    pick(ben, Hand.PAPER)
    if is_cut:
        cut(ben)
    wait_for_notice(ben, "was not fair")


def test_a_game_that_ended_while_its_player_was_away_is_kept(game, start):
    ann, ben = game
    play(game, DECIDED[:2])
    connection(ben).keep(replace(connection(ben).ticket, game=""))  # as if it was never noted
    ben = start(after=ben)
    ann.session.resign(Colour.ORANGE)
    wait_until(lambda: points(ann) == [0])
    resume(ben)
    wait_until(lambda: points(ben) == [1])


def test_a_rooms_game_that_is_opened_alone_is_a_copy_and_counts_for_nobody(away):
    ann, ben, _stored_id = away
    draw(ben, *WHOLE[3:])
    assert ben.session.board.record.is_over and points(ben) == []
    play([ann, resume(ben)], WHOLE[3:])
    assert points(ben) == [0]


def test_a_hint_away_from_the_room_is_noted_and_the_game_still_counts(away):
    ann, ben, stored_id = away
    take(ben.game, "hint")
    play([ann, resume(ben)], WHOLE[3:])
    assert points(ben) == [0] and ben.store.games.get(stored_id).credit.helped


def test_a_place_belongs_to_a_child_whatever_they_are_called(game, start):
    ann, ben = game
    invitation, place = connection(ann).invitations[0], connection(ben).me.id
    play(game, WHOLE[:2])
    bens = ben.seating.learner
    other = start(after=ben)
    other.players.put(replace(bens, name="Benjamin"))
    other.seating.choose_learner_called("Ben")
    assert connection(join(other, invitation)).me.id != place and not other.session.is_bound
    benjamin = start(after=other)
    benjamin.seating.choose_learner_called("Benjamin")
    play([ann, join(benjamin, invitation)], WHOLE[2:])
    assert connection(benjamin).me.id == place and points(benjamin) == [0]


def test_someone_who_left_unheard_has_their_own_place_again(pair, start):
    ann, ben = pair
    invitation, place = connection(ann).invitations[0], connection(ben).me.id
    rooms(ann).rounds.play("a tournament", "")  # Her room then outlasts her window.
    ann = start(after=ann)
    wait_until(lambda: not connection(ben).is_linked)
    ben = start(after=ben)
    resume(ann)
    ben.room_loader.resume()
    assert not ben.room_loader.current
    assert connection(join(ben, invitation)).me.id == place


def test_a_room_whose_port_is_taken_opens_on_another(game, start):
    port = connection(game[0]).ticket.port
    ann = start(after=game[0])
    with socket.create_server(("127.0.0.1", port)):
        resume(ann)
    wait_until(lambda: friend(ann).is_away)
    assert connection(ann).ticket.port != port


def test_a_line_that_was_refused_can_be_drawn_again(game, monkeypatch):
    def refuse(*_request):
        raise RefusalError(Reason.NOT_NOW)

    with monkeypatch.context() as once:
        once.setattr(Referee, "_draw", refuse)
        draw(game[0], "a1-b1")
        wait_for_notice(game[0], "That cannot be done just now.")
    play(game, ["a1-b1"])
    assert moves(game[1]) == ["a1-b1"]


def test_a_board_that_is_no_game_ends_the_connection(game, monkeypatch):
    read = wire.read_news
    monkeypatch.setattr(wire, "read_news", lambda text: read(text.replace("a1-b1", "z9-z8")))
    draw(game[0], "a1-b1")
    wait_until(lambda: not any(each.session.is_bound for each in game))
    assert any("not a Dots and Boxes room" in connection(each).why_outside for each in game)


def test_a_new_name_reaches_the_board_after_the_game(game):
    play(game, WHOLE)
    ben = game[1]
    ben.players.put(replace(ben.seating.learner, name="Benjamin"))
    assert ben.session.board.record.seat(Colour.GREEN).name == "Benjamin"


def test_a_games_screen_gives_no_help_and_carries_phrases_and_questions(game):
    ann, ben = (each.game for each in game)
    play(game, WHOLE[:2])
    assert [each.id for each in look(ann).buttons] == ["undo", "say"] and not ann.take("hint")
    take(ann, look(ann).actions["say"].question.answers[0].id)
    wait_for(ben, "Ann: “Hello!”")
    take(ben, "undo")
    wait_for(ann, "May Ben take back a line?")
    assert look(ann).card.primary is None  # Enter on the board must not agree.
    take(ann, "yes")
    wait_until(lambda: list(look(ben).board.lines) == WHOLE[:1])


def test_nameless_children_on_cloned_computers_are_different_children(pair, start, tmp_path):
    image = start("image", is_named=False)
    start(after=image)
    clones = []
    for name in ("one", "two"):
        shutil.copytree(tmp_path / "image", tmp_path / name, ignore=shutil.ignore_patterns("locks"))
        clones.append(join(start(name, is_named=False), connection(pair[0]).invitations[0]))
    wait_until(lambda: len(connection(pair[0]).people) == 4)
    assert len({each.player for each in connection(pair[0]).people.values()}) == 4
    begin(*clones)
    toss(*clones)
    play(clones, WHOLE)
    assert list(map(points, clones)) == [[1], [0]]


def test_a_ticket_stays_fresh_while_its_window_is_in_the_room(pair, monkeypatch):
    later = time.time() + 13 * 3600
    monkeypatch.setattr(time, "time", lambda: later)
    connection(pair[0])._current_ticket._renewal.start(1)
    wait_until(lambda: pair[0].store.tickets.listed()[0].is_waiting)


def set_rooms_disk_failing(model, is_failing):
    saved_room, done = connection(model)._hosting._saved_room, []
    connection(model)._relay.to_network(
        lambda: done.append(set_disk_failing(saved_room, is_failing))
    )
    wait_until(lambda: done)


def test_everyone_is_told_each_time_that_the_hosts_disk_fails_and_then_plays_on(pair):
    ann, ben = pair
    begin(ann, ben, clock="300+0")
    toss(ann, ben)
    for count, mover in enumerate(pair):
        set_rooms_disk_failing(ann, True)
        draw(mover, WHOLE[count])
        wait_for_notice(ann, "The room cannot save right now, so everyone waits. The disk")
        wait_for_notice(ben, "The host's computer cannot save right now.")
        wait_until(lambda: connection(ann).is_paused)
        for each in pair:
            assert moves(each) == WHOLE[:count] and not each.session.board.is_open
            assert each.session.clock.running is None
            assert each.game.screen.card.title == "The room cannot save right now."
        set_rooms_disk_failing(ann, False)
        wait_until(lambda count=count: moves(ann) == moves(ben) == WHOLE[: count + 1])
        assert not ann.notices.trouble and not ben.notices.trouble
        assert ben.session.clock.running is not None


def test_a_host_who_closes_while_the_disk_fails_loses_nothing_that_was_shown(game, start):
    ann, ben = game
    play(game, WHOLE[:3])
    set_rooms_disk_failing(ann, True)
    draw(ben, WHOLE[3])
    wait_for_notice(ben, "cannot save")
    ann = resume(start(after=ann))
    play([ann, ben], WHOLE[3:])
    assert stored(ann) == stored(ben) == [12] and not ben.notices.trouble


def test_a_paused_room_can_be_closed_and_leaves_no_rows(game, start):
    ann, ben = game
    set_rooms_disk_failing(ann, True)
    draw(ann, WHOLE[0])
    wait_for_notice(ben, "cannot save")
    rooms(cat := start("Cat")).accept(connection(ann).invitations[0])
    wait_until(lambda: "cannot save" in connection(cat).why_outside)
    connection(ann).leave()
    wait_until(lambda: not ann.room_loader.current and not ben.room_loader.current)
    assert connection(ben).why_outside == "The room is closed."
    assert not ann.notices.trouble and not ben.notices.trouble
    assert not ann.store.database.query("SELECT 1 FROM rooms UNION SELECT 1 FROM tickets")


@pytest.fixture
def serve(monkeypatch, tmp_path):
    """Runs `dotsboxes serve` in a home of its own."""

    def serve(port=0):
        monkeypatch.setenv("DOTSBOXES_HOME", str(tmp_path / "server"))
        return served("--port", str(port))

    return serve


def begin_at(server, start):
    invitation = Invitation.parse(server.stdout.readline())
    pair = [join(start(name), invitation) for name in ("Ann", "Ben")]
    begin(*pair)
    toss(*pair)
    play(pair, WHOLE[:2])
    return pair, urlsplit(invitation.url).port


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits another process's files.")
def test_a_server_that_is_killed_on_a_full_disk_takes_back_no_move(serve, start):
    import resource

    with serve() as server:
        pair, port = begin_at(server, start)
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
        for number, line in enumerate(WHOLE[2:8]):
            draw(pair[number % 2], line)
        for each in pair:
            wait_for_notice(each, "cannot save")
        assert "The room cannot save right now" in server.stderr.readline()
        assert [moves(each) for each in pair] == [WHOLE[:2]] * 2
    with serve(port):
        play(pair, WHOLE[2:])
    assert [(stored(each), each.notices.trouble) for each in pair] == [([12], "")] * 2


@pytest.mark.parametrize("count", [8, len(WHOLE)])
def test_a_room_that_has_gone_back_leaves_the_longer_game_as_a_copy(serve, start, tmp_path, count):
    file, backup = tmp_path / "server/games.db", tmp_path / "backup.db"
    with serve() as server:
        pair, port = begin_at(server, start)
        with closing(sqlite.connect(file)) as db:
            sqlite.save_copy(db, backup)
        play(pair, WHOLE[2:count])
    for each in sqlite.with_side_files(file):
        each.unlink(missing_ok=True)
    backup.replace(file)
    with serve(port):
        for each in pair:
            wait_for_notice(each, "We kept a copy of your game.")
            assert (moves(each), stored(each)) == (WHOLE[:2], [2, count])
        play(pair, WHOLE[2:])
    assert [(stored(each), points(each)) for each in pair] == [([count, 12], [n]) for n in (1, 0)]


def test_a_game_that_the_room_no_longer_has_stays_on_this_computer(serve, start, tmp_path):
    with serve() as server:
        pair, port = begin_at(server, start)
    with closing(sqlite.connect(tmp_path / "server/games.db")) as db:
        db.execute("DELETE FROM room_games")
    with serve(port):
        for each in pair:
            wait_for_notice(each, "The game was stopped")
            assert not each.session.is_bound and stored(each) == [2]


def test_a_server_makes_backups():
    sooner = "import dotsboxes.cli.serve as s; s._UPKEEP_SECONDS = 0.1; import dotsboxes.__main__"
    with served("--port", "0", python=("-c", sooner)):
        wait_until(backups.listed)
