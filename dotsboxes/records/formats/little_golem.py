"""Moves as Little Golem's forum names them, by cells: `1.f5 2.c8`. See docs/formats.md."""

import re

from dotsboxes.i18n import HAN, _
from dotsboxes.records.formats.little_golem_talk import without_talk
from dotsboxes.records.formats.text import RecordError, excerpt, play_next, wrong_move
from dotsboxes.records.outcome import Outcome
from dotsboxes.records.record import Record
from dotsboxes.rules import Dot, Game, Grid, Line
from dotsboxes.rules.ending import Ending
from dotsboxes.rules.notation import DOT_PATTERN, LINE_PATTERN, SIZE_PATTERN, plain

_USUAL = Grid(6, 6)
_SIZE = re.compile(rf"\b{SIZE_PATTERN}(?![0-9])( *box)?|\bsize:? *([0-9]{{1,2}})\b(?! *[x×✕*])")
_IGNORED = re.compile(r"[\u200b-\u200f\u2060\ufeff]|^[ \t]*#.*|https?://\S+", re.MULTILINE)
_CHINESE = re.compile(f"{HAN}+")  # It is written with no space around a move.
_WORD = re.compile(r"\b(?:(?P<number>[0-9]{1,3})[.) \t]{1,9})?(?P<word>[^\W\d_][^\W_]*)")
_TURN = re.compile(rf"(?:{DOT_PATTERN})+")
# Cells that begin a row or a bracket, and go on as a sentence
_TALK = re.compile(
    rf"(?<=[\n(\[{{])(?=[ >]{{0,9}}(?:(?:{DOT_PATTERN}){{1,9}}[ ,!?]{{1,3}}){{1,9}}"
    r"(?!resign)[^\W\d](?![0-9]))"
)
_MISTYPED = re.compile(r"[a-z]{1,2}[0-9][a-z0-9]*")
_START = re.compile(rf"\b1[.)] *{DOT_PATTERN}|\b(?:{DOT_PATTERN}[\W\d]{{0,9}}){{2}}")


def recognises(text: str) -> bool:
    """One of a line's two dots names no line as a cell, so the two notations cannot be confused."""
    text = _IGNORED.sub("", plain(text))
    if not (start := _START.search(text)):
        return False
    if pair := re.search(LINE_PATTERN, text[start.start() :][:12]):
        one, other = Dot.parse(pair[1]), Dot.parse(pair[2])
        is_near = max(abs(one.column - other.column), abs(one.row - other.row)) <= 1
        is_spaced = pair[0].split() == [pair[1], pair[2]]
        is_slanting = one.column != other.column and one.row != other.row
        if re.search(r"[^\w\s]", pair[0]) or (is_near and not (is_spaced and is_slanting)):
            return False
    cells = [Dot.parse(cell) for cell in re.findall(DOT_PATTERN, text[start.start() :][:200])]
    return 2 * sum(sum(cell) % 2 for cell in cells) > len(cells)


def read(text: str) -> Record:
    text = _CHINESE.sub(r" \g<0> ", _IGNORED.sub("", plain(text)))
    game = Game.new(_grid(text))
    text, warnings = without_talk(_SIZE.sub(" size ", text))
    words = list(_WORD.finditer(_TALK.sub("talk ", text)))
    is_numbered = any(each["number"] == "1" and _TURN.fullmatch(each["word"]) for each in words)
    last_number, is_after_move = 0, False
    for each in words:
        word, number = each["word"], int(each["number"] or 0)
        is_next = bool(game.moves) and is_numbered and number == last_number + 1
        if is_after_move and word in ("resign", "resigns", "resigned") and not game.is_over:
            end = Outcome(Ending.RESIGNATION, game.turn.other)
            return Record(game, early_end=end, warnings=tuple(warnings.values()))
        if not _TURN.fullmatch(word):
            if is_after_move and (_MISTYPED.fullmatch(word) or (is_next and len(word) == 1)):
                raise wrong_move(game, word, _("A move of Little Golem's looks like f5."))
            is_after_move = False
            continue
        if is_numbered and not number and not is_after_move:
            warnings["talk"] = _("Moves that are only talked about are left out.")
            continue
        if game.moves and not number and not is_after_move:
            reason = _("Words come before it, so it may be only talk. Take them out.")
            raise wrong_move(game, word, reason)
        if number and number not in (last_number + 1, len(game.moves) + 1):
            reason = _("Its number is {number}, so moves are missing or repeated.")
            raise wrong_move(game, word, reason.format(number=number))
        mover = game.turn
        for cell in re.findall(DOT_PATTERN, word):
            if game.turn != mover:
                warnings["turn"] = _("Some lines are written together, but are not one turn.")
            game = play_next(game, str(_line(game, cell)), cell)
        last_number, is_after_move = number or last_number, True
    return Record(game, warnings=tuple(warnings.values()))


def _grid(text: str) -> Grid:
    """The site counts boxes, and we count dots. Its size 5 is the usual board."""
    grids = set()
    for size in _SIZE.finditer(text):
        if size[4] and size[4] not in ("5", "6"):
            message = _("“{text}” may count dots or boxes. Give the dots, such as 6x6.")
            raise RecordError(message.format(text=excerpt(size[0])))
        if not size[4]:
            grids.add(Grid(int(size[1]) + bool(size[3]), int(size[2]) + bool(size[3])))
    if len(grids) > 1:
        message = _("It names more than one size: {sizes}. Keep only the right one.")
        raise RecordError(message.format(sizes=excerpt(", ".join(sorted(map(str, grids))))))
    return grids.pop() if grids else _USUAL


def _line(game: Game, cell: str) -> Line:
    x, y = Dot.parse(cell)
    if (x + y) % 2 == 0:
        raise wrong_move(game, cell, _("On Little Golem that is a dot or a box, not a line."))
    line = Line(Dot(x // 2, y // 2), Dot((x + 1) // 2, (y + 1) // 2))
    if line not in game.grid.lines:
        reason = _("It is off a board of {size} dots. Give the size in dots, not boxes.")
        raise wrong_move(game, cell, reason.format(size=game.grid))
    return line
