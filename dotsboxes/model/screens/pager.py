"""Gives a long reason one or two sentences at a time."""

import re
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from dotsboxes.i18n import _
from dotsboxes.model.screens.card import CardMessage, Offers

_SENTENCE = re.compile(r".+?(?:[。！？]”?|[.!?]”?(?:\s+|$)|$)")
_MOST_BYTES = 120  # of two sentences together: about 22 words, or 40 Chinese characters


def pages_of(text: str) -> list[str]:
    pages: list[str] = []
    for paragraph in text.splitlines():
        has_room = False
        for sentence in _SENTENCE.findall(paragraph):
            if has_room and len((pages[-1] + sentence).encode()) <= _MOST_BYTES:
                pages[-1] += sentence
                has_room = False
            else:
                pages.append(sentence)
                has_room = True
    return [page.strip() for page in pages]


class Pager(QObject):
    turned = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._body, self._page = "", 0

    def rewind(self) -> None:
        self._page = 0

    def shorten(self, card: CardMessage, offer: Offers) -> CardMessage:
        """Other words begin at their first page."""
        if card.body != self._body:
            self._body, self._page = card.body, 0
        pages = pages_of(card.body)
        if len(pages) < 2:
            return card
        onward = (self._page + 1) % len(pages)
        label, picture = (_("Tell me more"), "talk") if onward else (_("Tell me again"), "again")
        more = offer("tell-more", label, lambda: self._turn_to(onward), picture=picture)
        card = replace(card, body=pages[self._page])
        if card.third:
            return replace(card, offer=more, second_offer=card.offer)
        return replace(card, third=more)

    def _turn_to(self, page: int) -> None:
        self._page = page
        self.turned.emit()
