"""Turns keys into lines: walk from dot to dot with the arrows and press Enter, or type `a1b1`."""

from collections.abc import Callable
from time import monotonic

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from dotsboxes.i18n import _
from dotsboxes.rules import Box, Dot, Line
from dotsboxes.ui.board import keys
from dotsboxes.ui.board.scene import BoardScene, PointerAim

Say = Callable[[str], None]

_STEPS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_SECONDS_FOR_ENTER = 3.0  # after a typed line. A later one is meant for the card.
_COLUMNS = frozenset("abcdefghi")
_DIGITS = frozenset("0123456789")


class Keyboard:
    def __init__(self, scene: BoardScene, show: Say, speak: Say) -> None:
        self._scene = scene
        self._show = show
        self._speak = speak
        self._head = Dot(0, 0)  # the dot last walked to or typed
        self._typed = ""
        self._enter_due = 0.0  # Until then, an Enter only ends the line that was just typed.

    def forget(self) -> None:
        if self._typed:
            self._typed = ""
            self._show("")

    def remind(self) -> None:
        """Shows the half-typed line again, after the board has been redrawn."""
        if self._typed:
            self._set_typed(self._typed)

    def press(self, event: QKeyEvent) -> bool:
        """Handles a key, and says whether it meant anything to the board."""
        key, letter, aim = event.key(), keys.typed(event), self._scene.aim
        follows_a_line, self._enter_due = monotonic() < self._enter_due, 0.0
        if key in _STEPS:
            self._walk(*_STEPS[key])
        elif key in ENTER_KEYS and follows_a_line:
            pass  # It would press the card's button before the card was read.
        elif key in ENTER_KEYS and self._scene.board.wants_boxes and aim.dot:
            self._scene.board.touch(Box(*aim.dot))  # A box is named after its bottom left dot.
            self.forget()
        elif key in ENTER_KEYS and self._typed:
            pass  # A space between the two dots.
        elif key in ENTER_KEYS and aim.is_cursor and aim.line:
            if not event.isAutoRepeat():
                self._scene.set_aim(PointerAim(aim.dot, is_cursor=True))
                self._scene.board.join(*aim.line)
        elif key == Qt.Key.Key_Backspace and self._typed:
            self._set_typed(self._typed[:-1])
        elif key == Qt.Key.Key_Escape and (self._typed or aim != PointerAim()):
            self._set_typed("")
        elif letter in _COLUMNS:
            self._set_typed(self._typed[: len(self._typed) // 2 * 2] + letter)
        elif letter in _DIGITS and len(self._typed) % 2:
            self._set_typed(self._typed + letter)
        else:
            return False
        return True

    def _walk(self, across: int, up: int) -> None:
        """The cursor is the line just walked along. At the edge it turns to face outwards."""
        self.forget()
        grid = self._scene.board.game.grid
        tail = self._head if self._head in grid else Dot(0, 0)
        head = Dot(tail.column + across, tail.row + up)
        if head not in grid:
            head, tail = tail, Dot(tail.column - across, tail.row - up)
        self._head, line = head, Line.between(tail, head)
        self._scene.set_aim(PointerAim(head, line, is_cursor=True))
        is_drawn = line in self._scene.board.game.position.drawn
        self._speak((_("{line}, drawn") if is_drawn else _("{line}, free")).format(line=line))

    def _set_typed(self, typed: str) -> None:
        self._typed = typed
        first = Dot.parse(typed[:2]) if len(typed) >= 2 else None
        if first and len(typed) == 4:
            self._set_typed("")
            self._head, self._enter_due = Dot.parse(typed[2:]), monotonic() + _SECONDS_FOR_ENTER
            self._scene.board.join(first, self._head)
            return
        self._scene.set_aim(
            PointerAim(first if first and first in self._scene.board.game.grid else None)
        )
        self._show(f"{typed[:2]}-{typed[2:]}_" if first else typed and f"{typed}_")
