"""A small picture of a game, drawn by the real board."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from dotsboxes.model.board import BoardModel
from dotsboxes.records.record import Record
from dotsboxes.ui.board.scene import BoardScene
from dotsboxes.ui.theme import Theme


def thumbnail(record: Record, theme: Theme, pixels: int) -> QPixmap:
    scene = BoardScene(BoardModel(record), theme, labelled=False)
    scene.marks.show([])
    picture = QPixmap(pixels, pixels)
    picture.fill(Qt.GlobalColor.transparent)
    source = scene.sceneRect()
    side = max(source.width(), source.height())
    square = QRectF(0, 0, side, side)
    square.moveCenter(source.center())
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        scene.render(painter, QRectF(picture.rect()), square)
    return picture
