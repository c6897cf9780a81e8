"""What a review shows of guesses. Each analysis is stored first, and the engine adds nothing."""

import pytest

from dotsboxes.engine.answer import EngineAnswer
from dotsboxes.model.analysis.job_runner import JobRunner
from dotsboxes.model.analysis.review import ReviewActivity
from dotsboxes.records.record import Record
from dotsboxes.rules import Game, Player
from dotsboxes.rules.chains import safe_lines
from dotsboxes.teaching.judging.analysis import positions
from dotsboxes.teaching.review import candidates, findings_format, review_plan, review_words
from dotsboxes.teaching.review.findings import Findings
from dotsboxes.teaching.review.review_plan import Focus
from tests import oracle
from tests.games import with_safe_lines
from tests.model.screens import look
from tests.waiting import wait_until

BOOK = Game.new("5x5").play("a1-b1", "c3-c4", "b2-c2")
OPEN = Game.new("6x6").play("a1-b1", "c3-c4", "b2-c2")
CHECKED = with_safe_lines("6x6", 12, 1)


@pytest.fixture
def shown(model, monkeypatch):
    """The last move seems bad, and of the replies the first looks best and the third may lose."""
    monkeypatch.setattr(JobRunner, "follow", lambda *_arguments: None)

    def shown(game, *, third_is_proven=False):
        findings, (one, two, three, *_rest) = Findings(), safe_lines(game.position)
        least = 2 - len(game.grid.boxes) % 2
        findings.add(game.until(len(game.moves) - 1).position, EngineAnswer(one, least, chance=80))
        answer = EngineAnswer(
            one,
            least,
            chance=78,
            values={three: -least} if third_is_proven else {},
            estimates={one: least, two: -least},
            chances={one: 78, two: 9},
        )
        findings.add(game.position, answer)
        model.reviewer.work._store.keep(game, findings_format.write(findings))
        model.reviewer.open(Record(game))
        return ReviewActivity(model.viewer, model.reviewer, print, print, print)

    return shown


def badges(review):
    return [tuple(value[:3]) for value in look(review).marks.values.values()]


@pytest.mark.parametrize(
    ("game", "outlook", "figures", "recommends"),
    [
        (BOOK, "Not proven yet.", [], False),
        (OPEN, "The game is still open.", [], True),
        (CHECKED, "has a 78% chance", [("78%", "best", False), ("9%", "costly", False)], True),
    ],
)
def test_a_guess_is_shown_only_where_it_is_checked(shown, game, outlook, figures, recommends):
    review = shown(game)
    branch = review.reviewer.branch
    standing = branch.standing(len(game.moves), Player.FIRST)
    assert outlook in review_words.outlook(review.board.record, standing)
    assert badges(review) == figures
    assert bool(list(branch.marks())) == (standing.margin is not None) == bool(figures)
    assert bool(branch.findings.favourite(game.position)) == recommends


@pytest.mark.parametrize(("game", "boxes"), [(BOOK, "7"), (OPEN, "12"), (CHECKED, "12")])
def test_a_proven_loss_is_not_red_while_the_position_may_be_lost_too(shown, game, boxes):
    assert (boxes, "unsure", True) in badges(shown(game, third_is_proven=True))


def test_a_lost_line_is_not_among_the_best_few_for_being_the_only_one_with_a_figure(shown):
    review, (lost, *rest) = shown(OPEN), reversed(safe_lines(OPEN.position))
    estimates, chances = dict.fromkeys(rest, 1), dict.fromkeys(rest, 60)
    answer = EngineAnswer(rest[0], 1, False, 0, {lost: -1}, estimates, 60, chances)
    review.reviewer.branch.findings.add(OPEN.position, answer)
    review.show_all_lines(False)
    assert not badges(review)
    review.show_all_lines(True)
    assert badges(review) == [("12", "unsure", True)]


@pytest.mark.parametrize(("game", "goes_on"), [(BOOK, True), (OPEN, False)])
def test_the_lines_on_show_are_proven_for_longer_on_a_board_of_the_book(shown, game, goes_on):
    branch = shown(game).reviewer.branch
    jobs = review_plan.for_window(branch, Focus(branch, len(game.moves)))
    assert any(job.kind == "all" and job.seconds > 60 for job in jobs) == goes_on


@pytest.mark.parametrize(
    ("game", "figures"),
    [
        (BOOK, ["Proven 7–9"]),
        (OPEN, ["Still open", "Still open", "Proven 12–13"]),
        (CHECKED, ["~78%", "~9%", "Proven 12–13"]),
    ],
)
def test_the_best_few_lines_keep_to_the_same_rules(shown, game, figures):
    findings = shown(game, third_is_proven=True).reviewer.branch.findings
    found = candidates.candidates(findings, game.position)
    assert [candidates.figure(each.standing, len(game.grid.boxes)) for each in found] == figures


@pytest.mark.parametrize("seed", range(3))
def test_deepening_ends_with_the_best_lines_each_continued_by_best_play(model, seed):
    start, work = Game.new(oracle.late_game(seed, 10).position).start, model.reviewer.work
    model.reviewer.open(Record(Game.new(start)))
    work.switch_deepening()
    wait_until(lambda: not work.is_working)
    found = candidates.candidates(work.review.findings, start)
    assert [each.standing.low for each in found] == sorted(oracle.margins(start).values())[:-4:-1]
    for lines, _standing in found:
        assert len(lines) == candidates.DEPTH
        for position, line in list(zip(positions(start, lines), lines, strict=False))[1:]:
            margins = oracle.margins(position)
            assert margins[line] == max(margins.values())


def test_deepening_goes_on_only_while_it_is_on(shown, monkeypatch):
    reviewer, longest = shown(OPEN).reviewer, []
    monkeypatch.setattr(
        JobRunner,
        "follow",
        lambda _self, plan, _start: longest.append(max(j.seconds for j in plan())),
    )
    for _press in range(3):
        reviewer.work.switch_deepening()
    assert [seconds > 60 for seconds in longest] == [True, False, True]
    reviewer.close()
    assert not reviewer.work.is_deepening


@pytest.mark.parametrize(
    ("before", "after", "said"),
    [
        (50, 50, "It is too early"),
        (50, 0, "After this line, Orange can win for sure."),
        (50, 100, "After this line, Green can win. It is not sure"),
        (0, 100, "Whatever the line, Green can win."),
    ],
)
def test_a_move_is_not_called_unsure_once_the_winner_is_proven(shown, before, after, said):
    branch = shown(OPEN).reviewer.branch
    for position, chance in zip(branch.positions[:2], (before, after), strict=True):
        margin = 1 if chance else -1
        branch.findings.add(position, EngineAnswer(None, margin, chance=chance))
    assert said in review_words.why(Record(OPEN), branch, 0)


def test_all_lines_says_why_some_have_no_figure(shown):
    review = shown(OPEN, third_is_proven=True)
    review.show_all_lines(True)
    assert (
        len(badges(review)) == 1 and "The others have no figure yet." in look(review).scores.caption
    )


def test_nobody_is_cleared_of_mistakes_while_nothing_is_proven(shown):
    review = shown(OPEN)
    assert "too early" in review_words.summary(review.board.record, review.reviewer.branch)
