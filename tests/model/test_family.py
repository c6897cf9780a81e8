"""Two children who take turns at one computer."""

import pytest

from dotsboxes.model.speech.voice_status import voice_status
from dotsboxes.players.levels import Rung
from dotsboxes.players.occupant import Occupant
from dotsboxes.players.profile import SYMBOLS, Profile
from dotsboxes.records.record import Colour
from dotsboxes.rules import Grid
from tests.games import FIRST_GAME
from tests.model.playing import play


@pytest.fixture
def children(model):
    named = (model.players.called(name, model.seating.learner) for name in ("Mei", "Ben"))
    return [Occupant(profile_id=each.id) for each in named]


def begin(model, child, level, dots):
    model.greeting.change_learner(child)
    model.current_game.new_game_against(Rung(level), Grid(dots, dots))
    play(model, "a1-b1")
    return model.current_game.game_id


def finish_together(model, friend):
    model.seating.choose(Colour.GREEN, friend)
    model.current_game.new_game(Grid(3, 3))
    play(model, *FIRST_GAME)
    assert model.session.record.is_over


def pairing(model):
    record = model.session.record
    assert record.seat(Colour.GREEN).rung == model.preferences.settings.rung(Colour.GREEN)
    return record.seat(Colour.GREEN).level, record.game.grid.columns


def test_a_game_finished_together_buries_nobodys_own(model, children, open_model):
    mei, ben = children
    hers, his = begin(model, mei, 2, 5), begin(model, ben, 1, 4)
    finish_together(model, mei)
    together = model.current_game.game_id
    for child, own, played in [(mei, hers, (2, 5)), (ben, his, (1, 4))] * 2:
        model.current_game.resume(together)
        model.greeting.change_learner(child)
        assert (model.current_game.game_id, pairing(model)) == (own, played)
    model.current_game.resume(together)
    model = open_model(after=model)
    model.greeting.greet()
    model.greeting.change_learner(ben)
    assert model.current_game.game_id == his


def test_two_who_are_playing_each_other_keep_their_game(model, children):
    mei, ben = children
    begin(model, ben, 1, 4)
    model.seating.choose(Colour.GREEN, mei)
    model.current_game.new_game()
    play(model, "a1-b1")
    together = model.current_game.game_id
    model.greeting.change_learner(mei)
    assert model.current_game.game_id == together


@pytest.mark.parametrize("is_finished", [True, False])
def test_a_child_comes_back_to_her_opponent_and_board(model, children, is_finished):
    mei, ben = children
    if is_finished:
        begin(model, mei, 2, 5)
        model.session.resign(Colour.ORANGE)
    else:
        model.current_game.new_game_against(Rung(2), Grid(5, 5))
    begin(model, ben, 1, 4)
    model.greeting.change_learner(mei)
    assert pairing(model) == (2, 5) and not model.session.record.game.moves


def test_a_clock_and_a_head_start_stay_with_their_child(model, children):
    mei, ben = children
    model.preferences.change(clock="180+2", handicap=1)
    model.current_game.new_game_against(Rung(1), Grid(4, 4))
    model.greeting.change_learner(ben)
    for _ in range(2):
        assert not (model.session.record.clock or model.session.record.has_handicap)
        model.current_game.new_game()
    model.greeting.change_learner(mei)
    assert model.session.record.clock and model.session.record.has_handicap
    model.preferences.change(clock="180+2")
    model.current_game.seat({Colour.ORANGE: ben})
    assert not model.preferences.settings.clock


def test_a_symbol_is_shared_only_when_none_is_left(model, children):
    players = model.players
    for number in range(len(SYMBOLS) - len(children)):
        assert not players.may_take(players.newcomer(), "leaf")
        players.called(str(number), None)
    assert sorted(each.symbol for each in players.profiles) == sorted(SYMBOLS)
    assert players.may_take(Profile("", "fish"), "leaf")


def test_nobody_is_told_to_install_a_voice_before_it_is_looked_for(model):
    status = voice_status(model.reader)
    assert status.sentence and not status.advice and not status.command


def test_the_nameless_player_has_one_name_on_show(model):
    assert [seat.name for seat in model.game.screen.scores.seats] == ["Player 1", "Green"]
