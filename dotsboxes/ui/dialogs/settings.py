"""The settings dialog, with a child's few choices first and the rest for whoever asks."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QSizePolicy, QTabWidget, QWidget

from dotsboxes.i18n import _, is_chinese, ngettext
from dotsboxes.model.play.current_game import CurrentGame
from dotsboxes.model.players import Players
from dotsboxes.players.levels import LEVELS, describe_level, level_name
from dotsboxes.players.occupant import Occupant
from dotsboxes.players.profile import KNOWN_SYMBOLS
from dotsboxes.records import words
from dotsboxes.records.record import Colour, Seat
from dotsboxes.rules import Grid
from dotsboxes.rules.grid import SIZES
from dotsboxes.ui.dialogs.base import Dialog, default_button
from dotsboxes.ui.dialogs.profile import own_symbol_tiles, symbol_tiles
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.style.metrics import TEXT_SIZES
from dotsboxes.ui.style.pictures import picture_icon
from dotsboxes.ui.widgets.choices import CHOICES
from dotsboxes.ui.widgets.makers import button, chooser, column, label, literal, row, scrolling
from dotsboxes.ui.widgets.tiles import Tiles

_CHILDS_GROUPS = 2  # the first, of which the last is the board
_PICTURES = {
    "language": "talk",
    "pinyin": "book",
    "text_size": "magnifier",
    "theme": "shade",
    "sound": "speaker",
    "reads_aloud": "always_read",
    "animation": "play",
}


class SeatEditor(QWidget):
    """Chooses who has a seat, and their symbol."""

    def __init__(self, seat: Seat, players: Players, look: Look) -> None:
        super().__init__()
        names = {Occupant(profile_id=each.id): each.label for each in players.profiles}
        names[Occupant()] = _("Guest")
        names |= {Occupant(level): describe_level(level) for level in LEVELS}
        if seat.rung and seat.rung.down:
            names[seat.occupant] = seat.rung.label
        self._occupants = list(names)
        self._before = seat.occupant if seat.occupant in names else Occupant()
        title = _("Who plays {colour}?").format(colour=seat.colour.label)
        self.who = chooser(
            dict(enumerate(names.values())), self._occupants.index(self._before), title
        )
        self.who.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.symbols = Tiles[str](len(KNOWN_SYMBOLS), has_words=False)
        self.symbols.setMinimumWidth(look.px(44) * len(KNOWN_SYMBOLS))
        self.has_new_symbol = False

        def show_symbol() -> None:
            person = players.find(self.occupant.profile_id)
            symbol = person.symbol if person else seat.symbol
            tiles = (
                own_symbol_tiles(look, seat.colour, players, person)
                if person
                else symbol_tiles(look, seat.colour, symbol)
            )
            self.symbols.fill(tiles, symbol, look.px(26))
            self.has_new_symbol = False

        self.who.currentIndexChanged.connect(show_symbol)
        self.symbols.picked.connect(lambda: setattr(self, "has_new_symbol", True))
        show_symbol()
        self.setFocusProxy(self.who)
        self.setLayout(column(self.who, self.symbols, spacing=4))

    @property
    def occupant(self) -> Occupant:
        return self._occupants[self.who.currentIndex()]

    @property
    def has_new_occupant(self) -> bool:
        return self.occupant != self._before


class SettingsDialog(Dialog):
    def __init__(self, parent: QWidget, look: Look, current_game: CurrentGame) -> None:
        super().__init__(parent, _("Settings"))
        self._look, self._current_game = look, current_game
        self._players, self._preferences = (
            current_game.seating.players,
            current_game.seating.preferences,
        )
        self._record = current_game.session.board.record
        self.choices: dict[str, QComboBox] = {}
        self.switches: dict[str, QCheckBox] = {}
        self.tabs = QTabWidget()
        self._add_look_group()
        self._add_board_group()
        self._add_players_group()
        self._add_computer_group()
        self._add_pictures()
        self._more = button(_("More, for grown-ups"), self.show_everything)
        self._more.setAutoDefault(False)
        if self._preferences.settings.door_open:
            self._more.hide()
        else:
            self._offer_starts(False)
            for index in range(_CHILDS_GROUPS, self.tabs.count()):
                self.tabs.setTabVisible(index, False)
        done = default_button(_("OK"), self.accept)
        done.setMinimumWidth(look.px(90))
        self.lay_out(
            self.tabs,
            row(self._more, None, done, button(_("Cancel"), self.reject)),
            size=look.size(660, 500),
        )
        self.accepted.connect(self._apply)

    def show_board(self) -> None:
        self.tabs.setCurrentIndex(_CHILDS_GROUPS - 1)

    def show_everything(self) -> None:
        self._more.hide()
        self._offer_starts(True)
        for index in range(self.tabs.count()):
            self.tabs.setTabVisible(index, True)
        self.tabs.setCurrentIndex(_CHILDS_GROUPS)

    @property
    def _grid(self) -> Grid:
        return Grid(self.columns.currentData(), self.rows.currentData())

    def _add_pictures(self) -> None:
        """A child's choices are large, and each has a picture."""
        look = self._look
        controls: dict[str, QComboBox | QCheckBox] = {
            **self.choices,
            **self.switches,
            "reads_aloud": self.reads_aloud,
        }
        for setting, name in _PICTURES.items():
            control, picture = controls[setting], picture_icon(name, look.theme.accent)
            control.setObjectName("childs_choice")
            control.setIconSize(look.size(30, 30))
            if isinstance(control, QComboBox):
                for index in range(control.count()):
                    control.setItemIcon(index, picture)
            else:
                control.setIcon(picture)

    def _group(self, title: str) -> QFormLayout:
        form = QFormLayout()
        form.setSpacing(self._look.px(12))
        self.tabs.addTab(scrolling(column(form, None)), title.replace("&", "&&"))
        return form

    def _add_board_group(self) -> None:
        form, grid = self._group(_("Board")), self._record.game.grid
        self.columns = _dots_chooser(_("{count} across"), grid.columns, _("Dots across"))
        self.rows = _dots_chooser(_("{count} down"), grid.rows, _("Dots down"))
        self._size_note = label(style="faint")
        form.addRow(_("Dots"), row(self.columns, self.rows))
        form.addRow("", self._size_note)
        for box in (self.columns, self.rows):
            box.currentIndexChanged.connect(self._describe_size)
        self._describe_size()
        self._add_choice(form, "starter", _("Who starts"))
        self._add_choice(form, "start", _("New games start"))
        self._offer_starts = partial(form.setRowVisible, self.choices["start"])

    def _add_players_group(self) -> None:
        form = self._group(_("Players"))
        self.seats = {
            c: SeatEditor(self._record.seat(c), self._players, self._look) for c in Colour
        }
        for colour, editor in self.seats.items():
            form.addRow(colour.label, editor)
        form.addRow(
            "", label(_("To add someone or change a name, click a player's card."), "faint")
        )
        self._add_switch(form, "shows_rating", _("Show ratings as numbers"))

    def _add_computer_group(self) -> None:
        form = self._group(_("Computer and coach"))
        self._add_choice(form, "pace", _("Computer draws"))
        times = sorted({1, 2, 5, 10, 30, self._preferences.settings.thinking_seconds})
        names = {
            count: ngettext("Up to {count} second", "Up to {count} seconds", count).format(
                count=count
            )
            for count in times
        }
        title = _("{name} thinks").format(name=level_name(LEVELS[-1]))
        self._add_box(form, "thinking_seconds", title, names)
        self._add_choice(form, "coach", _("Coach"))

    def _add_look_group(self) -> None:
        form = self._group(_("Language and look"))
        self._add_choice(form, "language", _("Language"))
        self._add_pinyin_switch(form)
        sizes = sorted({*TEXT_SIZES, self._preferences.settings.text_size})
        self._add_box(form, "text_size", _("Size of words"), {size: f"{size}%" for size in sizes})
        self._add_choice(form, "theme", _("Colours"))
        self._add_switch(form, "sound", _("Play sounds"))
        self._add_reading_switch(form)
        self._add_switch(form, "animation", _("Animate lines and boxes"))

    def _add_reading_switch(self, form: QFormLayout) -> None:
        learner = self._current_game.seating.learner
        title = _("Always read aloud to {name}")
        name = learner.label if learner else _("Guest")
        short = self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, self._look.px(100))
        self.reads_aloud = QCheckBox(literal(title.format(name=short)))
        self.reads_aloud.setAccessibleName(title.format(name=name))
        self.reads_aloud.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.reads_aloud.setChecked(self._look.reader.is_automatic)
        self.reads_aloud.setEnabled(self.switches["sound"].isChecked())
        self.switches["sound"].toggled.connect(self.reads_aloud.setEnabled)
        form.addRow("", self.reads_aloud)

    def _add_pinyin_switch(self, form: QFormLayout) -> None:
        """It is there while Chinese is spoken, or has just been chosen."""
        self._add_switch(form, "pinyin", _("Pinyin above Chinese"))
        switch, language = self.switches["pinyin"], self.choices["language"]

        def offer() -> None:
            code = language.currentData()
            form.setRowVisible(switch, is_chinese() if code == "system" else code.startswith("zh"))

        language.currentIndexChanged.connect(offer)
        offer()

    def _describe_size(self) -> None:
        text = words.size(self._grid)
        if self._grid != self._record.game.grid:
            text = _("{size}. This starts a new game.").format(size=text)
        self._size_note.setText(text)

    def _add_choice(self, form: QFormLayout, setting: str, title: str) -> None:
        self._add_box(
            form, setting, title, {key: _(name) for key, name in CHOICES[setting].items()}
        )

    def _add_box(
        self, form: QFormLayout, setting: str, title: str, names: Mapping[Any, str]
    ) -> None:
        self.choices[setting] = chooser(names, getattr(self._preferences.settings, setting))
        form.addRow(title, self.choices[setting])

    def _add_switch(self, form: QFormLayout, setting: str, title: str) -> None:
        box = self.switches[setting] = QCheckBox(title)
        box.setChecked(getattr(self._preferences.settings, setting))
        form.addRow("", box)

    def _apply(self) -> None:
        chosen = {setting: box.currentData() for setting, box in self.choices.items()}
        chosen |= {setting: box.isChecked() for setting, box in self.switches.items()}
        self._preferences.change(**chosen)
        self._look.reader.set_automatic(self.reads_aloud.isChecked())
        occupants = {c: each.occupant for c, each in self.seats.items() if each.has_new_occupant}
        is_resized = self._grid != self._record.game.grid
        if is_resized:  # first, so that the game it replaces stays with its own players
            self._current_game.new_game(self._grid)
        self._current_game.seat(occupants)
        for colour, editor in self.seats.items():
            if not editor.has_new_symbol:
                continue
            if person := self._players.find(editor.occupant.profile_id):
                self._players.put(replace(person, symbol=editor.symbols.value))
            else:
                self._current_game.choose_symbol(colour, editor.symbols.value)


def _dots_chooser(pattern: str, current: int, name: str) -> QComboBox:
    return chooser({count: pattern.format(count=count) for count in SIZES}, current, name)
