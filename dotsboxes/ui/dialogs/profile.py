"""Asks for a player's name and symbol."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from dotsboxes.i18n import _
from dotsboxes.model.players import Players
from dotsboxes.model.screens.card import CardMessage, Face
from dotsboxes.players.profile import LONGEST_NAME, Profile, symbol_name, symbols_for
from dotsboxes.records.record import Colour
from dotsboxes.teaching.sayings import Mood
from dotsboxes.ui.dialogs.base import Dialog, default_button
from dotsboxes.ui.style import icons
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.card import Card
from dotsboxes.ui.widgets.makers import announce, button, column, row
from dotsboxes.ui.widgets.reading_label import ReadingLabel
from dotsboxes.ui.widgets.tiles import Tile, Tiles

_COLUMNS = 4


def symbol_tiles(look: Look, colour: Colour, current: str) -> list[Tile[str]]:
    ink = look.theme.strong(colour)
    return [
        Tile(each, symbol_name(each), icons.of_symbol(each, ink), symbol_name(each))
        for each in symbols_for(current)
    ]


def own_symbol_tiles(
    look: Look, colour: Colour, players: Players, profile: Profile
) -> list[Tile[str]]:
    """A symbol that another player has is grey, and bears their name."""
    tiles, owners = symbol_tiles(look, colour, profile.symbol), players.owners(profile)
    for place, tile in enumerate(tiles):
        if owner := owners.get(tile.value):
            is_free = players.may_take(profile, tile.value)
            picture = (
                tile.picture if is_free else icons.of_symbol(tile.value, look.theme.strong(None))
            )
            tiles[place] = Tile(tile.value, owner, picture, f"{tile.text}: {owner}", is_free)
    return tiles


def uncle_saying(look: Look, title: str, body: str) -> QWidget:
    uncle = Card(look, is_large=True)
    uncle.setFixedWidth(look.px(320))
    uncle.show_message(CardMessage("", title, body, face=Face.of_uncle(Mood.PLEASED)))
    return uncle


class ProfileDialog(Dialog):
    """Edits a profile, or with none adds a player. `then` gets them once they are stored.

    A child who types nothing is called after their picture.
    """

    def __init__(
        self,
        parent: QWidget,
        look: Look,
        players: Players,
        profile: Profile | None,
        then: Callable[[Profile], object] = lambda _profile: None,
        *,
        is_unasked: bool = False,
    ) -> None:
        """`is_unasked` says that it is Uncle's idea, and not a command."""
        super().__init__(parent, _("Name and symbol") if profile else _("Add someone"))
        self._profile = profile or players.newcomer()
        self._players = players
        self._then = then
        self.name = QLineEdit()
        self.name.setObjectName("name")
        self.name.setMaxLength(max(LONGEST_NAME, len(self._profile.name.encode("utf-16-le")) // 2))
        if self._profile.name != symbol_name(self._profile.symbol):
            self.name.setText(self._profile.name)
        self.name.setAccessibleName(_("What is your name?"))
        self.name.setPlaceholderText(_("Your name, if you can type it"))
        self.name.selectAll()
        tiles = own_symbol_tiles(look, Colour.ORANGE, players, self._profile)
        is_shared = bool(players.owners(self._profile))
        self._symbols = Tiles[str](
            _COLUMNS, has_words=is_shared, style="tile" if is_shared else "person"
        )
        self._symbols.fill(tiles, self._profile.symbol, look.px(58 if is_shared else 76))
        self._symbols.picked.connect(self.name.setFocus)
        self._objection = ReadingLabel(look, style="kicker")
        self.name.textChanged.connect(lambda: self._objection.setText(""))
        done = default_button(_("OK"), self._store)
        done.setProperty("big", True)
        done.setIcon(icons.icon(icons.tick(), QColor(look.theme.on_accent)))
        leave = button(_("Skip") if is_unasked else _("Cancel"), self.reject)
        leave.setIcon(icons.icon(icons.cross(), QColor(look.theme.faint_ink)))
        for each in (done, leave):
            each.setIconSize(look.size(26, 26))
            each.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        uncle = uncle_saying(
            look, _("What is your name?"), _("Pick a picture for your boxes, too.")
        )
        answers = column(
            self._symbols, self.name, self._objection, row(leave, None, done), stretch=[1]
        )
        self.lay_out(row(uncle, answers, spacing=18), size=look.size(850, 420))
        self.name.setFocus()

    def _store(self) -> None:
        typed = self.name.text().encode(errors="replace").decode().strip()
        symbol = self._symbols.value
        profile = replace(self._profile, name=typed or symbol_name(symbol), symbol=symbol)
        if typed and (objection := self._players.objection_to(profile)):
            self._objection.setText(objection)
            announce(self, objection)
            self.name.setFocus()
        else:
            self.accept()
            self._then(self._players.put(profile, self._profile))
