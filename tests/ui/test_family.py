"""The screens that two children and a parent share."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dotsboxes.players.levels import Rung
from dotsboxes.players.occupant import Occupant
from dotsboxes.players.profile import Profile
from dotsboxes.records.record import Colour
from dotsboxes.ui.pages.grown_ups.errand import ErrandButton
from dotsboxes.ui.widgets import picture_tiles
from dotsboxes.ui.widgets.wrapping import JOINER, pieces, well_wrapped


@pytest.fixture
def family(start):
    app = start(first_time=True)
    app.model.seating.choose_learner_called("Benjamin Alexander Wang")
    app.mei = app.model.players.put(Profile("Mei", "heart"))
    return app


def is_whole(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


def test_new_game_shows_a_clock_in_force_and_drops_it_for_the_next_child(family):
    family.model.preferences.change(clock="180+2")
    family.press("New game")
    assert family.buttons("15 min")
    family.model.greeting.change_learner(Occupant(profile_id=family.mei.id))
    assert not family.buttons("15 min")
    family.press("Start")
    assert family.board.record.clock is None


def test_new_game_asks_which_friend(family):
    family.press("New game")
    family.press("Friend")
    family.press("Mei")
    assert family.board.record.seat(Colour.GREEN).is_computer
    family.press("Start")
    assert family.board.record.seat(Colour.GREEN).name == "Mei"


def test_the_paws_follow_the_board(family, monkeypatch):
    def suited(level, grid):
        return Rung.at_step(level, 1 if grid.columns == 3 else 2)

    monkeypatch.setattr(family.model.current_game, "suited_rung", suited)
    for name in ("New game", "Fox", "5×5", "Start"):
        family.press(name)
    assert family.board.record.seat(Colour.GREEN).rung == Rung.at_step(3, 2)


def test_a_taken_picture_is_named_and_an_objection_goes_with_the_name(family):
    family.add_player("mei", Colour.GREEN)
    assert "already" in family.text and not family.buttons("Mei")[0].isEnabled()
    QTest.keyClicks(family.dialog.name, "mei")
    assert "already" not in family.text


def test_a_long_name_cuts_nothing_off_the_settings(family):
    family.menu("Game", "Settings")
    box = family.dialog.reads_aloud
    assert is_whole(family.dialog.choices["language"]) and box.width() >= box.sizeHint().width()


def test_the_grown_ups_tools_need_no_scrolling_in_a_small_window(family):
    family.window.resize(800, 600)
    family.press("Parents and teachers")
    QApplication.processEvents()
    tools = [each for each in family.page.findChildren(ErrandButton) if each.isVisible()]
    assert tools and all(map(is_whole, tools))


def test_a_brief_act_stays_on_one_line():
    text = "在中间点一下，再看一看这条线。"
    assert {"点一下，", "看一看"} <= set(pieces(text))
    assert JOINER.join("点一下") in well_wrapped(text)


def test_a_clocks_words_stay_readable_with_large_pinyin(family, monkeypatch):
    family.window.resize(1200, 700)
    family.model.preferences.change(language="zh", pinyin=True, text_size=150, door_open=True)
    family.keys("Ctrl+N")
    QApplication.processEvents()
    sizes, font = [], picture_tiles.sized_font
    monkeypatch.setattr(
        picture_tiles, "sized_font", lambda size, **how: sizes.append(size) or font(size, **how)
    )
    family.buttons("15分钟")[0].grab()
    assert sizes and min(sizes) >= 14
