"""Draws a `BoardModel`. It knows no rules, and an animation never owns any state."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsScene

from dotsboxes.model.board import BoardModel
from dotsboxes.model.screens.marks import latest_moves
from dotsboxes.records.record import Colour, Seat
from dotsboxes.rules import Box, Dot, Line, Player
from dotsboxes.ui.board.geometry import Geometry, point, segment
from dotsboxes.ui.board.items import Depth, Disc, Stroke, TakenBox, Text, pen
from dotsboxes.ui.board.layer import Item, Key, Layer
from dotsboxes.ui.style.theme import Theme, faded


@dataclass(frozen=True)
class PointerAim:
    """The line that the player is about to draw, or as much of it as is known."""

    dot: Dot | None = None
    line: Line | None = None
    pulled_to: tuple[float, float] | None = None  # a drag from `dot` that has not arrived
    is_cursor: bool = False  # the keyboard's, which shows on drawn lines too


class BoardScene(QGraphicsScene):
    def __init__(
        self, board: BoardModel, theme: Theme, *, labelled: bool = True, boldness: float = 1
    ) -> None:
        super().__init__()
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.board = board
        self.theme = theme
        self.geometry = Geometry(board.game.grid, boldness)
        self.aim = PointerAim()
        self._labelled = self._has_coordinates = labelled
        self._layers: list[Layer[Any, Any]] = []
        self.dots = self.add_layer(self._make_dot)
        self.lines = self.add_layer(self._make_line)
        self.boxes = self.add_layer(self._make_box)
        self.marks = self.add_layer(self._make_mark)
        self.coordinates = self.add_layer(self._make_label)
        self._aimed_line = self.add_layer(self._make_aimed_line)
        self._aimed_dot = self.add_layer(self._make_aimed_dot)
        self.set_theme(theme)
        board.changed.connect(self._draw)

    def set_theme(self, theme: Theme) -> None:
        self.theme = theme
        self._start_afresh()
        self._draw()

    def set_aim(self, aim: PointerAim) -> None:
        self.aim = aim
        game, is_over = self.board.game, self.board.record.is_over
        colour = self.board.record.seat_to_move.colour
        shows_line = aim.is_cursor or (self.board.is_open and aim.line not in game.position.drawn)
        has_line = (aim.line or aim.pulled_to) and shows_line and not is_over
        self._aimed_line.show([(aim, colour)] if has_line else [])
        self._aimed_dot.show([(aim.dot, colour)] if aim.dot and not is_over else [])

    def show_coordinates(self, are_shown: bool) -> None:
        self._has_coordinates, grid = are_shown, self.geometry.grid
        edges = [Dot(x, -1) for x in range(grid.columns)] + [Dot(-1, y) for y in range(grid.rows)]
        self.coordinates.show(edges if are_shown else [])

    def _draw(self) -> None:
        record, game = self.board.record, self.board.game
        if game.grid != self.geometry.grid:
            self._start_afresh()
        colours = [seat.colour for seat in record.seats]
        self.lines.show(
            [(line, None) for line in game.start.drawn]
            + [(move.line, colours[move.player]) for move in game.moves]
        )
        self.boxes.show((box, record.seats[p]) for p in Player for box in game.position.taken[p])
        self.marks.show((move.line, colours[move.player]) for move in latest_moves(game))
        self.set_aim(self.aim)

    def _start_afresh(self) -> None:
        for layer in self._layers:
            layer.show([])
        grid = self.board.game.grid
        self.geometry = replace(self.geometry, grid=grid)
        self.aim = PointerAim()
        self.dots.show(grid.dots)
        self.show_coordinates(self._has_coordinates)
        self.setSceneRect(self.geometry.bounds(self._labelled))

    def add_layer(self, make: Callable[[Key], Item]) -> Layer[Key, Item]:
        self._layers.append(layer := Layer(self, make))
        return layer

    def _make_dot(self, dot: Dot) -> Disc:
        rim = pen(QColor(self.theme.paper), self.geometry.dot_rim)
        return Disc(point(dot), self.geometry.dot_radius, QColor(self.theme.ink), rim)

    def _make_label(self, edge: Dot) -> Text:
        size = self.geometry.label_size
        dot = Dot(max(edge.column, 0), max(edge.row, 0))
        letter, digit = str(dot)[0], str(dot)[1]
        text, offset = (letter, QPointF(0, 2)) if edge.row < 0 else (digit, QPointF(-2.1, 0))
        return Text(text, point(dot) + offset * size, size, QColor(self.theme.faint_ink))

    def _make_line(self, key: tuple[Line, Colour | None]) -> Stroke:
        line, colour = key
        stroke = pen(self.theme.strong(colour), self.geometry.line_width)
        return Stroke(segment(line), stroke, Depth.LINE)

    def _make_box(self, key: tuple[Box, Seat]) -> TakenBox:
        return TakenBox(*key, self.theme, self.geometry)

    def _make_mark(self, key: tuple[Line, Colour]) -> Stroke:
        line, colour = key
        halo = pen(
            faded(self.theme.strong(colour), self.theme.halo), self.geometry.line_width * 1.9
        )
        return Stroke(segment(line), halo, Depth.MARK)

    def _make_aimed_line(self, key: tuple[PointerAim, Colour]) -> Stroke:
        aim, colour = key
        width = self.geometry.line_width
        stroke = pen(faded(self.theme.strong(colour), 0.45), width)
        if aim.is_cursor:
            stroke = pen(QColor(self.theme.accent), width * 0.7, Qt.PenStyle.DotLine)
        if aim.line:
            return Stroke(segment(aim.line), stroke, Depth.AIM)
        assert aim.dot and aim.pulled_to
        return Stroke(QLineF(point(aim.dot), QPointF(*aim.pulled_to)), stroke, Depth.AIM)

    def _make_aimed_dot(self, key: tuple[Dot, Colour]) -> Disc:
        dot, colour = key
        width = self.geometry.line_width
        ring = pen(self.theme.strong(colour), width * 0.45)
        return Disc(point(dot), width * 1.5, QColor(Qt.GlobalColor.transparent), ring)
