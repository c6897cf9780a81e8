"""The `line` format, for chat and the clipboard: `4x4 d3-d4 a1-a2`."""

import re

from dotsboxes.i18n import _
from dotsboxes.records.record import Colour, Record
from dotsboxes.records.text import RecordError, play_next
from dotsboxes.rules import Game
from dotsboxes.rules.notation import LINE_PATTERN, SIZE_PATTERN, plain

_SIZE = re.compile(rf"(?<![0-9a-z])({SIZE_PATTERN})(?![0-9])(?: *(?:dots|个?点))?")
_MOVE = re.compile(rf"{LINE_PATTERN}(?![0-9])")
_GAP = r"""\s,;:.、。|/"'“”`()"""
_TOKEN = re.compile(
    rf"(?P<number>[0-9]+(?![^{_GAP}]))|{_MOVE.pattern}(?=[a-z][0-9]|[{_GAP}]|$)|[^{_GAP}]+"
)
_GREEN_FIRST = "# green first"
_IGNORED = re.compile(r"[\u200b-\u200f\u2060\ufeff]|^[ \t]*#.*", re.MULTILINE)


def read(text: str) -> Record:
    first = Colour.GREEN if _GREEN_FIRST in " ".join(plain(text).split()) else Colour.ORANGE
    text = _IGNORED.sub("", plain(text).replace(_GREEN_FIRST, ""))
    size = _find_size(text)
    game = Game.new(size[1])
    for token in _TOKEN.finditer(text, size.end()):
        if not token["number"]:
            game = play_next(game, token[0])
    return Record(game).started_by(first)


def _find_size(text: str) -> re.Match[str]:
    """The last size before the moves: a title above may mention one too."""
    first = _SIZE.search(text)
    if not first:
        raise RecordError(_("No game was found. A game starts with its size: 4x4 d3-d4 a1-a2"))
    move = _MOVE.search(text, first.end())
    return [first, *_SIZE.finditer(text, first.end(), move.start() if move else len(text))][-1]


def write(record: Record) -> str:
    game = record.game
    if game.start.drawn:
        raise RecordError(_("The line format cannot hold a game that starts with lines drawn."))
    note = f"{_GREEN_FIRST}\n" if record.seats[0].colour is Colour.GREEN else ""
    return " ".join(map(str, (game.grid, *game.lines))) + f"\n{note}"
