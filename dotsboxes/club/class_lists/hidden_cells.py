"""Leaves out a sheet's hidden rows and columns, as where a school's list is filtered to a class."""

from collections.abc import Iterator
from itertools import islice
from typing import Any
from xml.etree.ElementTree import iterparse

_LAST_ROW = 2**20  # that a sheet can have


def rows_on_show(sheet: Any, most_columns: int) -> Iterator[list[object]]:
    """`sheet` is one of openpyxl's read-only ones, which do not themselves say what is hidden."""
    hidden_rows, columns = set[int](), set(range(1, most_columns + 1))
    with sheet._get_source() as source:
        number = 0
        for _event, element in iterparse(source):
            tag, is_hidden = element.tag.rpartition("}")[2], element.get("hidden") in ("1", "true")
            if tag == "row":
                number = int(float(element.get("r", number + 1)))
                hidden_rows.update([number] if is_hidden else [])
            elif tag == "col" and is_hidden:
                first, last = int(element.attrib["min"]), int(element.attrib["max"])
                columns = {each for each in columns if not first <= each <= last}
            element.clear()
    sheet.reset_dimensions()  # Exports state them wrongly.
    for number, row in enumerate(islice(sheet.iter_rows(values_only=True), _LAST_ROW), 1):
        if row and number not in hidden_rows:
            yield [value for column, value in enumerate(row[:most_columns], 1) if column in columns]
