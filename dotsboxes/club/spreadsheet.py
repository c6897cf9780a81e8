"""Writes `.xlsx`, in which numbers are numbers, dates are dates, and no text becomes a formula."""

import datetime
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import IO

Cell = str | int | float | datetime.date | None
Sheets = Mapping[str, Iterable[Sequence[Cell]]]  # by title. Each one's first row has the headings.

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_NOT_IN_A_TITLE = re.compile(r"[\\/*?:\[\]']")
_LONGEST_TITLE = 31
_MEASURED_ROWS = 200
_WIDEST = 50  # characters


def write(sheets: Sheets) -> bytes:
    for _count in writing(sheets, file := io.BytesIO()):
        pass
    return file.getvalue()


def writing(sheets: Sheets, file: IO[bytes]) -> Iterator[int]:
    """Yields after each row, with the number of its sheet. The file is written after the last."""
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    for number, (title, table) in enumerate(sheets.items()):
        title = _NOT_IN_A_TITLE.sub(" ", _NOT_IN_XML.sub("", title))[:_LONGEST_TITLE]
        sheet, rows = book.create_sheet(title), iter(table)
        first = list(islice(rows, _MEASURED_ROWS))
        sheet.freeze_panes = "A2"
        for x, column in enumerate(zip(*first, strict=False), 1):
            sheet.column_dimensions[get_column_letter(x)].width = max(map(_width, column))
        for y, row in enumerate(chain(first, rows)):
            cells: list[object] = list(row)
            for x, value in enumerate(row):
                if isinstance(value, str):
                    cell = cells[x] = WriteOnlyCell(sheet, _NOT_IN_XML.sub("", value))
                    cell.data_type, cell.number_format = "s", "@"  # It stays text when edited.
                    if not y:
                        cell.font = Font(name="Calibri", size=11, bold=True)
            sheet.append(cells)
            yield number
    book.save(file)


def _width(value: Cell) -> int:
    """A date that does not fit its column would show as `####`."""
    wide = (2 if unicodedata.east_asian_width(each) in "WF" else 1 for each in str(value))
    return min(sum(wide) + 3, _WIDEST)
