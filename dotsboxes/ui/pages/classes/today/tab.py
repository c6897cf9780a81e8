"""The Today tab: the board, the room's code, the teacher's four buttons, and the pupils' tiles."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QStackedWidget, QWidget

from dotsboxes.i18n import N_, _
from dotsboxes.model.club.pupil_states import PupilState, PupilStates
from dotsboxes.model.club.tally import TallyActivity
from dotsboxes.model.club.today import Today
from dotsboxes.model.room.browser_entry import BrowserEntry
from dotsboxes.model.screens.card import Face, Tone
from dotsboxes.records.record import Record
from dotsboxes.teaching.puzzles.class_question import ClassQuestion
from dotsboxes.ui.pages.base import BasePage
from dotsboxes.ui.pages.classes.today.projector import ClassProjector, eyes_label
from dotsboxes.ui.pages.classes.today.question import QuestionPanel
from dotsboxes.ui.pages.classes.today.tiles import PupilTiles
from dotsboxes.ui.pages.classes.today.work import WorkChooser, WorkPanel
from dotsboxes.ui.pages.room.browsers_dialog import BrowsersDialog
from dotsboxes.ui.pages.room.claims_bar import ClaimsBar
from dotsboxes.ui.pages.room.claims_dialog import ClaimsDialog
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import (
    button,
    column,
    framed,
    holding,
    label,
    row,
    show_dialog,
    translated_button,
    translated_label,
)
from dotsboxes.ui.widgets.portrait import Portrait
from dotsboxes.ui.widgets.qr_code import QrCode

_TILES_MILLISECONDS = 150


class TodayActions(NamedTuple):
    ask: Callable[[QWidget], object]  # over this window
    send: Callable[[], object]
    start_a_round: Callable[[], object]
    close_room: Callable[[], object]


class TodayTab(BasePage):
    """Changes that come together are drawn once. The tiles take longer, so they follow."""

    def __init__(
        self,
        look: Look,
        today: Today,
        tally: TallyActivity,
        states: PupilStates,
        actions: TodayActions,
    ) -> None:
        super().__init__()
        self._look, self._today, self._tally, self._states = look, today, tally, states
        self._projector: ClassProjector | None = None
        self.question, self.work = QuestionPanel(look, tally), WorkPanel(look, states)
        self.tiles, self._earlier = PupilTiles(look), WorkChooser(states)
        self._title, self._how = label(style="question"), label(style="body")
        self._how.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._uncle = Portrait(look)
        self.large_qr, self.claims = QrCode(), ClaimsBar(is_narrow=True)
        self._address, self._trouble = label(style="faint"), label(style="complaint")
        self._address.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        for_tablets = self.large_qr, self._address, self._trouble
        welcome = self._title, self._how, *for_tablets, None, row(self._uncle, None)
        self._welcome = holding(column(*welcome, stretch=[0, 0, 100]))
        self._panels = QStackedWidget()
        for panel in (self._welcome, self.work, self.question):
            self._panels.addWidget(panel)
        paper = framed(column(self._panels, self._earlier, stretch=[1]))
        left = column(paper, self.claims, spacing=8, stretch=[1])  # so that no tile moves for it
        right = column(self._controls(actions), self.tiles, spacing=12, stretch=[0, 1])
        self.setLayout(row(left, right, spacing=16, stretch=[43, 57]))
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self.refresh)
        self._later = QTimer(self, singleShot=True, interval=_TILES_MILLISECONDS)
        self._later.timeout.connect(self._show_tiles)
        for signal in (tally.changed, states.changed, look.changed):
            signal.connect(self._soon.start)
        tally.question_wanted.connect(lambda: actions.ask(self._projector or self.window()))
        self.work.activated.connect(lambda step: today.ask_in_turn([ClassQuestion.of(step)]))
        self.tiles.chosen.connect(self._choose)

    @property
    def record(self) -> Record | None:
        return self._tally.board.record if self._today.lead.question else None

    def project(self) -> bool:
        if self._today.open_room() and not self._projector:
            self._projector = ClassProjector(self, self._look, self._today, self._tally)
            self._projector.finished.connect(self._forget_projector)
            show_dialog(self._projector)
        return True

    def showEvent(self, event: QShowEvent) -> None:
        self._states.reload()
        self.refresh()
        self._show_tiles()

    def refresh(self) -> None:
        if not self.isVisible():
            return
        rooms, is_asking = self._today.rooms, self._tally.is_asking
        welcome = rooms.connection.welcome if rooms else None
        self._code.setText(welcome.code if welcome else "")
        invitations = rooms.connection.invitations if rooms else []
        self._invitation.setText(invitations[0].short if invitations else "")
        self._invitation.setVisible(bool(invitations))
        entry = BrowserEntry.of(rooms.connection) if rooms else BrowserEntry()
        self._browsers.setText(entry.button)
        self._browsers.setVisible(bool(entry.button))
        self.small_qr.setFixedSize(self._look.size(123, 123))
        has_panel = is_asking or self._states.work
        self.small_qr.show_text(entry.url if has_panel and self._look.is_roomy else "")
        self.claims.show_claims(rooms)
        self._joining.setVisible(bool(rooms))
        self._close.setVisible(bool(rooms))
        self._open.setHidden(bool(rooms))
        self._eyes.setText(eyes_label(self._today))
        self._eyes.setChecked(self._today.lead.is_eyes_up)
        self._eyes.setEnabled(bool(rooms))
        self._earlier.setVisible(bool(self._states.works) and not is_asking)
        self._earlier.refresh()
        if is_asking:
            self._panels.setCurrentWidget(self.question)
            self.question.refresh()
        elif self._states.work:
            self._panels.setCurrentWidget(self.work)
            self.work.refresh()
        else:
            self._panels.setCurrentWidget(self._welcome)
            self._say_how_to_join(self._invitation.text(), entry)
        if not self._later.isActive():
            self._later.start()

    def _show_tiles(self) -> None:
        self.tiles.show_states(self._states.all)

    def _controls(self, actions: TodayActions) -> QWidget:
        self._code = label(style="class_code", wrap=False)
        self._invitation = label(style="faint", wrap=False)
        self._invitation.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._close = translated_button(N_("Close the room"), actions.close_room, "slim")
        about = translated_label(N_("Join with code"), "subtitle", wrap=False)
        self._joining = holding(column(about, self._code, spacing=0))
        self._open = translated_button(N_("Open the room"), self._today.open_room, "primary")
        self._open.setProperty("large", True)
        self._eyes = button("", self._toggle_eyes, "lead")
        self._eyes.setCheckable(True)
        buttons = (
            translated_button(N_("Ask the class"), lambda: actions.ask(self.window()), "lead"),
            translated_button(N_("Send puzzles"), actions.send, "lead"),
            translated_button(N_("Start a round"), actions.start_a_round, "lead"),
            self._eyes,
        )
        grid = QGridLayout()
        grid.setSpacing(8)
        for place, control in enumerate(buttons):
            grid.addWidget(control, *divmod(place, 2))
            grid.setColumnStretch(place % 2, 1)
        self.small_qr, self._browsers = QrCode(), button("", self._show_browsers, "slim")
        controls = row(row(self._joining, self._open, None), grid, stretch=[2, 3])
        doors = row(self._close, self._browsers, None, spacing=6)
        return framed(row(self.small_qr, column(controls, doors, self._invitation, spacing=4)))

    def _say_how_to_join(self, invitation: str, entry: BrowserEntry) -> None:
        self.large_qr.show_text(entry.url)
        self._address.setText(entry.url)
        self._address.setVisible(bool(entry.url))
        self._trouble.setText(entry.trouble)
        self._trouble.setVisible(bool(entry.trouble))
        self._how.setHidden(bool(entry.trouble))
        self._uncle.setHidden(bool(entry.url))
        self._uncle.setFixedSize(self._look.size(*[150 if self._look.is_roomy else 70] * 2))
        self._uncle.show_face(Face.of_uncle(), Tone.PLAIN)
        if not invitation:
            self._title.setText(_("The room is not open."))
            self._how.setText(
                _("Open it, and the children can join from computers, tablets or phones.")
            )
            return
        here = _("{count} of {all} are here")
        count, everyone = len(self._today.present), len(self._today.classes.pupils)
        self._title.setText(here.format(count=count, all=everyone))
        if entry.url:
            self._how.setText(_("Tablets scan the QR code. Press F5 to show it on the projector."))
            return
        steps = (
            _("Each child chooses “Game”, then “Join a room”, and types the code."),
            _("Press F5 to show the code on the projector."),
            f"{_('Whoever cannot see the room types this invitation:')}\n{invitation}",
        )
        self._how.setText("\n\n".join(steps))

    def _toggle_eyes(self) -> None:
        self._today.set_eyes_up(not self._today.lead.is_eyes_up)
        self._soon.start()  # The button shows only what the room has confirmed.

    def _show_browsers(self) -> None:
        if rooms := self._today.rooms:
            dialog = BrowsersDialog(self, rooms)
            dialog.finished.connect(self.refresh)  # She may have joined a network meanwhile.
            show_dialog(dialog)

    def _choose(self, state: PupilState) -> None:
        if not (rooms := self._today.rooms):
            return
        if state.number and not rooms.claims.let_pupil_in(state.pupil.id):
            show_dialog(ClaimsDialog(self, rooms, state.pupil.id))
        elif state.game:
            rooms.watcher.watch(state.game)

    def _forget_projector(self) -> None:
        self._projector = None
