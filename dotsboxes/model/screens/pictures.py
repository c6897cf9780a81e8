"""Which picture is on which button. One picture has one meaning on every page."""

from dotsboxes.players.profile import SYMBOLS
from dotsboxes.records.record import Colour

COUNT = "count"  # as many little boxes as the label says

_ACTIONS = {  # by the name of a drawing in assets/icons
    "again": "ask-again play-again toss-again try-again try-it",
    "board": "game",
    "book": "story",
    "crown": "finish tournament",
    "door": "leave-room",
    "eye": "show-me watch",
    "flag": "earlier-lesson learn lesson",
    "hint": "hint less",
    "line": "which-line",
    "list": "detail review",
    "magnifier": "analyse turning-point where",
    "next": "next-turn",
    "no": "cancel decline no",
    "pause": "pause",
    "pencil": "close-hint try-better",
    "play": "go-on play play-on suggested",
    "plus": "new-game",
    "previous": "previous previous-turn",
    "printer": "print",
    "question": "make-puzzle",
    "redo": "redo",
    "return": "back leave",
    "save": "save",
    "skip": "skip skip-toss",
    "star": "next-star",
    "stop": "resign stop stop-it",
    "swap": "other",
    "talk": "say",
    "undo": "undo",
    "yes": "accept agree ready share yes",
}
_PICTURES = {action: name for name, actions in _ACTIONS.items() for action in actions.split()}


def usual_picture(action_id: str) -> str:
    """An id such as `lesson-3` goes by its first word. Any other action leads onward."""
    return _PICTURES.get(action_id) or _PICTURES.get(action_id.partition("-")[0], "onward")


def symbol_colour(symbol: str) -> Colour:
    """Gives a pupil one colour in every list of names, where they have no seat to go by."""
    return Colour.ORANGE if symbol in SYMBOLS[::2] else Colour.GREEN
