"""Checks every sentence of reasons and hints against the solver, and counts their words.

They come from games of random, weak and strong players, told to children at every stage of the
course. A sentence that no pattern here knows counts as false, so a new one must bring its check.
"""

import argparse
import itertools
import re
import statistics
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from random import Random
from typing import Any, NamedTuple

from dotsboxes.engine.answer import EngineAnswer, Lines
from dotsboxes.engine.client import EngineClient
from dotsboxes.engine.simple import careful, careless, crafty
from dotsboxes.rules import Box, Game, Line, Player, Position
from dotsboxes.rules.chains import offer, safe_lines
from dotsboxes.rules.regions import Region, regions, settled
from dotsboxes.teaching.judging import advice_words, mistake_words
from dotsboxes.teaching.judging.advice import advise
from dotsboxes.teaching.judging.analysis import FOR_EVER, Analyse, gift, positions, taking
from dotsboxes.teaching.judging.control import controller
from dotsboxes.teaching.judging.judge import Verdict, judge, with_beyond, with_contrast
from dotsboxes.teaching.judging.mistake_kinds import Mistake
from dotsboxes.teaching.knowledge import EVERYTHING, Concept
from dotsboxes.teaching.review.contrast import Contrast
from dotsboxes.teaching.review.review_words import stripes
from dotsboxes.teaching.voice import Voice, sentences

MOST_WORDS = 60


class Opening(NamedTuple):
    giver: Player
    size: int
    is_loop: bool
    was_forced: bool
    before: Position


class Example:
    """Recounts a line of play from what there is to take after each move."""

    def __init__(self, start: Position, lines: Sequence[Line]) -> None:
        self.lines, self.positions = lines, positions(start, lines)
        self.opened = [
            Opening(before.turn, given.boxes, given.spare == 4, not safe_lines(before), before)
            for before, after in itertools.pairwise(self.positions)
            if not offer(before).boxes and (given := offer(after)).boxes
        ]
        self.short = [each for each in self.opened if each.size < 3]
        self.long = [each for each in self.opened if each.size >= 3]
        self.in_turn = [each for each in self.short if each.was_forced]
        self.chains = [each for each in self.long if not each.is_loop]
        self.loops = [each for each in self.long if each.is_loop]
        self.total = sum(each.size for each in self.long)
        self.opener = self.long[0].giver if self.long else None
        # This is Berlekamp's formula, with its terminal bonus.
        has_only_threes = self.loops and all(each.size == 3 for each in self.chains)
        bonus = 0 if not self.long else 8 if not self.chains else 6 if has_only_threes else 4
        self.value = self.total - 4 * len(self.chains) - 8 * len(self.loops) + bonus
        self.price = (self.total - self.value) // 2

    def share(self, player: Player) -> int:
        return sum(each.size for each in self.short if each.giver != player)

    def handed(self, player: Player) -> int:
        return sum(each.giver != player for each in self.in_turn)

    def sacrificed(self, player: Player) -> int:
        return sum(
            each.size for each in self.opened if each.giver == player and not each.was_forced
        )

    def opens_long(self, player: Player) -> bool:
        return any(each.giver == player for each in self.long)

    def won_from_long(self, player: Player) -> int:
        """Adds up what the player gains between a long opening and the next of any size."""
        ends = [*(each.before for each in self.opened[1:]), self.positions[-1]]
        spans = ((each, end) for each, end in zip(self.opened, ends, strict=True) if each.size >= 3)
        return sum(end.score[player] - each.before.score[player] for each, end in spans)


