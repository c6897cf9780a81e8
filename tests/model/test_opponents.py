"""Whom a child is given to play, and on which side."""

import pytest

from dotsboxes.players.levels import LADDER, Rung
from dotsboxes.players.occupant import Occupant
from dotsboxes.players.profile import Profile
from dotsboxes.players.progress import Kind
from dotsboxes.records.record import Colour
from dotsboxes.rules import Grid, Player
from dotsboxes.teaching.course.path import matches
from dotsboxes.teaching.judging.analysis import plain_best
from tests.waiting import wait_until


@pytest.mark.parametrize(("dots", "side"), [(3, Player.FIRST), (4, Player.SECOND)])
@pytest.mark.parametrize("is_chosen_first", [True, False])
def test_a_small_board_gives_the_person_its_winning_side(model, dots, side, is_chosen_first):
    model.preferences.change(starter="toss")
    model.current_game.choose_character(2 if is_chosen_first else None)
    model.current_game.new_game(Grid(dots, dots))
    assert model.session.toss.is_undecided != is_chosen_first
    model.current_game.choose_character(2)
    assert model.session.record.player(Colour.ORANGE) is side
    assert not model.session.toss.is_undecided


def test_a_new_player_does_not_inherit_the_last_players_opponent(model):
    model.current_game.choose_opponent(Rung(5))
    ben = model.players.put(Profile("Ben", "moon"))
    model.current_game.change_learner(Occupant(profile_id=ben.id))
    assert model.session.record.seat(Colour.GREEN).rung == LADDER[0]


def test_a_match_that_was_lost_gets_easier_and_still_earns_its_star(model, analyse):
    model.preferences.change(pace="instant", coach="off")
    session, path, match, cards = model.session, model.activities.path, matches()[2], []
    for _ in range(6):
        path.open(match)
        wait_until(lambda: session.board.is_open)
        session.board.draw(session.board.game.position.open_lines[0])
        session.resign(Colour.ORANGE)
        cards.append(model.game.screen.card.body)
    assert "one paw fewer" in cards[1] and "head start" in cards[5] and "Next" not in cards[0]
    path.open(match)
    board = session.board
    assert board.record.score(Colour.ORANGE) == 2 and model.game.match == match
    while not board.game.is_over:
        wait_until(lambda: board.is_open or board.game.is_over)
        if board.is_open:
            board.draw(plain_best(board.game.position, analyse, 0))
    assert model.progress[Kind.BOUT] == {"match-3/1"}
