"""Each kind of sentence about a mistake is held to the oracle, or to a search of all play."""

import re
import statistics
from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import check_reasons
import pytest

from dotsboxes import i18n
from dotsboxes.engine.simple import careful
from dotsboxes.records.formats import game_files
from dotsboxes.records.record import Record
from dotsboxes.rules import Game, Line, Player
from dotsboxes.rules.chains import offer, safe_lines, visible_chains
from dotsboxes.rules.regions import regions, settled
from dotsboxes.teaching.judging import advice_words, chain_words, contrast_words, mistake_words
from dotsboxes.teaching.judging.advice import advise
from dotsboxes.teaching.judging.analysis import BruteForce
from dotsboxes.teaching.judging.control import controller, small_nimbers, undecided, wants_odd
from dotsboxes.teaching.judging.judge import judge, with_beyond, with_contrast
from dotsboxes.teaching.judging.mistake_kinds import Mistake
from dotsboxes.teaching.judging.told import told_chains
from dotsboxes.teaching.knowledge import Concept
from dotsboxes.teaching.review import review_words
from dotsboxes.teaching.voice import Voice
from tests import oracle
from tests.teaching.glossary import untaught_words

OPEN_LINES = 14
SEEDS = [*range(40), 44, 92]  # The last two have the rarest kinds.
COUNTING = frozenset({Concept.SAFE_LINE, Concept.COUNTING})


@cache
def game_for(seed):
    dice = Random(seed)
    game = Game.new(dice.choice(["4x4", "5x3", "5x4", "4x3"]))
    while len(game.position.open_lines) > OPEN_LINES - seed % 3:
        game = game.play(careful(game.position, dice))
    return game


@cache
def verdicts_for(seed):
    position, analyse = game_for(seed).position, BruteForce()
    found = (judge(position, line, analyse, 0) for line in position.open_lines)
    full = [with_contrast(verdict, analyse, 0) for verdict in found if verdict]
    plain = (judge(position, each.line, analyse, 0, COUNTING) for each in full)
    return full + [each for each in plain if each.mistake is Mistake.SAFE_COUNT]


@pytest.fixture(scope="module")
def verdicts():
    return [verdict for seed in SEEDS for verdict in verdicts_for(seed)]


def voice(position):
    return Voice("Them", len(position.grid.boxes), "Us")


def opened(position, line):
    """The chain or loop, as a player sees it, that this line opens."""
    beside = set(position.grid.boxes_beside(line))
    found = (each for each in visible_chains(position) if beside.intersection(each.boxes))
    return None if offer(position).boxes else next(found, None)


def is_long(position, line):
    return bool(chain := opened(position, line)) and len(chain.boxes) >= 3


def test_few_mistakes_are_left_without_an_idea(verdicts):
    assert Counter(verdict.mistake for verdict in verdicts)[Mistake.OTHER] < len(verdicts) / 20
    assert all(verdict.place for verdict in verdicts)


@pytest.mark.parametrize("seed", SEEDS[::3])
def test_both_examples_are_best_play_and_end_as_the_words_say(seed):
    position = game_for(seed).position
    values = oracle.margins(position)
    for verdict in verdicts_for(seed):
        assert (verdict.got, verdict.best) == (values[verdict.line], max(values.values()))
        for playout in (verdict.contrast.worse, verdict.contrast.better):
            end = Game.new(position).play(*playout.lines)
            assert end.is_over and end.score[0] - end.score[1] == values[playout.lines[0]]


def test_every_kind_of_reason_is_short_and_each_of_its_sentences_is_true(verdicts, analyse):
    seen, counts = Counter(), []
    for verdict in verdicts:
        why = mistake_words.explanation(verdict, speaker := voice(verdict.position))
        counts.append(len(why.split()))
        seen[shape := re.sub(r"[\d\W]|box(es)?", "", why.split(" Now ")[0].split(" Even ")[0])] += 1
        if seen[shape] == 1:
            for text in (why, mistake_words.detail(verdict, speaker)):
                assert not check_reasons.false_sentences(
                    text, check_reasons.case_of(verdict, analyse)
                )
    assert statistics.median(counts) <= 35 and max(counts) <= 60 and len(seen) > 20


def test_a_sample_of_the_long_run_finds_nothing_false(analyse):
    tally = check_reasons.Tally()
    for seed in range(4):
        for game in check_reasons.moves(seed, ["4x4", "5x4"], 16, analyse):
            check_reasons.check(game, analyse, tally)
    assert not tally.false and tally.sentences > 100 and max(tally.words["hint"]) <= 60


