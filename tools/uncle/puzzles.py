"""Checks what a puzzle asks, and what is said of each of its right lines."""

from collections.abc import Iterator

from dotsboxes.rules import Line, Position
from dotsboxes.rules.chains import offer, safe_lines
from dotsboxes.teaching.judging.analysis import FOR_EVER, Analyse, gift
from dotsboxes.teaching.puzzles import puzzle_words, set_puzzle_words
from dotsboxes.teaching.puzzles.built_in import Puzzle
from dotsboxes.teaching.puzzles.set_puzzles import SetPuzzle, aims
from dotsboxes.teaching.voice import Voice

from .sentences import Checks, Claim, claims


def claims_in(puzzle: Puzzle, solve: Analyse) -> Iterator[Claim]:
    position = puzzle.game.position
    values, voice = solve(position, "all", FOR_EVER).values, Voice("Ben", len(position.grid.boxes))
    winning = {str(line) for line, margin in values.items() if margin > 0}
    yield f"the solutions of {puzzle.id}", winning == set(puzzle.solutions)
    for line in map(Line.parse, puzzle.solutions):
        said = f"{puzzle_words.task(puzzle)} {puzzle_words.explanation(puzzle, line, voice)}"
        yield from claims(said, _checks(position, line, values), f"{puzzle.id} with {line}")


def claims_if_set(position: Position, solve: Analyse, where: str) -> Iterator[Claim]:
    """Makes each puzzle that a teacher could make of this position."""
    values = solve(position, "all", FOR_EVER).values
    for aim, margins in aims(values).items() if values else ():
        puzzle = SetPuzzle(position, "", aim, margins)
        for line in puzzle.solutions[:: max(1, len(margins) - 1)]:
            said = f"{set_puzzle_words.task(aim)} {set_puzzle_words.explanation(puzzle, line)}"
            yield from claims(said, _checks(position, line, values), f"{where}, then {line}")


def _checks(position: Position, line: Line, values: dict[Line, int]) -> Checks:
    after, gifts = position.play(line), {each: gift(position, each) for each in values}
    given, least, on_offer = gifts[line], min(gifts.values()), offer(position)
    others = [margin for each, margin in values.items() if each != line]
    boxes, safe = len(position.grid.boxes), safe_lines(position)
    left = boxes - sum(position.score)
    takes, wins = bool(position.closed_by(line)), values[line] > 0
    is_middle = given == 2 and not offer(after).spare
    # The mover wants the last turn, and each long chain but the last has one double-cross.
    wants_odd = (len(position.open_lines) - left) % 2 == 0

    def leaving_is_worse(count: int) -> bool:
        last = on_offer.last
        return bool(last and last.spare == count and values[last.lines[1]] < values[line])

    return {
        "Find a line that wins": lambda: wins,
        "Find a line that does not lose": lambda: values[line] >= 0,
        "Find the line that gets you the most boxes in the end": lambda: (
            values[line] >= max(others)
        ),
        "Take the boxes that you can|This time, take every box that you can": lambda: takes,
        "Draw a line that gives nothing away": lambda: line in safe,
        "Find the safe line that wins(?: the fight for the long chains)?": lambda: (
            line in safe and wins
        ),
        "Count the ones that you leave": lambda: line in safe,
        "Every line gives something away": lambda: least > 0,
        "Find the one that gives the fewest boxes": lambda: given == least,
        "Do not take the last (two|four) boxes": lambda count: (
            on_offer.spare == {"two": 2, "four": 4}[count]
        ),
        "Leave them": lambda: given == on_offer.spare,
        "Give away two boxes, so that they cannot be handed back": lambda: is_middle,
        "Give something away on purpose": lambda: given and safe,
        "The smallest gift does not win": lambda: all(
            values[each] <= 0 for each in values if gifts[each] == least
        ),
        "Which one wins": lambda: wins,
        "The ticked line closes a box, and you go again": lambda: takes and not after.is_over,
        "The ticked line gave nothing away": lambda: line in safe,
        "The ticked line gives nothing away, and leaves Ben (?:no|#) safe lines?": lambda count: (
            not given and len(safe_lines(after)) == (count or 0)
        ),
        "The ticked line gives away #B, and no line gives less": lambda n: n == given == least,
        "The ticked line (?:leaves|gives away) #B": lambda count: count == given,
        "After taking them, (?:Ben|the other player) must draw again": lambda: given < left,
        "The ticked line takes the boxes on offer": lambda: takes,
        "Leaving #B would cost more than it wins back": leaving_is_worse,
        "The ticked line is in the middle of two boxes, so Ben cannot hand them back": lambda: (
            is_middle
        ),
        "With # dots, your side wants an (odd|even) number of long chains": lambda dots, parity: (
            dots == len(position.grid.dots) and wants_odd == (parity == "odd")
        ),
        "The ticked line wins": lambda: wins,
        "The ticked line gives away #B on purpose": lambda count: count == given and safe,
        "No line that gives nothing away wins": lambda: all(values[each] <= 0 for each in safe),
        "Giving less now costs more later": lambda: (
            least < given and all(values[e] < values[line] for e in values if gifts[e] < given)
        ),
        "If both then play their best, it ends #–#": lambda ours, theirs: (
            (ours + theirs, ours - theirs) == (boxes, values[line])
        ),
        "No other line wins": lambda: max(others) <= 0,
        "Every other line loses": lambda: max(others) < 0,
        "Every other line gets fewer": lambda: max(others) < values[line],
    }
