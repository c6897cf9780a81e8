"""A teacher asks, sends work and calls for eyes up, in a real room on loopback."""

from types import SimpleNamespace

import pytest
from PySide6.QtTest import QTest

from dotsboxes.model.analysis import replay
from dotsboxes.model.club.pupil_states import PupilStates
from dotsboxes.model.club.tally import TallyActivity
from dotsboxes.model.navigation import Page
from dotsboxes.model.screens.marks import LineCount, Sign
from dotsboxes.network import addresses
from dotsboxes.network.protocol.leading import EyesUp, Reply
from dotsboxes.players.tries import Try, TryEnding
from dotsboxes.rules import Game, Line
from dotsboxes.storage.tries import new_try
from dotsboxes.teaching.course.lessons import course
from dotsboxes.teaching.judging.analysis import BruteForce
from dotsboxes.teaching.puzzles.built_in import puzzles
from dotsboxes.teaching.puzzles.class_question import ClassQuestion
from dotsboxes.teaching.puzzles.set_puzzles import SetPuzzle
from tests.model import rooms as games
from tests.model.class_rooms import open_class, pupil, sign_in
from tests.model.rooms import connection, cut, rooms, wait_for_notice
from tests.waiting import wait_until

GAME = Game.new("3x3").play("a1-b1", "a1-a2", "a2-b2", "b3-c3", "c2-c3", "a3-b3")
PROVEN = ClassQuestion(GAME).proven(BruteForce())
RIGHT = next(iter(PROVEN.margins))
WRONG = [line for line in GAME.position.open_lines if line not in PROVEN.margins]


def desk_of(teacher):
    today = teacher.today
    tally = TallyActivity(teacher.viewer, today, teacher.analyst)
    states = PupilStates(today, teacher.store)

    def tiles():
        return [each.words for each in states.all]

    return SimpleNamespace(model=teacher, today=today, tally=tally, states=states, tiles=tiles)


@pytest.fixture
def desk(start):
    open_class(teacher := start("Teacher"), "Ada", "Ben", "Cleo")
    return desk_of(teacher)


@pytest.fixture
def come(start, desk):
    def come(name):
        """Waits for their progress too, whose arrival may change the page and clear a notice."""
        child, caught_up = start(home=name), []
        rooms(child).signed_in.work.caught_up.connect(lambda: caught_up.append(True))
        sign_in(child, desk.model, name)
        wait_until(lambda: caught_up)
        return child

    return come


def question(child):
    wait_until(lambda: child.navigation.page is Page.QUESTION)
    return rooms(child).following.question


def answer(child, line):
    question(child).take("try-again")
    question(child).board.join(*line)
    wait_until(lambda: not rooms(child).lead.unconfirmed)


def test_answers_gather_and_nothing_is_given_away_before_show_why(desk, come):
    ada, ben = come("Ada"), come("Ben")
    desk.today.ask(GAME, "<b>Take\nit?")
    assert question(ada).screen.card.title == "<b>Take it?"
    assert not rooms(ada).lead.now.question.problems[0].margins
    answer(ada, RIGHT)
    wait_until(lambda: desk.tiles() == ["Right", "Thinking…", "Away"])
    assert desk.tally.screen.card.kicker == "1 of 2 have answered"
    for line in WRONG[:3]:
        answer(ben, line)
    wait_until(lambda: str(WRONG[2]) in desk.today.replies.values())
    assert desk.tiles()[1] == "Third miss"
    assert "try-again" not in question(ben).screen.actions
    assert not question(ben).screen.marks.verdict
    marked = {str(RIGHT): LineCount(1, Sign.RIGHT), str(WRONG[2]): LineCount(1, Sign.WRONG)}
    assert desk.tally.screen.marks.tallies == marked
    desk.tally.set_public(True)
    assert desk.tally.screen.marks.tallies == dict.fromkeys(marked, LineCount(1))

    assert desk.tally.take("why")
    for activity in (desk.tally, question(ben)):
        wait_until(lambda activity=activity: "other" in activity.screen.actions)
        assert activity.screen.marks.signs[str(WRONG[2])] is Sign.WRONG
    assert desk.tally.screen.marks.tallies == marked
    pages = [desk.tally.take("tell-more") and desk.tally.screen.card.body for _page in range(3)]
    assert "Why not the crossed line?" in " ".join(pages)
    wait_until(lambda: question(ada).screen.card.title == "Right!")
    assert desk.tally.take("show-me")
    assert desk.tally.board.game.lines[len(GAME.moves)] == RIGHT
    desk.today.end_question()
    wait_until(lambda: ada.navigation.page is not Page.QUESTION)


