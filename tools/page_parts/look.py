"""Copies the window's colours, sounds and painted shapes into forms that a browser reads."""

import json
from dataclasses import asdict

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainterPath
from sounds import SOUNDS

from dotsboxes.players.profile import KNOWN_SYMBOLS
from dotsboxes.records.hands import Hand
from dotsboxes.ui.board import hand
from dotsboxes.ui.pages.play import toss
from dotsboxes.ui.style import icons, symbols
from dotsboxes.ui.style.theme import DARK, LIGHT, Theme
from dotsboxes.ui.widgets.paws import paw

_COMMANDS = {
    QPainterPath.ElementType.MoveToElement: "M",
    QPainterPath.ElementType.LineToElement: "L",
    QPainterPath.ElementType.CurveToElement: "C",
    QPainterPath.ElementType.CurveToDataElement: " ",
}


def colours() -> str:
    def root(theme: Theme, indent: str) -> str:
        rows = (f"  --{k.replace('_', '-')}: {str(v).lower()};" for k, v in asdict(theme).items())
        return "".join(f"{indent}{each}\n" for each in (":root {", *rows, "}"))

    return (
        "/* The window's colours. Made by tools/page.py from ui/style/theme.py. */\n\n"
        f"{root(LIGHT, '')}\n@media (prefers-color-scheme: dark) {{\n{root(DARK, '  ')}}}\n"
    )


def notes() -> str:
    rows = "".join(
        f'  "{name}": {json.dumps([[round(n, 3) for n in note] for note in played])},\n'
        for name, played in SOUNDS.items()
    )
    return (
        "// The notes of the window's sounds. Made by tools/page.py from tools/sounds.py.\n\n"
        "/** @type {Record<string, [start: number, hertz: number, seconds: number][]>} */\n"
        f"// biome-ignore format: one sound to a row\nexport const NOTES = {{\n{rows}}};\n"
    )


def drawings() -> dict[str, str]:
    """Gives each by its folder in `assets/` and its name."""
    shapes = {f"symbols/{each}": symbols.shape(each) for each in KNOWN_SYMBOLS}
    shapes |= {"symbols/paw": paw(), "symbols/sparkle": icons.sparkle()}
    shapes |= {f"hands/{each}": toss.shape(each) for each in Hand}
    filled = {name: _filled(path) for name, path in shapes.items()}
    return filled | {"hands/pointing": _pointing_hand()}


def _filled(path: QPainterPath) -> str:
    rule = "evenodd" if path.fillRule() is Qt.FillRule.OddEvenFill else "nonzero"
    return _svg("-50 -50 100 100", f'fill="currentColor" fill-rule="{rule}" d="{_outline(path)}"')


def _pointing_hand() -> str:
    """The tip of its finger is at the top left corner, so part of it lies outside."""
    pen = f'stroke="{LIGHT.ink}" stroke-linecap="round" stroke-linejoin="round"'
    creases = "".join("M{} {}L{} {}".format(*each) for each in hand.CREASES)
    return _svg(
        "0 0 100 100",
        f'{pen} stroke-width="4" fill="{hand.SKIN}" d="{_outline(hand.shape())}"',
        f'{pen} stroke-width="3" d="{creases}"',
    )


def _svg(area: str, *paths: str) -> str:
    rows = "".join(f"<path {each}/>\n" for each in paths)
    return (
        "<!-- Made by tools/page.py. -->\n"
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{area}">\n{rows}</svg>\n'
    )


def _outline(path: QPainterPath) -> str:
    def number(value: float) -> str:
        return f"{round(round(value, 6), 1) + 0:g}"  # The last bits differ between processors.

    elements = (path.elementAt(index) for index in range(path.elementCount()))
    return "".join(f"{_COMMANDS[e.type]}{number(e.x)} {number(e.y)}" for e in elements)
