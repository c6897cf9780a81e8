"""The settings dialog. Only a change of size starts a new game."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLineEdit,
    QToolButton,
    QWidget,
)

from dotsboxes.i18n import _, ngettext
from dotsboxes.model.app import AppModel
from dotsboxes.records import words
from dotsboxes.records.levels import LEVELS, level_name
from dotsboxes.records.record import SYMBOLS, Colour, Seat
from dotsboxes.rules import Grid
from dotsboxes.rules.grid import SIZES
from dotsboxes.ui.style import symbols
from dotsboxes.ui.style.icons import icon
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.choices import CHOICES, player_name
from dotsboxes.ui.widgets.makers import chooser, column, label, row, scrolling

LONGEST_NAME = 24


class SeatEditor(QWidget):
    def __init__(self, seat: Seat, usual_name: str, look: Look) -> None:
        super().__init__()
        self._seat = replace(seat, name=usual_name) if seat.level else seat
        self._computers_name = seat.name if seat.level else ""
        self.level = QComboBox()
        self.level.setAccessibleName(_("Who plays {colour}").format(colour=seat.colour.label))
        for level in (None, *LEVELS):
            self.level.addItem(player_name(level, _("A person")), level)
        self.name = QLineEdit(placeholderText=seat.colour.label)
        self.name.setMaxLength(max(LONGEST_NAME, len(self._seat.name.encode("utf-16-le")) // 2))
        self.name.setText(self._seat.name)
        self.name.setMinimumWidth(look.px(130))
        self.name.setAccessibleName(_("{colour}'s name").format(colour=seat.colour.label))
        self.level.currentIndexChanged.connect(lambda level: self.name.setDisabled(bool(level)))
        self.level.setCurrentIndex(seat.level or 0)
        self.setFocusProxy(self.level)
        self.symbols = QButtonGroup(self)
        for index, symbol in enumerate(SYMBOLS):
            tile = QToolButton()
            tile.setObjectName("tile")
            tile.setCheckable(True)
            tile.setChecked(symbol == seat.symbol)
            tile.setIcon(icon(symbols.shape(symbol), look.theme.strong(seat.colour)))
            tile.setIconSize(QSize(look.px(24), look.px(24)))
            tile.setText(symbols.name(symbol))
            tile.setToolTip(symbols.name(symbol))
            self.symbols.addButton(tile, index)
        tiles = row(*self.symbols.buttons(), None, spacing=4)
        self.setLayout(column(row(self.level, self.name, spacing=6), tiles, spacing=4))

    @property
    def seat(self) -> Seat:
        name = self.name.text().strip() if self.name.isModified() else self._seat.name
        level, symbol = self.level.currentData(), SYMBOLS[self.symbols.checkedId()]
        return Seat(self._seat.colour, symbol, self._computers_name if level else name, level)

    def avoid(self, other: "SeatEditor") -> None:
        """The other player's symbol cannot be chosen."""

        def refresh() -> None:
            for index, tile in enumerate(self.symbols.buttons()):
                tile.setEnabled(index != other.symbols.checkedId())

        other.symbols.idToggled.connect(lambda: refresh())
        refresh()


class SettingsDialog(QDialog):
    def __init__(self, parent: QWidget, model: AppModel, look: Look) -> None:
        super().__init__(parent)
        self.setWindowTitle(_("Settings"))
        self._model = model
        self._form = QFormLayout()
        self._form.setSpacing(look.px(10))
        record, settings = model.table.board.record, model.preferences.settings
        self.seats = {
            colour: SeatEditor(record.seat(colour), getattr(settings, f"{colour}_name"), look)
            for colour in Colour
        }
        for colour, editor in self.seats.items():
            editor.avoid(self.seats[colour.other])
            self._form.addRow(colour.label, editor)
        self._add_size()
        self.choices: dict[str, QComboBox] = {}
        self._add_choice("start", _("New games start"))
        self._add_choice("starter", _("Who starts"))
        self._add_choice("pace", _("Computer draws"))
        self._add_thinking_time()
        self._add_choice("coach", _("Coach"))
        self._add_choice("language", _("Language"))
        self._add_choice("theme", _("Colours"))
        self.switches: dict[str, QCheckBox] = {}
        self._add_switch("sound", _("Play sounds"))
        self._add_switch("animation", _("Animate lines and boxes"))

        kinds = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(kinds.Ok | kinds.Cancel)
        buttons.button(kinds.Ok).setObjectName("primary")
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.accepted.connect(self._apply)
        layout = column(scrolling(column(self._form, None)), buttons)
        layout.setContentsMargins(20, 20, 20, 16)
        self.setLayout(layout)
        wanted = self._form.sizeHint() + QSize(look.px(60), look.px(100))
        self.resize(wanted.boundedTo(self.screen().availableSize() * 0.92))

    @property
    def _grid(self) -> Grid:
        return Grid(self.columns.currentData(), self.rows.currentData())

    def _add_size(self) -> None:
        grid = self._model.table.board.game.grid
        self.columns = _dots_chooser(_("{count} across"), grid.columns, _("Dots across"))
        self.rows = _dots_chooser(_("{count} down"), grid.rows, _("Dots down"))
        self._size_note = label(style="faint")
        self._form.addRow(_("Dots"), row(self.columns, self.rows))
        self._form.addRow("", self._size_note)
        for box in (self.columns, self.rows):
            box.currentIndexChanged.connect(self._describe_size)
        self._describe_size()

    def _describe_size(self) -> None:
        text = words.size(self._grid)
        if self._grid != self._model.table.board.game.grid:
            text = _("{size}. This starts a new game.").format(size=text)
        self._size_note.setText(text)

    def _add_thinking_time(self) -> None:
        times = sorted({1, 2, 5, 10, 30, self._model.preferences.settings.thinking_seconds})
        names = {
            count: ngettext("Up to {count} second", "Up to {count} seconds", count).format(
                count=count
            )
            for count in times
        }
        self._add_box(
            "thinking_seconds", _("{name} thinks").format(name=level_name(LEVELS[-1])), names
        )

    def _add_choice(self, setting: str, title: str) -> None:
        self._add_box(setting, title, {value: _(name) for value, name in CHOICES[setting].items()})

    def _add_box(self, setting: str, title: str, names: Mapping[Any, str]) -> None:
        box = self.choices[setting] = chooser(
            names, getattr(self._model.preferences.settings, setting)
        )
        self._form.addRow(title, box)

    def _add_switch(self, setting: str, title: str) -> None:
        box = self.switches[setting] = QCheckBox(title)
        box.setChecked(getattr(self._model.preferences.settings, setting))
        self._form.addRow("", box)

    def _apply(self) -> None:
        table, settings = self._model.table, self._model.preferences.settings
        chosen = {setting: box.currentData() for setting, box in self.choices.items()}
        chosen |= {setting: box.isChecked() for setting, box in self.switches.items()}
        self._model.preferences.change(
            **{key: value for key, value in chosen.items() if value != getattr(settings, key)}
        )
        table.reseat(self.seats[Colour.ORANGE].seat, self.seats[Colour.GREEN].seat)
        if self._grid != table.board.game.grid:
            table.new_game(self._grid)


def _dots_chooser(pattern: str, current: int, name: str) -> QComboBox:
    return chooser({count: pattern.format(count=count) for count in SIZES}, current, name)