def test_only_the_teacher_leads_and_a_line_must_be_open(desk, come):
    ada = come("Ada")
    connection(ada).send(EyesUp(True))
    wait_for_notice(ada, "Only the host")
    desk.today.ask_in_turn([PROVEN])
    question(ada)
    connection(ada).send(Reply(rooms(ada).lead.question_id, "a1-b1"))
    wait_for_notice(ada, "cannot be drawn")
    assert not desk.today.replies
    assert not desk.today.lead.is_eyes_up


def test_a_position_that_cannot_be_proven_has_no_right_line():
    asked = ClassQuestion(GAME).proven(lambda *_question: SimpleNamespace(values={RIGHT: 2}))
    assert (asked.aim, asked.margins) == (None, {})


def test_a_latecomer_is_asked_and_all_of_it_outlasts_a_restart(start, desk, come):
    desk.today.ask_in_turn([PROVEN])
    answer(ada := come("Ada"), WRONG[0])
    desk.today.set_eyes_up(True)
    wait_until(lambda: rooms(ada).following.is_paused)
    teacher = start(after=desk.model)
    wait_until(lambda: not rooms(ada).following.is_paused)  # Nobody is trapped.
    question(ada).take("try-again")
    question(ada).board.join(*RIGHT)
    assert "will be sent" in question(ada).screen.card.body

    desk = desk_of(games.resume(teacher))
    wait_until(lambda: desk.tiles()[0] == "Right" and rooms(ada).following.is_paused)
    assert desk.today.lead.question.problems[0].game() == GAME
    assert teacher.navigation.page is Page.CLASS
    assert len(teacher.store.tries.of(pupil(teacher, "Ada").id)) == 2


def test_an_answer_that_a_cut_made_too_late_is_told_of(desk, come, monkeypatch):
    ada = come("Ada")
    desk.today.ask_in_turn([PROVEN])
    monkeypatch.setattr(connection(ada), "send", lambda _request: None)
    question(ada).board.join(*RIGHT)
    assert question(ada).screen.card.title == "Your line is on its way…"
    wait_until(lambda: desk.today.lead.question)
    desk.today.explain()
    wait_for_notice(ada, "did not reach the teacher")


def test_a_line_that_meets_a_cut_in_a_game_is_sent_again(come, monkeypatch):
    games.begin(ada := come("Ada"), ben := come("Ben"))
    games.toss(ada, ben)
    with monkeypatch.context() as patch:
        patch.setattr(connection(ada), "send", lambda _request: None)
        games.draw(ada, "a1-b1")
    wait_for_notice(ada, "on its way")
    cut(ada)
    wait_until(lambda: games.moves(ada) == games.moves(ben) == ["a1-b1"])


def test_eyes_up_stops_the_rooms_clocks(desk, come):
    games.begin(ada := come("Ada"), ben := come("Ben"), "60+0")
    games.toss(ada, ben)
    games.play([ada, ben], ["a1-b1"])
    desk.today.set_eyes_up(True)
    wait_until(lambda: ben.session.clock.running is None and games.friend(ben).state.is_held)
    left = games.friend(ben).state.record().clock
    QTest.qWait(150)
    desk.today.set_eyes_up(False)
    wait_until(lambda: ben.session.clock.running is not None)
    assert games.friend(ben).state.record().clock == left


