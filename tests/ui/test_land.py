"""My land, by the mouse and by the keyboard."""

import pytest
from PySide6.QtTest import QTest

from dotsboxes.model.navigation import Page
from dotsboxes.ui.shell.heading import LAND, Heading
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
    for cell in ((0, 0), (0, 0), (1, 0)):
        QTest.mouseClick(page.field, LEFT, pos=middle(page, cell))
    assert standing(app.model) == ["", "house", ""]
    for start, end in (((1, 0), (0, 1)), ((0, 1), (5, 4))):
        QTest.mousePress(page.field, LEFT, pos=middle(page, start))
        QTest.mouseMove(page.field, middle(page, end))
        QTest.mouseRelease(page.field, LEFT, pos=middle(page, end))
        assert standing(app.model) == ["", "", "house"]


def test_a_thing_is_picked_and_moved_by_the_keyboard(app, page):
    app.keys("Right", "Return", "Return")
    assert standing(app.model) == ["", "house", ""]
    app.keys("Space", "Left", "Up", "Space")
    assert standing(app.model) == ["", "", "house"]


def test_things_are_dragged_from_the_picker_until_the_tab_loses_its_mark(app, page):
    tile, tab = page.picker.tiles[0], app.window.findChild(Heading).pills[LAND]
    for cell, filled in (((0, 1), 1), ((5, 4), 1), ((1, 0), 2), ((0, 0), 3)):
        assert tab.has_prize
        end = tile.mapFromGlobal(page.field.mapToGlobal(middle(page, cell)))
        QTest.mousePress(tile, LEFT)
        QTest.mouseMove(tile, end)
        QTest.mouseRelease(tile, LEFT, pos=end)
        assert standing(app.model)[2] == "house" and standing(app.model).count("house") == filled
    assert not tab.has_prize
