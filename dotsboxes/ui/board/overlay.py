"""What teaching draws over a board. Each mark has one meaning, on every page."""

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainterPath
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem

from dotsboxes.model.screens.marks import ChainMark, LineCount, Marks, RegionMark, Sign, Value
from dotsboxes.records.record import Colour
from dotsboxes.rules import Line
from dotsboxes.ui.board.geometry import CELL, box_called, middle_of, segment
from dotsboxes.ui.board.items import Badge, Depth, Stroke, pen
from dotsboxes.ui.board.regions import region_item, stripes_item
from dotsboxes.ui.board.scene import BoardScene
from dotsboxes.ui.board.values import value_badge
from dotsboxes.ui.style import icons
from dotsboxes.ui.style.theme import faded


class Overlay:
    def __init__(self, scene: BoardScene) -> None:
        self._scene = scene
        self.marks = Marks()
        self.chains = scene.add_layer(self._make_chain)
        self._lengths = scene.add_layer(self._make_length)
        self._place = scene.add_layer(self._make_place)
        self._undecided = scene.add_layer(self._make_stripes)
        self._dashed = scene.add_layer(self._make_dashed)
        self._values = scene.add_layer(self._make_value)
        self._numbers = scene.add_layer(self._make_number)
        self._regions = scene.add_layer(self._make_region)
        self._tallies = scene.add_layer(self._make_tally)
        self._signs = scene.add_layer(self._make_sign)
        self._counts = scene.add_layer(self._make_count)
        self._letters = scene.add_layer(self._make_letter)
        self._verdict = scene.add_layer(self._make_verdict)
        self._slots = scene.add_layer(self._make_slot)

    def show(self, marks: Marks) -> None:
        self.marks, found = marks, marks.chains
        self.chains.show(found)
        self._lengths.show((chain, bool(marks.values)) for chain in found)
        self._place.show(marks.place)
        self._undecided.show(marks.undecided)
        drawn, dashed = self._scene.board.game.position.drawn, marks.dashed
        self._dashed.show([dashed] if dashed and Line.parse(dashed[0]) not in drawn else [])
        self._values.show(marks.values.items())
        self._numbers.show(marks.numbers.items())
        self._regions.show(enumerate(marks.regions))
        self._tallies.show(marks.tallies.items())
        badges = {*marks.values, *marks.tallies}
        bare = {e for e in marks.signs if "-" in e and Line.parse(e) not in drawn} - badges
        self._signs.show((*e, e[0] in badges, e[0] in bare) for e in marks.signs.items())
        self._counts.show(marks.counts.items())
        self._letters.show((*item, Line.parse(item[0]) in drawn) for item in marks.letters.items())
        self._verdict.show([marks.verdict] if marks.verdict else [])
        filled, slots = marks.slots or (0, 0)
        self._slots.show((number, slots, number < filled) for number in range(slots))

    def _make_chain(self, chain: ChainMark) -> QGraphicsItem:
        path = QPainterPath(middle_of(chain.boxes[0]))
        for box in chain.boxes[1:] + chain.boxes[: chain.is_loop]:
            path.lineTo(middle_of(box))
        item = QGraphicsPathItem(path)
        stroke = pen(faded(QColor(self._scene.theme.accent), 0.22), CELL * 0.24)
        if not chain.is_settled:
            stroke.setDashPattern([0.25, 1.4])
        item.setPen(stroke)
        item.setZValue(Depth.MARK)
        return item

    def _make_length(self, key: tuple[ChainMark, bool]) -> QGraphicsItem:
        chain, is_crowded = key
        theme, middle = self._scene.theme, middle_of(chain.boxes[(len(chain.boxes) - 1) // 2])
        radius = self._scene.geometry.badge_radius * (0.75 if is_crowded else 1)
        ink, fill = (
            (theme.on_accent, theme.accent) if chain.is_settled else (theme.ink, theme.paper)
        )
        return Badge(str(len(chain.boxes)), middle, radius, ink, fill, theme.accent)

    def _make_place(self, box: str) -> QGraphicsItem:
        accent = QColor(self._scene.theme.accent)
        item = QGraphicsPathItem(self._scene.geometry.box_outline().translated(middle_of(box)))
        item.setPen(pen(faded(accent, 0.7), 2.5))
        item.setBrush(faded(accent, 0.18))
        item.setZValue(Depth.MARK)
        return item

    def _make_stripes(self, box: str) -> QGraphicsItem:
        return stripes_item(box_called(box), self._scene.theme)

    def _make_dashed(self, key: tuple[str, Colour]) -> QGraphicsItem:
        line, colour = key
        width = self._scene.geometry.line_width * 0.85
        stroke, dash = pen(faded(self._scene.theme.strong(colour), 0.65), width), max(15 - width, 1)
        stroke.setDashPattern([dash / width, (20 - dash) / width])
        whole, start = segment(Line.parse(line)), (20 - dash / 2) / CELL
        return Stroke(QLineF(whole.pointAt(start), whole.pointAt(1 - start)), stroke, Depth.AIM)

    def _make_value(self, key: tuple[str, Value]) -> QGraphicsItem:
        return value_badge(Line.parse(key[0]), key[1], self._scene.theme, self._scene.geometry)

    def _make_number(self, key: tuple[str, int]) -> QGraphicsItem:
        (line, number), theme = key, self._scene.theme
        radius = self._scene.geometry.badge_radius
        return Badge(str(number), middle_of(line), radius, theme.ink, theme.window, theme.faint_ink)

    def _make_region(self, key: tuple[int, RegionMark]) -> QGraphicsItem:
        number, (names, nimber) = key
        boxes = tuple(map(box_called, names))
        return region_item(boxes, nimber, number, self._scene.theme, self._scene.geometry)

    def _make_tally(self, key: tuple[str, LineCount]) -> QGraphicsItem:
        (line, (count, sign)), theme, geometry = key, self._scene.theme, self._scene.geometry
        colour, radius = self._colour_of(sign), geometry.badge_radius
        badge = Badge(str(count), middle_of(line), radius, theme.paper, colour, theme.paper)
        return self._threaded(badge, line, sign)

    def _colour_of(self, sign: Sign | None) -> str:
        theme = self._scene.theme
        return {Sign.RIGHT: theme.right, Sign.WRONG: theme.wrong}.get(
            sign or Sign.ASKED, theme.accent
        )

    def _threaded(self, badge: Badge, line: str, sign: Sign | None) -> Badge:
        """A right line's thread is whole and a wrong one's dotted, for eyes that see no colour."""
        width = self._scene.geometry.line_width * 0.85
        thread = pen(faded(QColor(self._colour_of(sign)), 0.6), width)
        if sign is Sign.WRONG:
            thread.setDashPattern([0.01, 1.25])
        whole = segment(Line.parse(line)).translated(-badge.pos())
        stroke = Stroke(QLineF(whole.pointAt(0.16), whole.pointAt(0.85)), thread, Depth.AIM)
        stroke.setParentItem(badge)
        stroke.setFlag(QGraphicsItem.GraphicsItemFlag.ItemStacksBehindParent)
        return badge

    def _make_sign(self, key: tuple[str, Sign, bool, bool]) -> QGraphicsItem:
        where, sign, is_crowded, is_bare = key
        theme, radius = self._scene.theme, self._scene.geometry.badge_radius
        if sign is Sign.ASKED:
            return Badge("?", middle_of(where), radius, theme.on_accent, theme.accent, theme.paper)
        place = middle_of(where) + QPointF(radius, -radius) * is_crowded
        badge = self._tick_or_cross(sign, place, radius * (0.7 if is_crowded else 1))
        return self._threaded(badge, where, sign) if is_bare else badge

    def _make_verdict(self, sign: Sign) -> QGraphicsItem:
        """Frames the board, with a tick or cross in the corner, clear of the dot."""
        theme, margin = self._scene.theme, self._scene.geometry.margin
        inset, outline = margin * 0.08, QPainterPath()
        area = self._scene.sceneRect().adjusted(inset, inset, -inset, -inset)
        outline.addRoundedRect(area, margin * 0.48, margin * 0.48)
        frame = QGraphicsPathItem(outline)
        frame.setPen(pen(QColor(theme.right if sign is Sign.RIGHT else theme.wrong), inset * 1.6))
        frame.setZValue(Depth.MARK)
        corner = area.topRight() + QPointF(-0.26, 0.26) * margin
        self._tick_or_cross(sign, corner, margin * 0.34).setParentItem(frame)
        return frame

    def _make_slot(self, key: tuple[int, int, bool]) -> QGraphicsItem:
        """Draws one of a row of rings above the board, which fill with ticks."""
        number, slots, is_filled = key
        theme, area = self._scene.theme, self._scene.sceneRect()
        radius = self._scene.geometry.margin * 0.3
        across = area.center().x() + (number - (slots - 1) / 2) * radius * 2.4
        place = QPointF(across, area.top() + radius * 1.15)
        if is_filled:
            return self._tick_or_cross(Sign.RIGHT, place, radius)
        ring = Badge("", place, radius * 0.9, theme.accent, theme.accent_tint, theme.accent)
        ring.setPen(pen(QColor(theme.accent), radius / 6))
        return ring

    def _make_letter(self, key: tuple[str, str, bool]) -> QGraphicsItem:
        (line, letter, is_drawn), theme = key, self._scene.theme
        radius = self._scene.geometry.badge_radius
        badge = Badge(letter, middle_of(line), radius, theme.accent, theme.paper, theme.accent)
        if not is_drawn:
            thread = pen(QColor(theme.accent), self._scene.geometry.line_width * 0.25)
            whole = segment(Line.parse(line)).translated(-badge.pos())
            stroke = Stroke(QLineF(whole.pointAt(0.14), whole.pointAt(0.86)), thread, Depth.AIM)
            stroke.setParentItem(badge)
            stroke.setFlag(QGraphicsItem.GraphicsItemFlag.ItemStacksBehindParent)
        return badge

    def _tick_or_cross(self, sign: Sign, place: QPointF, radius: float) -> Badge:
        theme = self._scene.theme
        fill, shape = (
            (theme.right, icons.tick()) if sign is Sign.RIGHT else (theme.wrong, icons.cross())
        )
        badge = Badge("", place, radius, theme.paper, fill, theme.paper)
        item = QGraphicsPathItem(shape, badge)
        item.setScale(radius / 62)
        item.setPen(Qt.PenStyle.NoPen)
        item.setBrush(QColor(theme.paper))
        return badge

    def _make_count(self, key: tuple[str, int]) -> QGraphicsItem:
        """Draws a count. In a box it sits in a corner, clear of the symbol."""
        where, count = key
        theme, radius = self._scene.theme, self._scene.geometry.badge_radius
        place = middle_of(where) + QPointF(-0.26 * CELL, -0.26 * CELL) * ("-" not in where)
        return Badge(str(count), place, radius, theme.paper, theme.ink, theme.paper)