@dataclass
class Case:
    """`line` is what the words are about. It is the worse line while a contrast is being told."""

    position: Position
    line: Line
    better: Line
    contrast: Contrast | None
    analyse: Analyse
    striped: tuple[Box, ...] = ()

    def __post_init__(self) -> None:
        self.us, self.them = self.position.turn, self.position.turn.other
        self.names = {"Us": self.us, "Them": self.them}

    @cached_property
    def values(self) -> dict[Line, int]:
        return self.analyse(self.position, "all", FOR_EVER).values

    @cached_property
    def examples(self) -> dict[Line, Example]:
        both = (self.contrast.worse, self.contrast.better) if self.contrast else ()
        return {each.lines[0]: Example(self.position, each.lines) for each in both}

    @property
    def shown(self) -> Example:
        return self.examples[self.line]

    @property
    def good(self) -> Example:
        return self.examples[self.better]

    def is_best_play(self, example: Example) -> bool:
        answers = ((p, self.analyse(p, "one", FOR_EVER)) for p in example.positions[1:])
        margins = {(1 if p.turn == self.us else -1) * (a.margin or 0) for p, a in answers}
        return example.positions[-1].is_over and margins == {self.values[example.lines[0]]}

    def holder(self, line: Line) -> Player | None:
        after = self.position.play(line)
        return controller(after, self.analyse(after, "regions", FOR_EVER).nimbers)

    def holders(self) -> tuple[Player | None, Player | None]:
        return self.holder(self.line), self.holder(self.better)

    def gift(self, line: Line | None = None) -> int:
        return gift(self.position, line or self.line)

    def ends(self, line: Line | str, name: str | None, most: int, least: int) -> bool:
        margin = least - most if name == "Them" else most - least
        is_whole = most + least == len(self.position.grid.boxes)
        return is_whole and self.values[Line.parse(str(line))] == margin

    def choice(self, leaves: bool) -> Line:
        last = offer(self.position).last
        assert last
        return last.lines[leaves]

    def least_after_taking(self) -> int:
        position = self.position
        while taking := [line for line in position.open_lines if position.closed_by(line)]:
            position = position.play(taking[0])
        return min(gift(position, line) for line in position.open_lines)

    def wants_odd(self) -> bool:
        """Each long chain but the last has one double-cross, and we want the last turn."""
        left = len(self.position.grid.boxes) - sum(self.position.score)
        turns_with_one_chain = len(self.position.open_lines) - left + 1
        return turns_with_one_chain % 2 == 1

    def needs_its_sacrifices(self, example: Example, player: Player) -> bool:
        """Says whether, each time that the player sacrifices, no safe line does as well."""
        made = (e.before for e in example.opened if e.giver == player and not e.was_forced)
        return all(
            self.analyse(before, "best", FOR_EVER).values.keys().isdisjoint(safe_lines(before))
            for before in made
        )

    def is_resized(self, giver: Player, was: int, now: int) -> bool:
        pairs = zip(self.good.in_turn, self.shown.in_turn, strict=True)
        return any((a.giver, a.size, b.giver, b.size) == (giver, was, giver, now) for a, b in pairs)

    def undecided(self) -> list[Region]:
        after = self.position.play(self.line)
        return [each for each in regions(after) if _is_undecided(after, each.lines)]

    def read(self, line: str) -> bool:
        """Makes this the line that the next sentences are about."""
        self.line = Line.parse(line)
        return self.is_best_play(self.shown)


def _wins_the_race(position: Position) -> bool:
    return any(not _wins_the_race(position.play(line)) for line in safe_lines(position))


def _is_undecided(position: Position, lines: frozenset[Line]) -> bool:
    """Says whether these lines can last both an odd and an even number of turns, opening nothing
    that could be handed back."""

    def after_taking(now: Position) -> frozenset[Line]:
        return now.drawn.union(taking(now))

    @cache
    def parities(drawn: frozenset[Line]) -> set[int]:
        found: set[int] = set()
        for line in sorted(lines - drawn):
            if not offer(after := Position(position.grid, drawn | {line})).spare:
                found |= {1 - parity for parity in parities(after_taking(after))}
            if len(found) == 2:
                break
        return found or {0}

    return len(parities(after_taking(position))) == 2


def _sizes(opened: list[Opening]) -> str:
    return "+".join(str(each.size) for each in opened)


def _can_leave(position: Position, line: Line) -> int:
    return offer(position.play(line)).spare


