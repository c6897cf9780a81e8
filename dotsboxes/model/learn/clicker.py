"""Page Down and Page Up, which a presenter's clicker sends."""

from collections.abc import Callable

from dotsboxes.i18n import _
from dotsboxes.model.learn.attempt import Watching
from dotsboxes.model.learn.exercise import Exercise
from dotsboxes.model.screens.card import Action, Offers

Move = Callable[[], object] | None


def clicker_actions(offer: Offers, exercise: Exercise, back: Move, onward: Move) -> list[Action]:
    """What is watched goes a turn at a time. Beyond either end, `back` or `onward` is called."""
    attempt, player = exercise.attempt, exercise.board.player
    if isinstance(attempt, Watching):
        if not (attempt.has_begun and player.is_at_end):
            onward = attempt.next_turn
        if attempt.has_begun and player.turn:
            back = attempt.previous_turn
    moves = (
        ("page-up", _("Step back"), back, "PageUp"),
        ("page-down", _("Next"), onward, "PageDown"),
    )
    return [offer(name, label, move, key=key) for name, label, move, key in moves if move]
