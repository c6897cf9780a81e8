"""The colours, light and dark."""

from dataclasses import dataclass, replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette

from dotsboxes.records.record import Colour


@dataclass(frozen=True)
class Theme:
    """A set of colours. Orange is lighter than green, so they differ without colour vision."""

    orange: str
    green: str
    orange_tint: str
    green_tint: str
    ink: str
    faint_ink: str
    window: str
    paper: str
    edge: str
    well: str
    accent: str
    accent_tint: str
    on_accent: str
    right: str
    right_tint: str
    wrong: str
    wrong_tint: str
    costly: str  # between right and wrong
    gold: str  # of stars
    paw: str
    halo: float  # the opacity of the mark around the last turn's lines

    def strong(self, colour: Colour | None) -> QColor:
        """Returns a player's colour, or grey for what belongs to nobody."""
        if colour is None:
            return QColor(self.faint_ink)
        return QColor(self.orange if colour is Colour.ORANGE else self.green)

    def tint(self, colour: Colour) -> QColor:
        return QColor(self.orange_tint if colour is Colour.ORANGE else self.green_tint)

    def palette(self) -> QPalette:
        """Sets every role: one left to a dark desktop would put white text on our paper."""
        role = QPalette.ColorRole
        palette = QPalette(QColor(self.paper), QColor(self.window))
        for colour, roles in (
            (self.ink, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
            (self.paper, (role.Base, role.Button, role.ToolTipBase)),
            (self.window, (role.Window, role.AlternateBase)),
            (self.accent, (role.Highlight, role.Accent, role.Link, role.LinkVisited)),
            (self.on_accent, (role.HighlightedText, role.BrightText)),
            (self.faint_ink, (role.PlaceholderText,)),
        ):
            for each in roles:
                palette.setColor(each, QColor(colour))
        for each in (role.WindowText, role.Text, role.ButtonText):
            palette.setColor(QPalette.ColorGroup.Disabled, each, faded(QColor(self.ink), 0.38))
        return palette


def faded(colour: QColor, opacity: float) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), round(255 * opacity))


LIGHT = Theme(
    orange="#F08A1C",
    green="#14703F",
    orange_tint="#FDE7CB",
    green_tint="#D3EBDB",
    ink="#2B2A33",
    faint_ink="#686672",
    window="#F4EFE6",
    paper="#FFFDF8",
    edge="#E3DBCB",
    well="#E8E1D3",
    accent="#5B5BD6",
    accent_tint="#E6E5FA",
    on_accent="#FFFFFF",
    right="#0B8484",
    right_tint="#DDF5F1",
    wrong="#D1344B",
    wrong_tint="#FDE6E6",
    costly="#94670A",
    gold="#F5B921",
    paw="#8A5A3C",
    halo=0.38,
)
# For print, in black and white: a grey player and a black one, each with its own symbol.
PAPER = replace(
    LIGHT,
    orange="#8C8C8C",
    green="#000000",
    orange_tint="#FFFFFF",
    green_tint="#E6E6E6",
    ink="#000000",
    faint_ink="#222222",
    window="#FFFFFF",
    paper="#FFFFFF",
    right="#000000",
)
DARK = Theme(
    orange="#FFAB4A",
    green="#2A9D5F",
    orange_tint="#54402A",
    green_tint="#1D3D2F",
    ink="#F1EEE8",
    faint_ink="#AAA7B4",
    window="#1B1A20",
    paper="#27262E",
    edge="#3D3B47",
    well="#34323C",
    accent="#9D9DFA",
    accent_tint="#3A3960",
    on_accent="#1B1A20",
    right="#4FD6C8",
    right_tint="#1C3A3B",
    wrong="#FF7A8A",
    wrong_tint="#44262D",
    costly="#E8C65A",
    gold="#F5C445",
    paw="#D2A37F",
    halo=0.58,
)


def theme_for(choice: str) -> Theme:
    """Picks the theme by the setting, which may leave it to the desktop."""
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    return DARK if choice == "dark" or (choice == "system" and system_is_dark) else LIGHT