# In a pattern, # is a number, #B some boxes, @ a line, % a name, and $ how a game ends.
_PARTS = {
    "#B": r"(\d+) box(?:es)?",
    "#": r"(\d+)",
    "@": r"([a-z]\d-[a-z]\d)",
    "%": r"(Us|Them)",
    "$": r"(?:(Us|Them) can win|it can be a draw,) (\d+)–(\d+)",
}
_CLAIMS: dict[str, Callable[..., object]] = {
    # These say how the game ends.
    "(?:Now|Even so,|Then) $": lambda c, *end: c.ends(c.line, *end),
    "Now best play is only a draw, #–#": lambda c, *score: c.ends(c.line, None, *score),
    "With @ instead, $": lambda c, line, *end: c.ends(line, *end),
    "Leave #B with @ instead, and $": lambda c, n, line, *end: (
        c.ends(line, *end) and c.gift(Line.parse(line)) == n
    ),
    "If you leave #B, $": lambda c, n, *end: (
        c.ends(c.choice(True), *end) and c.gift(c.choice(True)) == n
    ),
    "If you take them, $": lambda c, *end: c.ends(c.choice(False), *end),
    "If you take them, you must give away #B, and $": lambda c, n, *end: (
        c.ends(c.choice(False), *end) and c.least_after_taking() == n
    ),
    "This one ends with fewer boxes": lambda c: c.values[c.line] < c.values[c.better],
    # These can be seen on the board.
    "That line is a third side, and lets Them take #B": lambda c, n: c.gift() == n > 0,
    "There was something to take, and Them can take #B instead": lambda c, n: (
        offer(c.position).boxes and c.gift() == n
    ),
    "(?:This gives Them|That leaves Them|It gives Them) #B": lambda c, n: c.gift() == n,
    "That leaves Them #B, but not in the right way": lambda c, n: c.gift() == n,
    "Giving #B was enough": lambda c, n: c.gift(c.better) == n < c.gift(),
    "Keep taking until just #B are left": lambda c, n: offer(c.position).spare == n < c.gift(),
    "That line is safe, but Them still has a safe line": lambda c: (
        not c.gift() and safe_lines(c.position.play(c.line))
    ),
    "Another leaves none": lambda c: not safe_lines(c.position.play(c.better)),
    "After taking them all, Us must draw again": lambda c: c.position.closed_by(c.line),
    "After taking them all, Us must draw again, and give away #B": lambda c, n: (
        c.least_after_taking() == n
    ),
    "Leaving #B costs more here than it wins back": lambda c, n: (
        c.gift() == n and c.values[c.choice(False)] > c.values[c.line]
    ),
    "Now Them can hand these two boxes back": lambda c: _can_leave(c.position, c.line) == 2,
    "A line in their middle stops that": lambda c: not _can_leave(c.position, c.better),
    "To keep control, Them must leave four boxes of a loop, but only two of a chain": lambda c: (
        (_can_leave(c.position, c.better), _can_leave(c.position, c.line)) == (4, 2)
    ),
    "It pays to give Them #B on purpose": lambda c, n: c.gift(c.better) == n > c.gift(),
    "It pays to open a bigger one first": lambda c: c.gift(c.better) > c.gift() > 0,
    # Hints say these.
    "Draw @": lambda c, line: c.values[Line.parse(line)] == max(c.values.values()),
    "It is yours, and you go again": lambda c: c.position.closed_by(c.line),
    "It gives no box a third side": lambda c: c.line in safe_lines(c.position),
    "It gives nothing away, and some other safe lines end worse": lambda c: (
        not c.gift() and any(c.values[e] < c.values[c.line] for e in safe_lines(c.position))
    ),
    "It gives Them #B, and no line gives less": lambda c, n: (
        c.gift() == n == min(map(c.gift, c.values))
    ),
    "It gives Them #B on purpose": lambda c, n: c.gift() == n and safe_lines(c.position),
    "Them gets #B, but then has to draw again": lambda c, n: c.gift() == n < len(c.values),
    "Them gets #B, and cannot hand them back": lambda c, n: (
        c.gift() == n and not _can_leave(c.position, c.line)
    ),
    "Why not @": lambda c, line: c.read(line) and c.values[c.line] < c.values[c.better],
    # These hold against all play.
    "An (odd|even) number of long chains gives Us control": lambda c, parity: (
        c.wants_odd() == (parity == "odd")
    ),
    "This lets Them get control: in best play the count is #, not #": lambda c, *counts: (
        c.holders() == (c.them, c.us)
        and counts == (len(c.shown.chains), len(c.good.chains))
        and counts[0] % 2 != c.wants_odd() == counts[1] % 2
    ),
    "This lets Them win the fight over that number, and get control": lambda c: (
        c.holders() == (c.them, c.us)
    ),
    "Opening a long chain or loop lets Them get control": lambda c: (
        c.gift() >= 3 and c.holders() == (c.them, c.us)
    ),
    "That hands control to Them": lambda c: c.holders() == (c.them, c.us),
    "Either way % can get control": lambda c, name: set(c.holders()) == {c.names[name]},
    "Here % can get control": lambda c, name: c.holder(c.line) == c.names[name],
    "Them can get the last safe line, and make Us give first": lambda c: _wins_the_race(
        c.position.play(c.line)
    ),
    "With or without this sacrifice of #B, % can get control": lambda c, n, name: (
        c.gift() == n > c.gift(c.better)
        and safe_lines(c.position)
        and set(c.holders()) == {c.names[name]}
    ),
    "Long chains settled after this line: #": lambda c, n: (
        n == sum(not chain.is_loop for chain in settled(c.position.play(c.line)))
    ),
    "Regions undecided: around (.+)": lambda c, names: (
        names == ", ".join(str(each.name) for each in c.undecided())
    ),
    "The striped boxes are still undecided": lambda c: (
        set(c.striped) == {box for each in c.undecided() for box in each.boxes} != set()
    ),
    # These hold for the two examples, which must be best play.
    "After @": Case.read,
    "Best play can begin (.+)": lambda c, moves: (
        moves.split() == list(map(str, c.shown.lines[1:5]))
    ),
    "No one idea explains this line": lambda _c: True,
    "Short chains: (.+)": lambda c, sizes: str(sizes) == _sizes(c.shown.short),
    "Long chains: (.+)": lambda c, sizes: str(sizes) == _sizes(c.shown.chains),
    "Loops: (.+)": lambda c, sizes: str(sizes) == _sizes(c.shown.loops),
    "Keeping control costs # of these #B: controlled value ([+−]?)#": lambda c, n, total, sign, v: (
        (n, total, -v if sign == "−" else v) == (c.shown.price, c.shown.total, c.shown.value)
    ),
    "In best play, Us must now open the first long chain or loop": lambda c: c.shown.opener == c.us,
    "Either way % may open the first long chain, and control has a price": lambda c, name: (
        c.shown.opener == c.good.opener == c.names[name]
    ),
    "But in best play loops raise its price from # to #B": lambda c, was, now: (
        c.good.price == was < now == c.shown.price and len(c.shown.loops) > len(c.good.loops)
    ),
    "In best play there are fewer loops, so its price falls from #B to #": lambda c, was, now: (
        c.good.price == was > now == c.shown.price and len(c.shown.loops) < len(c.good.loops)
    ),
    "But each long chain costs two boxes, and in best play its price rises from # to #B": (
        lambda c, was, now: c.good.price == was < now == c.shown.price
    ),
    "More long chains would make it dear, but in best play its price falls from #B to #": (
        lambda c, was, now: c.good.price == was > now == c.shown.price
    ),
    "But in best play the long chains and loops shrink from #B to #": lambda c, was, now: (
        c.good.total == was > now == c.shown.total
    ),
    "This lets the long chains and loops grow, in best play from # to #B": lambda c, was, now: (
        c.good.total == was < now == c.shown.total
    ),
    "After this Us can get control, but it does not pay: best play gives it up": lambda c: (
        c.holder(c.line) == c.us == c.shown.opener
    ),
    "After this Us can get control, but too dearly: in best play Them gets #B in short chains": (
        lambda c, n: c.holder(c.line) == c.us and c.shown.share(c.them) == n
    ),
    "After this Us can get control, but it is worth too little: in best play it costs # of #B": (
        lambda c, *sums: c.holder(c.line) == c.us and sums == (c.shown.price, c.shown.total)
    ),
    "In best play the safe lines run out, and Us must give first": lambda c: (
        c.shown.opened[0].giver == c.us and c.shown.opened[0].was_forced
    ),
    "The short chains are given in turn, and in best play Them now gets the last": lambda c: (
        (c.shown.short[-1].giver, c.good.short[-1].giver) == (c.us, c.them)
    ),
    "The short chains are shared differently: in best play #–# for Us, not #–#": lambda c, *got: (
        got == tuple(e.share(player) for e in (c.shown, c.good) for player in (c.us, c.them))
    ),
    "Now it pays to keep it": lambda c: c.shown.long and not c.shown.opens_long(c.them),
    "After the better line, best play gives it up": lambda c: c.good.opens_long(c.them),
    "Control is not worth keeping now": lambda c: c.shown.opens_long(c.holder(c.line)),
    "In best play the long chains and loops go #–# for Us, not #–#": lambda c, *got: (
        got
        == tuple(e.won_from_long(player) for e in (c.shown, c.good) for player in (c.us, c.them))
        and got[0] - got[1] < got[2] - got[3]
    ),
    "In best play Us must now sacrifice #B(?:, not #)?": lambda c, now, was: (
        c.shown.sacrificed(c.us) == now > (was or 0) == c.good.sacrificed(c.us)
        and c.needs_its_sacrifices(c.shown, c.us)
    ),
    "The better line needs none": lambda c: not c.good.sacrificed(c.us),
    "In best play (?:only )?the better line makes Them sacrifice #B(?:, not #)?": (
        lambda c, was, now: (
            c.good.sacrificed(c.them) == was > (now or 0) == c.shown.sacrificed(c.them)
            and c.needs_its_sacrifices(c.good, c.them)
        )
    ),
    "When the safe lines run out in best play, Us must now open the first short chain, not Them": (
        lambda c: (c.shown.in_turn[0].giver, c.good.in_turn[0].giver) == (c.us, c.them)
    ),
    "In best play a short chain for Us shrinks from two boxes to one": lambda c: c.is_resized(
        c.them, 2, 1
    ),
    "In best play a short chain for Them grows from one box to two": lambda c: c.is_resized(
        c.us, 1, 2
    ),
    "Once no line is safe, short chains are given in turn": lambda c: all(
        one.giver != following.giver or one.size >= 3 or following.size >= 3
        for example in (c.shown, c.good)
        for one, following in itertools.pairwise(e for e in example.opened if e.was_forced)
    ),
    "In best play % will now get # of them, not #": lambda c, name, now, was: (
        (now, was) == (c.shown.handed(c.names[name]), c.good.handed(c.names[name]))
        and (now < was if name == "Us" else now > was)
    ),
    # A player who has not had the lesson is told these.
    "Another line would have left Them nothing but third sides": lambda c: (
        not c.gift(c.better) and not safe_lines(c.position.play(c.better))
    ),
    "Whoever takes every box must draw again": lambda c: c.position.closed_by(c.line),
    "Leaving a few was better": lambda c: (
        c.gift(c.better) and c.values[c.better] > c.values[c.line]
    ),
    "Them could hand these two boxes back, and make you draw again": lambda c: (
        _can_leave(c.position, c.line) == c.gift() == 2
    ),
    "It sounds odd, but here it was better to give #B away": lambda c, n: (
        c.gift(c.better) == n > c.gift()
    ),
    "It sounds odd, but here it was better to give more away first": lambda c: (
        c.gift(c.better) > c.gift() > 0
    ),
    "This line looks fine, but another was better": lambda c: c.values[c.better] > c.values[c.line],
    "If both play their best, you are now the first who has to give a box away": lambda c: (
        c.shown.opened[0].giver == c.us and c.shown.opened[0].was_forced
    ),
    "If both play their best, you are now the first to make a big gift: #B": lambda c, n: (
        (c.shown.opener, c.shown.long[0].size, c.good.opener) == (c.us, n, c.them)
    ),
    "If both play their best, the last small gift now goes to Them": lambda c: (
        (c.shown.short[-1].giver, c.good.short[-1].giver) == (c.us, c.them)
    ),
    "If both play their best, Them now gets #B from big gifts, not #": lambda c, now, was: (
        c.shown.won_from_long(c.them) == now > was == c.good.won_from_long(c.them)
    ),
    "If both play their best, Them now gets #B from small gifts, not #": lambda c, now, was: (
        c.shown.share(c.them) == now > was == c.good.share(c.them)
    ),
}
_PATTERNS = {
    re.compile(re.sub(r"#B|[#@%$]", lambda part: _PARTS[part[0]], claim)): check
    for claim, check in _CLAIMS.items()
}


def false_sentences(text: str, case: Case) -> list[str]:
    def holds(sentence: str) -> bool:
        for pattern, check in _PATTERNS.items():
            if found := pattern.fullmatch(sentence):
                parts: list[Any] = [int(p) if p and p.isdigit() else p for p in found.groups()]
                return bool(check(case, *parts))
        return False

    return [sentence for sentence in _sentences(text) if not holds(sentence)]


def _sentences(text: str) -> list[str]:
    return [each for each in re.split(r"[.?](?:\s|$)|(?<=After \w\d-\w\d): ", text) if each]


@dataclass
class Tally:
    sentences: int = 0
    false: list[str] = field(default_factory=list)
    kinds: Counter[str] = field(default_factory=Counter)
    words: dict[str, list[int]] = field(default_factory=lambda: {"reason": [], "hint": []})

    def add(self, what: str, text: str, case: Case, game: Game) -> None:
        where = " ".join(map(str, (game.grid, *game.lines, "then", case.line)))
        self.sentences += len(_sentences(text))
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
    def analyse(position: Position, lines: Lines, seconds: float) -> EngineAnswer:
        return engine.ask(Game.new(position), f"infinite lines {lines}")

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
