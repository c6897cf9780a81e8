from itertools import pairwise

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QAccessible, QAction

from dotsboxes.i18n import _
from dotsboxes.model.preferences import Preferences
from dotsboxes.storage.disk import Disk
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.reading_label import ReadingLabel


@pytest.fixture
def preferences(qapp):
    return Preferences(Disk(print))


@pytest.fixture
def look(preferences):
    return Look(preferences, None, QSize(800, 600), preferences)


def test_the_label_grows_for_pinyin_only_while_chinese_has_it(preferences, look):
    preferences.change(language="zh")
    text = _("Count the safe lines") * 3 + "<b>"
    label = ReadingLabel(look, text)
    label.resize(200, 300)
    plain, picture = label.heightForWidth(200), label.grab().toImage()
    preferences.change(pinyin=True)
    assert label.heightForWidth(100) > label.heightForWidth(200) > plain
    assert label.grab().toImage() != picture
    assert QAccessible.queryAccessibleInterface(label).text(QAccessible.Text.Name) == text
    preferences.change(language="en")
    assert label.with_pinyin() is None


def test_lines_break_as_chinese_should(preferences, look):
    preferences.change(language="zh", pinyin=True)
    text = _("Fox") + "画“a1-b1”，你就7–2赢了（真的）！送出12块。\n再来" + "W" * 30
    laid_out = ReadingLabel(look, text).with_pinyin()
    for width in range(5 * laid_out.pitch, laid_out.width, 3):
        cells = laid_out.lines(width)
        lines = ["".join(cell.text for cell in line) for line in cells]
        assert "".join(lines) == text.replace("\n", "")
        assert all(sum(cell.width for cell in line) <= width for line in cells)
        assert all(a[-1] not in "“（" and b[0] not in "”，）！。" for a, b in pairwise(lines))
        assert all(any(whole in line for line in lines) for whole in ("a1-b1", "7–2", "12块"))


def test_a_line_ends_with_its_clause_if_there_is_room(preferences, look):
    preferences.change(language="zh", pinyin=True)
    clause = _("Fox") * 3 + "，"
    laid_out = ReadingLabel(look, clause * 2).with_pinyin()
    assert [len(line) for line in laid_out.lines(laid_out.width * 0.8)] == [7, 7]


def test_the_card_has_pinyin_once_it_is_switched_on(app):
    app.model.preferences.change(language="zh")
    app.contents.commands.settings()
    app.dialog.switches["pinyin"].click()
    app.dialog.accept()
    labels = [each for each in app.page.card.findChildren(ReadingLabel) if each.isVisible()]
    assert labels
    assert all(each.with_pinyin() for each in labels)


def test_the_game_menu_offers_pinyin_only_in_chinese(app):
    actions = app.window.findChildren(QAction)
    switch = next(each for each in actions if each.property("message") == "Pin&yin")
    assert not switch.isVisible()
    app.model.preferences.change(language="zh_TW", door_open=False)
    assert switch in switch.parent().actions()
    assert switch.isVisible()
    switch.trigger()
    assert app.contents.look.has_pinyin