def test_the_long_run_sees_a_wrong_score_a_wrong_holder_and_an_unknown_sentence(verdicts, analyse):
    verdict = next(each for each in verdicts if each.mistake is Mistake.CHAIN_GROWS)
    lies = (
        replace(verdict, got=verdict.got - 2),
        replace(verdict, contrast=replace(verdict.contrast, holders=(verdict.position.turn,) * 2)),
    )
    speaker, case = voice(verdict.position), check_reasons.case_of(verdict, analyse)
    texts = mistake_words.explanation(lies[0], speaker), mistake_words.detail(lies[1], speaker)
    assert all(check_reasons.false_sentences(text, case) for text in (*texts, "It is fine."))


def test_the_long_run_sees_a_cut_of_the_wrong_size_or_by_the_wrong_line(verdicts, analyse):
    told = ((each, mistake_words.explanation(each, voice(each.position))) for each in verdicts)
    verdict, why = next(each for each in told if re.search(r"but \S+ cuts it down to", each[1]))
    case = check_reasons.case_of(verdict, analyse)
    assert not check_reasons.false_sentences(why, case)
    for lie in (
        re.sub(r"down to \d+", "down to 2", why),
        re.sub(r"a chain of \d+", "a chain of 20", why),
        re.sub(r"but \S+ cuts", f"but {verdict.line} cuts", why),
    ):
        assert check_reasons.false_sentences(lie, case)


def test_a_reason_counts_only_chains_that_give_control_to_whom_it_says(verdicts):
    told = [each.contrast for each in verdicts if each.contrast.kind is Mistake.CONTROL]
    told = [each for each in told if "number" in contrast_words.gist(each, voice(each.worse.start))]
    for found in told:
        start, chains = found.worse.start, [each for each in told_chains(found) if not each.is_loop]
        assert len(chains) % 2 != wants_odd(start, start.turn)
    assert len(told) > 10


def test_a_gift_that_costs_more_than_its_boxes_is_told_with_the_chains_too(verdicts):
    verdict = next(each for each in verdicts if each.costs_more_than_its_gift)
    why = mistake_words.explanation(verdict, speaker := voice(verdict.position))
    assert re.match("That line is a third side|This gives", why)
    assert contrast_words.gist(verdict.contrast, speaker) in why


def test_a_reason_that_long_names_would_lengthen_leaves_its_ending_to_the_board(verdicts):
    verdict = next(each for each in verdicts if each.mistake is Mistake.CHAIN_GROWS)
    wordy = Voice("a very long name " * 4, len(verdict.position.grid.boxes), "Us")
    for speaker, is_told in ((voice(verdict.position), True), (wordy, False)):
        change = chain_words.change(verdict.contrast, speaker)
        assert (change in mistake_words.explanation(verdict, speaker)) == is_told


def can_keep_from_opening(position, player):
    """Whether the player can see to it that the other opens a long chain first, or nobody does."""

    @cache
    def can(drawn, turn):
        now = type(position)(position.grid, drawn, turn=turn)
        results = (
            turn != player if is_long(now, line) else can(*step(now, line))
            for line in now.open_lines
        )
        return now.is_over or (any if turn == player else all)(results)

    def step(now, line):
        return now.drawn | {line}, now.play(line).turn

    return can(position.drawn, position.turn)


def wins_the_last_safe_line(position):
    return any(not wins_the_last_safe_line(position.play(line)) for line in safe_lines(position))


def test_what_is_said_for_certain_holds_against_all_play(verdicts):
    checked, nimber = Counter(), cache(oracle.nimber)
    for verdict in verdicts:
        after, found = verdict.position.play(verdict.line), verdict.contrast
        if found.kind is Mistake.CONTROL and found.is_forced and len(after.open_lines) <= 12:
            instead = verdict.position.play(verdict.better)
            if after.turn == instead.turn != verdict.position.turn:
                assert nimber(after) != 0 == nimber(instead)
        if found.kind is Mistake.SAFE_COUNT:
            instead = wins_the_last_safe_line(verdict.position.play(verdict.better))
            assert found.is_forced == (wins_the_last_safe_line(after) and not instead)
        elif found.is_forced and len(after.open_lines) <= 11 and checked[found.kind] < 12:
            assert can_keep_from_opening(after, verdict.position.turn.other)
        else:
            continue
        checked[found.kind] += 1
    assert min(checked[Mistake.CONTROL], checked[Mistake.SAFE_COUNT]) > 3


