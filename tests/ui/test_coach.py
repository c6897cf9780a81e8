"""Hints, the coach's remarks and the chain view."""

import pytest
from PySide6.QtTest import QTest

from dotsboxes.model.analysis import replay
from dotsboxes.players.progress import Kind
from dotsboxes.records.record import GREEN, ORANGE, Record, Seat
from dotsboxes.rules import Game
from tests.games import TRICK


def against(level, size, moves):
    return Record(Game.new(size).play(*moves), (ORANGE, Seat(GREEN.colour, "leaf", level=level)))


@pytest.fixture
def app(start, hurried):
    app = start(first_time=True)
    app.model.preferences.change(pace="instant")
    app.model.progress.tick(Kind.LESSON, "the-trick", ORANGE)
    app.model.current_game.open(against(2, "4x4", TRICK))
    return app


def test_a_hint_comes_in_steps_and_can_be_played_out(app):
    app.press("Hint")
    app.wait_for("Do you really want every box?")
    assert not app.page.overlay.marks.place
    app.press("Where?")
    assert len(app.page.overlay.marks.place) == 2 and not app.page.overlay.marks.dashed
    app.keys("Return")
    assert "Rabbit can win 5–4" in app.text and "you can win 7–2" not in app.text
    app.press("Tell me more")
    app.press("Tell me more")
    assert "you can win 7–2" in app.text
    assert str(app.page.overlay.marks.dashed[0]) == "c1-d1"
    app.press("Show me")
    app.wait_for("Orange wins 7–2")
    app.press("Back")
    assert app.moves == TRICK


def test_the_reply_waits_while_the_coach_explains_and_try_again_finds_the_trick(app):
    app.click("c1-c2", "c1-d1", "a3-a4")
    app.wait_for("Too many taken")
    QTest.qWait(100)
    assert len(app.moves) == len(TRICK) + 3 and app.model.session.activity is None
    app.press("Show me")
    app.wait_for("Rabbit wins 5–4")
    app.press("Back")
    app.press("Try again")
    assert app.moves == TRICK
    app.keys("Ctrl+T")
    assert app.model.game.hinter.step
    app.click("c1-d1")
    app.wait_for("What a clever move!")


def test_the_chain_view(app):
    app.keys("Ctrl+L")
    assert sorted(len(chain.boxes) for chain in app.page.overlay.chains.items) == [2, 5]
    assert "no safe lines left" in app.text


def test_show_me_has_a_caption_for_each_turn_and_can_be_paused_and_stepped(app, monkeypatch):
    monkeypatch.setitem(replay.PACES, "normal", 60_000)  # "At once" is for the computer alone.
    app.click("c1-c2")
    app.wait_for("Too many taken")
    app.press("Show me")
    app.wait_for("Turn 1 of 2")
    assert app.moves == [*TRICK, "c1-c2"]
    app.press("Pause")
    assert "Orange takes 2 boxes. Orange must draw again, and gives away 5 boxes." in app.text
    app.keys("Right")
    assert "Rabbit takes 5 boxes. Rabbit wins 5–4!" in app.text and app.buttons("Again")
    app.press("◀")
    app.press("◀")
    assert app.moves == TRICK and not app.buttons("◀")[0].isEnabled()


def test_a_bug_in_one_task_is_reported_and_the_next_is_answered(app, qtbot):
    with qtbot.captureExceptions() as unexpected:
        app.model.analyst.start(app.board.game.position, lambda _analyse: 1 / 0, print)
        app.press("Hint")
        app.wait_for("Do you really want every box?")
    assert [kind for kind, *_ in unexpected] == [ZeroDivisionError]
    assert "cannot work this out" in app.text
