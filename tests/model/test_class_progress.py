"""What a teacher is shown of her class's work, and what she can add to it."""

import datetime
import io
import time

import openpyxl
import pytest

from dotsboxes.club import spreadsheet
from dotsboxes.club.puzzle_sets import PuzzleSet
from dotsboxes.club.tasks import ClassTask, GivenTask, Problem, TaskKind
from dotsboxes.model.club.class_progress import ClassProgress, Period
from dotsboxes.model.club.work_adder import NEW_PUPIL, NOBODY, WorkAdder
from dotsboxes.players.occupant import Occupant
from dotsboxes.players.progress import Kind
from dotsboxes.players.result import Result
from dotsboxes.players.tries import TryEnding
from dotsboxes.records.record import Colour
from dotsboxes.rules import Position
from dotsboxes.rules.ending import Ending
from dotsboxes.storage import results, schema, tasks
from dotsboxes.storage.tries import new_try
from dotsboxes.teaching.puzzles.built_in import puzzles
from dotsboxes.teaching.puzzles.set_puzzles import Aim, SetPuzzle
from tests.games import SAMPLES
from tests.model.playing import seat

RIGHT, HINTED, WRONG, SKIPPED = TryEnding
PUZZLE, OTHER = puzzles()[:2]
LINES = [e for e in PUZZLE.game.position.open_lines if str(e) not in PUZZLE.solutions]
NAMES = ["=1+1", "007", "Ann", "Omar"]


@pytest.fixture
def progress(model):
    model.classes.add("Friday")
    model.classes.enrol(NAMES)
    return ClassProgress(model.store, model.classes)


@pytest.fixture
def pupils(progress):
    return {each.name: each for each in progress.classes.pupils}


@pytest.fixture
def tried(model, progress, pupils):
    """A line among the endings is a wrong one."""

    def tried(name, *endings, item=PUZZLE.id, days_ago=0, lines_before=0):
        for each in endings:
            made = new_try(item, each) if each in list(TryEnding) else new_try(item, WRONG, each)
            when = time.time() - days_ago * 24 * 3600 - 10 + next(ticks) / 100
            made = made._replace(tried=when, lines_before=lines_before)
            model.store.tries.add(pupils[name].id, made)
        progress.reload()

    ticks = iter(range(999))
    return tried


def rows(table):
    return {each.cells[0]: list(each.cells[1:]) for each in table.rows}


def stuck(progress):
    return [each.cells[0] for each in progress.overview().rows if each.is_stuck]


def play(model, winner, loser):
    rival = Occupant(profile_id=loser.id)
    won = Result("g1", time.time(), "4x4", rival, loser.name, None, 1.0, Ending.BOARD, False)
    model.store.database.change(lambda db: results.record(db, winner.id, won))


def test_a_pupil_is_stuck_from_the_third_miss_in_a_row_until_they_solve_it(progress, tried):
    tried("Omar", WRONG, WRONG, RIGHT, WRONG, SKIPPED)
    assert not stuck(progress)
    tried("Omar", WRONG)
    assert stuck(progress) == ["Omar"] and progress.headline == "Stuck: 1 of 4"
    assert progress.overview().rows[0].cells[1].startswith("Puzzle 1 ·")
    tried("Omar", HINTED)
    assert not stuck(progress)


def test_a_pupil_who_has_worked_on_for_four_weeks_is_no_longer_stuck(progress, tried):
    tried("Omar", WRONG, WRONG, WRONG, days_ago=40)
    assert stuck(progress) == ["Omar"] and progress.period is Period.ALL
    tried("Omar", RIGHT, item=OTHER.id)
    assert not stuck(progress) and progress.period is Period.MONTH


def test_tries_and_games_are_counted_for_the_period(model, progress, pupils, tried):
    play(model, pupils["Ann"], pupils["Omar"])
    model.store.progress.tick(pupils["Ann"].id, Kind.PUZZLE, PUZZLE.id)
    tried("Ann", WRONG, RIGHT, days_ago=50)
    tried("Ann", RIGHT, item=OTHER.id)
    assert rows(progress.overview())["Ann"][2:] == [0, 1, 1, 100, 1, 1]
    progress.choose_period(Period.ALL)
    progress.reload()
    assert rows(progress.overview())["Ann"][2:] == [0, 1, 3, 50, 1, 1]
    assert rows(progress.overview())["Omar"] == [None, None, 0, 0, 0, None, 0, 0]
    assert sum(rows(progress.themes())["Ann"]) == 1


def test_the_board_counts_each_present_pupils_first_wrong_line_once(model, progress, pupils, tried):
    tried("Ann", LINES[0], item=OTHER.id)
    tried("Omar", LINES[1], LINES[0], LINES[0])
    tried("Ann", LINES[1], RIGHT)
    tried("007", LINES[0], lines_before=2)
    tried("=1+1", LINES[0])
    model.store.classes.set_archived(pupils["=1+1"].id, True)
    progress.reload()
    assert [tuple(each) for each in progress.hard] == [(PUZZLE.id, 3, 3, 2), (OTHER.id, 1, 1, 1)]
    board = progress.board(progress.hard[0])
    assert board.record.game == PUZZLE.game and set(board.marks.signs) == set(PUZZLE.solutions)
    assert {line: each.pupils for line, each in board.marks.tallies.items()} == {str(LINES[1]): 2}
    assert board.findings[-2:] == ("Went wrong further on: 1", "Stuck here: Omar")


