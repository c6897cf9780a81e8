"""How a move looks as it lands. A motion owns no state, and the scene repaints only its items."""

import math
from collections.abc import Callable, Sequence

from PySide6.QtCore import QEasingCurve, QPointF, Qt, QVariantAnimation
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem

from dotsboxes.model.screens.flourish import TOP_NOTE, Deed, Flourish
from dotsboxes.rules import Box, Move
from dotsboxes.ui.board.geometry import CELL, centre
from dotsboxes.ui.board.items import Badge, Depth, TakenBox
from dotsboxes.ui.board.scene import BoardScene
from dotsboxes.ui.style import icons

_Curve = QEasingCurve.Type
_TRAIL = 4  # of a chain's earlier boxes, which hop as one more is taken


class Motion:
    """A box bursts, a chain counts upwards, the trick circles its gift, and a win makes a wave."""

    def __init__(self, scene: BoardScene) -> None:
        self._scene = scene
        self.passing: list[QGraphicsItem] = []  # the items that last only as long as a motion

    def play(self, move: Move, flourish: Flourish) -> None:
        colour = self._scene.board.record.seats[move.player].colour
        self._run(self._scene.lines.items[move.line, colour].grow, 110, _Curve.OutCubic)
        taken = {box: item for (box, _seat), item in self._scene.boxes.items.items()}
        for box in move.boxes:
            self._run(taken[box].grow, 260, _Curve.OutBack)
        match flourish.deed:
            case Deed.BOX:
                for box in move.boxes:
                    self._burst(box, 6, self._scene.theme.strong(colour))
            case Deed.CHAIN:
                count = min(len(flourish.boxes), TOP_NOTE)
                self._burst(move.boxes[-1], 4 + count, QColor(self._scene.theme.gold))
                self._count(move.boxes[-1], len(flourish.boxes))
                self._wave([taken[box] for box in flourish.boxes[-2::-1][:_TRAIL]], 380)
            case Deed.TRICK:
                for box in flourish.boxes:
                    self._circle(box)
            case Deed.END:
                self._wave([taken[box] for box in flourish.boxes], 900)

    def finish(self) -> None:
        """Ends every motion at once, so that none is left over another position."""
        for animation in self._scene.findChildren(QVariantAnimation):
            if animation.state() is QVariantAnimation.State.Running:
                animation.setCurrentTime(animation.duration())

    def _burst(self, box: Box, count: int, colour: QColor) -> None:
        sparks = [self._spark(colour) for _ in range(count)]

        def step(time: float) -> None:
            for number, spark in enumerate(sparks):
                spark.setPos(_around(box, number / count, 0.25 + 0.27 * time))
                spark.setScale(0.24 * (1 - time**3))

        self._run(step, 380, _Curve.OutQuad, sparks)

    def _count(self, box: Box, count: int) -> None:
        """Floats the number of boxes upwards. Each is bigger than the last."""
        theme, size = self._scene.theme, 1 + 0.06 * min(count, TOP_NOTE)
        radius = self._scene.geometry.badge_radius * size
        badge = Badge(str(count), centre(box), radius, theme.on_accent, theme.accent, theme.paper)

        def step(time: float) -> None:
            badge.setPos(centre(box) - QPointF(0, CELL * (0.15 + 0.3 * time)))
            badge.setOpacity(1 - time**6)

        self._run(step, 520, _Curve.OutQuad, [badge])

    def _circle(self, box: Box) -> None:
        theme = self._scene.theme
        sparks = [self._spark(QColor(colour)) for colour in (theme.accent, theme.gold) * 3]

        def step(time: float) -> None:
            swell = math.sin(math.pi * time)
            for number, spark in enumerate(sparks):
                spark.setPos(_around(box, number / len(sparks) + 0.7 * time, 0.1 + 0.2 * swell))
                spark.setScale(0.26 * swell)
                spark.setRotation(240 * time)

        self._run(step, 800, _Curve.Linear, sparks)

    def _wave(self, boxes: Sequence[TakenBox], milliseconds: int) -> None:
        def step(time: float) -> None:
            for number, box in enumerate(boxes):
                box.hop(min(max(2 * time - number / len(boxes), 0), 1))

        self._run(step, milliseconds, _Curve.Linear)

    def _spark(self, colour: QColor) -> QGraphicsItem:
        spark = QGraphicsPathItem(icons.sparkle())
        spark.setPen(Qt.PenStyle.NoPen)
        spark.setBrush(colour)
        return spark

    def _run(
        self,
        step: Callable[[float], object],
        milliseconds: int,
        curve: _Curve,
        passing: Sequence[QGraphicsItem] = (),
    ) -> None:
        def clear_away() -> None:
            for item in passing:
                self._scene.removeItem(item)
                self.passing.remove(item)

        step(0)
        for item in passing:
            item.setZValue(Depth.SPARK)
            self._scene.addItem(item)
            self.passing.append(item)
        animation = QVariantAnimation(
            self._scene, startValue=0.0, endValue=1.0, duration=milliseconds
        )
        animation.setEasingCurve(curve)
        animation.valueChanged.connect(step)
        animation.finished.connect(clear_away)
        animation.start(QVariantAnimation.DeletionPolicy.DeleteWhenStopped)


def _around(box: Box, turns: float, cells: float) -> QPointF:
    angle = math.tau * turns
    return centre(box) + QPointF(math.sin(angle), -math.cos(angle)) * cells * CELL
