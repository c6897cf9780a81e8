"""One pupil's page: what they have learned, their tries and their games, beside a board."""

from PySide6.QtWidgets import QLayout, QTabBar, QWidget

from dotsboxes.i18n import N_, _
from dotsboxes.model.club.item_board import ItemBoard
from dotsboxes.model.club.pupil_page import PupilPage
from dotsboxes.ui.pages.classes.item_card import ItemCard
from dotsboxes.ui.pages.classes.work_table import WorkTableView
from dotsboxes.ui.pages.grown_ups.report_cards import findings, hard_card, learned_card
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import column, framed, holding, row, scrolling

_VIEWS = N_("Summary"), N_("Tries"), N_("Games played")
_SUMMARY, _TRIES = 0, 1


class PupilWorkView(QWidget):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self._page: PupilPage | None = None
        self._item = ""
        self.card, self.views, self.table = ItemCard(look), QTabBar(), WorkTableView(look)
        self._summary = scrolling(column())
        self.views.setExpanding(False)
        self.views.setUsesScrollButtons(False)
        for _name in _VIEWS:
            self.views.addTab("")
        self.views.currentChanged.connect(self._refresh)
        self.table.moved_to.connect(self._move_to)
        left = column(self.views, self._summary, self.table, spacing=2)
        self.setLayout(row(left, self.card, spacing=14, stretch=[3, 2]))
        self.setFocusProxy(self.views)

    def show_page(self, page: PupilPage) -> None:
        if not self._page or self._page.pupil.id != page.pupil.id or not self._item:
            self._item = page.telling_item
        self._page = page
        self._refresh()

    def _refresh(self) -> None:
        if not (page := self._page):
            return
        for place, name in enumerate(_VIEWS):
            self.views.setTabText(place, _(name))
        view = self.views.currentIndex()
        self._summary.setVisible(view == _SUMMARY)
        self.table.setVisible(view != _SUMMARY)
        self.table.setAccessibleName(_(_VIEWS[view]))
        if view == _SUMMARY:
            place = self._summary.verticalScrollBar().value()
            self._summary.setWidget(holding(self._cards(page)))
            self._summary.verticalScrollBar().setValue(place)
        else:
            self.table.show_table(page.exercises if view == _TRIES else page.games, self._item)
        self._show_item(page)

    def _cards(self, page: PupilPage) -> QLayout:
        look, report = self._look, page.report
        parts = [column(each, None, spacing=0) for each in findings(page.activity)]
        activity = framed(row(*parts, stretch=[1] * len(parts)))
        cards = row(learned_card(look, report), hard_card(look, report), stretch=[1, 1])
        return column(activity, cards, stretch=[0, 1])

    def _move_to(self, key: str) -> None:
        if self._page and self.views.currentIndex() == _TRIES:
            self._item = key
            self._show_item(self._page)

    def _show_item(self, page: PupilPage) -> None:
        if not self._item:
            self.card.show_board("", ItemBoard(_("No tries in this time")))
            return
        kicker = _("Stuck on") if page.is_stuck_on(self._item) else _("Exercise")
        self.card.show_board(kicker, page.board(self._item))
