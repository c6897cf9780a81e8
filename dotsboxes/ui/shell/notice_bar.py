"""Shows notices above the board, without stopping play."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from dotsboxes.i18n import N_
from dotsboxes.model.navigation import Navigation, Page
from dotsboxes.model.notices import Notices
from dotsboxes.ui.shell.heading import Heading
from dotsboxes.ui.style import metrics
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import announce, row, translated_button
from dotsboxes.ui.widgets.reading_label import ReadingLabel

_LEAST_SHAPE = 7  # An answer is at least so many times as wide as the heading is tall.


class NoticeBar(QFrame):
    def __init__(self, look: Look, dismiss: Callable[[], object]) -> None:
        super().__init__()
        self.setObjectName("notice")
        self._words = ReadingLabel(look)
        self._words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        layout = row(self._words, translated_button(N_("OK"), dismiss), stretch=[1])
        layout.setContentsMargins(14, 2, 2, 2)
        self.setLayout(layout)

    def say(self, text: str) -> None:
        if text and text != self._words.text():
            announce(self, text)
        self._words.setText(text)
        self.setHidden(not text)


class TroubleBar(NoticeBar):
    """It stays until dismissed, so it has a place of its own."""

    def __init__(self, look: Look, notices: Notices) -> None:
        super().__init__(look, notices.dismiss_trouble)
        self._notices = notices
        notices.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.say(self._notices.trouble)


class AnswerBar(NoticeBar):
    """It comes and goes during play, so it floats and the board stays put."""

    def __init__(
        self, look: Look, notices: Notices, navigation: Navigation, over: QWidget, heading: Heading
    ) -> None:
        super().__init__(look, lambda: notices.answer(""))
        self.setParent(over)
        self._notices = notices
        self._over = over
        self._heading = heading
        self._navigation = navigation
        navigation.changed.connect(self.refresh)
        notices.changed.connect(self.refresh)
        heading.laid_out.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        """It goes between the tabs and the player if it can, and else under the player.

        The Class and Room pages have controls or words there, so they give it a strip at the foot.
        """
        self.say(self._notices.last_answer)
        if self._notices.last_answer and self._navigation.page in (Page.CLASS, Page.ROOM):
            self._take_the_foot()
        else:
            self._over.setContentsMargins(0, 0, 0, 0)
            self._float()
        self.raise_()

    def _take_the_foot(self) -> None:
        area = self._over.rect().marginsRemoved(metrics.MARGINS)
        height = max(self.heightForWidth(area.width()), self.minimumSizeHint().height())
        self._over.setContentsMargins(0, 0, 0, height + metrics.BELOW_HEADING)
        self.setGeometry(area.left(), area.bottom() + 1 - height, area.width(), height)

    def _float(self) -> None:
        heading, gap = self._heading.geometry(), self._heading.gap
        left, top, width = heading.left() + gap.start, heading.top(), len(gap)
        least = heading.height() * _LEAST_SHAPE
        if width < least or self._heading.isHidden():
            left = self._over.width() - metrics.MARGINS.right() - least
            top, width = heading.bottom() + metrics.BELOW_HEADING, least
        self.setGeometry(left, top, width, max(self.heightForWidth(width), heading.height()))
