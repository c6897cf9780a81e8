"""Uncle's story, the coach and the characters say only what is so, in words that are taught."""

import datetime
from dataclasses import replace
from random import Random

import pytest

from dotsboxes import i18n
from dotsboxes.engine.simple import careful, careless, crafty
from dotsboxes.records.outcome import Outcome
from dotsboxes.records.record import GREEN, Record
from dotsboxes.rules import Game, Grid, Player
from dotsboxes.rules.ending import Ending
from dotsboxes.rules.starts import handicap_position
from dotsboxes.teaching.course.exercise import Wrong, check
from dotsboxes.teaching.course.lessons import course, taught_until
from dotsboxes.teaching.judging import advice_words, mistake_words
from dotsboxes.teaching.judging.advice import advise
from dotsboxes.teaching.judging.analysis import BruteForce
from dotsboxes.teaching.judging.captions import caption
from dotsboxes.teaching.judging.coaching import remark
from dotsboxes.teaching.judging.judge import Verdict, sign
from dotsboxes.teaching.knowledge import EVERYTHING, Concept
from dotsboxes.teaching.puzzles.own_mistakes import OwnMistake, due, mistakes_in
from dotsboxes.teaching.sayings import Mood, comfort, mood, saying
from dotsboxes.teaching.story.story import Feat, study
from dotsboxes.teaching.story.story_words import moments
from dotsboxes.teaching.voice import Voice
from tests import oracle
from tests.teaching.glossary import untaught_words

OPENING = "d3-d4 a1-a2 a4-b4 a3-b3 b4-c4 c3-c4 d1-d2 c2-d2 a1-b1 b2-b3 b1-c1 d2-d3 b2-c2"
AT_THE_CHOICE = Game.new("4x4").play(*OPENING.split(), "a2-a3", "a2-b2", "b1-b2")
NOTHING = frozenset()


def played(game, first, second, seed=0):
    dice = Random(seed)
    while not game.is_over:
        game = game.play((first, second)[game.turn](game.position, dice))
    return Record(game)


def story_of(record, player, analyse, knows=EVERYTHING):
    return list(study(record, player, knows, analyse))[-1]


def test_it_finds_where_the_articles_game_turned_and_the_lesson_for_it(analyse):
    story = story_of(played(AT_THE_CHOICE, careful, crafty), Player.FIRST, analyse)
    good, slip, lesson = moments(story, None)
    assert good.is_praise and not slip.is_praise
    assert (str(slip.line), slip.title) == ("c1-c2", "Too many taken")
    assert slip.again.game == AT_THE_CHOICE and lesson.lessons[0].id == "the-trick"


def test_it_praises_the_trick(analyse):
    story = story_of(played(AT_THE_CHOICE, crafty, crafty), Player.FIRST, analyse)
    assert story.well_done.feat is Feat.TRICK and story.well_done.number == len(AT_THE_CHOICE.moves)


def test_someone_who_gave_up_a_won_game_is_told_so_and_may_play_it_on(analyse):
    record = Record(AT_THE_CHOICE, early_end=Outcome(Ending.RESIGNATION, Player.SECOND))
    last = moments(story_of(record, Player.FIRST, analyse), None)[-1]
    assert "could still win" in last.body and not last.again.record.is_over


def test_someone_who_lost_on_time_is_not_told_that_they_had_no_chance():
    record = Record(Game.new("3x3").play("a1-b1"), early_end=Outcome(Ending.TIME, Player.FIRST))
    last = moments(story_of(record, Player.SECOND, BruteForce()), None)[-1]
    assert last.title == "Your time ran out"


def test_a_beginners_mistake_comes_back_with_no_lesson_needed_to_mend_it():
    solver, tried = BruteForce(), 0
    for seed in range(20):
        record = played(Game.new("3x3"), careless, careful, seed)
        for mistake in mistakes_in(story_of(record, Player.FIRST, solver, NOTHING)):
            for line in mistake.game.position.open_lines if mistake.needs is None else ():
                result, tried = check(mistake.step, mistake.game.play(line), NOTHING, solver), 1
                assert not isinstance(result, Wrong) or result.verdict.is_taught(NOTHING)
                assert (
                    isinstance(result, Wrong) or line != record.game.lines[len(mistake.game.moves)]
                )
    assert tried


def test_it_says_when_the_side_could_not_have_won():
    solver = BruteForce()

    def perfect(position, _dice):
        return solver(position, "one", 0).line

    story = story_of(played(Game.new("3x3"), perfect, perfect), Player.SECOND, solver)
    assert "gave you no chance" in moments(story, None)[-1].body
    assert not list(mistakes_in(story))


def test_a_gift_is_told_though_the_side_could_not_have_won(analyse):
    lines = "b1-b2 a1-a2 d2-d3 a1-b1 a2-b2 c1-d1 b3-b4 d1-d2 a2-a3 d3-d4 c2-c3 a4-b4 b1-c1 b2-c2"
    rest = "c1-c2 c2-d2 c3-d3 b4-c4 c3-c4 b3-c3 b2-b3 a3-b3 a3-a4 c4-d4"
    record = Record(Game.new("4x4").play(*lines.split(), *rest.split()))
    story = story_of(record, Player.FIRST, analyse, NOTHING)
    (blamed,) = (each for each in moments(story, None) if each.line and not each.is_praise)
    assert max(story.margins.values()) < 0
    assert str(blamed.line) == "b2-c2" and "3 boxes" in blamed.body


