"""What Help says. A picture is a game in the `line` format, drawn by the real board."""

from typing import NamedTuple

from dotsboxes.i18n import N_

_FIRST_GAME = "3x3 a1-b1 a1-a2 b1-c1 a2-a3 b2-c2 b2-b3"
_NO_SAFE_LINE = "4x4 d3-d4 a1-a2 a4-b4 a3-b3 b4-c4 c3-c4 d1-d2 c2-d2 a1-b1 b2-b3 b1-c1 d2-d3 b2-c2"


class Section(NamedTuple):
    title: str
    text: str
    picture: str = ""


class Topic(NamedTuple):
    title: str
    sections: tuple[Section, ...]


_RULES = (
    Section(
        N_("1. Settle who starts"),
        N_("Play rock-paper-scissors. One of you draws in orange, the other in green."),
        "3x3",
    ),
    Section(
        N_("2. Join two dots"),
        N_("Draw one line between two dots next to each other: across or down, never diagonally."),
        "3x3 a1-b1 a1-a2",
    ),
    Section(
        N_("3. Close a box and go again"),
        N_(
            "Take turns. If you draw the fourth side of a box, it is yours, whatever the colours "
            "of the other sides. Then you must draw again. One line can close two boxes: you get "
            "both, and one extra line. You never have to take a box."
        ),
        f"{_FIRST_GAME} c2-c3 b3-c3",
    ),
    Section(
        N_("4. Draw every line"),
        N_("The game ends when no line is left to draw."),
        f"{_FIRST_GAME} c2-c3 b3-c3 a3-b3 a2-b2 b1-b2",
    ),
    Section(
        N_("5. More boxes wins"),
        N_("Here Orange wins 3–1. If you both have the same number, it is a draw."),
        f"{_FIRST_GAME} c2-c3 b3-c3 a3-b3 a2-b2 b1-b2 c1-c2",
    ),
)
_TIPS = (
    Section(
        N_("Avoid the third side"),
        N_("Orange has just drawn the third side of a box. Now Green can close it."),
        "3x3 a1-b1 a1-a2 a2-b2",
    ),
    Section(
        N_("Make the other player draw it"),
        N_("Orange has drawn the last safe line. Any line Green draws now is a third side."),
        _NO_SAFE_LINE,
    ),
    Section(
        N_("The great trick: leave two"),
        N_(
            "Orange took two boxes, then drew the bottom line and left two for Green. Green takes "
            "them, must draw again, and opens the chain of five. Orange wins 7–2."
        ),
        f"{_NO_SAFE_LINE} a2-a3 a2-b2 b1-b2 c1-d1",
    ),
)
_KEYS = (
    Section(
        N_("Mouse or finger"),
        N_("Click between two dots. Or drag from dot to dot. Or click one dot, then the next."),
    ),
    Section(
        N_("Arrow keys"),
        N_("Walk from dot to dot with the arrows. Enter draws the line you just walked along."),
    ),
    Section(
        N_("Typing"),
        N_("Each dot has a letter and a number. Type a1b1 to join a1 and b1. Esc starts over."),
    ),
    Section(
        N_("Rock-paper-scissors"),
        N_("Press 1, 2 or 3, so that nobody sees what you pick. Enter goes on."),
    ),
    Section(
        N_("In a review"),
        N_(
            "The arrows go through the moves. Space draws a best line. Esc goes back to the game. "
            "L makes the computer look deeper and deeper."
        ),
    ),
)
_ROOMS = (
    Section(
        N_("1. One of you opens a room"),
        N_(
            "A grown-up presses “Parents and teachers”, “Host a room”, then “Open a room”. "
            "A code comes on your screen."
        ),
    ),
    Section(
        N_("2. The other joins"),
        N_("In the Game menu, choose “Join a room”. Pick the room in the list, and type its code."),
    ),
    Section(
        N_("3. Play"),
        N_("Choose your friend, and ask for a game. There are no hints until it is over."),
    ),
    Section(
        N_("If the room is not in the list"),
        N_(
            "Both computers must be on the same network. Type the invitation that is under the "
            "code. If the computer asks about its firewall, get a grown-up to say yes."
        ),
    ),
    Section(
        N_("If the connection breaks"),
        N_("Wait, or start the program again. The game goes on from the same move."),
    ),
)
_HISTORY = (
    Section(
        N_("A game for pen and paper"),
        N_(
            "The French mathematician Édouard Lucas published this game in 1889. In English it is "
            "Dots and Boxes. In Chinese it is 围地盘, or 点格棋."
        ),
        f"{_FIRST_GAME} c2-c3 b3-c3 a3-b3 a2-b2",
    ),
    Section(
        N_("Bigger is harder"),
        N_("Warm up on 9 dots. Then move on to 36, 64 and 81 dots, in the Grid size menu."),
        "6x6 b2-c2 d4-d5 c4-c5 e2-e3 a5-b5 c2-d2 b3-b4 e5-f5",
    ),
)

TOPICS = {
    "rules": Topic(N_("Rules"), _RULES),
    "tips": Topic(N_("Tips"), _TIPS),
    "keys": Topic(N_("Mouse and keys"), _KEYS),
    "rooms": Topic(N_("Two computers"), _ROOMS),
    "history": Topic(N_("History"), _HISTORY),
}
