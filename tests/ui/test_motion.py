"""What a box, a long chain, the trick and a win look and sound like."""

import pytest
from PySide6.QtCore import QAbstractAnimation, QEvent, QObject
from PySide6.QtWidgets import QApplication

from dotsboxes.model.screens.flourish import TOP_NOTE
from dotsboxes.resources import asset

BEFORE_THE_CHAIN = (
    "4x4 d3-d4 a1-a2 a4-b4 a3-b3 b4-c4 c3-c4 d1-d2 c2-d2 a1-b1 b2-b3 b1-c1 d2-d3 b2-c2 a2-a3"
)
TO_THE_END = [
    "a2-b2",
    "b1-b2",
    "c1-d1",
    "c1-c2",
    "a3-a4",
    "b3-b4",
    "b3-c3",
    "c2-c3",
    "c3-d3",
    "c4-d4",
]


class Painted(QObject):
    """Adds up the pixels of a widget that are painted."""

    pixels = 0

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.pixels += sum(part.width() * part.height() for part in event.region())
        return False


def running(app):
    found = app.view.findChildren(QAbstractAnimation)
    return [each for each in found if each.state() is QAbstractAnimation.State.Running]


def finish(app):
    for each in running(app):
        each.setCurrentTime(each.duration())


@pytest.mark.parametrize("is_on", [True, False])
def test_each_deed_has_its_own_sound_and_motion_and_obeys_the_settings(app, sounds, is_on):
    app.model.preferences.change(sound=is_on, animation=is_on)
    app.model.documents.paste(BEFORE_THE_CHAIN)
    sparks = []
    for line in TO_THE_END:
        before = len(app.view.motion.passing)
        app.click(line)  # while the last motion is still under way
        sparks.append(len(app.view.motion.passing) - before)
    assert app.board.game.is_over and bool(running(app)) == is_on
    heard = ["box", "box-2", "trick", "box-2", "line", "box", "box-2", "box-3", "box-4", "cheer"]
    assert sounds == (heard if is_on else [])
    assert sparks == ([6, 6, 12, 12, 0, 6, 6, 8, 9, 0] if is_on else [0] * 10)
    finish(app)
    assert not app.view.motion.passing and not running(app)
    assert all(asset("sounds", f"{name}.wav").exists() for name in [*heard, f"box-{TOP_NOTE}"])


@pytest.mark.parametrize("moves", [1, 3, 9, 10])
def test_a_frame_repaints_only_what_moves(app, moves):
    app.model.documents.paste(f"{BEFORE_THE_CHAIN} {' '.join(TO_THE_END[: moves - 1])}")
    app.click(TO_THE_END[moves - 1])
    moving, painted, viewport = running(app), Painted(), app.view.viewport()
    for each in moving:
        each.pause()
    for share in (0.4, 0.41, 0.42):
        painted.pixels = 0
        viewport.installEventFilter(painted)
        for each in moving:
            each.setCurrentTime(round(each.duration() * share))
        for _ in range(3):
            QApplication.processEvents()
    assert 0 < painted.pixels < viewport.width() * viewport.height() / 2


def test_no_spark_outlives_its_position(app):
    app.model.documents.paste(BEFORE_THE_CHAIN)
    app.click(TO_THE_END[0])
    assert app.view.motion.passing
    app.keys("Ctrl+Z")
    assert not app.view.motion.passing
