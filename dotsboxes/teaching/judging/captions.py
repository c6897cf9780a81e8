"""Says what happens in one turn, in words that need no lesson."""

from dotsboxes.i18n import _
from dotsboxes.records import words
from dotsboxes.records.record import Record
from dotsboxes.rules import Line
from dotsboxes.rules.chains import safe_lines
from dotsboxes.teaching.judging.analysis import gift, hands_back
from dotsboxes.teaching.voice import boxes, sentences


def caption(before: Record, lines: tuple[Line, ...]) -> str:
    """Describes one player's lines, drawn on the board `before`."""
    game = before.game.play(*lines)
    name = words.name(before, before.seat_to_move)
    rival = words.name(before, before.seats[before.game.turn.other])
    taken = sum(game.score) - sum(before.game.score)
    took = _("{name} takes {boxes}.").format(name=name, boxes=boxes(taken)) if taken else ""
    if game.moves[-1].boxes:
        return took
    position, line = game.until(-1).position, lines[-1]
    given = gift(position, line)
    if hands_back(position, line):
        then = _("{name} leaves the last {boxes} for {rival}, who must then draw again.")
    elif taken:
        then = (
            _("{name} must draw again, and gives away {boxes}.")
            if given
            else _("Then {name} draws a line that gives nothing away.")
        )
    elif len(safe_lines(position)) == len(position.open_lines):
        then = _("{name} draws a line.")
    else:
        then = _("{name} gives away {boxes}.") if given else _("{name} gives nothing away.")
    return sentences(took, then.format(name=name, rival=rival, boxes=boxes(given)))
