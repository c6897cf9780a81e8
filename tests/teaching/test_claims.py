"""A seeded sample of `tools/check_uncle.py`."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from dotsboxes.records.record import Record
from dotsboxes.rules import Game, Line
from dotsboxes.teaching.course.steps import DrawStep
from dotsboxes.teaching.judging.analysis import is_small
from dotsboxes.teaching.judging.captions import caption
from dotsboxes.teaching.puzzles import built_in
from tests.games import JOINTED
from tools.uncle import games, lessons, puzzles, regions, sentences, stories

SMALL = [
    s for s in lessons.drawn_steps() if isinstance(s.task, DrawStep) and is_small(s.game.position)
]


def assert_true(claims):
    claims = list(claims)
    assert claims and not [claim for claim, is_so in claims if not is_so]


@pytest.mark.parametrize("step", Random(1).sample(SMALL, 12), ids=lambda step: step.id)
def test_what_uncle_says_after_any_line_of_a_step_is_true(step, analyse):
    assert_true(lessons.claims_in(step, cache(analyse)))


@pytest.mark.parametrize("seed", range(10))
def test_what_a_story_says_is_true(seed, analyse):
    assert_true(stories.claims_in(seed, cache(analyse)))


@pytest.mark.parametrize("seed", range(3))
def test_sayings_captions_regions_and_results_are_true(seed, analyse):
    assert_true(games.claims_in(seed, cache(analyse)))


@pytest.mark.parametrize("theme", sorted({each.theme for each in built_in.puzzles()}))
def test_what_the_smallest_puzzle_of_a_theme_says_is_true(theme, analyse):
    themed = (each for each in built_in.puzzles() if each.theme is theme)
    puzzle = min(themed, key=lambda each: len(each.grid.lines) - len(each.moves))
    assert_true(puzzles.claims_in(puzzle, analyse))


def test_a_smallest_gift_that_draws_is_not_said_to_lose(analyse):
    puzzle = next(each for each in built_in.puzzles() if each.id == "5b60a257")
    assert_true(puzzles.claims_in(puzzle, analyse))


def test_leaving_the_last_boxes_of_the_game_makes_nobody_draw_again():
    game = Game.new("3x3").play("a1-b1", "a1-a2", "b1-c1", "c1-c2", "a2-b2", "b1-b2", "b2-c2")
    game = game.play("a3-b3", "b3-c3", "a2-a3")
    assert caption(Record(game), (Line.parse("c2-c3"),)).endswith(" gives away 2 boxes.")


def test_a_sentence_with_no_check_or_a_wrong_number_is_false():
    found = sentences.claims(
        "Ann took 2 boxes. Ann took 1 box! Hm.", {"Ann took #B": (2).__eq__}, ""
    )
    assert [is_so for _claim, is_so in found] == [True, False, False]


def test_the_caption_of_regions_is_true_where_long_chains_meet_at_a_joint(analyse):
    game = Game.new("5x4").play(*JOINTED)
    seats = zip(Record(game).seats, ("Ann", "Ben"), strict=True)
    record = Record(game, seats=tuple(replace(seat, name=name) for seat, name in seats))
    said = []
    for count in range(len(JOINTED) - 2, len(JOINTED) + 1):
        now = record.until(count)
        assert regions.is_in_reach(now.game.position)
        said += regions.claims_in(now, analyse, "a joint")
    assert_true(said)
    assert any("Not yet settled" in claim for claim, _is_so in said)
