"""What every reader shares: from bytes to text, and from text to moves."""

import codecs
import datetime
import re

from dotsboxes.i18n import _
from dotsboxes.rules import Game, RulesError
from dotsboxes.rules.notation import plain

MAX_BYTES = 1_000_000

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class RecordError(ValueError):
    """A game that cannot be read or written. The message says why, in a sentence."""


class NewerVersionError(RecordError):
    """A file from a later release. It is not damaged, and must be left as it is."""


def decode(data: bytes, limit: int = MAX_BYTES) -> str:
    """The text in a file, however it was saved, with plain line ends."""
    if len(data) > limit:
        raise RecordError(_("It is over 1 MB, which is too big to be a game."))
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return re.sub(r"\r+\n|\r", "\n", text).lstrip("\ufeff").rstrip("\x1a")
    raise RecordError(_("It is not text, so it cannot be a game."))


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return (encoding,)
    return "utf-8", "gb18030", "cp1252"


def excerpt(text: str) -> str:
    """Enough of some bad input to recognise it, on one line."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:30])
    return shown + "…" if len(text) > 30 else shown


def parse_date(value: str) -> datetime.date:
    """Year first, which is the only order that cannot be misread."""
    match = re.fullmatch(r"(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?(?:[ t][\d:. ]*)?", plain(value))
    if not match:
        raise ValueError(value)
    return datetime.date(*map(int, match.groups()))


def play_next(game: Game, move: str) -> Game:
    """Plays a move as it was written, or says which one is bad and why."""
    try:
        return game.play(excerpt(move))
    except RulesError as error:
        message = _("Move {number} ({move}) is wrong. {reason}")
        raise RecordError(
            message.format(number=len(game.moves) + 1, move=excerpt(move), reason=error)
        ) from error
