"""The store is kept up after changes, and nothing runs while nobody plays."""

import pytest
from PySide6.QtTest import QTest

from dotsboxes.model.data import upkeep
from dotsboxes.storage import backup_maker, backups
from dotsboxes.storage.store import Store
from tests.disks import full_disk
from tests.model.playing import play
from tests.waiting import wait_until


@pytest.fixture(autouse=True)
def runs(monkeypatch):
    seen, run = [], Store.run_upkeep
    monkeypatch.setattr(upkeep, "SOON_MILLISECONDS", 1)
    monkeypatch.setattr(Store, "run_upkeep", lambda store: seen.append(run(store)))
    return seen


def test_it_runs_once_after_a_start_and_once_after_a_move(model, runs):
    wait_until(lambda: runs)
    QTest.qWait(60)
    assert len(runs) == 1
    play(model, "a1-b1")
    wait_until(lambda: runs[1:])
    QTest.qWait(60)
    assert len(runs) == 2


def test_it_goes_on_until_the_disk_takes_what_waits(model, runs):
    with full_disk():
        play(model, "a1-b1")
        wait_until(lambda: len(runs) > 3, 5)
    wait_until(lambda: not model.notices.disk.has_unsaved, 5)


@pytest.fixture
def made(monkeypatch):
    """It comes before the model, whose first upkeep may run before the test does."""
    made = []
    monkeypatch.setattr(backup_maker, "_SECONDS_BETWEEN", 0.3)
    monkeypatch.setattr(backups, "add", made.append)
    return made


def test_the_last_move_gets_its_backup_when_one_is_due(made, model):
    wait_until(lambda: made, 5)
    play(model, "a1-b1")
    wait_until(lambda: len(made) == 2, 5)