def test_eyes_up_stops_the_computer_and_a_lesson_that_is_being_shown(desk, come, monkeypatch):
    monkeypatch.setitem(replay.PACES, "normal", 0)
    ada = come("Ada")
    ada.current_game.choose_character(1)
    ada.current_game.new_game()
    ada.session.toss.end()
    shown = ada.activities.demo.board
    desk.today.set_eyes_up(True)
    wait_until(lambda: rooms(ada).following.cover)
    ada.session.board.draw(Line.parse("a1-b1"))
    ada.activities.demo.player.load(shown.record, GAME.lines[:2])
    ada.activities.demo.player.play_or_pause()
    assert (ada.navigation.page, ada.session.activity) == (Page.PLAY, None)  # Nobody is to move.
    QTest.qWait(100)
    assert (ada.session.board.shown, shown.shown) == (1, 1)
    desk.today.set_eyes_up(False)
    wait_until(lambda: (ada.session.board.shown, shown.shown) == (2, 2))


def test_work_goes_to_some_and_its_results_outlast_the_room(start, desk, come):
    own = SetPuzzle(Game.new(GAME.position).position, "Mine", PROVEN.aim, PROVEN.margins)
    ada, ben = come("Ada"), come("Ben")
    ids = [pupil(desk.model, name).id for name in ("Ada", "Cleo")]
    desk.today.send([own, puzzles()[0]], ids, "Week 1")
    wait_until(lambda: ada.navigation.page is Page.PUZZLE)
    assert ada.activities.puzzle.puzzle == own
    ada.activities.puzzle.board.join(*WRONG[0])
    wait_until(lambda: desk.tiles() == ["0 of 2 · 1 miss", "Here", "Away"])
    wait_until(lambda: ada.activities.puzzle.take("try-again"))
    board = ada.activities.puzzle.board
    while not ada.activities.puzzle.take("next"):
        board.join(*BruteForce()(board.game.position, "one", 1).line)
        wait_until(lambda: board.is_open or not ada.activities.puzzle.is_unanswered)
    wait_until(lambda: desk.tiles()[0] == "1 of 2 · 1 miss")
    moved = sign_in(start(home="another computer"), desk.model, "Ada")
    wait_until(lambda: moved.navigation.page is Page.PUZZLE)
    assert moved.activities.puzzle.puzzle == ada.activities.puzzle.puzzle == puzzles()[0]
    assert not rooms(ben).lead.now.work

    connection(desk.model).leave()
    wait_until(lambda: not desk.today.rooms)
    assert desk.tiles() == ["1 of 2 · 1 miss", "", "Not begun"]
    assert desk.states.work.task.title == "Week 1"


def test_sent_work_counts_on_a_computer_whose_clock_is_behind_the_teachers(desk):
    ada, puzzle, tries = pupil(desk.model, "Ada"), puzzles()[0], desk.model.store.tries
    tries.add(ada.id, answer := new_try("a question", TryEnding.RIGHT))
    tries.add(ada.id, Try("t1", answer.tried - 9000, puzzle.id, TryEnding.RIGHT))
    desk.today.send([puzzle], [ada.id])
    wait_until(lambda: desk.states.work)
    assert not desk.states.results[0].is_done
    tries.add(ada.id, Try("t2", answer.tried - 300, puzzle.id, TryEnding.RIGHT))
    desk.states.reload()
    assert desk.states.results[0].is_done


def test_sending_a_lesson_opens_the_room_and_a_latecomer_gets_it(start, monkeypatch):
    monkeypatch.setattr(addresses, "USUAL_PORT", 0)
    (teacher := start("Teacher")).classes.add("Friday club")
    teacher.classes.enrol(["Ada"])
    teacher.today.send(course()[2])
    wait_until(lambda: teacher.today.lead.work)
    ada = sign_in(start(home="Ada"), teacher, "Ada")
    wait_until(lambda: ada.navigation.page is Page.LESSON)
    assert ada.activities.lesson.lesson == course()[2]
