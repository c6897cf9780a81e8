"""Two windows or more in one room, on loopback."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from dotsboxes.model.navigation import Page
from tests.model import rooms
from tests.ui.driver import LEFT, choose, wait_until

REST = ["c2-c3", "b3-c3"]  # of the game that begins as `DECIDED`


def open_join_view(app, name):
    app.reactivate()
    app.keys("Ctrl+N")
    app.press("A friend on another computer")
    app.page.join_view.name.selectAll()
    QTest.keyClicks(app.page.join_view.name, name)
    return app.page.join_view


def open_room(app, name):
    """Gives the invitation, as it is on the screen."""
    open_join_view(app, name)
    app.press("Open a room")
    app.wait_for("127.0.0.1")
    return app.page.people_view.code.invitation.text()


def type_code(app, text):
    app.page.join_view.code.selectAll()
    QTest.keyClicks(app.page.join_view.code, text)
    app.press("Join")


def join(app, name, invitation):
    open_join_view(app, name)
    type_code(app, invitation)
    app.wait_for(f"You are {name}")
    return app


def press(app, text):
    """Once it is there, and can be pressed."""
    wait_until(lambda: any(each.isEnabled() for each in app.buttons(text)))
    app.press(text)


def pick(app, name):
    people = app.page.people_view.list

    def found():
        items = map(people.item, range(people.count()))
        return next((each for each in items if each.text().startswith(name)), None)

    wait_until(found)
    QTest.mouseClick(people.viewport(), LEFT, pos=people.visualItemRect(found()).center())


def say(app, phrase):
    app.press("Say something")
    menu = app.window.findChild(QMenu, "phrases")
    action = next(each for each in menu.actions() if each.text() == phrase)
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())


def toss(winner, loser):
    press(winner, "2 Paper")
    press(loser, "1 Rock")
    for app in (winner, loser):
        app.wait_for("starts!")


def play(apps, lines):
    """Each line is clicked by whoever's turn it is, and waited for on both boards."""
    for line in map(str, lines):
        wait_until(lambda: any(app.board.is_open for app in apps))
        next(app for app in apps if app.board.is_open).click(line)
        wait_until(lambda line=line: all(app.moves[-1:] == [line] for app in apps))


def wait_for_game(*apps):
    wait_until(
        lambda: all(e.model.session.is_bound and e.model.navigation.page is Page.PLAY for e in apps)
    )


def begin(ann, ben):
    choose(ann.page.people_view.terms.board, "3×3 dots")
    press(ann, "Play with Ben")
    press(ben, "Let's play!")
    wait_for_game(ann, ben)


def points(app):
    return [each.points for each in app.model.players.results(app.model.seating.learner.id)]


def connection(app):
    return app.model.room_loader.rooms.connection


def cut(app):
    rooms.cut(app.model)
