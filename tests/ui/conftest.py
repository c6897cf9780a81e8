import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication

from dotsboxes.model.app import AppModel
from dotsboxes.model.notices import Notices
from dotsboxes.model.play import greeting
from dotsboxes.model.preferences import Preferences
from dotsboxes.network import addresses
from dotsboxes.storage.disk import Disk
from dotsboxes.storage.settings import SettingsFile
from dotsboxes.storage.store import Store
from dotsboxes.storage.window_state import WindowStateFile
from dotsboxes.ui.shell.frame import Frame
from dotsboxes.ui.shell.window import WindowContents
from tests.ui import friends
from tests.ui.driver import Driver


@pytest.fixture(scope="session", autouse=True)
def styled_once(qapp):
    """Each new window would have Qt parse the same sheet again, and restyle the other windows."""
    set_sheet, last = qapp.setStyleSheet, None

    def set_if_new(sheet):
        nonlocal last
        if (wanted := (sheet, qapp.font(), qapp.palette())) != last:
            last = wanted
            set_sheet(sheet)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(qapp, "setStyleSheet", set_if_new)
        yield


@pytest.fixture
def start(compiled, qtbot, sounds, home, monkeypatch):
    """Opens a window for two friends, with the door open. `start(after=app)` closes that first."""
    running = []
    monkeypatch.setattr(greeting, "AFTER_GAME_MILLISECONDS", 10**8)  # or Uncle would butt in

    def close(app):
        running.remove(app)
        app.window.close()
        app.model.close()
        app.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def start(after=None, *, first_time=False):
        if after:
            close(after)
        if not first_time and not home.exists():
            SettingsFile(Disk(print)).update({"green_level": None, "door_open": True})
        notices = Notices()
        window = Frame(WindowStateFile())
        preferences = Preferences(notices.disk)
        store = Store(notices.disk)
        contents = WindowContents(window, AppModel(notices, preferences, store))
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        running.append(Driver(contents))
        return running[-1]

    yield start
    for app in list(running):
        close(app)


@pytest.fixture
def app(start):
    return start()


@pytest.fixture
def spoken(monkeypatch):
    said = []
    monkeypatch.setattr(
        QAccessible, "updateAccessibility", lambda event: said.append(event.message())
    )
    return said


@pytest.fixture(autouse=True)
def any_port(monkeypatch):
    """Tests run side by side, and one must not take the port that another's room comes back to."""
    monkeypatch.setattr(addresses, "USUAL_PORT", 0)


@pytest.fixture
def pair(start):
    """Ann, who is the host of a room, and Ben."""
    ann = start()
    invitation = friends.open_room(ann, "Ann")
    return ann, friends.join(start(), "Ben", invitation)


@pytest.fixture
def game(pair):
    """Between those two. Ann moves first."""
    friends.begin(*pair)
    friends.toss(*pair)
    return pair
