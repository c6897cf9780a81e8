"""The solver confirms every move and number that a lesson states."""

import re

import pytest

from dotsboxes import i18n
from dotsboxes.rules import Line, Player
from dotsboxes.rules.chains import captures, safe_lines, strands
from dotsboxes.teaching.analysis import gift, is_small
from dotsboxes.teaching.coaching import CHAIN_RULE_LESSON
from dotsboxes.teaching.control import outlook
from dotsboxes.teaching.lessons import course
from tests.games import FIRST_GAME

STEPS = {
    f"{lesson.number}.{n}": step for lesson in course() for n, step in enumerate(lesson.steps, 1)
}
EVERY_STEP = pytest.mark.parametrize("step", STEPS.values(), ids=STEPS)


def numbers(value):
    return {int(digits) for digits in re.findall(r"(?<![a-z])[0-9]+", str(value))}


@EVERY_STEP
def test_what_a_step_states_is_true_of_every_line_it_praises(step, analyse):
    position, boxes = step.game.position, len(step.game.grid.boxes)
    values = analyse(position, "all", 0).values

    def score(line):
        return [(boxes + values[line]) // 2, (boxes - values[line]) // 2]

    praised = [
        line
        for line in values
        if (values[line] == values[step.line] if step.line else values[line] > 0)
    ]
    assert praised
    for line in praised:
        ahead = outlook(position, line, analyse, 0)
        facts = {
            "safe": len(safe_lines(position)),
            "safe_after": len(safe_lines(position.play(line))),
            "chains": sorted(len(strand.boxes) for strand in strands(position)),
            "has": position.score[position.turn],
            "gives": gift(position, line),
            "score": score(line),
            "moved_first": position.turn is Player.FIRST,
            "dots": len(position.grid.dots),
            "long_chains": ahead.long_chains,
            "sum": len(position.grid.dots) + ahead.long_chains,
        }
        if other := step.states.get("otherwise"):
            facts["otherwise"] = other | {"score": score(Line.parse(other["line"]))}
        # A step that shows a losing line has other losing lines, of which it says nothing.
        if line == step.line or values[line] > 0:
            assert step.states == {key: facts[key] for key in step.states}, line
            if "long_chains" in step.states:
                has_control = ahead.first_opener != position.turn
                assert (
                    has_control == (facts["sum"] % 2 != facts["moved_first"]) == (values[line] > 0)
                )


@EVERY_STEP
@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_every_number_in_the_words_is_a_stated_fact(step, language):
    i18n.set_language(language)
    assert numbers(i18n._(step.say) + " " + i18n._(step.done)) <= numbers(step.states)


@EVERY_STEP
def test_the_model_line_and_its_reply_are_best_unless_the_step_is_a_warning(step, analyse):
    game = step.game
    for line in filter(None, (step.line, *step.reply)):
        is_warning = "see what happens" in step.say
        assert (line in analyse(game.position, "best", 0).values) != is_warning
        game = game.play(line)


def test_the_shape_of_the_course():
    assert len(course()) == 10 and course()[8].id == CHAIN_RULE_LESSON
    assert all(lesson.steps[-1].line is None for lesson in course())
    assert all(is_small(step.game.position) for lesson in course()[:5] for step in lesson.steps)
    assert list(map(str, course()[0].steps[4].game.lines)) == FIRST_GAME[:9]


@pytest.mark.parametrize("step", [*course()[0].steps[3:], *course()[1].steps])
def test_the_first_two_lessons_ask_for_nothing_but_the_tips(step, analyse):
    position = step.game.position
    values = analyse(position, "all", 0).values
    assert all(values[line] > 0 for line in captures(position) or safe_lines(position))
