import pytest
from PySide6.QtCore import QCoreApplication

from dotsboxes.model.app import AppModel
from dotsboxes.model.notices import Notices
from dotsboxes.model.preferences import Preferences
from dotsboxes.storage.store import Store


@pytest.fixture
def open_model(compiled, qapp):
    """All that a window knows, with no window. `open_model(after=model)` closes that one first."""
    running = []

    def open_model(after=None):
        if after:
            running.remove(after)
            after.close()
        notices = Notices()
        preferences = Preferences(notices.disk)
        preferences.change(pace="instant", coach="off", starter="orange")
        running.append(AppModel(notices, preferences, Store(notices.disk)))
        return running[-1]

    yield open_model
    for model in running:
        model.close()
    QCoreApplication.processEvents()


@pytest.fixture
def model(open_model):
    """The first player against a guest, on 3x3."""
    model = open_model()
    model.current_game.choose_opponent(None)
    return model


@pytest.fixture
def start(open_model, monkeypatch, tmp_path):
    """`start(name)` is that child's computer. `start(after=model)` closes and starts it again."""
    homes = {}

    def start(name="", *, after=None, home="", is_named=True):
        home = homes[after] if after else tmp_path / (home or name)
        monkeypatch.setenv("DOTSBOXES_HOME", str(home))
        homes[model := open_model(after)] = home
        if name and is_named:
            model.seating.choose_learner_called(name)
        return model

    return start


@pytest.fixture
def elsewhere(open_model, monkeypatch, tmp_path):
    """Opens a model on another computer, whose home is the one in force from then on."""

    def elsewhere(name="other"):
        monkeypatch.setenv("DOTSBOXES_HOME", str(tmp_path / name))
        return open_model()

    return elsewhere


@pytest.fixture
def no_errors(tmp_path):
    """An error in another process is only logged."""
    yield
    assert not "".join(each.read_text("utf-8") for each in tmp_path.rglob("*.log"))
