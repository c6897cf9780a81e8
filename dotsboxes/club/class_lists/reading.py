"""Reads a class list from text, a CSV file or a workbook. Only the names come out."""

import csv
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from dotsboxes.club.class_lists import messages
from dotsboxes.club.class_lists.hidden_cells import rows_on_show
from dotsboxes.club.class_lists.names import plain
from dotsboxes.club.class_lists.tables import Row, has_headings, is_only_headings, names_in_table
from dotsboxes.club.register import MOST_PUPILS
from dotsboxes.i18n import HAN, _
from dotsboxes.records.formats import game_files
from dotsboxes.records.formats.text import MAX_BYTES, RecordError, decode

_MOST_ROWS, _MOST_COLUMNS, _MOST_CELLS, _MOST_SHEETS = 1000, 100, 20_000, 100
_LONGEST_LINE = 5000
_MARKS = "\t|;,"  # between cells, the surest first
_MOST_UNPACKED = 10_000_000  # bytes of a workbook's cells and styles
_NUMBER = "0"  # Only cells of text can hold names, so each number or date is read as this.
_ZIP, _OLD_OFFICE, _PDF = b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF"


class ClassList(NamedTuple):
    title: str  # of its sheet, in a workbook
    names: list[str]  # none, if it is too long

    def checked_names(self) -> list[str]:
        """Raises `RecordError` if it is too long."""
        if not self.names:
            raise _too_long()
        return self.names


def read_file(path: Path) -> list[ClassList]:
    """Gives a list for each sheet that has names, the likeliest first, or raises `RecordError`."""
    data = game_files.file_bytes(path, only_regular=True, limit=_MOST_UNPACKED)
    if data.startswith((_OLD_OFFICE, _PDF)):
        raise _unreadable()
    if len(data) > (_MOST_UNPACKED if data.startswith(_ZIP) else MAX_BYTES):
        raise _too_long()
    if data.startswith(_ZIP):
        return _read_workbook(data)
    try:
        text = decode(data)
    except RecordError as error:
        raise _unreadable() from error
    return [ClassList("", read_text(text))]


def read_text(text: str) -> list[str]:
    """Raises `RecordError` if there are no names, or too many."""
    if len(text) > MAX_BYTES or len(re.findall(r"[^\s,;:|、，]+", text)) > _MOST_CELLS:
        raise _too_long()
    text = plain(re.sub(r"\r\n?|[\v\u2028]", "\n", text))
    filled = (line if line.strip("\t ,;") else "" for line in text.split("\n"))
    lines = re.sub("\n{3,}", "\n\n", "\n".join(filled)).split("\n")
    if sum(map(bool, lines)) > _MOST_ROWS or max(map(len, lines)) > _LONGEST_LINE:
        raise _too_long()
    if max(max(map(line.count, _MARKS)) for line in lines) > 2 * MOST_PUPILS:
        raise _too_long()
    return _checked(_names_in_lines([each for each in lines if not each.startswith("sep=")]))


def _names_in_lines(lines: Sequence[str]) -> list[str]:
    cuts = {each: _cut(lines, each) for each in _MARKS if any(each in line for line in lines)}
    gaps = [re.split(r" {2,}", line.strip()) for line in lines]
    spaces = [messages.spaced(line) if re.search(HAN, line) else [line] for line in lines]
    for rows in (*cuts.values(), spaces, gaps):
        if has_headings(rows) and (names := names_in_table(rows)):
            return names
    headings = {line for line in lines[:30] if is_only_headings(re.split("[\t|;,]", line))}
    lines = messages.body([line for line in lines if line not in headings])
    lines = messages.without_second_mentions(lines)
    *earlier, last = [line.strip() for line in lines if line.strip()] or [""]
    if earlier and all(re.search("[^,],$", line) for line in earlier) and ", " in earlier[0]:
        lines = [" ".join([*earlier, last])]  # One list runs on from line to line.
    for mark in cuts:
        is_turned = mark == "," and sum(", " in line for line in lines) > 1
        is_a_table = _is_a_table(rows := _cut(lines, mark), mark)
        if is_a_table and (names := names_in_table(rows, is_family_first=is_turned)):
            return names
    is_quoted = all(re.fullmatch(r'(".*")?[,;]*', line.strip()) for line in lines)
    if is_quoted:
        return names_in_table(_cut(lines, ","))
    names = messages.names_in_message(lines)
    has_sexes = len(names) > 1 and all(re.search(" [MF]$", name) for name in names)
    return [name[:-2] for name in names] if has_sexes else names


