"""The card beside the board, which says what is going on and offers what to do next.

A large card is a speech bubble, with its speaker beneath it and the buttons beside him. It needs
no board, so any page can have Uncle say a `CardMessage`. A compact card is for adults.
"""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainterPath, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from dotsboxes.model.screens.card import Action, CardMessage, Face, Tone
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.button_places import ButtonPlaces
from dotsboxes.ui.widgets.card_words import CardWords
from dotsboxes.ui.widgets.makers import announce, column, holding, row
from dotsboxes.ui.widgets.painting import set_colours, smooth_painter
from dotsboxes.ui.widgets.picture_button import Role
from dotsboxes.ui.widgets.portrait import Portrait
from dotsboxes.ui.widgets.speaker_buttons import SpeakerButtons

_LARGE_WORDS, _COMPACT_WORDS = 28, 18
_PROJECTED = 1.3  # times as large


class Card(QWidget):
    chosen = Signal(object)  # an Action
    emptied = Signal()  # the button that has the keyboard is about to go

    def __init__(self, look: Look, *extras: QWidget, is_large: bool = False) -> None:
        """The extras go under the words. Whoever owns them shows and hides them."""
        super().__init__()
        self.message = CardMessage()
        self.is_large = is_large
        self.words = CardWords(look, _LARGE_WORDS if is_large else _COMPACT_WORDS, *extras)
        self.portrait = Portrait(look)
        self.speaker = SpeakerButtons(look, is_large=is_large)
        self.words.heading.addWidget(self.speaker, 0, Qt.AlignmentFlag.AlignTop)
        self.speaker.resized.connect(self.words.fit)
        self._look = look
        self._foot: QWidget | None = None
        self._rows = self._main, self._offers, self._answers = [
            ButtonPlaces(look, places) for places in (3, 2, 4)
        ]
        for buttons in self._rows:
            buttons.chosen.connect(self.chosen)
            buttons.emptied.connect(self.emptied)
        self._inside = column(self.words, self._answers, self._offers, spacing=6, stretch=[1])
        self._bubble = holding(self._inside)
        self._beside = column(None, spacing=8, stretch=[0])
        self._layout = column(self._bubble, stretch=[1])
        if is_large:
            self._beside.addWidget(self._main, 1)
            self._desk = holding(row(self.portrait, self._beside, stretch=[0, 1]))
            self._layout.addWidget(self._desk)
        else:
            self.words.heading.insertWidget(0, self.portrait)
            self._inside.addWidget(self._main)
        self.setLayout(self._layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        look.changed.connect(self._restyle)
        self._restyle()

    def hold(self, foot: QWidget) -> None:
        """Puts a page's own row of buttons under the main button of a large card."""
        self._foot = foot
        self._beside.addWidget(foot, 1)
        self._restyle()

    def show_message(self, message: CardMessage) -> None:
        before, self.message = self.message, message
        texts = (message.kicker, message.title, message.body)
        face = message.face or (Face.of_uncle() if self.is_large else None)
        self.portrait.show_face(face, message.tone)
        if message.tone is not before.tone:
            self.update()
        if message.slots != before.slots:
            self._show_buttons()
        self.words.show_texts(*texts)
        self.words.show_stars(message.stars)
        self.speaker.show_message(message)
        if message.is_spoken and texts != (before.kicker, before.title, before.body):
            stars = (note.words for note in message.stars)
            announce(self, " ".join(filter(None, (message.title, *stars, message.body))))

    def enlarge(self, is_enlarged: bool) -> None:
        """Makes its words large enough for the back of a classroom."""
        usual = _LARGE_WORDS if self.is_large else _COMPACT_WORDS
        self.words.set_largest(round(usual * _PROJECTED) if is_enlarged else usual)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._restyle()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, px = self._look.theme, self._look.px
        fill, rim = {
            Tone.PLAIN: (theme.paper, None),
            Tone.RIGHT: (theme.right_tint, theme.right),
            Tone.WRONG: (theme.wrong_tint, theme.wrong),
        }[self.message.tone]
        area = QRectF(self._bubble.geometry()).adjusted(1.5, 1.5, -1.5, -1.5)
        corner = px(24 if self.is_large else 16)
        outline = QPainterPath()
        outline.addRoundedRect(area, corner, corner)
        if self.is_large:
            tip = QPointF(self.portrait.width() / 2, self._desk.y() + self.portrait.height() * 0.06)
            half, base = (tip.y() - area.bottom()) * 0.7, area.bottom() - 2
            tail = QPainterPath(tip)
            tail.lineTo(tip.x() - half * 0.7, base)
            tail.lineTo(tip.x() + half * 1.3, base)
            tail.closeSubpath()
            outline = outline.united(tail)
        with smooth_painter(self) as painter:
            set_colours(painter, fill, rim, 3)
            painter.drawPath(outline)

    def _show_buttons(self) -> None:
        """On a large card with no main button, the offers take its place."""
        message = self.message
        main = _with_role(Role.MAIN, message.primary)
        main += _with_role(Role.PLAIN, message.secondary, message.third)
        offers = _with_role(Role.OFFER, message.offer, message.second_offer)
        if self.is_large and not main:
            main, offers = offers, []
        self._main.show_actions(main)
        self._offers.show_actions(offers)
        self._answers.show_actions(_with_role(Role.ANSWER, *message.answers))

    def _restyle(self) -> None:
        px, is_roomy = self._look.px, self._look.is_roomy
        self._answers.setFixedHeight(px(92 if is_roomy else 64))
        if not self.is_large:
            end = px(12 if is_roomy else 8)
            self._inside.setContentsMargins(px(16), end, px(16), end)
            self.portrait.setFixedSize(*[px(64 if is_roomy else 48)] * 2)
            for buttons in (self._main, self._offers):
                buttons.setFixedHeight(px(38))
            return
        side, end = (px(26), px(16)) if is_roomy else (px(16), px(9))
        self._inside.setContentsMargins(side, end, side - px(6), end)
        self._offers.setFixedHeight(px(50 if is_roomy else 38))
        self._layout.setSpacing(px(18 if is_roomy else 10))
        height = px(164 if is_roomy else 122)
        face = min(height, max(px(96), round(self.width() * 0.29)))
        self._desk.setFixedHeight(height if self._foot else face)
        self.portrait.setFixedSize(face, face)
        for part in filter(None, (self._main, self._foot)):
            part.setMaximumHeight(px(104 if is_roomy else 80))


def _with_role(role: Role, *actions: Action | None) -> list[tuple[Action, Role]]:
    return [(action, role) for action in actions if action]
