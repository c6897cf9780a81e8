"""Review and the editor of positions, with no window."""

import time

import pytest

from dotsboxes.model.analysis.job_runner import JobRunner
from dotsboxes.model.analysis.review import ReviewActivity
from dotsboxes.model.analysis.review_work import Proving
from dotsboxes.model.analysis.setup import SetupActivity, SetupExits
from dotsboxes.model.navigation import Page
from dotsboxes.players.progress import Kind
from dotsboxes.records.record import Colour, Record
from dotsboxes.rules import Box, Game, Line
from dotsboxes.teaching.course.lessons import lesson_teaching
from dotsboxes.teaching.knowledge import Concept
from tests.games import GREEDY, JOINTED, TRICK
from tests.model.screens import draw, look, take, wait_for, words
from tests.waiting import wait_until

pytestmark = pytest.mark.usefixtures("hurried")


def review_of(model):
    model.review()
    compare, play_on = model.activities.demo.compare, model.current_game.branch
    return ReviewActivity(
        model.viewer, model.reviewer, compare, play_on, model.activities.path.open
    )


def finish(review):
    wait_until(lambda: not review.reviewer.work.is_working)


@pytest.fixture
def review(model):
    model.current_game.open(Record(Game.new("4x4").play(*GREEDY)))
    review = review_of(model)
    wait_for(review, "Turning point: too many taken")
    finish(review)
    return review


@pytest.fixture
def editor(model):
    exits = SetupExits(model.current_game.branch, model.analyse, print, print, print)
    return SetupActivity(model.viewer, model.setup, exits)


def test_the_turning_point_is_crossed_and_both_lines_are_played_out(model, review):
    screen, demo = look(review), model.activities.demo
    assert list(screen.board.lines) == [*TRICK, "c1-c2"]
    assert screen.marks.signs == {"c1-c2": "wrong"} and len(screen.marks.place) == 5
    take(review, "show-me")
    wait_for(demo, "Green wins 5–4")
    take(demo, "other")
    wait_for(demo, "Orange wins 7–2")
    take(demo, "back")
    take(review, "try-better")
    assert "Trying move 17" in words(review) and model.game.board.game.score == (4, 5)


def test_the_few_values_that_matter_and_then_all(review):
    take(review, "previous")
    finish(review)
    values = {line: value[:2] for line, value in look(review).marks.values.items()}
    assert values == {"c1-d1": ("7", "best"), "c1-c2": ("4", "losing")}
    assert "A number is the boxes that Orange ends with" in look(review).scores.caption
    review.show_all_lines(True)
    assert len(look(review).marks.values) == 8


def test_the_sums_come_when_asked_for(review):
    idea = look(review).card.body
    take(review, "detail")
    assert "Long chains: 5" in look(review).card.body and "Long chains" not in idea
    take(review, "less")
    assert look(review).card.body == idea


def test_regions_show_their_nimbers_and_who_has_control(review):
    draw(review, TRICK[10])
    review.reviewer.show_regions(True)
    wait_until(lambda: "can get control" in look(review).scores.caption)
    regions = look(review).marks.regions
    assert regions and all(each.nimber is not None for each in regions)
    take(review, "next", "next")
    wait_until(lambda: "add up to *0, so Orange can get control" in look(review).scores.caption)
    assert sorted(len(each.boxes) for each in look(review).marks.chains) == [4, 5]


def test_undo_brings_back_a_deleted_variation_before_it_steps_back(review):
    take(review, "try-better")
    review.reviewer.delete()
    take(review, "undo")
    assert list(look(review).board.lines) == [*TRICK, "c1-d1"]
    take(review, "undo")
    assert list(look(review).board.lines) == TRICK


def test_a_second_review_asks_nothing(model, review, open_model, monkeypatch):
    model, finished = open_model(after=model), []
    monkeypatch.setattr(JobRunner, "_finish", lambda _self, job, _result: finished.append(job))
    assert "Turning point: too many taken" in words(review_of(model))
    assert not model.reviewer.work.is_working and not finished