def _cut(lines: Sequence[str], mark: str) -> list[list[str]]:
    try:
        rows = list(csv.reader((f"{each}\n" for each in lines), delimiter=mark, strict=True))
    except csv.Error:  # A stray quotation mark would swallow the lines after it.
        rows = [line.split(mark) for line in lines]
    return [_cells(row) for row in rows if any(row)]


def _cells(row: Iterable[str]) -> list[str]:
    return [" ".join(cell.split()) for cell in row]


def _is_a_table(rows: Sequence[Row], mark: str) -> bool:
    """Commas also part the names in a sentence, so most rows must have as many of them."""
    filled = [row for row in rows if any(row)]
    widths = Counter(len(row) for row in filled if sum(map(bool, row)) > 1)
    if not widths or sum(":" in row[0] or "、" in row[0][4:] for row in filled) > len(filled) / 3:
        return False
    if mark in "\t|":
        return widths.total() >= len(filled) / 2
    if mark == ";" and all("," in cell for row in filled for cell in row if cell):
        return False
    return widths.most_common(1)[0][1] > max(1, len(filled) / 2)


def _read_workbook(data: bytes) -> list[ClassList]:
    """A sheet that is too long stays in the list, last, so that no other is taken for it."""
    sheets = _sheets(data)
    fitting, too_long = [], []
    for title, rows in sorted(sheets.items(), key=lambda each: not has_headings(each[1])):
        if len(rows) > _MOST_ROWS or len(names := _names_in_sheet(rows)) > MOST_PUPILS:
            too_long.append(ClassList(title, []))
        elif names:
            fitting.append(ClassList(title, names))
    if not fitting:
        raise _too_long() if too_long else _no_names()
    return fitting + too_long


def _names_in_sheet(rows: Sequence[Row]) -> list[str]:
    is_text = all(sum(map(bool, row)) == 1 for row in rows)  # Lines were pasted into it.
    lines = ["\t".join(filter(None, row)) for row in rows]
    return ([] if is_text else names_in_table(rows)) or _names_in_lines(lines)


def _sheets(data: bytes) -> dict[str, list[list[str]]]:
    import openpyxl

    sheets: dict[str, list[list[str]]] = {}
    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
        if sum(e.file_size for e in parts if "/media/" not in e.filename) > _MOST_UNPACKED:
            raise _too_long()
        with warnings.catch_warnings(action="ignore"):  # about styles that it does not know
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            visible = [each for each in book.worksheets if each.sheet_state == "visible"]
            if len(visible) > _MOST_SHEETS:
                message = _("It has over {count} sheets. Copy and paste your class's names.")
                raise RecordError(message.format(count=_MOST_SHEETS))
            for sheet in visible:
                sheets[plain(sheet.title)] = _filled_rows(sheet)
                if (
                    sum(sum(map(bool, row)) for each in sheets.values() for row in each)
                    > _MOST_CELLS
                ):
                    raise _too_long()
    except RecordError:
        raise
    except Exception as error:  # openpyxl passes on whatever a damaged part makes it raise.
        raise _unreadable() from error
    return sheets


def _filled_rows(sheet: object) -> list[list[str]]:
    """Past the limit it gives one more, if any has text. A form's numbers may run on."""
    shown = rows_on_show(sheet, _MOST_COLUMNS)
    rows = filter(any, (_cells(map(_text_of, row)) for row in shown))
    with_text = (row for row in rows if not {"", _NUMBER}.issuperset(row))
    return [*islice(rows, _MOST_ROWS), *islice(with_text, 1)]


def _text_of(value: object) -> str:
    if isinstance(value, str):
        return plain(value[:_LONGEST_LINE])
    return "" if value is None else _NUMBER


def _checked(names: list[str]) -> list[str]:
    if not names:
        raise _no_names()
    if len(names) > MOST_PUPILS:
        raise _too_long()
    return names


def _no_names() -> RecordError:
    return RecordError(_("No names were found in it. Try one name on each line."))


def _too_long() -> RecordError:
    message = _("It is too long for one class, which can have {count} pupils.")
    return RecordError(message.format(count=MOST_PUPILS))


def _unreadable() -> RecordError:
    return RecordError(_("Save it as .xlsx or CSV, with no password, or copy and paste the names."))
