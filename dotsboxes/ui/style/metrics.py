"""The window's measurements. They need no fonts, so the board's place is known from the start."""

import math
import sys

from PySide6.QtCore import QMargins, QRect, QSize

DESIGN_SIZE = QSize(1200, 780)  # the window in which the zoom is 1
SMALLEST = QSize(720, 520)  # fits an 800 by 600 screen, with its title bar and panel

MARGINS = QMargins(20, 10, 20, 18)
BELOW_HEADING = 10
BESIDE_BOARD = 16
# These grow with the zoom.
MENU_HEIGHT = 31
HEADING_HEIGHT = 52
BOARD_CORNER, BOARD_PADDING = 16, 7

_ZOOMS = (0.85, 1.0, 1.25, 1.6, 2.0, 2.6)
_LEAST_ZOOM = 0.5  # for a small screen that the desktop itself has scaled up
TEXT_SIZES = (100, 115, 130, 150)  # per cent


def zoom_for(size: QSize, text_size: int = 100) -> float:
    """Text and buttons grow with the window in a few steps, and with the text size if they fit."""
    room = _times(size, DESIGN_SIZE)
    zoom = max((zoom for zoom in _ZOOMS if zoom <= room * 1.1), default=_ZOOMS[0])
    most = _times(size, SMALLEST) * _ZOOMS[0]  # Every page fits the smallest window.
    return min(zoom * text_size / 100, max(math.floor(most * 20 + 1e-6) / 20, _LEAST_ZOOM))


def is_roomy(size: QSize, zoom: float) -> bool:
    """Says whether the window has room for the full sizes of things, at that zoom."""
    return _times(size, DESIGN_SIZE) * 1.1 >= zoom


def _times(size: QSize, other: QSize) -> float:
    return min(size.width() / other.width(), size.height() / other.height())


def side_width(zoom: float) -> int:
    """Returns the width of a narrow column, beside a list or a map."""
    return round((372 if zoom >= 1 else 350) * zoom)


def board_side_width(window: QSize, zoom: float) -> int:
    """Returns the width of the column beside a board, which has what a square board leaves."""
    spare = max(window.width() * 0.4, window.width() - window.height())
    return round(max(390 * zoom, min(540 * zoom, spare)))


def review_side_width(window: QSize, zoom: float) -> int:
    """The moves have a column too, so it is narrow unless the window is wide."""
    spare = window.width() - window.height() - 150 * zoom
    return round(max((372 if is_roomy(window, zoom) else 310) * zoom, min(470 * zoom, spare)))


def board_area(window: QSize, text_size: int = 100) -> QRect:
    zoom = zoom_for(window, text_size)
    menu = 0 if sys.platform == "darwin" else round(MENU_HEIGHT * zoom)
    above = menu + round(HEADING_HEIGHT * zoom) + BELOW_HEADING
    inside = QRect(0, 0, window.width(), window.height()).marginsRemoved(MARGINS)
    return inside.adjusted(0, above, -board_side_width(window, zoom) - BESIDE_BOARD, 0)