def test_a_position_is_drawn_owned_and_played(model, editor):
    assert "undo" not in look(editor).actions
    draw(editor, "a1-b1", "a1-a2", "b1-b2", "a2-b2", "a1-b1")
    assert not look(editor).board.boxes
    take(editor, "undo")
    assert look(editor).board.boxes == {"a1": "orange"}
    editor.board.touch(Box(0, 0))
    editor.board.set_mover(Colour.GREEN)
    take(editor, "play")
    screen = look(model.game)
    assert screen.board.boxes == {"a1": "green"} and list(screen.board.lines.values()) == [None] * 4
    assert screen.scores.seats[1].is_lit


def test_a_full_board_can_be_neither_played_nor_analysed(editor):
    draw(editor, *editor.board.game.grid.lines)
    assert look(editor).actions.keys() == {"undo", "save", "print", "leave"}


def test_a_reason_offers_its_lesson_until_the_player_has_had_it(model, review):
    lesson = lesson_teaching(Concept.TRICK)
    assert look(review).actions["learn"].label == f"Lesson {lesson.number}"
    model.progress.tick(Kind.LESSON, lesson.id)
    assert "learn" not in look(review).actions
    model.progress.reset_path()
    take(review, "learn")
    assert model.navigation.page is Page.LESSON and model.progress.bookmark.stop == lesson.id


def test_a_reason_about_the_count_stripes_the_region_that_is_undecided(model):
    moves = "b1-c1 d1-e1 c2-d2 d2-e2 b3-c3 a3-a4 c1-d1 a1-a2 c3-c4 e2-e3 a4-b4 d4-e4 c3-d3 b2-c2"
    model.current_game.open(Record(Game.new("5x4").play(*moves.split(), "a2-a3", "c4-d4")))
    review = review_of(model)
    review.reviewer.go_to_step(16)
    wait_for(review, "The striped boxes are still undecided.")
    assert "number of long chains" in words(review)
    assert look(review).marks.undecided == ("a1", "a2", "a3", "b3")
    review.reviewer.show_regions(True)
    assert not look(review).marks.undecided and "striped" not in words(review)


@pytest.mark.parametrize("shows_chains", [False, True])
def test_regions_leave_no_open_box_blank(model, shows_chains):
    model.preferences.change(chains=shows_chains)
    model.current_game.open(Record(Game.new("5x4").play(*JOINTED, "a3-a4")))
    review = review_of(model)
    review.reviewer.show_regions(True)
    for step in range(len(JOINTED) + 2):
        review.reviewer.go_to_step(step)
        marks, position = look(review).marks, review.board.game.position
        shown = [box for each in (*marks.regions, *marks.chains) for box in each.boxes]
        left = [str(box) for box in position.grid.boxes if position.sides_drawn(box) < 4]
        assert sorted([*shown, *marks.place]) == sorted(left)
    review.reviewer.go_to_step(len(JOINTED))
    marks = look(review).marks
    assert [each.is_settled for each in marks.chains] == [False] * 2
    assert marks.regions == ((("b2",), 0),)


def test_a_reason_dashes_the_line_that_cuts_the_chain_that_it_shades(model):
    moves = "b1-c1 d1-e1 c2-d2 d2-e2 b3-c3 a3-a4 c1-d1 a1-a2 c3-c4 e2-e3 a4-b4 d4-e4 c3-d3 b2-c2"
    model.current_game.open(Record(Game.new("5x4").play(*moves.split(), "a2-a3", "c4-d4")))
    review = review_of(model)
    review.reviewer.go_to_step(16)
    wait_for(review, "number of long chains")
    marks, grid = look(review).marks, review.board.game.grid
    line, _colour = marks.dashed
    assert line in words(review)
    assert {str(box) for box in grid.boxes_beside(Line.parse(line))} <= set(marks.place)


def test_the_seconds_of_a_proof_count_up_by_one_though_ticks_come_early_and_late(monkeypatch):
    ticks = (0.95, 2.01, 2.97, 4.05)
    with monkeypatch.context() as patch:
        patch.setattr(time, "monotonic", iter(ticks).__next__)
        shown = [Proving(None, 2, began=0).seconds for _ in ticks]
    assert shown == [1, 2, 3, 4]
