"""A short question with a button for each answer."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QWidget

from dotsboxes.i18n import _
from dotsboxes.model.screens.activity import Activity
from dotsboxes.model.screens.card import Action, CardMessage
from dotsboxes.records.record import Colour
from dotsboxes.ui.dialogs.base import Dialog, default_button
from dotsboxes.ui.style.look import look_of
from dotsboxes.ui.style.pictures import picture_icon
from dotsboxes.ui.widgets.makers import Part, button, label, row, show_dialog
from dotsboxes.ui.widgets.reading_label import ReadingLabel
from dotsboxes.ui.widgets.speaker_buttons import SpeakerButtons


class Choice(NamedTuple):
    text: str
    action: Callable[[], object]
    picture: str = "yes"
    colour: Colour | None = None  # of the picture, if it stands for a player


def ask(
    parent: QWidget,
    title: str,
    body: str,
    *answers: Choice,
    no: str = "",
    no_picture: str = "no",
    picture: QPixmap | None = None,
) -> None:
    """Enter and Esc both say no, so that a stray key changes nothing."""
    dialog = Dialog(parent, _("Dots and Boxes"))
    controls = [button(answer.text, answer.action) for answer in answers]
    for control in controls:
        control.clicked.connect(dialog.accept)
    refusal = default_button(no or _("No"), dialog.reject)
    look = look_of(parent)
    for control, answer in zip(controls, answers, strict=True):
        colour = look.theme.strong(answer.colour) if answer.colour else look.theme.accent
        control.setIcon(picture_icon(answer.picture, colour))
    refusal.setIcon(picture_icon(no_picture, look.theme.on_accent))
    for control in (*controls, refusal):
        control.setIconSize(look.size(28, 28))
    words = ReadingLabel(look, body, "body")
    words.setMinimumWidth(words.fontMetrics().horizontalAdvance("0") * 40)
    speaker = SpeakerButtons(look, is_large=False)
    said = tuple(
        Action("answer", text) for text in (*(each.text for each in answers), no or _("No"))
    )
    speaker.show_message(CardMessage("", title, body, answers=said))
    parts: list[Part] = [row(ReadingLabel(look, title, "title"), speaker, stretch=[1]), words]
    if picture:
        parts.append(shown := label())
        shown.setPixmap(picture)
        shown.setAlignment(Qt.AlignmentFlag.AlignHCenter)
    dialog.lay_out(*parts, row(None, *controls, refusal), spacing=12)
    refusal.setFocus()
    show_dialog(dialog)


def choose(parent: QWidget, activity: Activity, action: Action) -> None:
    """Takes the action, or asks its question and takes the answer."""
    if asked := action.question:
        answers = (
            Choice(each.label, partial(activity.take, each.id), each.picture, each.colour)
            for each in asked.answers
        )
        ask(parent, asked.title, asked.body, *answers, no=asked.no, no_picture=asked.no_picture)
    else:
        activity.take(action.id)
