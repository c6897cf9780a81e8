"""What a spreadsheet program finds in our `.xlsx`."""

import datetime
import io

import openpyxl

from dotsboxes.club import spreadsheet

NAMES = ["小美", "=1+1", "007", "#N/A", "1/2", "<b>&x", " @x", "TRUE"]


def test_names_stay_text_and_numbers_and_dates_do_not():
    others = [3, 2.5, datetime.date(2026, 3, 4), datetime.datetime(2026, 3, 4, 9, 30)]
    data = spreadsheet.write({"a/b: [c]" * 9: [NAMES, others, ["bell\x07", None]]})
    names, numbers, odd = openpyxl.load_workbook(io.BytesIO(data)).active.rows
    assert [(each.value, each.data_type) for each in names] == [(name, "s") for name in NAMES]
    assert [each.value for each in numbers[:2]] == [3, 2.5]
    assert numbers[2].value.date() == others[2] and numbers[3].value == others[3]
    assert [each.value for each in odd[:2]] == ["bell", None]
