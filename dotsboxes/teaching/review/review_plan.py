"""The order of a review's work. It goes from the end backwards, where proofs are quickest.

A plan is asked afresh for its first job whenever one is done, or the player looks elsewhere.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from dotsboxes.engine import book
from dotsboxes.engine.pacing import NODES_A_SECOND, proof_nodes
from dotsboxes.rules import Position
from dotsboxes.teaching.judging.analysis import FOR_EVER, Analyse, positions
from dotsboxes.teaching.review import review_jobs as jobs
from dotsboxes.teaching.review.candidates import DEPTH, candidates
from dotsboxes.teaching.review.findings import Findings
from dotsboxes.teaching.review.review import Review
from dotsboxes.teaching.review.review_jobs import Jobs

DEEP_SECONDS = 10.0  # for one proof, once the graph is drawn and the mistakes have their reasons

_ESTIMATE_SECONDS = 0.15
_PROOF_SECONDS = 0.8
_VALUES_SECONDS = (0.4, 2.5)  # a first look, and a better one
_NIMBER_SECONDS = (0.15, 8.0)  # likewise
_LONGER_SECONDS = tuple(0.625 * 2**doublings for doublings in range(14))
_DEEP_HOPE = 0.5  # of the time, that one thread should need to find just the winner


class Focus(NamedTuple):
    """What the player is looking at: a step of the game, or of a variation."""

    branch: Review
    step: int
    wants_nimbers: bool = False


def for_game(review: Review, seconds: float = DEEP_SECONDS) -> Jobs:
    yield from _sweep(review)
    yield from _reasons(review, seconds)
    yield from _deepen(review, seconds)


def for_window(review: Review, focus: Focus) -> Jobs:
    """What is on show comes first, unless that would hold up the graph."""
    yield from _glance(focus)
    yield from _sweep(review)
    yield from _sweep(focus.branch)
    yield from _reasons(review, DEEP_SECONDS)
    yield from for_focus(focus)
    yield from _deepen(review, DEEP_SECONDS)
    if book.covers(review.game.grid):
        yield from _ever_longer(focus)


def for_expert(review: Review, focus: Focus) -> Jobs:
    """Looks ever deeper at the position on show, and then goes back to the usual work."""
    findings, position = focus.branch.findings, focus.branch.positions[focus.step]
    yield from _glance(focus)
    yield from _sweep(review)
    yield from _reasons(review, DEEP_SECONDS)
    for seconds in _LONGER_SECONDS:
        for lines, _standing in candidates(findings, position):
            for ahead in positions(position, lines)[1:DEPTH]:
                yield from _reply(findings, ahead, seconds / DEPTH)
        yield from jobs.margin(findings, position, seconds)
        yield from jobs.values(findings, position, seconds)
    yield from for_window(review, focus)


def for_focus(focus: Focus) -> Jobs:
    branch, step, wants_nimbers = focus
    yield from _glance(focus)
    for each in _around(step):
        yield from _if_in_reach(branch, each, _VALUES_SECONDS[1])
    yield from jobs.values(branch.findings, branch.positions[step], _VALUES_SECONDS[1])
    if wants_nimbers:
        yield from jobs.nimbers(branch.findings, branch.positions[step], _NIMBER_SECONDS[1])


def to_prove(focus: Focus) -> Jobs:
    """Proves the position on show, the move to it and every line from it, with no limit."""
    findings, position = focus.branch.findings, focus.branch.positions[focus.step]
    for step in left_to_prove(focus):
        yield from jobs.margin(findings, focus.branch.positions[step], FOR_EVER)
    yield from _reason_for_last(focus, FOR_EVER)
    yield from jobs.line_of_play(findings, position, FOR_EVER)
    yield from jobs.values(findings, position, FOR_EVER)


def left_to_prove(focus: Focus) -> list[int]:
    """The later steps come first, since most of their work is needed for the earlier ones."""
    branch, first = focus.branch, min(_around(focus.step))
    later = range(focus.step + 1, len(branch.positions))
    end = next((step for step in later if branch.is_proven(step)), len(branch.positions))
    steps = range(first, end if not branch.is_proven(focus.step) else focus.step)
    return [step for step in reversed(steps) if not branch.is_proven(step)]


def progress(review: Review) -> float:
    """Gives the share done of the graph and the reasons. Deeper proofs cannot be foreseen."""
    done = [review.findings.was_tried(position) for position in review.positions]
    done += [bool(review.verdict(s)) for s, _mark in review.marks() if review.swing(s).lost]
    return sum(done) / len(done)


def carry_out(review: Review, plan: Callable[[Review], Jobs], analyse: Analyse) -> Iterator[None]:
    """Runs a whole plan on this thread, and yields after each job."""
    while job := next(plan(review), None):
        job.finish(job.work(analyse))
        review.link()
        yield


def _glance(focus: Focus) -> Jobs:
    branch, step, wants_nimbers = focus
    findings, position = branch.findings, branch.positions[step]
    if wants_nimbers:
        yield from jobs.nimbers(findings, position, _NIMBER_SECONDS[0])
    for each in _around(step):
        yield from jobs.margin(findings, branch.positions[each], _ESTIMATE_SECONDS)
    yield from _reason_for_last(focus, DEEP_SECONDS)
    yield from jobs.values(findings, position, _VALUES_SECONDS[0])
    yield from jobs.line_of_play(findings, position, _PROOF_SECONDS)


def _reply(findings: Findings, position: Position, seconds: float) -> Jobs:
    yield from jobs.margin(findings, position, seconds)
    yield from jobs.line_of_play(findings, position, seconds)


def _ever_longer(focus: Focus) -> Jobs:
    """Goes on at what is on show until it is proven. Each round gives what it has found."""
    findings, branch = focus.branch.findings, focus.branch
    for seconds in _LONGER_SECONDS:
        for step in _around(focus.step):
            yield from jobs.margin(findings, branch.positions[step], seconds)
        yield from jobs.values(findings, branch.positions[focus.step], seconds)


def _around(step: int) -> range:
    """Returns a step and the one before it, which together judge the last move."""
    return range(step, max(step - 2, -1), -1)


def _reason_for_last(focus: Focus, seconds: float) -> Jobs:
    branch, last = focus.branch, focus.step - 1
    if focus.step:
        yield from jobs.reason(branch.findings, branch.positions[last], branch.lines[last], seconds)


def _sweep(review: Review) -> Jobs:
    """Proves while proofs come quickly, and then estimates. The first reason cannot wait."""
    findings, last = review.findings, len(review.lines)
    for step in reversed(range(last + 1)):
        position = review.positions[step]
        if step == last or review.is_proven(step + 1):
            yield from _if_in_reach(review, step, _PROOF_SECONDS)
        if step == last or not review.is_sure[step]:
            yield from jobs.margin(findings, position, _ESTIMATE_SECONDS)
        if step < last and not findings.verdicts:
            yield from jobs.reason(findings, position, review.lines[step], DEEP_SECONDS)


def _reasons(review: Review, seconds: float) -> Jobs:
    for step, _mark in reversed(list(review.marks())):
        yield from jobs.reason(review.findings, review.positions[step], review.lines[step], seconds)


def _deepen(review: Review, seconds: float) -> Jobs:
    unproven = [step for step in range(len(review.positions)) if not review.is_proven(step)]
    for step in unproven[-1:]:
        yield from _if_in_reach(review, step, seconds)


def _if_in_reach(review: Review, step: int, seconds: float) -> Jobs:
    """Small boards are in the book, however much work they look."""
    position = review.positions[step]
    if not review.is_proven(step) and (
        book.covers(position.grid) or proof_nodes(position) <= seconds * NODES_A_SECOND * _DEEP_HOPE
    ):
        yield from jobs.margin(review.findings, position, seconds)
