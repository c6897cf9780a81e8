"""What every reader shares: from bytes to text, and from text to moves."""

import contextlib
import datetime
import json
import re

from dotsboxes.i18n import _, language
from dotsboxes.rules import Game, RulesError
from dotsboxes.rules.notation import plain

MAX_BYTES = 1_000_000

_OTHER_ENCODINGS = ["utf_16", "gb18030", "cp1252"]
_ENOUGH_FOR_BIG5 = 24  # bytes beyond ASCII; fewer of GB18030 often pass for it
_LINE_ENDS = re.compile(r"\r+\n?")


class RecordError(ValueError):
    """A game that cannot be read or written. The message says why, in a sentence."""


class NewerVersionError(RecordError):
    """A file from a later release. It is not damaged, and must be left as it is."""


def decode(data: bytes, limit: int = MAX_BYTES) -> str:
    """Returns a file's text with plain line ends, in whichever encoding it was saved."""
    if len(data) > limit:
        raise RecordError(_("It is over 1 MB, which is too big to be a game."))
    text = data.decode(_encoding_of(data), errors="replace")
    if "\0" in text:
        raise RecordError(_("It is not text, so it cannot be a game."))
    return _LINE_ENDS.sub(_plain_ends, text).lstrip("\ufeff").rstrip("\x1a")


def _encoding_of(data: bytes) -> str:
    """The library's guess garbles one short Chinese file in seven, so two sure signs come first."""
    for narrow, whole in (("utf-8", "utf-8"), ("gb2312", "gb18030")):
        with contextlib.suppress(UnicodeDecodeError):
            data.decode(narrow)
            return whole
    from charset_normalizer import from_bytes

    may_be_big5 = language() == "zh_TW" or sum(each > 127 for each in data) >= _ENOUGH_FOR_BIG5
    candidates = [*_OTHER_ENCODINGS, "cp950"] if may_be_big5 else _OTHER_ENCODINGS
    best = from_bytes(data, chunk_size=128, cp_isolation=candidates).best()
    if not best:
        raise RecordError(_("It is not text, so it cannot be a game."))
    return best.encoding


def _plain_ends(ends: re.Match[str]) -> str:
    """A file that was made CRLF twice has two returns before each line feed."""
    return "\n" if ends[0].endswith("\n") else "\n" * len(ends[0])


def excerpt(text: str) -> str:
    """Shortens bad input to one line that is enough to recognise it by."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:30])
    return shown + "…" if len(text) > 30 else shown


def parse_date(value: str) -> datetime.date:
    """Reads a date with the year first, the only order that cannot be misread."""
    match = re.fullmatch(r"(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?(?:[ t].*)?", plain(value))
    if not match:
        raise ValueError(value)
    return datetime.date(*map(int, match.groups()))


def quote(text: str) -> str:
    return json.dumps(text, ensure_ascii=False) if text else ""


def unquote(value: str) -> str:
    if not value.startswith('"'):
        return value
    text: str = json.loads(value, strict=False)
    text.encode()  # An escape such as \ud800 is valid JSON, but no character.
    return text


def play_next(game: Game, move: str, written: str = "") -> Game:
    """Plays a move, or says which one is bad and why. A format may have `written` it otherwise."""
    try:
        return game.play(excerpt(move))
    except RulesError as error:
        raise wrong_move(game, written or move, str(error)) from error


def wrong_move(game: Game, written: str, reason: str) -> RecordError:
    """Makes the error for a bad next move, with its number."""
    message = _("Move {number} ({move}) is wrong. {reason}")
    return RecordError(
        message.format(number=len(game.moves) + 1, move=excerpt(written), reason=reason)
    )