@pytest.mark.parametrize("seed", range(25))
def test_nimbers_agree_with_the_oracle_in_python_and_in_the_engine(seed, analyse):
    position = (game_for(seed) if seed % 3 else oracle.late_game(seed, 13)).position
    expected, nimbers = oracle.nimber(position), small_nimbers(position)
    assert analyse(position, "regions", 0).nimbers == nimbers
    assert controller(position, nimbers) == (
        position.turn.other if expected == 0 else position.turn
    )
    for region in regions(position) if not offer(position).boxes else ():
        assert nimbers[region.name] == oracle.nimber(position, region.lines)


@pytest.mark.parametrize("seed", SEEDS[:12])
def test_no_line_elsewhere_changes_a_settled_chain(seed):
    position = game_for(seed).position
    for chain in settled(position):
        for line in set(position.open_lines) - set(chain.lines):
            assert set(chain.boxes) in [set(each.boxes) for each in settled(position.play(line))]


START = "6x6 a2-b2 c2-d2 b6-c6 b5-b6 d2-d3 c4-d4 d6-e6 b3-b4 d5-d6 e1-f1 c6-d6 f4-f5 a6-b6 b4-b5"
CROWDED = "d3-e3 d1-d2 a1-b1 f2-f3 e1-e2 b1-c1 e5-f5 c3-c4 a3-b3"


@pytest.mark.parametrize(
    ("moves", "mistake", "idea"),
    [
        # The mover can get control after either line, though best play need not keep it.
        (f"{CROWDED} d2-e2 e2-e3 d1-e1 f3-f4 c3-d3", Mistake.THIRD_SIDE, "Here Us can get control"),
        (
            "d3-e3 f5-f6 d1-d2 c4-c5 e2-f2 d1-e1 a1-a2 f3-f4 e5-f5 c3-c4 a3-a4 b1-c1",
            Mistake.CHAIN_CUT,
            "Best play gives Us control, so big chains pay",
        ),
        ("e2-f2 a1-a2 d1-d2 e5-f5 d2-e2 f2-f3 c4-c5 f3-f4", Mistake.LOOP, "a loop costs four"),
        # It gives two boxes, but nine of the ten safe lines do no better.
        (f"{CROWDED} d2-e2", Mistake.CONTROL_PRICE, "each extra chain costs two boxes"),
        ("d1-d2 d2-e2 e5-f5 a1-b1 e3-f3 f2-f3 d4-d5 f3-f4 d4-e4", Mistake.LOOP, "not chains of"),
        (
            "d3-e3 c3-c4 e5-f5 c4-c5 c1-d1 a1-b1 e3-f3 d1-e1 b1-c1 f2-f3",
            Mistake.CONTROL,
            "An odd number of long chains gives Us control",
        ),
    ],
)
def test_an_experts_mistake_gets_its_idea_and_agrees_with_regions(moves, mistake, idea, analyse):
    game = game_files.read(f"{START} {moves}".encode()).game
    position, after = game.until(-1).position, game.position
    verdict = with_contrast(judge(position, game.lines[-1], analyse, 0), analyse, 0)
    why = mistake_words.explanation(verdict, voice(position))
    detail = mistake_words.detail(verdict, voice(position))
    assert verdict.mistake is mistake and idea in why + detail
    holder = controller(after, analyse(after, "regions", 0).nimbers)
    assert re.search(r"Here (\w+)", detail)[1] == ("Us" if holder == position.turn else "Them")
    assert not re.search(r"Short chains: [\d+]*[3-9]", detail)


SMALL_MATTERS = {
    Mistake.VAIN_SACRIFICE: "c3-c4 c2-d2 a3-a4 b3-c3 d1-d2 c2-c3 d3-d4 a1-b1 b2-b3",
    Mistake.MUST_SACRIFICE: "b2-b3 a2-b2 c2-c3 d2-d3 a3-a4 a1-b1 b1-c1 a4-b4 c3-c4 c1-c2",
    Mistake.SPARES_SACRIFICE: "b4-c4 c2-c3 c4-d4 a1-a2 b1-b2 d1-d2 d3-d4 b1-c1 a3-b3 b3-b4",
    Mistake.SHORT_CHAIN_COUNT: "b2-b3 d3-d4 b4-c4 c2-c3 a3-a4 c4-d4 b1-b2 d2-d3 a1-a2 a4-b4 c1-d1",
    Mistake.CHEAP_CONTROL: "a2-b2 b2-c2 d3-d4 b2-b3 c4-d4 a1-a2 b1-c1 d1-d2 b3-b4",
}


