"""A game in sentences, for the window, the screen reader and the terminal alike."""

from dotsboxes.i18n import _, ngettext
from dotsboxes.records.record import Colour, Record, Seat
from dotsboxes.rules import Grid, Move


def size(grid: Grid) -> str:
    """Always both, since other programs count boxes where we count dots."""
    return _("{columns}×{rows} dots, {boxes} boxes").format(
        columns=grid.columns, rows=grid.rows, boxes=len(grid.boxes)
    )


def name(record: Record, seat: Seat) -> str:
    """With the colour, if both players are called the same."""
    if record.seats[0].label != record.seats[1].label:
        return seat.label
    return _("{name} ({colour})").format(name=seat.label, colour=seat.colour.label)


def state(record: Record) -> str:
    """Whose turn it is, or how the game ended."""
    game = record.game
    if not game.is_over:
        return _("{name} to move.").format(name=name(record, record.seat_to_move))
    score = f"{max(game.score)}–{min(game.score)}"
    if game.winner is None:
        return _("It's a draw, {score}!").format(score=score)
    return _("{name} wins {score}!").format(
        name=name(record, record.seats[game.winner]), score=score
    )


def score(record: Record) -> str:
    return _("{orange} {orange_score}, {green} {green_score}.").format(
        orange=name(record, record.seat(Colour.ORANGE)),
        orange_score=record.score(Colour.ORANGE),
        green=name(record, record.seat(Colour.GREEN)),
        green_score=record.score(Colour.GREEN),
    )


def move(record: Record, played: Move) -> str:
    count = len(played.boxes)
    message = _("{name} drew {line}.")
    if count:
        message = ngettext(
            "{name} drew {line} and took {count} box.",
            "{name} drew {line} and took {count} boxes.",
            count,
        )
    return message.format(
        name=name(record, record.seats[played.player]), line=played.line, count=count
    )


def printable(text: str) -> str:
    """For a terminal, which would obey the control characters in a name."""
    return "".join(letter for letter in text if letter.isprintable())
