"""The card beside the board, which says what is going on and offers what to do next."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from dotsboxes.i18n import _
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import announce, button, column, label, literal, row, scrolling


class Choice(NamedTuple):
    text: str
    action: Callable[[], object]


@dataclass(frozen=True)
class Message:
    kicker: str = ""
    title: str = ""
    body: str = ""
    primary: Choice | None = None
    secondary: Choice | None = None
    third: Choice | None = None
    offer: Choice | None = None  # something else to do, on a row of its own
    is_spoken: bool = False  # a screen reader says it as it appears


def getting_ready() -> Message:
    body = _("The very first time, this takes a little while.")
    return Message(_("One moment"), _("The computer is getting ready."), body, is_spoken=True)


class Card(QFrame):
    emptied = Signal()  # the button that has the keyboard is about to go

    def __init__(self, look: Look, *extras: QWidget) -> None:
        """The extras go under the words. Whoever owns them shows and hides them."""
        super().__init__()
        self.setObjectName("card")
        self.message = Message()
        self._look = look
        self._words: list[str | None] = []
        self._labels = label(style="kicker"), label(style="title"), label(style="body")
        self._buttons = (
            button("", partial(self._choose, 0), "primary", is_steady=True),
            button("", partial(self._choose, 1), is_steady=True),
            button("", partial(self._choose, 2), is_steady=True),
        )
        self._offer = button("", partial(self._choose, 3), "offer", is_steady=True)
        words = scrolling(column(*self._labels, *extras, None, spacing=4))
        self._layout = column(words, self._offer, row(*self._buttons, spacing=6), spacing=6)
        self.setLayout(self._layout)
        look.changed.connect(self._restyle)
        self._restyle()

    def show_message(self, message: Message) -> None:
        texts = (message.kicker, message.title, message.body)
        is_news = texts != (self.message.kicker, self.message.title, self.message.body)
        self.message = message
        words = [*texts, *(choice.text if choice else None for choice in self._choices())]
        if words != self._words:  # Most moves change none of it, and a new layout is slow.
            self._words = words
            self._show_words()
        if is_news and message.is_spoken:
            announce(self, " ".join(filter(None, texts[1:])))

    def _show_words(self) -> None:
        message = self.message
        for widget, text in zip(
            self._labels, (message.kicker, message.title, message.body), strict=True
        ):
            widget.setText(text)
            widget.setVisible(bool(text))
        for control, choice in zip((*self._buttons, self._offer), self._choices(), strict=True):
            control.setText(literal(choice.text) if choice else "")
            if control.hasFocus() and not choice:
                self.emptied.emit()
            control.setVisible(choice is not None)

    def _choices(self) -> tuple[Choice | None, ...]:
        return self.message.primary, self.message.secondary, self.message.third, self.message.offer

    def _choose(self, index: int) -> None:
        if choice := self._choices()[index]:
            choice.action()

    def _restyle(self) -> None:
        side, end = self._look.px(18), self._look.px(14)
        self._layout.setContentsMargins(side, end, side, end)
