"""Checks what is said during and after a game: sayings, captions, Regions, result and review."""

import itertools
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from dotsboxes.records import words
from dotsboxes.records.outcome import Outcome, has_over_half
from dotsboxes.records.record import Record
from dotsboxes.rules import Game, Player
from dotsboxes.rules.chains import offer, safe_lines
from dotsboxes.rules.ending import Ending
from dotsboxes.teaching.judging.analysis import Analyse, gift
from dotsboxes.teaching.judging.captions import caption
from dotsboxes.teaching.sayings import comfort, saying

from . import puzzles, regions, reviews
from .sentences import Checks, Claim, claims
from .stories import played

_NAMES = ("Ann", "Ben")
_REVIEWED = 12  # lines, at the end of each game
_SIZES = ("3x3", "4x3", "4x4", "5x4")
# What each character's words take for granted. Those that are only friendly take nothing.
_SAYINGS = {
    "start": "I am new|Hello!|little trick|Take all the time|I mean, hello|Welcome",
    "lost many": "So many boxes|quicker|Nicely done|a lot of boxes|What a pounce|fine catch",
    "took many": "all mine|Hop, hop|waiting for|Slow and steady|My turn to|my cave",
    "took few": "That is mine|nibble|will have that|Every box|a snack|more treasure",
    "played the trick": "left some|hop past|little present|to share|can wait|leave these",
    "was tricked": "For me|You left those|my trick|A gift|a trap|old secret",
    "lost": "really good|Well played|out-foxed|I learned|your stripes|I bow",
    "did not lose": "That was fun|Good game|Every game|Come back|Thank you for",
}


def claims_in(seed: int, solve: Analyse) -> Iterator[Claim]:
    """Follows one game move by move. It also ends that game early in each way."""
    dice = Random(seed)
    game, level = played(dice, solve, _SIZES), seed % 6 + 1
    plain = Record(game)
    one, other = (replace(seat, name=name) for seat, name in zip(plain.seats, _NAMES, strict=True))
    record = replace(plain, seats=(one, other))
    for count in range(len(game.moves) + 1):
        now = record.until(count)
        where, position = " ".join(map(str, (game.grid, *now.game.lines))), now.game.position
        for each in (now, *(_ended_early(now, dice) if not now.is_over else ())):
            yield from _of_the_card(each, level, where)
        if regions.is_in_reach(position):
            yield from regions.claims_in(now, solve, where)
        if len(position.open_lines) <= regions.MOST_OPEN:
            yield from puzzles.claims_if_set(position, solve, where)
    start = game.until(-_REVIEWED).position
    late = Game.new(start).play(*game.lines[-_REVIEWED:])
    yield from reviews.claims_in(replace(record, game=late), solve, f"the end of {where}")
    done = 0
    for turn in game.turns:
        before, done = record.until(done), done + len(turn)
        where = " ".join(map(str, (game.grid, *game.lines[:done])))
        said = caption(before, tuple(move.line for move in turn))
        yield from claims(said, _of_a_turn(before.game, game.until(done)), where)


def _ended_early(record: Record, dice: Random) -> Iterator[Record]:
    ending = dice.choice([Ending.RESIGNATION, Ending.TIME])
    yield replace(record, early_end=Outcome(ending, dice.choice(list(Player))))
    if (leader := has_over_half(record.game)) is not None:
        yield replace(record, early_end=Outcome(Ending.STOPPED, leader))


def _of_the_card(record: Record, level: int, where: str) -> Iterator[Claim]:
    yield from claims(words.state(record), _of_the_state(record), where)
    for player in Player:
        character = record.with_seat(replace(record.seats[player], level=level))
        if said := saying(character, player):
            facts = _occasions(record, player)
            meant = (k for k, v in _SAYINGS.items() if any(w in said for w in v.split("|")))
            yield f"“{said}”, in {where}", facts.get(next(meant, ""), False)
        if record.winner == player.other:
            yield from claims(comfort(record, player), _of_comfort(record.game, player), where)


def _occasions(record: Record, player: Player) -> dict[str, bool]:
    game = record.game
    turn = game.turns[-1] if game.moves else ()
    is_ours = bool(turn) and turn[0].player == player
    taken = sum(len(move.boxes) for move in turn)
    is_many = taken >= 3
    could_take = bool(turn) and not turn[-1].boxes and offer(game.until(-1).position).spare > 0
    left = len(game.grid.boxes) - sum(game.score)
    is_trick = could_take and 2 <= offer(game.position).boxes < left
    return {
        "start": not any(game.score) and not record.is_over,
        "lost many": is_many and not is_ours,
        "took many": is_many and is_ours,
        "was tricked": is_trick and not is_ours,
        "took few": 0 < taken < 3 and is_ours,
        "played the trick": is_trick and is_ours,
        "lost": record.winner == player.other,
        "did not lose": record.is_over and record.winner != player.other,
    }


def _of_the_state(record: Record) -> Checks:
    game, score, end = record.game, record.game.score, record.early_end
    half = len(game.grid.boxes) / 2

    def lost_by(ending: Ending, name: str) -> bool:
        return end == Outcome(ending, Player(1 - _NAMES.index(name)))

    return {
        "% to move": lambda name: name == _NAMES[game.turn] and not game.is_over and not end,
        "It's a draw, #–#": lambda ours, theirs: (ours, theirs) == score == (half, half),
        "% wins #–#": lambda name, ours, theirs: (
            (score[_NAMES.index(name)], score[1 - _NAMES.index(name)]) == (ours, theirs)
            and ours > half
        ),
        "% gave up": lambda name: lost_by(Ending.RESIGNATION, name),
        "% ran out of time": lambda name: lost_by(Ending.TIME, name),
        "% wins": lambda name: end and end.winner == _NAMES.index(name),
    }


def _of_comfort(game: Game, player: Player) -> Checks:
    ours, theirs = game.score[player], game.score[player.other]
    turns = itertools.groupby(game.moves, lambda move: move.player)
    runs = [sum(len(move.boxes) for move in turn) for mover, turn in turns if mover == player]
    return {
        "So close": lambda: game.is_over and game.moves[-1].player != player,
        "With one more box, you would have won": lambda: game.is_over and ours + 1 > theirs - 1,
        "You took #B in one turn": lambda count: count in runs,
        "You won #B": lambda count: count == sum(runs) > 0,
        "That is a start": lambda: ours > 0,
        "You played to the very end, as a ranger does": lambda: game.is_over,
        "The next game is a new chance": lambda: True,
    }


def _of_a_turn(before: Game, after: Game) -> Checks:
    mover, position = _NAMES[before.turn], after.until(-1).position
    given, taken = gift(position, after.lines[-1]), sum(after.score) - sum(before.score)
    left = len(after.grid.boxes) - sum(after.score)
    return {
        f"{mover} takes #B": lambda count: count == taken,
        f"{mover} leaves the last #B for %, who must then draw again": lambda count, rival: (
            rival != mover and offer(position).spare and count == given < left
        ),
        f"{mover} must draw again, and gives away #B": lambda count: taken and count == given,
        f"{mover} gives away #B": lambda count: count == given,
        f"Then {mover} draws a line that gives nothing away": lambda: not given,
        f"{mover} (?:draws a line|gives nothing away)": lambda: (
            after.lines[-1] in safe_lines(position) and not given
        ),
    }
