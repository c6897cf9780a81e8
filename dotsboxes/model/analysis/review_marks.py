"""What is marked on the board of a review: the last move, its reason, and the values."""

from dataclasses import replace

from dotsboxes.model.analysis.reviewer import Reviewer
from dotsboxes.model.screens.marks import ChainMark, Marks, RegionMark, Sign, Value, Worth, names
from dotsboxes.rules.regions import bare_joints, on_offer, regions, settled, unsettled
from dotsboxes.teaching.judging.told import told_chains, told_line
from dotsboxes.teaching.review.standing import Mark, Standing, Swing

_FEW = 4  # lines, besides those that were drawn next
_DOUBTFUL = 10  # in a hundred, below the position's own chance


def marks_for(reviewer: Reviewer, *, shows_chains: bool, shows_all: bool) -> Marks:
    position = reviewer.board.game.position
    marks = Marks(shows_chains, values=_values(reviewer, shows_all))
    if reviewer.step:
        marks = _with_last_move(marks, reviewer)
    if not reviewer.shows_regions:
        return marks
    nimbers = reviewer.branch.findings.nimbers.get(position, {})
    found = [RegionMark(names(each.boxes), nimbers.get(each.name)) for each in regions(position)]
    joints = [RegionMark((str(box),), 0) for box in bare_joints(position)]
    fixed = [ChainMark(names(each.boxes), each.is_loop) for each in settled(position)]
    joined = [ChainMark(names(each.boxes), False, is_settled=False) for each in unsettled(position)]
    return replace(
        marks,
        shows_chains=False,
        place=names(on_offer(position)),
        undecided=(),
        regions=(*found, *joints),
        chains=(*fixed, *joined),
    )


def _with_last_move(marks: Marks, reviewer: Reviewer) -> Marks:
    """A cross is only for what is proven. The chains that its example counts are drawn ahead."""
    branch, last = reviewer.branch, reviewer.step - 1
    if branch.swing(last).mark in (None, Mark.LIKELY):
        return marks
    marks = replace(marks, signs={str(branch.lines[last]): Sign.WRONG})
    if not (verdict := branch.verdict(last)):
        return marks
    marks = replace(marks, place=names(verdict.place), undecided=names(verdict.undecided))
    if not (found := verdict.contrast) or verdict.is_all_on_the_board:
        return marks
    chains = tuple(ChainMark(names(each.boxes), each.is_loop) for each in told_chains(found))
    told = told_line(found)
    dashed = told and (str(told[0]), reviewer.board.record.seats[told[1]].colour)
    return replace(marks, chains=chains, dashed=dashed)


def _values(reviewer: Reviewer, shows_all: bool) -> dict[str, Value]:
    """The few that matter are the best, and those that were drawn next."""
    findings, position = reviewer.branch.findings, reviewer.board.game.position
    now, values = findings.standing(position), findings.ranked(position)
    favourite = findings.favourite(position)
    if not shows_all:
        best = [line for line in values if not now.is_exact or values[line].low == now.low]
        wanted = {*best[:_FEW], *reviewer.tree.replies(reviewer.path)}
        values = {line: values[line] for line in values if line in wanted}
    boxes, played = len(position.grid.boxes), reviewer.branch.lines[reviewer.step :][:1]
    return {
        str(line): Value(
            _text(each, boxes),
            _worth(Swing(now, each, line == favourite)),
            each.is_exact,
            line in played,
        )
        for line, each in values.items()
        if each.chance is not None
    }


def _text(standing: Standing, boxes: int) -> str:
    return str((boxes + standing.low) // 2) if standing.is_exact else f"{standing.chance}%"


def _worth(swing: Swing) -> Worth:
    """Red is only for a proof, and so is any colour on a filled badge."""
    before, after, mark = swing.before, swing.after, swing.mark
    if mark in (Mark.DECISIVE, Mark.COSTLY):
        return Worth.LOSING if mark is Mark.DECISIVE else Worth.COSTLY
    if after.is_exact:
        return Worth.BEST if after.low >= before.high else Worth.UNSURE
    if swing.is_favourite:
        return Worth.BEST
    drop = (before.chance or 0) - (after.chance or 0)
    return Worth.COSTLY if mark or drop > _DOUBTFUL else Worth.UNSURE
