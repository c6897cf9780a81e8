"""A game's screen: the toss, the coach, hints and the result, with no window."""

from dataclasses import replace

import pytest

from dotsboxes.model.navigation import Page
from dotsboxes.players.levels import Rung
from dotsboxes.players.progress import Kind
from dotsboxes.records.record import GREEN, ORANGE, Record, Seat
from dotsboxes.rules import Game, Grid
from dotsboxes.teaching.course.lessons import lesson_teaching
from dotsboxes.teaching.course.path import matches
from dotsboxes.teaching.judging.analysis import plain_best
from dotsboxes.teaching.knowledge import Concept
from tests.games import FIRST_GAME, TRICK
from tests.model.screens import draw, heard, look, take, wait_for, words
from tests.waiting import wait_until

pytestmark = pytest.mark.usefixtures("hurried")


@pytest.fixture
def game(model):
    return model.game


def before_the_trick(model, level=2, coach="auto"):
    model.preferences.change(coach=coach)
    model.progress.tick(Kind.LESSON, "the-trick", ORANGE)
    seats = ORANGE, Seat(GREEN.colour, "leaf", level=level)
    model.current_game.open(Record(Game.new("4x4").play(*TRICK), seats))


def test_the_screen_has_the_whole_board_and_whose_turn_it_is(game):
    assert "undo" not in look(game).actions and "tap between two dots" in words(game)
    draw(game, *FIRST_GAME[:9])
    screen = look(game)
    assert list(screen.board.lines) == FIRST_GAME[:9]
    assert list(screen.board.lines.values())[:3] == ["orange", "green", "orange"]
    assert screen.board.boxes == {"b2": "green"} and screen.scores.caption == "3 boxes win"
    orange, green = screen.scores.seats
    assert (orange.status, orange.score, green.score, green.is_lit) == ("Your turn", 0, 1, False)


def test_the_end_is_cheered_and_offers_another_game(game):
    cheers = heard(game.cheered)
    draw(game, *FIRST_GAME)
    assert len(cheers) == 1 and "Games won so far" not in words(game)  # Its stars fill the card.
    assert not {"hint", "resign"} & look(game).actions.keys()
    take(game, "play-again")
    assert not look(game).board.lines
    draw(game, *FIRST_GAME)
    assert "Games won so far" in words(game)


def test_the_toss_keeps_a_hand_secret_until_both_are_chosen(model, game):
    model.preferences.change(starter="toss")
    model.current_game.new_game()
    assert [each.label for each in look(game).toss.choices] == ["Rock", "Paper", "Scissors"]
    assert not any(seat.is_lit for seat in look(game).scores.seats)
    take(game, "rock")
    assert "rock" not in repr(look(game)).lower() and not game.take("paper")
    take(game, "ready", "rock", "toss-again", "rock", "ready", "paper")
    assert look(game).toss.hands == {"orange": "rock", "green": "paper"}
    assert "Green starts!" in words(game) and look(game).scores.seats[1].is_lit


@pytest.mark.parametrize("action", ["resign", "finish"])
def test_a_game_is_ended_early_only_by_answering_the_question(model, game, action):
    model.current_game.plain_game(Grid(4, 4))
    while "finish" not in look(game).actions:
        draw(game, game.board.game.position.open_lines[0])
    (answer,) = look(game).actions[action].question.answers  # The leader cannot give up.
    assert not game.take(action) and not game.board.record.is_over
    take(game, answer.id)
    assert max(look(game).scores.seats, key=lambda seat: seat.score).status == "Winner!"


def test_a_hint_comes_in_steps_and_is_played_out_on_another_board(model, game):
    before_the_trick(model)
    take(game, "hint")
    wait_for(game, "Do you really want every box?")
    assert not look(game).marks.place
    take(game, "where")
    assert len(look(game).marks.place) == 2 and not look(game).marks.dashed
    take(game, "which-line")
    take(game, "tell-more")
    take(game, "tell-more")
    assert look(game).marks.dashed == ("c1-d1", "orange") and "you can win 7–2" in words(game)
    model.preferences.change(chains=True)
    assert sorted(len(chain.boxes) for chain in look(game).marks.chains) == [2, 5]
    take(game, "show-me")
    wait_for(model.activities.demo, "Orange wins 7–2")
    take(model.activities.demo, "back")
    assert model.navigation.page is Page.PLAY and list(look(game).board.lines) == TRICK


