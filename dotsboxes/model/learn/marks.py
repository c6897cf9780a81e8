"""What is marked on the board of an exercise."""

from dotsboxes.model.learn.answering import Answering
from dotsboxes.model.learn.attempt import Phase, Watching
from dotsboxes.model.learn.drawing import Drawing
from dotsboxes.model.learn.exercise import Exercise
from dotsboxes.model.screens.marks import Marks, Sign, names, numbered
from dotsboxes.rules import Game
from dotsboxes.rules.chains import safe_lines
from dotsboxes.teaching.course.steps import Asks


def marks_for(exercise: Exercise, shows_chains: bool) -> Marks:
    attempt, step, game = exercise.attempt, exercise.step, exercise.board.game
    counts = numbered(turn[0].line for turn in game.turns) if step.counts_turns else {}
    if isinstance(attempt, Answering):
        return _question_marks(attempt, game, shows_chains, counts)
    signs: dict[str, Sign] = {}
    if isinstance(attempt, Drawing) and attempt.verdict:  # It stays during the next try.
        signs[str(attempt.verdict.line)] = Sign.WRONG
    if isinstance(attempt, Drawing) and attempt.right_line and attempt.phase is Phase.ASKING:
        signs[str(attempt.right_line)] = Sign.RIGHT
    if isinstance(attempt, Watching) and attempt.wrong_line:
        signs[str(attempt.wrong_line)] = Sign.WRONG
    line = exercise.shown_line
    dashed = (str(line), step.record.seat_to_move.colour) if line else None
    return Marks(
        shows_chains,
        _double_crossed(game) if step.counts_turns else (),
        dashed=dashed,
        signs=signs,
        counts=counts,
    )


def _question_marks(
    attempt: Answering, game: Game, shows_chains: bool, counts: dict[str, int]
) -> Marks:
    question, is_asking = attempt.question, attempt.phase is Phase.ASKING
    later = game.moves[len(attempt.step.game.moves) :]
    signs: dict[str, Sign] = {}
    if not later:
        signs = dict.fromkeys(names(sorted(attempt.found)), Sign.RIGHT)
    if attempt.wrong_tap:
        signs[str(attempt.wrong_tap)] = Sign.WRONG
    if question.line:
        signs[str(question.line)] = Sign.ASKED
    match question.asks:
        case Asks.FALLS | Asks.CHAIN:
            counts = numbered(box for move in later for box in move.boxes)
        case Asks.GIVES_FIRST:
            safe = safe_lines(attempt.step.game.position)
            counts = numbered(move.line for move in later if move.line in safe)
        case Asks.DOUBLE_CROSSES:
            counts = numbered(move.line for move in later if len(move.boxes) == 2)
        case Asks.OPENS_FIRST:
            shows_chains &= not later  # A chain that is opened in its middle would look like two.
        case Asks.LONG_CHAINS:
            shows_chains = not is_asking
    place = _double_crossed(game) if attempt.step.counts_turns else ()
    if question.box and is_asking:
        place = (str(question.box),)
    slots = (len(attempt.found), len(attempt.targets)) if attempt.targets and is_asking else None
    return Marks(shows_chains, place, signs=signs, counts=counts, slots=slots)


def _double_crossed(game: Game) -> tuple[str, ...]:
    return names(box for move in game.moves if len(move.boxes) == 2 for box in move.boxes)
