"""Small makers of the widgets that every page uses. `style` names a rule in assets/style.qss."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QMouseEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QDialog,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from dotsboxes.i18n import _

T = TypeVar("T", bound=QObject)
L = TypeVar("L", bound=QBoxLayout)
Part = QWidget | QLayout | None  # None is a stretch


def label(text: str = "", style: str = "", *, wrap: bool = True) -> QLabel:
    """It never shows rich text, so a player called `<b>x` stays that."""
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setObjectName(style)
    widget.setWordWrap(wrap)
    widget.setText(text)
    return widget


class _SteadyButton(QPushButton):
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click may have put another button here, which the second must not press."""


def button(
    text: str, action: Callable[[], object], style: str = "", *, is_steady: bool = False
) -> QPushButton:
    """Tab reaches it, but a click leaves the keyboard with the board."""
    widget = (_SteadyButton if is_steady else QPushButton)(literal(text))
    widget.setObjectName(style)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.setAutoDefault(True)  # so that Enter presses it
    widget.clicked.connect(lambda: action())
    return widget


def literal(text: str) -> str:
    """Doubles each `&`, which would mark a shortcut on a menu or a button."""
    return text.replace("&", "&&")


def row(*parts: Part, spacing: int = 10, stretch: Sequence[int] = ()) -> QHBoxLayout:
    """`stretch` gives the first parts their shares of the spare room."""
    return _fill(QHBoxLayout(), parts, spacing, stretch)


def column(*parts: Part, spacing: int = 10, stretch: Sequence[int] = ()) -> QVBoxLayout:
    return _fill(QVBoxLayout(), parts, spacing, stretch)


def _fill(layout: L, parts: tuple[Part, ...], spacing: int, stretch: Sequence[int]) -> L:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    for place, share in enumerate(stretch):
        layout.setStretch(place, share)
    return layout


def holding(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def framed(layout: QLayout) -> QFrame:
    """Puts the layout on paper of its own, like a card."""
    frame = QFrame()
    frame.setObjectName("card")
    layout.setContentsMargins(18, 12, 18, 14)
    frame.setLayout(layout)
    return frame


def scrolling(layout: QLayout) -> QScrollArea:
    """Lets the layout scroll, so that a small window or a wordier language clips nothing."""
    area = QScrollArea()
    area.setObjectName("plain")
    area.setWidgetResizable(True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(holding(layout))
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.verticalScrollBar().rangeChanged.connect(
        lambda _top, bottom: area.setFocusPolicy(
            Qt.FocusPolicy.TabFocus if bottom else Qt.FocusPolicy.NoFocus
        )
    )
    return area


def translated(target: T, message: str) -> T:
    """Gives a label, a button or an action a text that `retranslate` keeps up to date."""
    target.setProperty("message", message)
    target.setProperty("text", _(message))
    return target


def translated_label(message: str, style: str = "", *, wrap: bool = True) -> QLabel:
    return translated(label(style=style, wrap=wrap), message)


def translated_button(message: str, action: Callable[[], object], style: str = "") -> QPushButton:
    return translated(button("", action, style), message)


def retranslate(root: QObject) -> None:
    """They are all found first, since a new text can make Qt delete objects of its own."""
    for child in [each for each in root.findChildren(QObject) if each.property("message")]:
        child.setProperty("text", _(child.property("message")))


def set_flag(widget: QWidget, name: str, is_set: bool) -> None:
    """Sets a property that a rule in the style sheet asks for, and has that rule applied."""
    if bool(widget.property(name)) != is_set:
        widget.setProperty(name, is_set)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def announce(source: QWidget, text: str) -> None:
    """Has a screen reader say this."""
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))


def fill(box: QComboBox, names: Mapping[Any, str], current: object, title: str = "") -> QComboBox:
    """Lists each value under its name. The title is for a screen reader."""
    box.clear()
    for value, name in names.items():
        box.addItem(name, value)
    box.setCurrentIndex(list(names).index(current))
    box.setAccessibleName(title)
    return box


def chooser(names: Mapping[Any, str], current: object, title: str = "") -> QComboBox:
    return fill(QComboBox(), names, current, title)


def show_dialog(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
