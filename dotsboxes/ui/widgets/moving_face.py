"""A face that makes one short motion of its own when something happens to it."""

from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QRectF, QVariantAnimation
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from dotsboxes.model.screens.card import Face
from dotsboxes.teaching.sayings import Mood
from dotsboxes.ui.style.faces import face_pixmap
from dotsboxes.ui.style.look import Look

_POSE_MILLISECONDS = 130


class _Pose(NamedTuple):
    """Lengths are hundredths of the face, which turns and stretches about its chin."""

    right: float = 0
    up: float = 0
    degrees: float = 0
    wider: float = 0
    taller: float = 0


class _Manner(NamedTuple):
    glad: tuple[_Pose, ...]  # Cheering is this twice.
    startled: tuple[_Pose, ...]
    sad: tuple[_Pose, ...]


_REST = _Pose()
_MANNERS = {
    "uncle": _Manner(  # He nods, draws back, and slowly shakes his head.
        (_Pose(taller=-6), _Pose(taller=3), _Pose(taller=-4)),
        (_Pose(wider=-3, taller=7),) * 2,
        (_Pose(degrees=-4), _REST, _Pose(degrees=4), _REST, _Pose(degrees=-2)),
    ),
    "chick": _Manner(  # It flutters, jumps, and sits down flat.
        (_Pose(up=6, degrees=-9), _Pose(up=6, degrees=9), _Pose(up=3, degrees=-6)),
        (_Pose(up=9, wider=-8), _Pose(wider=6, taller=-8)),
        (_Pose(wider=8, taller=-16),) * 3,
    ),
    "rabbit": _Manner(  # It hops, trembles, and lets its ears droop.
        (_Pose(wider=6, taller=-14), _Pose(up=9, taller=-6), _Pose(wider=6, taller=-12)),
        (_Pose(right=-4), _Pose(right=4), _Pose(right=-3), _Pose(right=3)),
        (_Pose(right=-4, degrees=12, taller=-12),) * 3,
    ),
    "fox": _Manner(  # It sways, looks twice, and slinks aside.
        (_Pose(right=4, degrees=-9), _REST, _Pose(right=-4, degrees=9)),
        (_Pose(wider=-30), _Pose(wider=4, taller=6)),
        (_Pose(right=-4, wider=-8, taller=-8), *(_Pose(right=-9, wider=-14, taller=-14),) * 2),
    ),
    "owl": _Manner(  # It tilts its head, stands up thin, and sinks into its feathers.
        (*(_Pose(right=-7, degrees=15),) * 2, _REST),
        (_Pose(wider=-16, taller=8),) * 3,
        (_Pose(wider=4, taller=-5), *(_Pose(wider=9, taller=-11),) * 2),
    ),
    "tiger": _Manner(  # It pounces, shrinks back, and shakes itself.
        (_Pose(wider=-12, taller=-16), _Pose(wider=11, taller=9), _Pose(wider=5, taller=4)),
        (_Pose(wider=-14, taller=-14),) * 2,
        (_Pose(degrees=-7, taller=-6), _Pose(degrees=7, taller=-6)) * 2,
    ),
    "dragon": _Manner(  # It soars, rears up, and bows.
        (_Pose(right=-5, up=3), _Pose(up=6), _Pose(right=5, up=3)),
        (_Pose(degrees=-7, up=4),) * 2,
        (_Pose(taller=-9), *(_Pose(taller=-20),) * 2, _Pose(taller=-9)),
    ),
}


def poses_of(face: Face) -> tuple[_Pose, ...]:
    glad, startled, sad = _MANNERS[face.name]
    moods = {Mood.PLEASED: glad, Mood.CHEERING: glad * 2, Mood.SURPRISED: startled, Mood.SORRY: sad}
    return moods.get(face.mood, ())


class MovingFace(QVariantAnimation):
    """Its widget calls `paint`, and is painted again for as long as the motion lasts."""

    def __init__(self, look: Look, widget: QWidget, face: Face | None = None) -> None:
        super().__init__(widget)
        self.face = face
        self._look = look
        self._widget = widget
        self._poses: tuple[_Pose, ...] = ()
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.valueChanged.connect(lambda: widget.update())

    @property
    def is_moving(self) -> bool:
        return self.state() is QVariantAnimation.State.Running

    def show(self, face: Face | None, *, again: bool = False) -> None:
        """With `again`, the same thing has happened once more."""
        if face == self.face and (self.is_moving or not again):
            return
        self.stop()
        self.face = face
        self._widget.update()
        if face and (poses := poses_of(face)) and self._look.animated and self._widget.isVisible():
            self._poses = (_REST, *poses, _REST)
            self.setDuration(_POSE_MILLISECONDS * (len(poses) + 1))
            self.start()

    def paint(self, painter: QPainter, area: QRectF) -> None:
        if not self.face:
            return
        pixels = max(1, round(painter.deviceTransform().mapRect(area).width()))
        pixmap = face_pixmap(self.face, pixels)
        painter.save()
        if self.is_moving:
            pose, unit = self._pose(), area.width() / 100
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.translate(area.center().x() + pose.right * unit, area.bottom() - pose.up * unit)
            painter.rotate(pose.degrees)
            painter.scale(1 + pose.wider / 100, 1 + pose.taller / 100)
            painter.translate(-area.center().x(), -area.bottom())
        painter.drawPixmap(area, pixmap, QRectF(pixmap.rect()))
        painter.restore()

    def _pose(self) -> _Pose:
        place = self.currentValue() * (len(self._poses) - 1)
        index = min(int(place), len(self._poses) - 2)
        part = QEasingCurve(QEasingCurve.Type.InOutSine).valueForProgress(place - index)
        pairs = zip(self._poses[index], self._poses[index + 1], strict=True)
        return _Pose(*(start + (end - start) * part for start, end in pairs))
