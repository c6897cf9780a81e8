"""Asks for a player's name and symbol."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QLineEdit, QWidget

from dotsboxes.i18n import _
from dotsboxes.model.players import Players
from dotsboxes.players.profile import LONGEST_NAME, SYMBOLS, Profile, symbols_for
from dotsboxes.records.record import Colour
from dotsboxes.ui.dialogs.base import Dialog, default_button
from dotsboxes.ui.style import icons, symbols
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import announce, button, label, row
from dotsboxes.ui.widgets.tiles import Tile, Tiles


def symbol_tiles(look: Look, colour: Colour, current: str) -> list[Tile[str]]:
    ink = look.theme.strong(colour)
    return [
        Tile(each, symbols.name(each), icons.of_symbol(each, ink), symbols.name(each))
        for each in symbols_for(current)
    ]


class ProfileDialog(Dialog):
    """Edits a profile, or with none adds a player. `then` gets them once they are stored."""

    def __init__(
        self,
        parent: QWidget,
        look: Look,
        players: Players,
        profile: Profile | None,
        then: Callable[[Profile], object] = lambda _profile: None,
    ) -> None:
        super().__init__(parent, _("Name and symbol") if profile else _("Add someone"))
        used = [each.symbol for each in players.profiles]
        self._profile = profile or Profile("", min(SYMBOLS, key=used.count))
        self._players = players
        self._then = then
        self.name = QLineEdit()
        self.name.setObjectName("name")
        self.name.setMaxLength(max(LONGEST_NAME, len(self._profile.name.encode("utf-16-le")) // 2))
        self.name.setText(self._profile.name)
        self.name.setAccessibleName(_("What is your name?"))
        self.name.selectAll()
        tiles = symbol_tiles(look, Colour.ORANGE, self._profile.symbol)
        self._symbols = Tiles[str](len(tiles), has_words=False)
        self._symbols.fill(tiles, self._profile.symbol, look.px(44))
        self._symbols.setMinimumWidth(look.px(62) * len(tiles))
        self._objection = label(style="kicker")
        done = default_button(_("OK"), self._store)
        done.setMinimumWidth(look.px(90))
        self.lay_out(
            label(_("What is your name?"), "heading"),
            self.name,
            label(_("Pick your symbol"), "heading"),
            self._symbols,
            self._objection,
            row(None, done, button(_("Cancel"), self.reject)),
        )

    def _store(self) -> None:
        name = self.name.text().encode(errors="replace").decode().strip()
        profile = replace(self._profile, name=name, symbol=self._symbols.value)
        if objection := self._players.objection_to(profile):
            self._objection.setText(objection)
            announce(self, objection)
            self.name.setFocus()
        else:
            self.accept()
            self._then(self._players.put(profile, self._profile))
