"""A step's or a puzzle's board, with the wrong lines that were drawn on it."""

from collections.abc import Sequence
from typing import NamedTuple

from dotsboxes.club.work import WrongLines
from dotsboxes.club.work_items import WorkItem
from dotsboxes.i18n import _
from dotsboxes.model.screens.marks import LineCount, Marks, Sign
from dotsboxes.records.record import Record
from dotsboxes.teaching.course.steps import seated


class ItemBoard(NamedTuple):
    title: str
    question: str = ""
    findings: tuple[str, ...] = ()
    record: Record | None = None
    marks: Marks = Marks()


def item_board(item: WorkItem, wrong: WrongLines, findings: Sequence[str]) -> ItemBoard:
    """The right lines are ticked."""
    if not item.game:
        return ItemBoard(item.title, _("This puzzle is not on this computer."), tuple(findings))
    is_open = item.game.position.open_lines.__contains__
    tallies = {
        str(line): LineCount(n, Sign.WRONG) for line, n in wrong.counts.items() if is_open(line)
    }
    signs = {name: Sign.RIGHT for name in map(str, item.right) if name not in tallies}
    later = [_("Went wrong further on: {count}").format(count=wrong.later)] if wrong.later else []
    marks = Marks(tallies=tallies, signs=signs)
    return ItemBoard(item.title, item.question, (*findings, *later), seated(item.game), marks)
