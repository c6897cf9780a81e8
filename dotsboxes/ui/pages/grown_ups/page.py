"""One page for an adult: how the child is doing, and the way to all that is not for children."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QCheckBox, QGridLayout, QWidget

from dotsboxes.i18n import N_, _
from dotsboxes.model.learn.report import ParentReport
from dotsboxes.model.play.seating import Seating
from dotsboxes.ui.pages.base import LazyPage
from dotsboxes.ui.pages.grown_ups.errand import Errand, ErrandButton
from dotsboxes.ui.pages.grown_ups.report_cards import hard_card, learned_card, together_card
from dotsboxes.ui.pages.grown_ups.voice_card import VoiceCard
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import (
    column,
    holding,
    label,
    row,
    scrolling,
    translated,
    translated_label,
)

_ERRAND_COLUMNS = 5
_ERRANDS_WIDTH, _REPORT_WIDTH = 620, 255  # the least, at zoom 1, of all errands and of one card


class GrownUpsPage(LazyPage):
    def __init__(
        self,
        look: Look,
        report: ParentReport,
        seating: Seating,
        errands: Callable[[], Mapping[str, list[Errand]]],
    ) -> None:
        super().__init__()
        self._look, self._report, self._errands = look, report, errands
        self._preferences = preferences = seating.preferences
        self._shown: object = None
        self._body = QWidget()
        self._keep_open = translated(QCheckBox(), N_("Keep this door open"))
        self._keep_open.clicked.connect(lambda is_on: preferences.change(door_open=is_on))
        about = N_("Every menu then stays on show, with the choice of clock and the coordinates.")
        self._voice = VoiceCard(look)
        self._page = column(self._body, self._voice, None)
        self._area = scrolling(self._page)
        door = row(self._keep_open, translated_label(about, "faint"), stretch=[0, 1], spacing=14)
        self.setLayout(column(self._area, door, spacing=6))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.refresh_on(look.changed, seating.changed)

    def showEvent(self, event: QShowEvent) -> None:
        """A speaker with no voice leads here, and then the advice comes first."""
        is_urgent = self._look.reader.has_voice is False
        self._page.removeWidget(self._voice)
        self._page.insertWidget(0 if is_urgent else 1, self._voice)
        if is_urgent:
            self._area.verticalScrollBar().setValue(0)
        super().showEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._shown:
            self._lay_out()

    def refresh(self) -> None:
        self._keep_open.setChecked(self._preferences.settings.door_open)
        self._told = self._report.report
        self._lay_out()

    def _lay_out(self) -> None:
        look, report = self._look, self._told
        beside = min(2, (self.width() - look.px(_ERRANDS_WIDTH)) // look.px(_REPORT_WIDTH))  # cards
        shown = report, beside, look.theme, look.px(100), self._preferences.language
        if shown == self._shown:
            return
        self._shown = shown
        title = label(_("How {name} is doing").format(name=report.name), "title")
        learned, hard = learned_card(look, report), hard_card(look, report)
        together = together_card(look, report, self._report.play_together)
        errands = column(self._errand_grid(is_narrow=beside == 1), None)
        if beside == 1:
            top = row(column(title, learned, hard), errands, spacing=12, stretch=[2, 5])
            body: QBoxLayout = column(top, together)
        else:
            cards = column(title, row(learned, hard, stretch=[1, 1]), together, stretch=[0, 1, 0])
            parts = cards, errands
            body = row(*parts, spacing=24, stretch=[1, 1]) if beside > 1 else column(*parts)
        old, self._body = self._body, holding(body)
        self._page.insertWidget(self._page.indexOf(old), self._body)
        self._page.removeWidget(old)
        self._body.show()
        old.hide()
        old.deleteLater()

    def _errand_grid(self, *, is_narrow: bool) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(8)
        width = self._look.px(_ERRANDS_WIDTH) // _ERRAND_COLUMNS - grid.spacing()
        for number, (title, errands) in enumerate(self._errands().items()):
            grid.addWidget(label(title, "title"), 2 * number, 0, 1, _ERRAND_COLUMNS)
            for place, errand in enumerate(errands):
                tool = ErrandButton(self._look, errand)
                if is_narrow:
                    tool.setText("\n".join(tool.text().rsplit(" ", 1)))
                    tool.setIconSize(self._look.size(32, 32))
                grid.addWidget(tool, 2 * number + 1, place)
                grid.setColumnStretch(place, 1)
                grid.setColumnMinimumWidth(place, 0 if is_narrow else width)
        return grid