@pytest.mark.parametrize("mistake", SMALL_MATTERS)
def test_a_small_matter_is_named_to_an_expert_and_told_plainly_to_a_beginner(mistake, analyse):
    game, solve = Game.new("4x4").play(*SMALL_MATTERS[mistake].split()), cache(analyse)
    position, line = game.until(-1).position, game.lines[-1]
    full = judge(position, line, solve, 0)
    plain = with_beyond(judge(position, line, solve, 0, frozenset()), solve, 0)
    assert full.mistake is mistake
    for verdict in (full, plain):
        why = mistake_words.explanation(verdict, voice(position))
        assert not check_reasons.false_sentences(why, check_reasons.case_of(verdict, solve))
    assert re.search("If both play their best|third side", why)
    assert not untaught_words(why, frozenset())


def test_a_region_with_safe_lines_is_decided_if_no_long_chain_can_come_of_it():
    game = Game.new("3x3").play("a2-b2", "b2-c2")
    assert safe_lines(game.position) and not undecided(game.position)
    assert len(undecided(Game.new("3x3").play("a2-b2").position)) == 1


TWO_LOOPS = """
+---+---+---+---+---+
|       |       |
+   +   +   +   +   +
|       |       |   |
+---+---+---+---+   +
                |   |
+---+---+---+   +   +
            |   |   |
+---+---+   +   +   +
        |   |   |   |
+---+   +   +   +   +
"""


@pytest.mark.parametrize("line", ["a2-a3", "a3-a4", "e1-f1"])
def test_a_loop_is_opened_before_a_long_chain_whatever_their_sizes(line, analyse):
    game = game_files.read(TWO_LOOPS.encode()).game.play("b1-b2", "a1-a2", "b1-c1")
    verdict = judge(game.position, Line.parse(line), analyse, 0)
    assert verdict.mistake is Mistake.LOOP_FIRST and len(verdict.place) == 4
    early = judge(game.position, Line.parse(line), analyse, 0, frozenset({Concept.CHAIN}))
    assert early.mistake is not Mistake.LOOP_FIRST


def test_a_chain_that_comes_round_to_its_joint_is_counted_with_all_that_it_brings_down(analyse):
    game = game_files.read(
        b"5x5 a1-a2 c3-c4 c1-d1 d2-e2 c5-d5 d1-e1 b1-c1 d3-e3 a2-b2 b3-c3 a4-a5 b2-c2 c4-c5 a5-b5"
        b" c2-d2 e4-e5 d3-d4 a3-a4 a2-a3 d5-e5 b5-c5 c4-d4 d4-d5 c3-d3"
    ).game
    advice = advise(game.position, analyse, 0)
    said = advice_words.reason(advice, voice(game.position))
    case = check_reasons.Case(game.position, advice.line, advice.line, None, analyse)
    assert "you must give away" in said and not check_reasons.false_sentences(said, case)


def test_regions_give_the_chain_rule_and_then_the_controlled_value():
    game = game_files.read(TWO_LOOPS.encode()).game
    said = review_words.control(Record(game), game.position, small_nimbers(game.position))
    assert "costs 12 of these 23 boxes: controlled value −1" in said
    game = Game.new("3x3")
    said = review_words.control(Record(game), game.position, small_nimbers(game.position))
    assert "An odd number of long chains gives Orange control" in said


@pytest.mark.parametrize("size", ["3x3", "4x4", "5x4", "5x5"])
def test_the_first_player_wants_dots_plus_long_chains_to_be_even(size):
    for game in (Game.new(size), Game.new(size).play("a1-b1")):
        is_odd = len(game.grid.dots) % 2 == 1
        assert [wants_odd(game.position, player) for player in Player] == [is_odd, not is_odd]


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_every_reason_has_words_and_a_hint_uses_them_too(verdicts, language):
    i18n.set_language(language)
    for verdict in verdicts[::7]:
        text = mistake_words.explanation(verdict, voice(verdict.position))
        text += mistake_words.detail(verdict, voice(verdict.position))
        assert mistake_words.title(verdict) and not re.search(r"[{}]|\b0 box|None", text)
    advised = (advise(game_for(seed).position, BruteForce(), 0) for seed in SEEDS[1:12:3])
    advice = next(each for each in advised if each.contrast and each.contrast.kind != "other")
    said = advice_words.reason(advice, speaker := voice(advice.position))
    assert contrast_words.gist(advice.contrast, speaker) in said
