"""Puzzles and Uncle's story, with no window."""

import datetime
from dataclasses import replace

import pytest

from dotsboxes.model.learn import puzzle as puzzle_module
from dotsboxes.model.learn import puzzle_choices
from dotsboxes.model.navigation import Page
from dotsboxes.model.screens.card import Tone
from dotsboxes.players.progress import Bookmark, Kind
from dotsboxes.records.record import ORANGE, Record
from dotsboxes.rules import Game, Grid, Player
from dotsboxes.teaching.course.lessons import course
from dotsboxes.teaching.course.path import Practice, matches, stops
from dotsboxes.teaching.judging.analysis import BruteForce
from dotsboxes.teaching.knowledge import Concept
from dotsboxes.teaching.puzzles.built_in import puzzles
from dotsboxes.teaching.puzzles.own_mistakes import OwnMistake
from tests.games import FIRST_GAME, GREEDY, TRICK
from tests.model.screens import do_step, draw, heard, look, settle, take, wait_for, words
from tests.waiting import wait_until

pytestmark = pytest.mark.usefixtures("hurried")


@pytest.fixture
def puzzle(model):
    return model.activities.puzzle


@pytest.fixture
def story(model):
    model.progress.tick(Kind.LESSON, "the-trick")
    model.current_game.plain_game(Grid(4, 4))
    draw(model.game, *GREEDY)
    take(model.game, "story")
    wait_for(model.activities.story, "1/3")
    return model.activities.story


def test_a_hard_puzzle_hides_the_chains_until_its_line_is_found(model, puzzle, analyse):
    model.preferences.change(chains=True)
    hard = next(each for each in puzzles() if each.theme == "sacrifice" and not each.is_plain)
    puzzle.open(hard)
    before = look(puzzle)
    assert not before.marks.shows_chains and "Find a line that wins" in words(puzzle)
    do_step(puzzle, analyse)
    solved = look(puzzle)
    assert "on purpose" in solved.card.body and solved.marks.shows_chains
    assert solved.marks.signs == {list(solved.board.lines)[len(before.board.lines)]: "right"}
    take(puzzle, "undo")
    assert look(puzzle) == before and hard.id in model.progress[Kind.CLEAN]


def test_a_skipped_puzzle_is_missed_and_the_last_one_leads_back(model, puzzle):
    first, second = puzzles()[:2]
    model.navigation.go(Page.PUZZLES)
    puzzle.open(first, [first, second])
    take(puzzle, "skip")
    assert f"Puzzle {second.number}" in words(puzzle) and model.progress[Kind.MISSED] == {first.id}
    take(puzzle, "leave")
    puzzle.open(second)
    take(puzzle, "skip")
    assert model.navigation.page is Page.PUZZLES


def test_three_practice_puzzles_earn_a_star_and_lead_on(model, puzzle, analyse):
    cheers = heard(puzzle.cheered)
    model.activities.path.open(next(stop for stop in stops() if isinstance(stop, Practice)))
    for solved in range(3):
        assert f"Practice: puzzle {solved + 1} of 3" in words(puzzle) and not cheers
        assert not any(look(puzzle).card.slots)
        do_step(puzzle, analyse)
        assert [dot.is_done for dot in look(puzzle).steps] == [n <= solved for n in range(3)]
        assert ("☆" in words(puzzle)) == (solved == 2)
        take(puzzle, look(puzzle).card.primary.id)
    assert cheers == ["A new star!"] and model.navigation.page is Page.PLAY
    assert look(model.game).card.kicker == "A match for a star"


def test_puzzles_that_follow_or_stand_beside_each_other_look_different(model, puzzle):
    choices = [*puzzle_choices.for_today(puzzle)[1:], *puzzle_choices.themes(puzzle)]
    assert len({each.record.game for each in choices}) == len(choices)
    stop, looks = next(stop for stop in stops() if isinstance(stop, Practice)), set()
    for _ in range(6):
        puzzle.practise(stop)
        looks.add((puzzle.puzzle.theme, puzzle.puzzle.grid))
        model.progress.tick(Kind.PUZZLE, puzzle.puzzle.id)
    assert len(looks) == 6


def test_the_story_crosses_the_mistake_and_lets_the_child_try_again(model, story, analyse):
    assert "previous" not in look(story).actions and "hint" not in look(story).actions
    take(story, "next")
    marks = look(story).marks
    assert "Too many taken" in words(story) and not marks.values and not marks.dashed
    assert marks.signs == {"c1-c2": "wrong"}
    take(story, "try-it")
    assert [each.id for each in look(story).buttons] == ["undo", "hint", "leave"]
    do_step(story, analyse)
    assert "You did it!\n★ You mended your own mistake!" in words(story)
    take(story, "next")
    assert "The great trick" in words(story) and model.game.board.game.score == (4, 5)
    take(story, look(story).card.primary.id)
    assert model.navigation.page is Page.LESSON