def test_a_win_by_the_clock_in_a_lost_position_is_not_called_steady():
    record = Record(Game.new("3x3").play("a1-b1"), early_end=Outcome(Ending.TIME, Player.SECOND))
    assert moments(story_of(record, Player.SECOND, BruteForce()), None)[-1].title == "An early end"


@pytest.mark.parametrize("seed", range(12))
def test_the_moments_of_any_game_agree_with_the_oracle(seed):
    record, player = played(Game.new("3x3"), careless, careful, seed), Player(seed % 2)
    story = story_of(record, player, BruteForce(), NOTHING)
    told = moments(story, course()[0])
    assert 1 <= len(told) <= 4
    for moment in (each for each in told if each.line):
        values = oracle.margins(moment.record.game.until(-1).position)
        assert (values[moment.line] == max(values.values())) == moment.is_praise
    assert not untaught_words(" ".join(each.title + each.body for each in told), NOTHING)
    for mistake in mistakes_in(story):
        values = oracle.margins(mistake.game.position)
        line = record.game.lines[len(mistake.game.moves)]
        assert sign(values[line]) < sign(max(values.values())) == mistake.goal


def test_a_mistake_comes_back_until_it_is_solved_on_two_days():
    mistake, day = OwnMistake(AT_THE_CHOICE, 1, Concept.TRICK), datetime.date(2027, 1, 1)
    later = day.replace(day=9)
    assert not due({mistake: set()}, NOTHING, day)
    assert due({mistake: set()}, EVERYTHING, day) == [mistake]
    assert not due({mistake: {day}}, EVERYTHING, day)
    assert due({mistake: {day}}, EVERYTHING, later) == [mistake]
    assert not due({mistake: {day, later}}, EVERYTHING, later.replace(month=5))


@pytest.mark.parametrize("lessons", [0, 2, 3, 4, 5, 6, 8])
def test_hints_and_the_coach_use_only_taught_words_in_any_game(lessons, analyse):
    knows = taught_until(course()[lessons - 1].steps[-1]) if lessons else NOTHING
    voice, said = Voice("Green", 9), 0
    for seed, size in enumerate(("3x3", "4x4", "4x4")):
        game = played(Game.new(size), crafty, careful, seed + lessons).game
        for step in range(0 if size == "3x3" else 9, len(game.moves)):
            position = game.until(step).position
            advice = advise(position, analyse, 0, knows)
            verdict = remark(position, Random(step).choice(position.open_lines), knows, analyse)
            for language in i18n.LANGUAGES:
                i18n.set_language(language)
                words = [advice_words.nudge(advice), advice_words.title(advice)]
                words.append(advice_words.reason(advice, voice))
                if isinstance(verdict, Verdict):
                    words += [
                        mistake_words.title(verdict),
                        mistake_words.explanation(verdict, voice),
                    ]
                    said += 1
                assert not untaught_words(" ".join(words), knows)
    assert said


def test_a_caption_says_what_a_turn_did():
    game = AT_THE_CHOICE.play("c1-d1")
    assert caption(Record(game.until(-3)), game.lines[-3:]) == (
        "Orange takes 2 boxes. Orange leaves the last 2 boxes for Green, who must then draw again."
    )
    assert caption(Record(game.until(-4)), game.lines[-4:-3]) == "Green gives away 4 boxes."
    assert caption(Record(game.until(0)), game.lines[:1]) == "Orange draws a line."
    assert caption(Record(game.until(12)), game.lines[12:13]) == "Orange gives nothing away."


def test_a_loser_hears_something_true():
    close = played(AT_THE_CHOICE, careful, crafty)
    assert close.game.score == (4, 5) and "So close" in comfort(close, Player.FIRST)
    assert "You won 2 boxes" in comfort(played(AT_THE_CHOICE, crafty, crafty), Player.SECOND)
    lines = "a1-b1 a1-a2 b1-b2 a2-b2 a3-b3 b2-b3 a2-a3 b3-c3 b2-c2 c2-c3 b1-c1 c1-c2"
    two_behind = Record(Game.new("3x3").play(*lines.split()))
    assert two_behind.game.score == (1, 3) and "So close" not in comfort(two_behind, Player.FIRST)
    given = handicap_position(Grid(6, 6), 3, Player.FIRST)
    assert "a new chance" in comfort(Record(Game.new(given)), Player.FIRST)


def test_a_character_follows_the_game_with_its_face_and_a_few_words():
    def fox_in(game):
        record = Record(game).with_seat(replace(GREEN, level=3))
        return mood(record, Player.SECOND), saying(record, Player.SECOND)

    assert fox_in(AT_THE_CHOICE.until(13)) == (Mood.THOUGHTFUL, "")
    assert fox_in(AT_THE_CHOICE.until(14)) == (Mood.CALM, "")
    assert fox_in(AT_THE_CHOICE.play("c1-d1")) == (Mood.SURPRISED, "Hey, that is my trick!")
    assert fox_in(played(AT_THE_CHOICE, careful, crafty).game)[0] is Mood.CHEERING


def test_a_character_answers_its_own_box_and_its_own_trick():
    def fox_in(game):
        record = Record(game)
        record = record.with_seat(replace(record.seats[Player.FIRST], level=3))
        return mood(record, Player.FIRST), saying(record, Player.FIRST)

    assert fox_in(AT_THE_CHOICE) == (Mood.PLEASED, "I will have that, thank you.")
    assert "A little present" in fox_in(AT_THE_CHOICE.play("c1-d1"))[1]
