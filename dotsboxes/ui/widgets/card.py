"""The card beside the board, which says what is going on and offers what to do next."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from dotsboxes.model.screens.card import Action, CardMessage
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import announce, button, column, label, literal, row, scrolling
from dotsboxes.ui.widgets.portrait import Portrait
from dotsboxes.ui.widgets.wrapping import well_wrapped

_MOST_ANSWERS = 4


class Card(QFrame):
    chosen = Signal(object)  # an Action
    emptied = Signal()  # the button that has the keyboard is about to go

    def __init__(self, look: Look, *extras: QWidget, is_large: bool = False) -> None:
        """The extras go under the words. Whoever owns them shows and hides them."""
        super().__init__()
        self.setObjectName("card")
        self.message = CardMessage()
        self._look = look
        self._is_large = is_large
        self._words: list[str | None] = []
        self._portrait = Portrait(look)
        self._labels = kicker, title, body = [label(style=s) for s in ("kicker", "title", "body")]
        styles = ("primary", "", "", "offer", "offer", *["answer"] * _MOST_ANSWERS)
        self._buttons = [
            button("", partial(self._choose, index), style, is_steady=True)
            for index, style in enumerate(styles)
        ]
        self._buttons[0].setProperty("tall", is_large)
        heading = row(self._portrait, column(None, kicker, title, None, spacing=0), stretch=[0, 1])
        words = scrolling(column(heading, body, *extras, None, spacing=4))
        main, offers, answers = self._buttons[:3], self._buttons[3:5], self._buttons[5:]
        self._layout = column(
            words,
            row(*answers, spacing=6),
            row(*offers, spacing=6),
            row(*main, spacing=6),
            spacing=6,
        )
        self.setLayout(self._layout)
        look.changed.connect(self._restyle)
        self._restyle()

    def show_message(self, message: CardMessage) -> None:
        texts = (message.kicker, message.title, message.body)
        is_news = texts != (self.message.kicker, self.message.title, self.message.body)
        self.message = message
        self._portrait.show_face(message.face, message.tone)
        _set_style(self, "tone", message.tone.value)
        words = [*texts, *(action.label if action else None for action in self._actions())]
        if words != self._words:  # Most moves change none of it, and a new layout is slow.
            self._words = words
            self._show_words(texts)
        if is_news and message.is_spoken:
            announce(self, " ".join(filter(None, texts[1:])))

    def enlarge(self, is_enlarged: bool) -> None:
        """Makes its words large enough for the back of a classroom."""
        for widget in self._labels[1:]:
            _set_style(widget, "projected", is_enlarged)

    def _show_words(self, texts: tuple[str, ...]) -> None:
        for widget, text in zip(self._labels, texts, strict=True):
            widget.setText(well_wrapped(text))
            widget.setVisible(bool(text))
        for control, action in zip(self._buttons, self._actions(), strict=True):
            control.setText(literal(action.label) if action else "")
            if control.hasFocus() and not action:
                self.emptied.emit()
            control.setVisible(action is not None)

    def _actions(self) -> tuple[Action | None, ...]:
        return (*self.message.slots, *[None] * _MOST_ANSWERS)[: len(self._buttons)]

    def _choose(self, index: int) -> None:
        if action := self._actions()[index]:
            self.chosen.emit(action)

    def _restyle(self) -> None:
        side, end = self._look.px(18), self._look.px(14 if self._look.zoom >= 1 else 9)
        self._layout.setContentsMargins(side, end, side, end)
        _set_style(self._labels[2], "large", self._is_large and self._look.zoom >= 1)


def _set_style(widget: QWidget, name: str, value: object) -> None:
    """The style sheet sees a new value only when the widget's own sheet changes."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.setStyleSheet(f"/* {name} {value} */")