def test_the_coach_offers_a_lesson_only_to_a_player_who_has_not_had_it(model, game):
    model.preferences.change(coach="on")
    moves = Game.new("4x4").play(*TRICK[:12])
    learner = replace(ORANGE, profile_id=model.progress.owner)
    model.current_game.open(Record(moves, (learner, Seat(GREEN.colour, "leaf", level=2))))
    draw(game, "a2-a3")
    wait_for(game, "A third side")
    lesson = lesson_teaching(Concept.SAFE_LINE)
    take(game, "learn")
    assert model.navigation.page is Page.LESSON and model.progress.bookmark.stop == lesson.id
    model.progress.tick(Kind.LESSON, lesson.id)
    assert "A third side" in words(game) and "learn" not in look(game).actions


def test_the_coach_speaks_up_at_most_twice_a_game(model, game):
    before_the_trick(model)
    for _ in range(2):
        draw(game, "c1-c2")
        wait_for(game, "Too many taken")
        assert look(game).marks.signs == {"c1-c2": "wrong"} and "hint" not in look(game).actions
        take(game, "try-again")
    draw(game, "c1-c2", "c1-d1", "a3-a4")
    wait_for(game, "Rabbit wins 5–4")


@pytest.mark.parametrize(
    ("level", "setting", "speaks"), [(None, "auto", False), (None, "on", True), (2, "off", False)]
)
def test_when_the_coach_is_on(model, game, level, setting, speaks):
    before_the_trick(model, level, setting)
    draw(game, "c1-c2")
    take(game, "hint")  # The analyst answers in turn, so the move has been judged by then.
    wait_until(lambda: game.hinter.advice or game.coach.verdict)
    assert bool(game.coach.verdict) == speaks


def test_against_a_strong_opponent_nobody_is_told_the_rules(model, game):
    model.current_game.plain_game(Grid(6, 6))
    model.current_game.choose_opponent(Rung(3))
    draw(game, "a1-b1")
    wait_for(game, "Take your time")


def win(game, analyse):
    while not game.board.game.is_over:
        wait_until(lambda: game.board.is_open or game.board.game.is_over)
        if game.board.is_open:
            draw(game, plain_best(game.board.game.position, analyse, 0))


def test_after_a_win_a_harder_opponent_is_offered(model, game, analyse):
    model.preferences.change(coach="auto")
    model.current_game.choose_opponent(Rung(1))
    win(game, analyse)
    label = look(game).card.offer.label
    take(game, "suggested")
    assert label == f"Try a harder game: {look(game).scores.seats[1].full_name}"
    assert game.current_game.rival.rung.number > Rung(1).number


def test_a_winner_is_not_sent_to_an_easier_game(model, game, analyse):
    model.preferences.change(coach="auto")
    model.current_game.choose_opponent(Rung(3))
    take(game, "hint")
    win(game, analyse)
    assert "help" not in words(game) and "suggested" not in look(game).actions


def test_a_first_win_tells_only_of_its_stars_and_leads_to_the_lessons(model, game, analyse):
    model.current_game.choose_opponent(Rung(1))
    win(game, analyse)
    card = look(game).card
    assert len(card.stars) == 3 and not card.body and card.second_offer.label == "Chick moves in!"
    take(game, card.primary.id)
    assert model.navigation.page is Page.LESSON


def test_a_matchs_second_star_brings_the_next_character_too(model, game, analyse):
    model.activities.path.open(matches()[0])
    win(game, analyse)
    assert "suggested" not in look(game).actions
    take(game, "next-star")
    win(game, analyse)
    assert "next-star" in look(game).actions
    take(game, "suggested")
    assert game.current_game.rival.rung.level == 2 and not game.match


def test_the_next_star_of_a_match_names_what_is_new(model, game, analyse):
    model.preferences.change(coach="off")
    model.activities.path.open(matches()[1])
    win(game, analyse)
    assert look(game).card.offer.label == f"Next star: {Rung(2).label} on 4×4"
