"""Rewords a text for a board with no coordinates, where a name such as a1-b1 means nothing."""

import re
from string import ascii_uppercase

from dotsboxes.i18n import _
from dotsboxes.model.screens.marks import Marks, Sign
from dotsboxes.rules import Position

_LINE_NAME = r"(’s )?([a-i][1-9]-[a-i][1-9])"


def without_names(text: str, marks: Marks, position: Position) -> tuple[str, dict[str, str]]:
    """Calls each line by its mark. Returns the new text, and a letter for each line with none."""
    letters: dict[str, str] = {}
    if not re.search(_LINE_NAME, text):
        return text, letters
    on_board = {str(line): line for line in position.grid.lines}

    def call(found: re.Match[str]) -> str:
        whose, name = found[1] or "", found[2]
        if name not in on_board:
            return found[0]
        is_dashed = marks.dashed and marks.dashed[0] == name
        if not whose and is_dashed and on_board[name] not in position.drawn:
            return _("the dashed line")
        if not whose and marks.signs.get(name) is Sign.WRONG:
            return _("the crossed line")
        letter = letters.setdefault(name, ascii_uppercase[len(letters) % len(ascii_uppercase)])
        return whose + lettered(letter)

    return re.sub(_LINE_NAME, call, text), letters


def lettered(letter: str) -> str:
    return _("line {letter}").format(letter=letter)
