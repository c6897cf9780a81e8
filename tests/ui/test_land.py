"""My land, by the mouse and by the keyboard."""

import pytest
from PySide6.QtTest import QTest

from dotsboxes.model.navigation import Page
from tests.model.test_land import give, standing
from tests.ui.driver import LEFT


@pytest.fixture
def page(app):
    give(app.model, 3)
    app.model.navigation.go(Page.LAND)
    return app.page


def middle(page, cell):
    return page.field.layout_of_field.square(cell).center().toPoint()


def test_a_thing_is_moved_by_two_clicks_and_by_dragging(app, page):
    app.press("House")
    for cell in ((0, 0), (1, 0)):
        QTest.mouseClick(page.field, LEFT, pos=middle(page, cell))
    assert standing(app.model) == ["", "house", ""]
    for start, end in (((1, 0), (0, 1)), ((0, 1), (5, 4))):
        QTest.mousePress(page.field, LEFT, pos=middle(page, start))
        QTest.mouseMove(page.field, middle(page, end))
        QTest.mouseRelease(page.field, LEFT, pos=middle(page, end))
        assert standing(app.model) == ["", "", "house"]


def test_a_thing_is_picked_and_moved_by_the_keyboard(app, page):
    app.keys("Right", "Return", "Return")
    assert standing(app.model) == ["", "carrots", ""]
    app.keys("Space", "Left", "Up", "Space")
    assert standing(app.model) == ["", "", "carrots"]
