"""Lists the children who wait on tablets by their numbers, to be let in or refused one by one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QSizePolicy, QWidget

from dotsboxes.i18n import _
from dotsboxes.model.room import claim_words
from dotsboxes.ui.dialogs.base import Dialog, default_button
from dotsboxes.ui.style.look import look_of
from dotsboxes.ui.widgets.makers import button, column, framed, label, row, scrolling

if TYPE_CHECKING:
    from dotsboxes.model.room.claims import WaitingClaims
    from dotsboxes.model.room.rooms import Rooms
    from dotsboxes.network.protocol.claims import Claim


class ClaimRow(QWidget):
    def __init__(self, claims: WaitingClaims, claim: Claim) -> None:
        super().__init__()
        self.doubt = label(style="faint")
        name = label(claim.name, "heading")
        name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        yes, no = claim_words.answers(claims, claim)
        self.let_in = button(*yes, "offer", is_steady=True)
        self.refuse = button(*no, is_steady=True)
        for each in (self.let_in, self.refuse):
            each.setAccessibleDescription(f"{claim.name}, {claim.number}")
        number, words = (
            label(str(claim.number), "claim_number"),
            column(name, self.doubt, spacing=0),
        )
        paper = framed(row(number, words, self.let_in, self.refuse, stretch=[0, 1]))
        self.setLayout(column(paper))


class ClaimsDialog(Dialog):
    """With `pupil`, it lists only those who claim that name. It closes when none is left."""

    def __init__(self, parent: QWidget, rooms: Rooms, pupil: str = "") -> None:
        super().__init__(parent, _("Waiting on tablets"))
        self._claims, self._pupil = rooms.claims, pupil
        self.rows: dict[Claim, ClaimRow] = {}
        self._list = column(None, spacing=6)
        about = label(_("Each tablet shows its number. Ask the child for theirs."), "body")
        close = default_button(_("Close"), self.reject)
        size = look_of(parent).size(620, 360 if pupil else 560)
        self.lay_out(about, scrolling(self._list), row(None, close), size=size)
        close.setFocus()
        rooms.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        """The disputed come first. Latecomers go last, so that no row moves under the pointer."""
        claims = self._claims
        wanted, plain = claims.of(self._pupil) if self._pupil else claims.all, claims.undisputed
        for claim in self.rows.keys() - wanted:
            self.rows[claim].hide()
            self.rows.pop(claim).deleteLater()
        for claim in sorted(wanted, key=lambda each: (each in plain, each.name, each.number)):
            if claim not in self.rows:
                self.rows[claim] = ClaimRow(claims, claim)
                self._list.insertWidget(self._list.count() - 1, self.rows[claim])
            self.rows[claim].doubt.setText(claim_words.doubt(claims, claim))
            self.rows[claim].doubt.setHidden(claim in plain)
        if not wanted:
            self.accept()