def test_the_story_changes_language_in_the_middle(model, story):
    take(story, "next")
    english = look(story)
    model.preferences.change(language="zh_TW")
    chinese = look(story)
    assert chinese.language == "zh_TW" and chinese.card.title != english.card.title
    assert (chinese.actions.keys(), chinese.marks) == (english.actions.keys(), english.marks)


def test_a_mistake_comes_back_on_two_days(story, puzzle, analyse, monkeypatch):
    class Tomorrow(datetime.date):
        @classmethod
        def today(cls):
            return datetime.date(2099, 1, 1)

    for said in ("once more, on another day", "two different days"):
        puzzle.try_mistakes_again()
        assert "You slipped here in a game" in words(puzzle)
        do_step(puzzle, analyse)
        assert said in words(puzzle) and not puzzle.mistakes_due
        monkeypatch.setattr(puzzle_module, "datetime", type("Module", (), {"date": Tomorrow}))


def test_the_story_and_the_map_name_the_same_next_lesson(model):
    for lesson in course()[:2]:
        model.progress.tick(Kind.LESSON, lesson.id)
    model.progress.tick(Kind.BOUT, "match-2/1")
    model.progress.keep_bookmark(Bookmark("match-2"))
    story = model.activities.story
    record = Record(Game.new("3x3").play(*FIRST_GAME))
    story.tell(record.with_seat(replace(ORANGE, profile_id=model.progress.owner)), Player.FIRST)
    wait_for(story, "1/3")
    take(story, "next", "next")
    assert look(story).card.title == model.activities.path.next_stop.title == "The great trick"


@pytest.mark.parametrize(("needs", "tone"), [(None, Tone.PLAIN), (Concept.ORDER, Tone.WRONG)])
def test_a_line_that_needs_a_later_idea_is_not_praised_and_its_lesson_is_offered(
    model, puzzle, needs, tone
):
    mistake = OwnMistake(Game.new("4x4").play(*TRICK), 1, needs)
    puzzle._begin(mistake, lambda: None)
    draw(puzzle, "c1-c2")
    wait_until(lambda: "learn" in look(puzzle).actions or "Keep going" in words(puzzle))
    if needs is None:
        do_step(puzzle, BruteForce())
    assert look(puzzle).card.tone is tone and "right" not in look(puzzle).marks.signs.values()
    take(puzzle, "learn")
    assert "The great trick" in words(model.activities.lesson)


def test_a_second_try_is_not_headed_by_the_praise_of_the_first(story):
    assert "You did this well" in words(story)
    take(story, "try-it")
    assert look(story).card.kicker == "Try it again"


def test_the_story_says_what_to_do_once_the_better_line_is_drawn(model):
    story = model.activities.story
    lines = "a1-b1 a1-a2 b1-b2 a2-b2 a3-b3 b2-b3 a2-a3 b3-c3 b2-c2 c2-c3 b1-c1 c1-c2"
    story.tell(Record(Game.new("3x3").play(*lines.split())), Player.FIRST)
    wait_for(story, "1/")
    while "b2-c2" not in look(story).marks.signs:
        take(story, "next")
    take(story, "try-it")
    draw(story, "b1-c1")
    settle(story)
    assert "There are boxes to take" in words(story) and "better" not in words(story)


def test_a_line_that_was_taken_back_is_not_called_good(puzzle):
    lines = "a1-b1 a1-a2 c1-c2 a3-b3 b2-c2 b3-c3 a2-a3 b1-c1 b1-b2"
    puzzle._begin(OwnMistake(Game.new("3x3").play(*lines.split()), 1, None), lambda: None)
    draw(puzzle, "a2-b2")
    wait_for(puzzle, "Good line!")
    draw(puzzle, "c2-c3")
    wait_until(lambda: "try-again" in look(puzzle).actions)
    take(puzzle, "try-again")
    assert look(puzzle).card.title == "Keep going"


def test_a_lost_match_and_its_story_offer_the_same_lesson(model):
    model.activities.path.open(matches()[0])
    session, story = model.current_game.session, model.activities.story
    wait_until(lambda: session.board.is_open)
    record = session.board.whole
    story.tell(record, Player.FIRST)
    wait_for(story, "1/")
    while "next" in look(story).actions:
        take(story, "next")
    assert look(story).card.title == model.activities.path.preparation_for(matches()[0]).title
