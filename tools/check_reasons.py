"""Checks every sentence of reasons and hints against the solver, and counts their words.

They come from games of random, weak and strong players, told to children at every stage of the
course. A sentence that no pattern here knows counts as false, so a new one must bring its check.
"""

import argparse
import itertools
import statistics
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random

from reasons.case import Case
from reasons.claims import false_sentences, split_sentences

from dotsboxes.engine.answer import EngineAnswer, Lines
from dotsboxes.engine.client import EngineClient
from dotsboxes.engine.simple import careful, careless, crafty
from dotsboxes.rules import Game, Line, Position
from dotsboxes.rules.chains import offer
from dotsboxes.teaching.judging import advice_words, mistake_words
from dotsboxes.teaching.judging.advice import advise
from dotsboxes.teaching.judging.analysis import (
    FOR_EVER,
    Analyse,
)
from dotsboxes.teaching.judging.judge import Verdict, judge, with_beyond, with_contrast
from dotsboxes.teaching.judging.mistake_kinds import Mistake
from dotsboxes.teaching.knowledge import EVERYTHING, Concept
from dotsboxes.teaching.review.review_words import stripes
from dotsboxes.teaching.voice import Voice, sentences

MOST_WORDS = 60
_NIMBER_NODES = 5_000_000  # An early position's nimbers are out of reach, though its margin is not.


@dataclass
class Tally:
    sentences: int = 0
    false: list[str] = field(default_factory=list)
    kinds: Counter[str] = field(default_factory=Counter)
    words: dict[str, list[int]] = field(default_factory=lambda: {"reason": [], "hint": []})

    def add(self, what: str, text: str, case: Case, game: Game) -> None:
        where = " ".join(map(str, (game.grid, *game.lines, "then", case.line)))
        self.sentences += len(split_sentences(text))
        self.false += [f"{where}: {each}" for each in false_sentences(text, case)]
        if what in self.words:
            self.words[what].append(len(text.split()))


def moves(seed: int, sizes: Sequence[str], most_open: int, analyse: Analyse) -> Iterator[Game]:
    """Yields one game after each of its late moves, but for the taking of free boxes."""

    def strong(position: Position, dice: Random) -> Line:
        if len(position.open_lines) > most_open or dice.random() < 0.3:
            return crafty(position, dice)
        return dice.choice(sorted(analyse(position, "best", FOR_EVER).values))

    def at_random(position: Position, dice: Random) -> Line:
        return dice.choice(position.open_lines)

    dice = Random(seed)
    game = Game.new(dice.choice(sizes))
    players = dice.choices([at_random, careless, careful, strong], [1, 1, 3, 3], k=2)
    while not game.is_over:
        before = game.position
        game = game.play(line := players[before.turn](before, dice))
        if len(before.open_lines) <= most_open and line not in offer(before).free:
            yield game


def case_of(verdict: Verdict, analyse: Analyse) -> Case:
    told = verdict.beyond or verdict
    return Case(told.position, told.line, told.better, told.contrast, analyse, verdict.undecided)


def check(game: Game, analyse: Analyse, tally: Tally, prints: bool = False) -> None:
    """Checks the reason for a game's last move, and the hint that might have come before it."""
    before, line = game.until(-1), game.lines[-1]
    position, voice = before.position, Voice("Them", len(game.grid.boxes), "Us")
    dice = Random(str(game.lines))
    knows = dice.choice([EVERYTHING, frozenset(list(Concept)[: dice.randrange(len(Concept))])])
    if verdict := judge(position, line, analyse, FOR_EVER, knows):
        verdict = with_beyond(with_contrast(verdict, analyse, FOR_EVER, knows), analyse, FOR_EVER)
        told, case = verdict.beyond or verdict, case_of(verdict, analyse)
        is_plain = verdict.beyond and told.mistake is not Mistake.OTHER
        tally.kinds["in plain words" if is_plain else verdict.mistake] += 1
        why = sentences(mistake_words.explanation(verdict, voice), stripes() * bool(case.striped))
        tally.add("reason", why, case, before)
        tally.add("detail", mistake_words.detail(told, voice), case, before)
        if prints:
            print(game.grid, *game.lines, f"\n{mistake_words.title(verdict)}: {why}\n")
    advice = advise(position, analyse, FOR_EVER, knows)
    case = Case(position, advice.line, advice.line, advice.contrast, analyse)
    tally.add("hint", advice_words.reason(advice, voice), case, before)


def main() -> None:
    @lru_cache(1 << 14)
    def analyse(position: Position, lines: Lines, seconds: float) -> EngineAnswer:
        limit = f"nodes {_NIMBER_NODES}" if lines == "regions" else "infinite"
        return engine.ask(Game.new(position), f"{limit} lines {lines}")

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reasons", type=int, default=20_000)
    parser.add_argument("--open", type=int, default=28, help="the most open lines")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--words", action="store_true", help="print each reason")
    options, tally = parser.parse_args(), Tally()
    with EngineClient() as engine:
        engine.get_ready({"Level": 6, "Threads": 1})
        seeds = itertools.count(1_000_000 * options.seed)
        while tally.kinds.total() < options.reasons:
            for game in moves(next(seeds), ["4x4", "5x4", "5x5", "6x6"], options.open, analyse):
                check(game, analyse, tally, options.words)
    print(*tally.false, f"{len(tally.false)} of {tally.sentences} sentences are false", sep="\n")
    for what, counts in tally.words.items():
        print(
            f"{len(counts)} {what}s: median {statistics.median(counts)} words, most {max(counts)}"
        )
    for kind, count in tally.kinds.most_common():
        print(f"{kind:18} {count:5} {count / tally.kinds.total():6.1%}")
    sys.exit(bool(tally.false) or max(map(max, tally.words.values())) > MOST_WORDS)


if __name__ == "__main__":
    main()
