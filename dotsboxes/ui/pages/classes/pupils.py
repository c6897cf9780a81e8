"""The Pupils tab: the register, and beside it what can be done for the pupil who is chosen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QMimeData, QRectF, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QPainter
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from dotsboxes.club.register import Pupil
from dotsboxes.club.sign_in_pictures import picture_name
from dotsboxes.i18n import N_, _, ngettext
from dotsboxes.model.club.classes import Classes
from dotsboxes.ui.pages.base import LazyPage
from dotsboxes.ui.pages.classes.register_view import RegisterView
from dotsboxes.ui.pages.land.drawings import paint_thing
from dotsboxes.ui.style import icons
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.drops import accept_as_copy, welcome_drag
from dotsboxes.ui.widgets.makers import (
    column,
    framed,
    holding,
    label,
    row,
    scrolling,
    translated_button,
    translated_label,
)

_ForOne = Callable[[Pupil], object]


class PupilActions(NamedTuple):
    add: Callable[[QMimeData | None], object]
    print_cards: Callable[[Sequence[Pupil]], object]
    print_codes: Callable[[], object]
    show_code: _ForOne
    rename: _ForOne
    reset_pictures: _ForOne
    add_work: _ForOne
    bring_back: _ForOne
    erase: _ForOne


class PupilsTab(LazyPage):
    """Pictures are shown only for a pupil who is clicked, since the class may see her screen."""

    def __init__(self, look: Look, classes: Classes, actions: PupilActions) -> None:
        super().__init__()
        self._look, self._classes, self._actions = look, classes, actions
        self.undoable = classes
        self.register = RegisterView(look)
        self.register.itemSelectionChanged.connect(self._show_chosen)
        self._count = label(style="body")
        self._print = translated_button(N_("Print sign-in cards…"), self.print, "offer")
        add = translated_button(N_("Add pupils…"), partial(actions.add, None), "primary")
        for each in (add, self._print):
            each.setProperty("tall", True)
        about = N_(
            "Paste your class list, or open it from Excel or a CSV file, just as it is."
            " Only the names are kept."
        )
        self._nobody = translated_label(about, "body")
        self._nobody.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._name, self._advice = label(style="title"), label(style="faint")
        self._pictures = [label(), label()]
        self._for_here = holding(
            column(
                self._button(N_("New pictures…"), actions.reset_pictures),
                self._button(N_("Print this card…"), lambda pupil: actions.print_cards([pupil])),
                self._button(N_("One-time code…"), actions.show_code),
                self._button(N_("Rename…"), actions.rename),
                self._button(N_("Add work from home…"), actions.add_work),
                self._button(N_("Archive"), classes.archive),
                spacing=6,
            )
        )
        self._for_archived = holding(
            column(
                self._button(N_("Unarchive"), actions.bring_back),
                self._button(N_("Erase…"), actions.erase),
                spacing=6,
            )
        )
        about = N_("On a tablet or phone, you let them in, or they type a code that works once.")
        self._for_all = holding(
            column(
                translated_label(about, "faint"),
                translated_button(N_("Print one-time codes…"), actions.print_codes),
            )
        )
        pictures = row(None, *self._pictures, None)
        about_one = self._name, self._advice, pictures, self._for_here, self._for_archived
        self._side = framed(column(scrolling(column(*about_one, None, self._for_all, spacing=8))))
        top = framed(row(self._count, self._print, add, stretch=[1]))
        left = column(top, self.register, self._nobody, stretch=[0, 1, 1])
        self.setLayout(row(left, self._side, spacing=16, stretch=[1]))
        self.setFocusProxy(self.register)
        self.setAcceptDrops(True)
        self.refresh_on(classes.changed, look.changed)

    def refresh(self) -> None:
        chosen, count = self._classes.chosen, len(self._classes.pupils)
        everyone = chosen.everyone if chosen else ()
        self._count.setText(ngettext("{count} pupil", "{count} pupils", count).format(count=count))
        self._print.setVisible(bool(count))
        self._nobody.setHidden(bool(everyone))
        self._side.setFixedWidth(self._look.px(300 if self._look.is_roomy else 260))
        self._side.setVisible(bool(everyone))
        self.register.setVisible(bool(everyone))
        self.register.show_pupils(everyone)
        self._show_chosen()

    def can_take(self, action_id: str) -> bool:
        return action_id == "paste" or super().can_take(action_id)

    def take(self, action_id: str) -> None:
        if action_id == "paste":
            self._actions.add(QApplication.clipboard().mimeData())
        else:
            super().take(action_id)

    def print(self) -> bool:
        if self._classes.pupils:
            self._actions.print_cards(self._classes.pupils)
        return bool(self._classes.pupils)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        welcome_drag(event)

    def dropEvent(self, event: QDropEvent) -> None:
        accept_as_copy(event)
        self._actions.add(event.mimeData())

    def _button(self, message: str, action: _ForOne) -> QPushButton:
        return translated_button(message, lambda: (one := self.register.chosen) and action(one))

    def _show_chosen(self) -> None:
        pupil = self.register.chosen
        is_here = bool(pupil and not pupil.is_archived)
        self._name.setText(pupil.full_label if pupil else _("Signing in"))
        self._for_here.setVisible(is_here)
        self._for_all.setVisible(bool(self._classes.pupils))
        self._for_archived.setVisible(bool(pupil) and not is_here)
        if not pupil:
            advice = _(
                "Each pupil signs in with two pictures. Print the cards and hand them out, or"
                " click a name to see that pupil's pictures."
            )
        elif is_here:
            advice = _("Signs in with these, in this order:")
        else:
            advice = _("An archived pupil cannot sign in. Their work is kept.")
        self._advice.setText(advice)
        for place, shown in enumerate(self._pictures):
            shown.setVisible(is_here)
            if pupil:
                self._show_picture(shown, pupil.pictures[place])

    def _show_picture(self, shown: QLabel, picture: str) -> None:
        side, ratio = self._look.px(116 if self._look.is_roomy else 84), self.devicePixelRatioF()
        pixmap = icons.blank(round(side * ratio))
        with QPainter(pixmap) as painter:
            paint_thing(painter, picture, QRectF(pixmap.rect()))
        pixmap.setDevicePixelRatio(ratio)
        shown.setPixmap(pixmap)
        shown.setAccessibleName(picture_name(picture))
        shown.setToolTip(picture_name(picture))
