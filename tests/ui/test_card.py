"""What is beside a child's board: that it fits, that faces move, and that a move costs little."""

from collections import Counter

import pytest
from PySide6.QtWidgets import QApplication, QLabel, QScrollArea, QToolButton

from dotsboxes.model.screens import pictures
from dotsboxes.model.screens.card import Action, CardMessage, Face
from dotsboxes.model.screens.pager import pages_of
from dotsboxes.records.record import Colour
from dotsboxes.resources import asset
from dotsboxes.teaching.sayings import Mood
from dotsboxes.ui.widgets.moving_face import poses_of
from dotsboxes.ui.widgets.picture_button import PictureButton
from tests.waiting import wait_until

FULLEST = CardMessage(
    "Uncle",
    "That gives away boxes",
    "This gives Green 3 boxes. Look at the dashed line.",
    Action("try-again", "Try again"),
    Action("show-me", "Show me"),
    Action("play-on", "Play on"),
    Action("lesson-3", "Learn about it in lesson 3"),
)


def settle():
    for _layout in range(4):
        QApplication.processEvents()


def assert_fits(app):
    card = app.page.card
    assert card.findChild(QScrollArea).verticalScrollBar().maximum() == 0
    for label in filter(QLabel.isVisible, card.findChildren(QLabel)):
        assert label.height() >= label.heightForWidth(label.width())
    for button in filter(PictureButton.isVisible, app.page.findChildren(PictureButton)):
        assert not button.is_clipped
        assert button.visibleRegion().boundingRect() == button.rect()


def test_the_fullest_card_fits_every_window_at_the_largest_size(app):
    app.click("a1-b1")
    app.model.preferences.change(moves=True, text_size=150)
    app.window.setMinimumSize(1, 1)
    for size in ((800, 560), (683, 350), (1366, 740)):
        app.window.resize(*size)
        settle()
        app.page.card.show_message(FULLEST)
        settle()
        assert_fits(app)
        menus = app.window.menuBar()
        assert menus.actionGeometry(menus.actions()[0]).bottom() < menus.height()
        assert not menus.findChild(QToolButton, "qt_menubar_ext_button").isVisible()


def test_a_short_label_is_not_chopped_into_a_word_a_row(app):
    app.click("a1-b1")
    actions = [Action("play-on", each) for each in ("Show me", "Let me try", "Tell me more")]
    for width in range(1000, 1400, 60):
        app.window.resize(width, 736)
        settle()
        app.page.card.show_message(CardMessage("Hint", "Look", "", *actions))
        settle()
        buttons = [each for each in app.page.findChildren(PictureButton) if each.isVisible()]
        assert len(buttons) >= len(actions)
        for button in buttons:
            assert not button.is_clipped
            assert button.words_area.height() < 0.8 * button.height()


def test_a_reason_of_sixty_words_fits_in_review(app):
    app.click("a1-b1")
    app.window.resize(1366, 700)
    app.model.activities.review()
    settle()
    app.page.activity.blockSignals(True)
    reason = " ".join(["Orange takes these chains first."] * 12)
    app.page.card.show_message(CardMessage("Move 12", "A mistake", reason, *FULLEST.slots[:4]))
    settle()
    assert_fits(app)


def test_keys_make_words_bigger_and_smaller_and_that_is_kept(start):
    app = start()
    app.window.resize(1366, 740)
    settle()
    title = app.page.card.findChild(QLabel, "card_title")
    usual = app.contents.look.px(100), title.font().pixelSize()
    app.keys("Ctrl+-", "Ctrl++")
    settle()
    assert app.contents.look.px(100) > usual[0] and title.font().pixelSize() > usual[1]
    app = start(after=app)
    assert app.model.preferences.settings.text_size == 115
    app.keys("Ctrl+-")
    assert app.model.preferences.settings.text_size == 100


@pytest.mark.parametrize("animation", [True, False])
def test_uncle_is_pleased_with_a_box_and_moves_only_briefly_if_at_all(app, animation):
    app.model.preferences.change(animation=animation)
    face = app.page.card.portrait.moving
    app.click("a1-b1", "a1-a2", "a2-b2")
    assert face.face == Face.of_uncle() and not face.is_moving
    app.click("b1-b2")
    assert face.face == Face.of_uncle(Mood.PLEASED) and face.is_moving == animation
    assert [app.page.scoreboard.cards[c].standing.is_to_move for c in Colour] == [False, True]
    wait_until(lambda: not face.is_moving)


def test_everyone_moves_in_their_own_way():
    faces = [Face.of_uncle(), *map(Face.of_level, range(1, 7))]
    moods = Mood.PLEASED, Mood.CHEERING, Mood.SURPRISED, Mood.SORRY
    assert len({poses_of(face._replace(mood=mood)) for face in faces for mood in moods}) == 28


def test_a_move_describes_the_screen_once(app, monkeypatch):
    game, calls = app.model.game, Counter()
    describe = game._describe
    monkeypatch.setattr(game, "_describe", lambda: calls.update([app.board.shown]) or describe())
    app.board.moved.connect(game.changed)  # as when the coach or the computer hears of it
    app.click("a1-b1", "a1-a2", "a2-b2", "b1-b2")
    assert calls == dict.fromkeys((1, 2, 3, 4), 1)


def test_every_picture_is_drawn():
    for name in {*pictures._ACTIONS, pictures.usual_picture("anything")}:
        assert "currentColor" in asset("icons", f"{name}.svg").read_text("utf-8")
    assert Action("lesson-3", "").picture == "flag"


def test_a_long_reason_comes_one_or_two_sentences_at_a_time():
    assert pages_of("Take it. Go on! Then stop.\nDraw a1-b1.") == [
        "Take it. Go on!",
        "Then stop.",
        "Draw a1-b1.",
    ]
    assert pages_of("拿走。再画！停下。") == ["拿走。再画！", "停下。"]
    assert len(pages_of(("Green takes " + "many " * 12 + "boxes. ") * 2)) == 2
