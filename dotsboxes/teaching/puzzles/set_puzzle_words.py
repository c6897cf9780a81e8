"""What a teacher's puzzle asks for, and why its answer is right."""

from dotsboxes.i18n import N_, _
from dotsboxes.records import words
from dotsboxes.rules import Line, Position
from dotsboxes.teaching.judging.analysis import gift, hands_back
from dotsboxes.teaching.puzzles.set_puzzles import Aim, SetPuzzle
from dotsboxes.teaching.voice import boxes, sentences

_TASKS = {
    Aim.WIN: N_("Find a line that wins."),
    Aim.NOT_LOSE: N_("Find a line that does not lose."),
    Aim.BEST: N_("Find the line that gets you the most boxes in the end."),
}
_ALONE = {
    Aim.WIN: N_("No other line wins."),
    Aim.NOT_LOSE: N_("Every other line loses."),
    Aim.BEST: N_("Every other line gets fewer."),
}


def task(aim: Aim) -> str:
    return _(_TASKS[aim])


def explanation(puzzle: SetPuzzle, line: Line) -> str:
    """Explains a right line, which is ticked on the board."""
    outlook, total = "", len(puzzle.position.grid.boxes)
    if (margin := puzzle.margins.get(line)) is not None:
        score = words.scoreline((total + margin) // 2, (total - margin) // 2)
        outlook = _("If both then play their best, it ends {score}.").format(score=score)
    is_alone = puzzle.solutions == [line]
    return sentences(_deed(puzzle.position, line), outlook, _(_ALONE[puzzle.aim]) * is_alone)


def _deed(position: Position, line: Line) -> str:
    if position.closed_by(line):
        sentence = _("{line} closes a box, and you go again.")
    elif hands_back(position, line):
        sentence = _("{line} leaves {given}. After taking them, {rival} must draw again.")
    elif gift(position, line):
        sentence = _("{line} gives away {given}.")
    else:
        sentence = _("{line} gave nothing away.")
    given = boxes(gift(position, line))
    return sentence.format(line=_("The ticked line"), given=given, rival=_("the other player"))
