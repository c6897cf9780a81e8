"""Draws a parent's report as three cards."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QIcon
from PySide6.QtWidgets import QLabel, QLayout, QProgressBar, QWidget

from dotsboxes.i18n import _
from dotsboxes.model.learn.report import Finding, Report
from dotsboxes.ui.board.thumbnail import thumbnail
from dotsboxes.ui.style import icons
from dotsboxes.ui.style.faces import level_icon
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.style.pictures import picture_icon
from dotsboxes.ui.widgets.makers import Part, button, column, framed, label, row


def learned_card(look: Look, report: Report) -> QWidget:
    bar = QProgressBar(textVisible=False, value=round(100 * report.share_of_lessons))
    bar.setAccessibleName(report.learned[0].title)
    faces = (_picture(level_icon(level), look.size(36, 36)) for level in report.beaten)
    sign = icons.icon(icons.tick(), QColor(look.theme.right))
    parts: tuple[Part, ...] = bar, *findings(report.learned), row(*faces, None, spacing=2)
    return _card(look, sign, _("Learned so far"), *parts, None)


def hard_card(look: Look, report: Report) -> QWidget:
    nothing = Finding(
        _("Nothing stands out"),
        _("Slips that repeat in lessons, puzzles or games will show here."),
    )
    sign = picture_icon("hill", QColor(look.theme.costly))
    return _card(look, sign, _("Hard for now"), *findings(report.hard or [nothing]), None)


def together_card(look: Look, report: Report, start: Callable[[], object]) -> QWidget:
    together, size = report.together, look.size(104, 104)
    board = QIcon(thumbnail(together.picture, look.theme, 3 * size.width()))
    go = button(_("Start together"), start, "primary")
    go.setProperty("tall", True)
    sign = picture_icon("grown-ups", QColor(look.theme.accent))
    words = column(*findings([Finding(together.title, together.advice)]), None, go)
    middle = row(column(_picture(board, size), None), words, spacing=18, stretch=[0, 1])
    return _card(look, sign, _("Play together"), middle)


def _card(look: Look, sign: QIcon, title: str, *parts: Part) -> QWidget:
    head = row(_picture(sign, look.size(28, 28)), label(title, "heading"), stretch=[0, 1])
    return framed(column(head, *parts, spacing=look.px(7)))


def findings(found: Iterable[Finding]) -> list[QLayout]:
    return [
        column(label(title, "standing"), *[label(detail, "faint")] if detail else [], spacing=0)
        for title, detail in found
    ]


def _picture(picture: QIcon, size: QSize) -> QLabel:
    shown = label(wrap=False)
    shown.setPixmap(picture.pixmap(size))
    return shown
