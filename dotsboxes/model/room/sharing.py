"""Children's progress, which goes to the host only if they agree."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from dotsboxes.club.progress_table import Attainment
from dotsboxes.model.room.visit import Visit
from dotsboxes.network import requests
from dotsboxes.network.news import News, Shared
from dotsboxes.network.parts import Progress
from dotsboxes.storage.players import GUEST, PlayerStore


class Sharing(QObject):
    changed = Signal()

    def __init__(self, visit: Visit, store: PlayerStore) -> None:
        super().__init__()
        self.received: dict[str, Attainment] = {}  # by the child's id, until the window closes
        self._visit = visit
        self._store = store
        visit.heard.connect(self._hear)

    @property
    def is_asked(self) -> bool:
        visit, welcome, ticket = self._visit, self._visit.welcome, self._visit.ticket
        is_new = welcome and ticket and welcome.collections > ticket.collections
        return bool(is_new and visit.is_linked and not visit.is_host)

    def collect(self) -> None:
        self._visit.send(requests.Collect())

    def answer(self, *, agrees: bool) -> None:
        """It holds for this once."""
        welcome, ticket = self._visit.welcome, self._visit.ticket
        if not (self.is_asked and welcome and ticket):
            return
        if agrees:
            done = Attainment.of(ticket.name, self._store.ticks(ticket.player or GUEST))
            report = Progress(ticket.player or welcome.you, done.stars, done.solved)
            self._visit.send(requests.Share(report))
        self._visit.keep(replace(ticket, collections=welcome.collections))
        self.changed.emit()

    def _hear(self, news: News) -> None:
        if isinstance(news, Shared):
            report = news.report
            self.received[report.player] = Attainment(news.name, report.stars, report.solved)
            self.changed.emit()
