"""What the scoreboard says of each seat, and of the race between them."""

import math
from dataclasses import dataclass

from dotsboxes.i18n import _, ngettext
from dotsboxes.model.screens.card import Face
from dotsboxes.players.profile import Profile
from dotsboxes.records.clock import Clock
from dotsboxes.records.record import Colour, Record
from dotsboxes.rules.chains import safe_lines
from dotsboxes.teaching.sayings import mood

NO_WORDS = " "  # for a player who is to move, but is not being asked to


@dataclass(frozen=True)
class SeatStanding:
    colour: Colour
    symbol: str
    name: str
    full_name: str  # with a character's paws, for a screen reader
    score: int
    status: str
    is_lit: bool
    face: Face | None  # of a character
    paws: int | None  # how strong a character is, on one scale for them all
    seconds: int | None  # left on their clock
    has_won: bool = False
    is_to_move: bool = False


@dataclass(frozen=True)
class Scores:
    seats: tuple[SeatStanding, ...]  # orange first
    boxes: int  # on the board
    caption: str


def scores(
    record: Record,
    doing: str | None = NO_WORDS,
    clock: Clock | None = None,
    *,
    counts_safe_lines: bool = False,
) -> Scores:
    """Whoever is to move is `doing` this, or with None is asked to. If it is empty, nobody is."""
    boxes = len(record.game.grid.boxes)
    needed = boxes // 2 + 1
    parts = [ngettext("{count} box wins", "{count} boxes win", needed).format(count=needed)]
    if counts_safe_lines:
        count = len(safe_lines(record.game.position))
        safe = ngettext("{count} safe line", "{count} safe lines", count)
        parts.append(safe.format(count=count) if count else _("no safe lines left"))
    seats = tuple(_standing(record, colour, doing, clock) for colour in Colour)
    return Scores(seats, boxes, "  ·  ".join(parts))


def _standing(
    record: Record, colour: Colour, doing: str | None, clock: Clock | None
) -> SeatStanding:
    game, player, seat = record.game, record.player(colour), record.seat(colour)
    if outcome := record.outcome:
        is_lit = outcome.winner in (player, None)
        status = _("A draw") if outcome.winner is None else _("Winner!") if is_lit else ""
    else:
        is_lit = game.turn == player and doing != ""
        goes_again = game.moves and game.moves[-1].boxes
        status = (doing or (_("Box! Go again") if goes_again else _("Your turn"))) if is_lit else ""
    name = Profile(seat.name, seat.symbol, seat.profile_id).label if seat.profile_id else seat.label
    return SeatStanding(
        colour,
        seat.symbol,
        name,
        seat.rung.label if seat.rung and not seat.name else name,
        game.score[player],
        status.strip(),
        is_lit,
        Face.of_level(seat.level, mood(record, player)) if seat.level else None,
        seat.rung.number if seat.rung else None,
        math.ceil(clock.left[player]) if clock else None,
        has_won=record.winner == player,
        is_to_move=is_lit and not record.outcome,
    )
