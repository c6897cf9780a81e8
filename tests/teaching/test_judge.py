"""Judging, advising and reviewing."""

import pytest

from dotsboxes.records import formats
from dotsboxes.records.record import Record
from dotsboxes.rules import Game, Grid, Line
from dotsboxes.rules.chains import safe_lines
from dotsboxes.teaching import advice_words, mistake_words
from dotsboxes.teaching.advice import advise
from dotsboxes.teaching.analysis import BruteForce
from dotsboxes.teaching.coaching import Praise, remark
from dotsboxes.teaching.judge import Mistake, judge
from dotsboxes.teaching.lessons import course
from dotsboxes.teaching.next_step import next_step
from dotsboxes.teaching.voice import Voice
from tests.games import TRICK
from tests.oracle import late_game, margins

AT_THE_TRICK = Game.new("4x4").play(*TRICK)
FEW_SAFE_LINES = formats.read(b"4x3 d2-d3 b1-c1 a3-b3 b1-b2 c3-d3 d1-d2 c1-d1").game


def lesson(number, step):
    return course()[number - 1].steps[step - 1].game


def voice(game):
    return Voice.to(Record(game), game.turn)


@pytest.mark.parametrize(
    ("game", "line", "mistake", "words"),
    [
        (lesson(2, 3), "a2-b2", Mistake.THIRD_SIDE, "take 5 boxes"),
        (lesson(1, 5), "c1-c2", Mistake.UNTAKEN, "can take 3 boxes"),
        (lesson(4, 2), "a1-a2", Mistake.BIGGER_CHAIN, "5 boxes. Giving 1 box was enough"),
        (AT_THE_TRICK, "c1-c2", Mistake.TOOK_ALL, "you lose 4–5. With c1-d1 instead, you win 7–2"),
        (lesson(6, 2), "a4-b4", Mistake.LEFT_TWO, "it is a draw, 6–6"),
        (lesson(7, 2), "b1-c1", Mistake.TWO_AT_END, "With c1-c2 instead"),
        (lesson(10, 1), "b4-c4", Mistake.CHAIN_COUNT, "1 long chain, and you must open first"),
        (FEW_SAFE_LINES, "a2-b2", Mistake.SAFE_COUNT, "first to give a box away"),
    ],
)
def test_each_kind_of_mistake(game, line, mistake, words, analyse):
    verdict = judge(game.position, Line.parse(line), analyse, 0)
    assert verdict.mistake is mistake
    assert words in mistake_words.explanation(verdict, voice(game))


@pytest.mark.parametrize("seed", range(40))
def test_verdicts_and_advice_agree_with_brute_force(seed):
    game, analyse = late_game(seed, 9), BruteForce()
    position, values = game.position, margins(game.position)
    best = max(values.values())
    assert analyse(position, "all", 0).values == values
    advice = advise(position, analyse, 0)
    assert values[advice.line] == advice.margin == best
    assert str(advice.line) in advice_words.reason(advice, voice(game)) and advice.place
    for line in values:
        verdict = judge(position, line, analyse, 0)
        assert (verdict is None) == (values[line] == best)
        if verdict:
            assert (verdict.got, verdict.best, values[verdict.better]) == (values[line], best, best)
            assert " 0 box" not in mistake_words.explanation(verdict, voice(game))


def test_a_safe_line_is_not_scolded_before_lesson_9():
    position = lesson(3, 2).position
    for knows, count in ((False, 0), (True, 2)):
        said = [
            remark(position, line, BruteForce(), knows_chain_rule=knows)
            for line in safe_lines(position)
        ]
        assert sum(map(bool, said)) == count


def test_the_trick_is_praised_only_where_it_was_needed():
    for game, line, said in ((AT_THE_TRICK, "c1-d1", Praise), (lesson(8, 2), "a2-b2", object)):
        heard = remark(game.position, Line.parse(line), BruteForce(), knows_chain_rule=False)
        assert isinstance(heard, Praise) == (said is Praise)


def test_a_position_that_cannot_be_proven_gets_no_score():
    game = Game.new("9x9").play("a1-b1", "b1-c1", "c1-d1", "a2-b2", "b2-c2", "c2-d2")
    verdict = remark(game.position, Line.parse("a1-a2"), None, knows_chain_rule=True)
    said = mistake_words.explanation(verdict, voice(game))
    assert "take 3 boxes" in said and "–" not in said


@pytest.mark.parametrize(
    ("results", "level", "size", "done", "expected"),
    [
        ([2, 2], 1, 3, [], None),
        ([2, 0, 2], 1, 3, [], None),
        ([2, 2, 4], 1, 3, [], 2),
        ([2, 2, 4], 2, 3, [], Grid(4, 4)),
        ([1, 1, 1], 6, 9, [], None),
        ([-1, -1, -1], 2, 4, course()[:2], course()[2]),
        ([-1, -1, -1], 2, 4, course()[:5], 1),
    ],
)
def test_what_to_try_next(results, level, size, done, expected):
    assert next_step(results, level, Grid(size, size), [each.id for each in done]) == expected
