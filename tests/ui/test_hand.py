"""The hand, and the coordinates, as the window draws them."""

import pytest
from PySide6.QtCore import QAbstractAnimation, QPoint
from PySide6.QtTest import QTest

from dotsboxes.ui.widgets.picture_button import PictureButton
from tests.model.test_lesson import open_step
from tests.ui.driver import LEFT
from tests.waiting import wait_until


def click_under_the_hand(app):
    hand = app.page.hand
    wait_until(hand.isVisible)
    QTest.qWait(1)
    QTest.mouseClick(app.window.windowHandle(), LEFT, pos=app.page.mapTo(app.window, hand.tip))


@pytest.mark.parametrize("is_animated", [True, False])
def test_the_hand_taps_and_rests_or_only_points(start, is_animated):
    app = start(first_time=True)
    app.model.preferences.change(animation=is_animated)
    app.model.activities.path.go_on()
    hand = app.page.hand
    wait_until(hand.isVisible)
    motion = hand.findChild(QAbstractAnimation)
    assert (motion.state() is QAbstractAnimation.State.Running) == is_animated
    motion.setCurrentTime(motion.duration())
    app.page.refresh()
    QTest.qWait(1)
    assert motion.state() is QAbstractAnimation.State.Stopped and hand.isVisible()


def test_a_click_at_the_fingertip_does_what_the_hand_means(start, hurried):
    app = start(first_time=True)
    app.window.resize(800, 600)
    click_under_the_hand(app)
    assert app.moves[0] == "a1-b1" and not app.page.hand.isVisible()
    app.model.activities.path.go_on()
    for _ in ("watch", "next", "the dashed line"):
        click_under_the_hand(app)
    assert app.moves[0] == "a1-b1" and app.page.activity.index == 1


def test_coordinates_are_for_adults_review_and_typing(start):
    app = start(first_time=True)
    place = app.place("b2")
    assert not app.scene.coordinates.items
    app.type("a")
    assert len(app.scene.coordinates.items) == 6 and app.place("b2") == place
    app.click("b1-c1")
    assert not app.scene.coordinates.items
    app.model.preferences.change(door_open=True)
    assert app.scene.coordinates.items
    app.model.preferences.change(door_open=False)
    app.model.activities.review()
    assert app.page.drawn.board.shows_coordinates and app.scene.coordinates.items


@pytest.mark.parametrize("size", [(800, 600), (1200, 700)])
def test_the_hand_keeps_clear_of_its_buttons_words(start, hurried, size):
    app = start(first_time=True)
    app.window.resize(*size)
    open_step(app.model.activities.lesson, "lines-and-boxes/5")
    app.page.take("hint")
    hand = app.page.hand
    wait_until(hand.isVisible)
    QTest.qWait(1)
    (button,) = (
        each
        for each in app.page.findChildren(PictureButton)
        if each.isVisible() and each.action.id == hand.pointing.name
    )
    words = button.words_area.translated(button.mapTo(app.page, QPoint()))
    assert button.rect().contains(button.mapFrom(app.page, hand.tip))
    assert not any(part.intersects(words) for part in hand.covered)
