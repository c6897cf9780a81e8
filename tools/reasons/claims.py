"""Each kind of sentence in a reason or a hint, and its check."""

import itertools
import re
from collections.abc import Callable
from typing import Any

from dotsboxes.rules import Line, Position
from dotsboxes.rules.chains import offer, safe_lines
from dotsboxes.rules.regions import settled
from reasons.case import Case
from reasons.example import is_cut, named, sizes_of


def _wins_the_race(position: Position) -> bool:
    return any(not _wins_the_race(position.play(line)) for line in safe_lines(position))


def _can_leave(position: Position, line: Line) -> int:
    return offer(position.play(line)).spare


def _is_cut_instead(case: Case, whole: str, first: str | None, line: str, *how: str) -> bool:
    verb, _it, rest = how
    is_true = is_cut(case.shown, case.good, Line.parse(line), case.us, verb, whole, rest)
    return is_true and (first or line) == str(case.better)


# In a pattern, # is a number, #B some boxes, @ a line, % a name,
# & what a line does to a chain, and $ how a game ends.
_PARTS = {
    "#B": r"(\d+) box(?:es)?",
    "#": r"(\d+)",
    "@": r"([a-z]\d-[a-z]\d)",
    "%": r"(Us|Them)",
    "&": r"(stops|turns|splits|cuts) (it|a \w+ of \d+)(| into a chain| in two| down to \d+)",
    "$": r"(?:(Us|Them) can win|it can be a draw,) (\d+)–(\d+)",
}
_CLAIMS: dict[str, Callable[..., object]] = {
    # These say how the game ends.
    "(?:Now|Even so,|Then) $": lambda c, *end: c.ends(c.line, *end),
    "Now best play is only a draw, #–#": lambda c, *score: c.ends(c.line, None, *score),
    "With @ instead, $": lambda c, line, *end: c.ends(line, *end),
    "With @, it is #–#": lambda c, line, *score: c.ends(
        line, "Us" if c.values[c.line] > 0 else "Them", *score
    ),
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
    "That line misses a box, so Them can take #B": lambda c, n: (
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
    "It gives nothing away": lambda c: c.line in safe_lines(c.position),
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
    "Opening a long chain or loop lets Them get control": lambda c: (
        c.gift() >= 3 and c.holders() == (c.them, c.us)
    ),
    "For %, forcing control costs too much": lambda c, name: (
        c.holder(c.line) == c.names[name] == c.shown.ending[0].giver
    ),
    "That hands control to Them": lambda c: c.holders() == (c.them, c.us),
    "Either way % can get control": lambda c, name: set(c.holders()) == {c.names[name]},
    "Here % can get control": lambda c, name: c.holder(c.line) == c.names[name],
    "Them can get the last safe line, and make Us give first": lambda c: _wins_the_race(
        c.position.play(c.line)
    ),
    "With or without this gift of #B, % can get control": lambda c, n, name: (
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
    "Short chains: (.+)": lambda c, sizes: str(sizes) == sizes_of(c.shown.short),
    "Long chains: (.+)": lambda c, sizes: str(sizes) == sizes_of(c.shown.chains),
    "Loops: (.+)": lambda c, sizes: str(sizes) == sizes_of(c.shown.loops),
    "Keeping control costs # of these #B: controlled value ([+−]?)#": lambda c, n, total, sign, v: (
        (n, total, -v if sign == "−" else v) == (c.shown.price, c.shown.total, c.shown.value)
    ),
    "(?:Best play now|After Them’s @, best play) makes #(?:, not #)?": lambda c, reply, now, was: (
        c.is_reply(reply)
        and now == c.shown.count
        and now % 2 != c.wants_odd()
        and c.shown.ending[0].giver == c.us
        and (was is None or (was == c.good.count and was % 2 == c.wants_odd()))
    ),
    "Best play gives % control, but a loop costs four boxes": lambda c, name: (
        c.keeps_control(name) and len(c.poor(name).loops) > 0
    ),
    "Best play gives % control, but each extra chain costs two boxes": lambda c, name: (
        c.keeps_control(name) and len(c.poor(name).chains) > 1
    ),
    "Best play gives (Us) control, so big chains pay": lambda c, name: (
        c.keeps_control(name) and c.shown.value < c.good.value
    ),
    "Best play gives (Them) control, so keep the chains small": lambda c, name: (
        c.keeps_control(name) and c.shown.value > c.good.value
    ),
    "Only now does it pay Them to keep control": lambda c: (
        c.shown.long and not c.shown.opens_long(c.them) and c.good.opens_long(c.them)
    ),
    "This line &": lambda c, *how: is_cut(c.good, c.shown, c.line, c.us, *how),
    "Now Them’s @ &": lambda c, line, *how: is_cut(c.good, c.shown, Line.parse(line), c.them, *how),
    "This allows (a .+?), but (?:@ followed by )?@ &": _is_cut_instead,
    "The boxes that @ gives up now become part of (.+)": lambda c, line, whole: (
        line == str(c.better)
        and any(c.good.opened[0].boxes < e.boxes and named([e]) == whole for e in c.shown.long)
    ),
    "(?:The ending is now|After Them’s @, the ending is) (.+), not (.+)": lambda c, reply, *ends: (
        c.is_reply(reply) and ends[0] == named(c.shown.ending) and str(ends[1]) in c.good.names()
    ),
    "Now Us can get control, but it costs too much": lambda c: (
        c.holder(c.line) == c.us
        and c.values[c.line] < c.values[c.better]
        and (c.shown.opener == c.us or c.holder(c.better) == c.them)
    ),
    "In best play the safe lines run out, and Us must give first": lambda c: (
        c.shown.opened[0].giver == c.us and c.shown.opened[0].was_forced
    ),
    "In best play the short chains, (.+), go in turn, and Them now gets the last": lambda c, text: (
        str(text) == sizes_of(c.shown.in_turn)
        and (c.shown.in_turn[-1].giver, c.good.in_turn[-1].giver) == (c.us, c.them)
    ),
    "The short chains are shared differently: in best play #–# for Us, not #–#": lambda c, *got: (
        got == tuple(e.share(player) for e in (c.shown, c.good) for player in (c.us, c.them))
    ),
    "Best play gives % # of the long chains’ boxes, not #": lambda c, name, now, was: (
        (now, was) == tuple(each.won_from_long(c.names[name]) for each in (c.shown, c.good))
        and (now < was if name == "Us" else now > was)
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
    "Leaving a few was better": lambda c: c.margin_by_leaving() > c.values[c.line],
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
        (c.shown.in_turn[-1].giver, c.good.in_turn[-1].giver) == (c.us, c.them)
    ),
    "If both play their best, Them now gets #B from big gifts, not #": lambda c, now, was: (
        c.shown.won_from_long(c.them) == now > was == c.good.won_from_long(c.them)
    ),
    "If both play their best, Them now gets #B from small gifts, not #": lambda c, now, was: (
        c.shown.share(c.them) == now > was == c.good.share(c.them)
    ),
}
_PATTERNS = {
    re.compile(re.sub(r"#B|[#@%&$]", lambda part: _PARTS[part[0]], claim)): check
    for claim, check in _CLAIMS.items()
}


def false_sentences(text: str, case: Case) -> list[str]:
    def holds(sentence: str) -> bool:
        for pattern, check in _PATTERNS.items():
            if found := pattern.fullmatch(sentence):
                parts: list[Any] = [int(p) if p and p.isdigit() else p for p in found.groups()]
                return bool(check(case, *parts))
        return False

    return [sentence for sentence in split_sentences(text) if not holds(sentence)]


def split_sentences(text: str) -> list[str]:
    return [each for each in re.split(r"[.?](?:\s|$)|(?<=After \w\d-\w\d): ", text) if each]
