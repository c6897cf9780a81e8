"""What a puzzle asks, and why its answer is right. Each reason is a fact of the rules."""

from dotsboxes.i18n import N_, _, ngettext
from dotsboxes.rules import Line, Position
from dotsboxes.rules.chains import offer, safe_lines
from dotsboxes.teaching.judging.advice import Idea
from dotsboxes.teaching.judging.analysis import gift
from dotsboxes.teaching.puzzles.built_in import Puzzle
from dotsboxes.teaching.voice import Voice, boxes, sentences

_GRADES = (N_("Very easy"), N_("Easy"), N_("Tricky"), N_("Hard"), N_("Very hard"))
_WORDS = {  # what a plain puzzle asks, and the reason for the answer
    Idea.TAKE: (N_("Take the boxes that you can."), N_("{line} closes a box, and you go again.")),
    Idea.SAFE: (
        N_("Draw a line that gives nothing away."),
        N_("{line} gave nothing away."),
    ),
    Idea.COUNT: (
        N_("Find the safe line that wins. Count the ones that you leave."),
        N_("{line} gives nothing away, and leaves {rival} {safe}."),
    ),
    Idea.LEAST: (
        N_("Every line gives something away. Find the one that gives the fewest boxes."),
        N_("{line} gives away {given}, and no line gives less."),
    ),
    Idea.LEAVE_TWO: (
        N_("Do not take the last two boxes. Leave them!"),
        N_("{line} leaves {given}. After taking them, {rival} must draw again."),
    ),
    Idea.TAKE_ALL: (
        N_("This time, take every box that you can."),
        N_("{line} takes the boxes on offer. Leaving {spare} would cost more than it wins back."),
    ),
    Idea.MIDDLE: (
        N_("Give away two boxes, so that they cannot be handed back."),
        N_("{line} is in the middle of two boxes, so {rival} cannot hand them back."),
    ),
    Idea.LEAVE_FOUR: (
        N_("Do not take the last four boxes. Leave them!"),
        N_("{line} leaves {given}. After taking them, {rival} must draw again."),
    ),
    Idea.CHAIN_RULE: (
        N_("Find the safe line that wins the fight for the long chains."),
        N_("With {dots} dots, your side wants {wanted} number of long chains. {line} wins."),
    ),
    Idea.SACRIFICE: (
        N_("Give something away on purpose."),
        N_("{line} gives away {given} on purpose. No line that gives nothing away wins."),
    ),
    Idea.ORDER: (
        N_("The smallest gift does not win. Which one wins?"),
        N_("{line} gives away {given}. Giving less now costs more later."),
    ),
}


def grade_name(grade: int) -> str:
    return _(_GRADES[grade - 1])


def task(puzzle: Puzzle) -> str:
    return _(_WORDS[puzzle.theme][0]) if puzzle.is_plain else _("Find a line that wins.")


def explanation(puzzle: Puzzle, line: Line, voice: Voice) -> str:
    """Explains whichever solution the player found, which is ticked on the board."""
    position = puzzle.game.position
    reason = _(_WORDS[puzzle.theme][1]).format(
        line=_("The ticked line"),
        rival=voice.rival,
        given=boxes(gift(position, line)),
        spare=boxes(offer(position).spare),
        safe=_safe_lines_left(position.play(line)),
        dots=len(position.grid.dots),
        wanted=_("an odd") if (len(position.grid.dots) + position.turn) % 2 else _("an even"),
    )
    is_alone = len(puzzle.solutions) == 1
    return sentences(reason, _("No other line wins.") if is_alone else "")


def _safe_lines_left(position: Position) -> str:
    if not (count := len(safe_lines(position))):
        return _("no safe line")
    return ngettext("{count} safe line", "{count} safe lines", count).format(count=count)
