"""The words of a card, as large as its room allows."""

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from dotsboxes.model.screens.card import StarNote
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import column, row, scrolling
from dotsboxes.ui.widgets.reading_label import ReadingLabel
from dotsboxes.ui.widgets.star_notes import StarNotes
from dotsboxes.ui.widgets.wrapping import well_wrapped

_SMALLEST = 14  # Words that do not fit even at this size scroll.
_STEP = 0.9
_TITLE = 1.15  # times the size of the body


class CardWords(QWidget):
    def __init__(self, look: Look, size: int, *extras: QWidget) -> None:
        """The extras go under the words, which have this size if there is room."""
        super().__init__()
        self._look = look
        self._largest = size
        self._size = 0  # in pixels
        self._texts = ("", "", "")
        self._labels = kicker, title, body = [
            ReadingLabel(look, style=style) for style in ("card_kicker", "card_title", "card_body")
        ]
        # A small face can go before the title, and a button after it.
        self._titles = column(None, kicker, title, None, spacing=0)
        self.heading = row(self._titles, stretch=[1])
        self._stars: StarNotes | None = None  # between the title and the body
        self._layout = column(self.heading, body, *extras, None, spacing=4)
        self._area = scrolling(self._layout)
        self._area.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setLayout(column(self._area))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        for each in self._labels:
            each.hide()
        look.changed.connect(self.fit)

    def show_texts(self, kicker: str, title: str, body: str) -> None:
        before, self._texts = self._texts, (kicker, title, body)
        for widget, old, new in zip(self._labels, before, self._texts, strict=True):
            if new != old:
                widget.setText(well_wrapped(new))
                widget.setVisible(bool(new))
        if before != self._texts:
            self.fit()

    def show_stars(self, notes: tuple[StarNote, ...]) -> None:
        if notes == (self._stars.notes if self._stars else ()):
            return
        if self._stars:
            self._stars.hide()
            self._stars.deleteLater()
        self._stars = StarNotes(self._look, notes) if notes else None
        if self._stars:
            self._layout.insertWidget(1, self._stars)
            self._stars.show()
        self._size = 0
        self.fit()

    def set_largest(self, size: int) -> None:
        self._largest = size
        self.fit()

    def fit(self) -> None:
        """Call it when something beside the words has changed the room that they have."""
        if not self.isVisible():
            return
        size, smallest = self._look.word_px(self._largest), self._look.px(_SMALLEST)
        self._set_size(size)
        while size > smallest and self._height_needed() > self.height():
            self._set_size(size := max(smallest, round(size * _STEP)))
        self._layout.activate()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()

    def showEvent(self, event: QShowEvent) -> None:
        self.fit()

    def _height_needed(self) -> int:
        for layout in (self._titles, self.heading, self._layout):
            layout.invalidate()
        return self._layout.totalHeightForWidth(self.width())

    def _set_size(self, size: int) -> None:
        """Only a sheet of its own can outrank the size that the program's sheet gives a label."""
        if size != self._size:
            self._size = size
            _kicker, title, body = self._labels
            title.setStyleSheet(f"font-size: {round(size * _TITLE)}px")
            body.setStyleSheet(f"font-size: {size}px")
            if self._stars:
                self._stars.set_size(size)