def test_a_question_that_the_class_was_asked_has_its_board(model, progress, tried):
    problem = Problem.of("set-1", PUZZLE.game, "Which?", None, {})
    given = GivenTask(ClassTask("0" * 8, TaskKind.QUESTION, problems=(problem,)), 1.0, {})
    model.store.database.change(lambda db: tasks.add(db, model.classes.chosen_id, "room", given))
    tried("Ann", LINES[0], item="set-1")
    board = progress.board(progress.hard[0])
    assert (board.question, board.record.game) == ("Which?", PUZZLE.game) and board.marks.tallies


def test_a_pupils_page_names_no_other_child(model, progress, pupils, tried):
    start = Position.set_up(PUZZLE.grid, PUZZLE.game.lines[:2])
    own = SetPuzzle(start, "Where did Omar slip?", Aim.BEST, {LINES[1]: len(PUZZLE.grid.boxes)})
    model.store.puzzle_sets.add(PuzzleSet("Omar's games", (own,)))
    play(model, pupils["Ann"], pupils["Omar"])
    tried("Ann", *[LINES[0]] * 3, item=own.id)
    assert "Omar" in rows(progress.overview())["Ann"][0]
    page = progress.page_of(pupils["Ann"])
    board = page.board(page.telling_item)
    assert board.marks.tallies[str(LINES[0])].pupils == 3 and len(page.games.rows) == 1
    assert "Omar" not in repr((page.report, page.activity, page.exercises, page.games, board))


def test_all_of_it_is_saved_with_numbers_dates_and_names_as_they_are(
    model, progress, pupils, tried
):
    play(model, pupils["007"], pupils["=1+1"])
    tried("=1+1", LINES[0], RIGHT)
    book = openpyxl.load_workbook(io.BytesIO(spreadsheet.write(progress.sheets())))
    assert [(e.value, e.data_type) for e in book["Pupils"]["A"][1:]] == [(e, "s") for e in NAMES]
    assert book["Pupils"]["F2"].value == 2 and book["Pupils"]["C2"].is_date
    assert list(book["Hardest"].values)[1][1:] == (1, 1, 0, str(LINES[0]), 1)
    _headings, wrong, _right = book["Tries"].values
    assert isinstance(wrong[1], datetime.datetime) and wrong[3:] == ("Went wrong", str(LINES[0]))
    assert list(book["Games played"].values)[1][2:] == ("=1+1", "4×4", 1)


def test_a_player_here_gives_a_pupil_their_work_and_keeps_it(model, progress, pupils):
    ann = seat(model, "ann", Colour.ORANGE)
    model.store.progress.tick(ann.id, Kind.LESSON, "third-side")
    (adder := WorkAdder(model.store, model.classes)).take_players()
    choices = list(map(adder.guess, adder.children))
    assert [each for each in choices if each != NOBODY] == [pupils["Ann"].id]
    list(adder.adding(choices))
    assert rows(progress.lessons())["Ann"][:2] == [0, 1] and model.players.ticks(ann)[Kind.LESSON]


def test_work_that_went_to_the_wrong_pupil_is_taken_out_and_their_own_stays(model, pupils):
    def stored():
        tables = schema.tables_of("player")
        return [list(map(tuple, store.database.query(f"SELECT * FROM {e}"))) for e in tables]

    def add():
        list((adder := WorkAdder(store, model.classes)).reading([SAMPLES / "player-3.dabplayer"]))
        list(adder.adding([ann]))
        return adder.children[0]

    store, ann = model.store, pupils["Ann"].id
    store.progress.tick(ann, Kind.PUZZLE, "her-own")
    before, file = stored(), add()
    assert stored() != before
    model.classes.take_out_added_work()
    assert stored() == before and not model.classes.has_added_work
    store.progress.tick(ann, Kind.LESSON, file.lessons[0])
    add()
    store.tries.add(ann, new_try(file.puzzles[0], RIGHT))
    model.classes.take_out_added_work()
    ticks = store.progress.ticks(ann)
    assert ticks[Kind.PUZZLE] == {"her-own", file.puzzles[0]} and len(store.tries.of(ann)) == 1
    assert ticks[Kind.LESSON] == {file.lessons[0]}


def test_files_make_pupils_once_and_cloned_children_stay_apart(model, progress, pupils, tmp_path):
    (bad := tmp_path / "bad.dabplayer").write_text("nothing")
    paths = [SAMPLES / f"{name}.dabplayer" for name in ("player-3", "cloned-Ann", "cloned-Ben")]
    for guessed_new in (2, 0):
        list((adder := WorkAdder(model.store, model.classes)).reading([*paths, bad]))
        choices = list(map(adder.guess, adder.children))
        assert choices.count(NEW_PUPIL) == guessed_new and "bad.dabplayer" in adder.failures[0]
        list(adder.adding(choices))
    assert [each.name for each in model.classes.pupils] == [*NAMES, "朵朵", "Ben"]
    assert len(model.store.tries.of(model.classes.pupils[-2].id)) == 4
    assert len(model.players.profiles) == 1
    list(adder.adding([NOBODY, NEW_PUPIL, NOBODY]))
    assert model.classes.pupils[-1].label == "Ann (2)"
