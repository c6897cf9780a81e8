"""The path's matches and ranks, and the opponent that is suggested."""

from itertools import groupby, islice
from random import Random

import pytest
from beginners import walks
from beginners.child import Child

from dotsboxes.engine.player import EnginePlayer
from dotsboxes.players.levels import LADDER, LEVELS, Rung
from dotsboxes.players.occupant import Occupant
from dotsboxes.players.progress import Kind
from dotsboxes.players.result import DRAW, LOSS, WIN, Result
from dotsboxes.rules import Grid, Player, Position
from dotsboxes.rules.ending import Ending
from dotsboxes.rules.starts import winning_side
from dotsboxes.teaching.course.lessons import Lesson, course
from dotsboxes.teaching.course.next_step import suggestion, suited_rung
from dotsboxes.teaching.course.path import Match, stops
from dotsboxes.teaching.course.ranks import RANKS, rank_for, share_of_ranks
from dotsboxes.teaching.course.stars import MOST_STARS, stars_of
from dotsboxes.teaching.course.steps import LessonStage

BOUTS = [bout for stop in stops() if isinstance(stop, Match) for bout in stop.bouts]


def test_it_has_every_lesson_and_leads_through_the_articles_boards():
    assert [stop for stop in stops() if isinstance(stop, Lesson)] == list(course())
    assert list(dict.fromkeys(len(bout.grid.dots) for bout in BOUTS)) == [9, 16, 36, 64, 81]
    assert rank_for(0) == RANKS[0] and rank_for(MOST_STARS * len(stops()) - 5) == RANKS[-1]


def test_on_a_board_that_is_solved_the_child_has_the_winning_side(analyse):
    for grid, side in {bout[:2] for bout in BOUTS if len(bout.grid.dots) < 36}:
        assert (analyse(Position(grid), "one", 0).margin > 0) == (side is Player.FIRST)


def test_a_lessons_stars_come_from_what_was_right_at_once():
    lesson = course()[4]
    alone = [step.id for step in lesson.steps if step.stage is LessonStage.ALONE]
    ticks = ({Kind.LESSON: {lesson.id}, Kind.CLEAN: alone[:count]} for count in range(5))
    assert [stars_of(lesson, each) for each in ticks] == [1, 1, 2, 2, 3]


def result(rung, grid, points):
    return Result("g", 0, str(grid), Occupant.at(rung), "", None, points, Ending.BOARD, False)


@pytest.mark.parametrize("strength", [LADDER[2], LADDER[7], LADDER[12]])
def test_a_player_who_follows_the_suggestions_wins_about_half(strength):
    grid, dice, results, rung = Grid(6, 6), Random(1), [], LADDER[0]
    for _ in range(160):
        rung, grid = suggestion(results, rung, grid) or (rung, grid)
        chance = 1 / (1 + 2.2 ** (rung.number - strength.number))  # A rung takes about 69%.
        results.append(result(rung, grid, WIN if dice.random() < chance else LOSS))
    assert 0.4 < sum(each.points for each in results[40:]) / 120 < 0.6


def test_a_draw_brings_no_easier_game():
    assert suggestion([result(LADDER[-1], Grid(3, 3), DRAW)], LADDER[-1], Grid(3, 3)) is None


def test_each_star_lengthens_the_bar_of_the_ranks():
    shares = [share_of_ranks(stars) for stars in range(RANKS[-1].stars + 1)]
    assert shares == sorted(set(shares)) and (shares[0], shares[-1]) == (0, 1)


def test_three_wins_on_a_small_board_suggest_a_bigger_one():
    wins = [result(LADDER[0], Grid(3, 3), WIN)] * 3
    assert suggestion(wins[:2], LADDER[0], Grid(3, 3)).grid == Grid(3, 3)
    assert suggestion(wins, LADDER[0], Grid(3, 3)).grid == Grid(4, 4)


def test_a_run_of_losses_or_wins_moves_the_suggestion_whatever_the_rating_says():
    grid, rung = Grid(6, 6), LADDER[7]
    strong = [result(LADDER[12], grid, points) for points in (LOSS, WIN) * 30]
    lost = [*strong, *[result(rung, grid, LOSS)] * 2]
    assert suggestion(lost[:-1], rung, grid) is None
    assert suggestion(lost, rung, grid).rung == LADDER[6]
    assert suggestion([*strong, result(rung, grid, WIN)], rung, grid).rung == LADDER[9]


def test_a_character_is_at_its_weakest_for_a_new_player_and_its_best_for_a_strong_one():
    grid = Grid(6, 6)
    assert [suited_rung(level, [], grid).step for level in LEVELS] == [1] * 6
    assert suited_rung(2, [result(Rung(3), grid, WIN)] * 9, grid) == Rung(2)


def test_a_lost_bout_loses_paws_and_then_gives_a_head_start_that_still_wins(analyse):
    bout = next(each for each in BOUTS if each.rung.level == 3)
    lost = [result(bout.rung, bout.grid, LOSS)]
    eased = [bout.eased(lost * losses) for losses in range(0, 14, 2)]
    assert [each.rung.number for each in eased] == [9, 8, 7, 7, 7, 7, 7]
    assert [each.head_start for each in eased] == [0, 0, 0, 2, 4, 4, 4]
    assert all(analyse(each.start, "one", 0).margin < 0 for each in eased[3:5])
    assert bout.eased([*lost * 9, result(bout.rung, bout.grid, WIN)]) == bout


@pytest.mark.parametrize("size", ["3x3", "4x3", "3x5", "4x4", "6x4"])
def test_the_winning_side_is_the_solvers(analyse, size):
    margin = analyse(Position(grid := Grid.parse(size)), "one", 0).margin
    assert margin and winning_side(grid) is (Player.FIRST if margin > 0 else Player.SECOND)


@pytest.mark.parametrize("seed", range(4))
def test_a_slow_beginner_is_never_stuck(seed):
    """This is a sample of tools/check_path.py."""
    child = Child("slow", seed, engine := EnginePlayer())
    assert max(tries for (tries,) in islice(walks.tries_on_the_path(child), 3)) <= 7
    wins = walks.free_play(Child("slow", seed, engine), 15)
    assert max(len(list(run)) for has_won, run in groupby(wins) if not has_won) <= 5
