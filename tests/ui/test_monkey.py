"""Clicks and types at random through every page. Any exception or Qt warning fails it.

For a long run, set `MONKEY_ACTIONS=20000`. `MONKEY_SEED` gives another.
"""

import itertools
import os
import random
import time
from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QTabBar,
    QWidget,
)

from dotsboxes.i18n import _
from dotsboxes.model.navigation import Page
from dotsboxes.network.protocol.parts import Fixture, Terms
from dotsboxes.network.protocol.requests import Arrange
from dotsboxes.records.credit import NO_CREDIT
from dotsboxes.records.record import Record
from dotsboxes.rules import Game, Player
from dotsboxes.storage.saved_game import place_in_a_room
from dotsboxes.system import folders
from dotsboxes.teaching.course.lessons import course
from dotsboxes.ui.board.view import BoardView
from dotsboxes.ui.shell.presentation import Presentation
from tests.games import GREEDY
from tests.ui.driver import LEFT, wait_until

ACTIONS = int(os.environ.get("MONKEY_ACTIONS", 600))
SEED = int(os.environ.get("MONKEY_SEED", 1))

KEYS = "Return Esc Space Tab Left Right Up Down Home End Del Backspace 1 2 3 a b c F1 F5".split()  # noqa: SIM905
KEYS += [f"Ctrl+{key}" for key in "1234578111NNZZYTRRUCVLJA,"]
WORDS = ("Ann", "Ben", "<b>&x", " ", "{0}%s", "a1b1", "'; --")
# These would leave the window, or the test's own folder.
OUT_OF_BOUNDS = ("Quit", "Add to applications", "Add a shortcut", "Open the folder", "Print")
LOST = Record(Game.new("4x4").play(*GREEDY))
# The engine's timing changes its path, so it is put on each page in turn, and not left to find it.
WAYS_IN = {
    Page.REVIEW: lambda model: model.reviewer.open(LOST),
    Page.STORY: lambda model: model.activities.story.tell(LOST, Player.FIRST),
    Page.DEMO: lambda model: model.activities.demo.show(
        Record(Game.new("4x4")), LOST.game.lines[0]
    ),
    Page.LESSON: lambda model: model.activities.lesson.open(course()[2]),
    Page.PUZZLE: lambda model: model.activities.puzzle.open_of_the_day(),
}
NEEDS_COMPANY = {Page.WATCH, Page.SLIDES, Page.QUESTION}  # other windows, or a class
TOUR = [page for page in Page if page not in NEEDS_COMPANY]
STAY = min(ACTIONS // len(TOUR), 200)  # actions
KINDS = (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QTabBar,
    BoardView,
)


@pytest.fixture(autouse=True)
def no_printing(monkeypatch):
    """Enter may still reach the system's dialog, which would wait for ever."""
    monkeypatch.setattr(QPrintDialog, "exec", lambda _dialog: 0)


class Monkey:
    def __init__(self, app, dice):
        self.app, self.dice = app, dice

    def act(self):
        top = QApplication.activeModalWidget() or self.app.window
        if popup := QApplication.activePopupWidget():
            popup.close()
        elif isinstance(top, QFileDialog) or (
            isinstance(top, QDialog) and self.dice.random() < 0.1
        ):
            top.reject()
        else:
            ways = (self.use_a_widget, self.press_a_key, self.use_a_menu, self.draw, self.wait)
            self.dice.choices(ways, (30, 16, 6, 40, 8))[0](top)
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        (QApplication.activeModalWidget() or self.app.window).activateWindow()
        QApplication.processEvents()

    def wait(self, _top):
        time.sleep(0.03)

    def press_a_key(self, top):
        QTest.keySequence(top.focusWidget() or top, QKeySequence(self.dice.choice(KEYS)))

    def draw(self, top):
        if top is not self.app.window or not self.app.contents.pages.board_page:
            self.use_a_widget(top)
        elif lines := self.app.scene.board.game.position.open_lines:
            self.app.click(self.dice.choice(lines))
        else:
            self.use_a_widget(top)

    def use_a_widget(self, top):
        widgets = [w for w in top.findChildren(QWidget) if isinstance(w, KINDS) and w.isVisible()]
        widget = self.dice.choice([w for w in widgets if not is_out_of_bounds(w)])
        if isinstance(widget, QComboBox):
            QTest.keyClick(widget, self.dice.choice([Qt.Key.Key_Up, Qt.Key.Key_Down]))
        elif isinstance(widget, QLineEdit | QPlainTextEdit):
            QTest.keyClicks(widget, self.dice.choice(WORDS))
        else:
            target = widget.viewport() if hasattr(widget, "viewport") else widget
            x, y = (self.dice.randrange(max(1, side)) for side in target.size().toTuple())
            self.dice.choice([QTest.mouseClick] * 9 + [QTest.mouseDClick])(
                target, LEFT, pos=QPoint(x, y)
            )

    def use_a_menu(self, top):
        if top is self.app.window:
            menus = top.menuBar().findChildren(
                QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly
            )
            self.choose_in(self.dice.choice(menus))

    def choose_in(self, menu):
        menu.aboutToShow.emit()
        action = self.dice.choice([each for each in menu.actions() if not is_out_of_bounds(each)])
        if inner := [each for each in menu.findChildren(QMenu) if each.menuAction() is action]:
            self.choose_in(inner[0])
        elif action.isEnabled():
            action.trigger()


def is_out_of_bounds(control):
    if not isinstance(control, QAbstractButton | QAction):
        return False
    words = (control.property("message") or control.text()).replace("&", "")
    return words.startswith((*OUT_OF_BOUNDS, *map(_, OUT_OF_BOUNDS)))


def assert_the_store_agrees(model):
    session, stored = model.session, model.store.games.get(model.current_game.game_id)
    assert stored.whole.seats == session.whole.seats
    assert replace(stored.whole, clock=None) == replace(session.whole, clock=None)
    assert stored.shown == session.board.shown
    is_out_of_its_room = place_in_a_room(stored.id) and not (session.remote or stored.whole.is_over)
    credit = stored.credit.lesser(NO_CREDIT) if is_out_of_its_room else stored.credit
    assert session.credit == credit
    for profile in model.players.profiles:
        counted = [result.game_id for result in model.players.results(profile.id)]
        assert len(counted) == len(set(counted))
        is_theirs = any(seat.profile_id == profile.id for seat in stored.whole.seats)
        if is_theirs and stored.whole.is_over and stored.credit.counts:
            assert stored.result_id in counted


def test_nothing_that_a_child_can_press_breaks_it(start):
    random.seed(SEED)
    app, dice = start(first_time=True), random.Random(SEED)
    app.model.preferences.change(pace="instant", thinking_seconds=1)
    for stay, page in zip(range(1, ACTIONS // STAY + 1), itertools.cycle(TOUR)):
        put_on(page, app)
        for _action in range(STAY):
            Monkey(app, dice).act()
            assert_the_store_agrees(app.model)
        if stay % 4 == 0:
            before = app.board.game.lines
            app = start(after=app)
            assert app.board.game.lines[: len(before)] == before
    QApplication.clipboard().clear()  # With no display, Qt crashes at exit on a copied picture.


def put_on(page, app):
    while top := QApplication.activePopupWidget() or QApplication.activeModalWidget():
        top.close()
    app.window.findChild(Presentation).leave()
    if page in WAYS_IN:
        WAYS_IN[page](app.model)
    else:
        app.model.navigation.go(page)
    assert app.model.navigation.page is page


def test_nothing_that_three_in_a_room_can_press_breaks_it(start, monkeypatch, tmp_path):
    """They keep being put back together, or they would hardly ever meet."""
    dice, apps = random.Random(SEED), []
    for name in ("Ann", "Ben", "Cat"):
        monkeypatch.setattr(folders, "games_file", lambda name=name: tmp_path / f"{name}.db")
        apps.append(start())
    lines = 0
    for number in range(2 * ACTIONS):
        if lines and number >= ACTIONS // 3:  # Luck may keep them from drawing for longer.
            break
        app = dice.choice(apps)
        if number % 60 == 0:
            bring_together(apps)
        top = QApplication.activeModalWidget()
        Monkey(
            next((each for each in apps if top and is_inside(top, each.window)), app), dice
        ).act()
        assert_the_store_agrees(app.model)
        if app.model.session.is_bound:
            assert (
                app.model.navigation.page in (Page.PLAY, Page.ROOM)
                and not app.model.game.hinter.step
            )
            lines = max(lines, app.board.shown)
    QApplication.clipboard().clear()
    assert lines


def is_inside(widget, window):
    return widget is window or (widget is not None and is_inside(widget.parent(), window))


def bring_together(apps):
    host, *guests = (app.model.room_loader.rooms for app in apps)
    for rooms in (host, *guests):
        if (
            not rooms.connection.is_linked
            or rooms.connection.ticket.room != host.connection.ticket.room
        ):
            rooms.connection.end()
            host.host(0) if rooms is host else rooms.accept(host.connection.invitations[0])
        wait_until(lambda connection=rooms.connection: connection.is_linked)
    if not any(app.model.session.is_bound for app in apps):
        names = (each.connection.me.name for each in guests)
        host.connection.send(Arrange([Fixture(os.urandom(4).hex(), *names)], Terms("4x4", "180+2")))
        wait_until(lambda: any(app.model.session.is_bound for app in apps))
