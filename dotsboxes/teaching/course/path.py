"""The path: chapters of lessons, practice and a match."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from dotsboxes.i18n import N_
from dotsboxes.players.levels import Rung
from dotsboxes.records.record import Record
from dotsboxes.rules import Grid, Player
from dotsboxes.teaching.course.lessons import Lesson, lesson_called
from dotsboxes.teaching.judging.advice import Idea
from dotsboxes.teaching.puzzles.built_in import Puzzle, puzzles


class Bout(NamedTuple):
    """One game of a match. The child's side is never one that is known to lose."""

    grid: Grid
    side: Player
    rung: Rung

    def fits(self, record: Record, player: Player) -> bool:
        """Says whether the player's game was this bout, or the same against more paws."""
        rung = record.seats[player.other].rung
        is_strong = rung and rung.level == self.rung.level and rung.step >= self.rung.step
        is_same = (record.game.grid, player) == (self.grid, self.side)
        return bool(is_strong) and is_same and not record.game.start.drawn


@dataclass(frozen=True)
class Match:
    id: str
    bouts: tuple[Bout, ...]

    @property
    def level(self) -> int:
        return self.bouts[0].rung.level

    def bout_id(self, bout: Bout) -> str:
        return f"{self.id}/{self.bouts.index(bout) + 1}"


@dataclass(frozen=True)
class Practice:
    id: str
    themes: tuple[Idea, ...]
    after: Lesson  # Its puzzles need nothing that comes later than this.

    @property
    def puzzles(self) -> list[Puzzle]:
        return [
            puzzle
            for puzzle in puzzles()
            if puzzle.theme in self.themes and puzzle.lesson.number <= self.after.number
        ]


Stop = Lesson | Practice | Match


class Chapter(NamedTuple):
    title: str
    stops: tuple[Stop, ...]


_FIRST, _SECOND = Player
# Each chapter's title, lessons, themes and bouts. A bout is a size, a side, and the rival's step.
_CHAPTERS = (
    (
        N_("Take boxes"),
        ("lines-and-boxes", "third-side"),
        (Idea.TAKE, Idea.SAFE),
        (("3x3", _FIRST, 1), ("4x4", _SECOND, 1), ("6x6", _FIRST, 1)),
    ),
    (
        N_("Give away the least"),
        ("safe-lines", "give-least"),
        (Idea.COUNT, Idea.LEAST),
        (("4x4", _SECOND, 4), ("4x4", _SECOND, 5), ("6x6", _FIRST, 5)),
    ),
    (
        N_("The great trick"),
        ("the-trick", "control"),
        (Idea.LEAVE_TWO, Idea.TAKE_ALL),
        (("4x4", _SECOND, 3), ("6x6", _FIRST, 3), ("6x6", _FIRST, 4)),
    ),
    (
        N_("Pairs and loops"),
        ("chain-of-two", "loops"),
        (Idea.MIDDLE, Idea.LEAVE_FOUR),
        (("4x4", _SECOND, 1), ("6x6", _FIRST, 1), ("6x6", _FIRST, 2)),
    ),
    (
        N_("The secret of the dots"),
        ("count-turns", "two-at-once", "long-chain-rule"),
        (Idea.COUNT, Idea.CHAIN_RULE),
        (("4x4", _SECOND, 1), ("6x6", _FIRST, 1), ("8x8", _FIRST, 1)),
    ),
    (
        N_("A master's gifts"),
        ("sacrifice", "which-chain-first"),
        (Idea.SACRIFICE, Idea.ORDER),
        (("4x4", _SECOND, 1), ("8x8", _FIRST, 1), ("9x9", _FIRST, 1)),
    ),
)


@cache
def chapters() -> tuple[Chapter, ...]:
    """The match of chapter N is against level N."""
    found = []
    for level, (title, lesson_ids, themes, terms) in enumerate(_CHAPTERS, 1):
        lessons = tuple(map(lesson_called, lesson_ids))
        bouts = tuple(
            Bout(Grid.parse(size), side, Rung.at_step(level, step)) for size, side, step in terms
        )
        practice = Practice(f"practice-{level}", themes, lessons[-1])
        found.append(Chapter(title, (*lessons, practice, Match(f"match-{level}", bouts))))
    return tuple(found)


def stops() -> list[Stop]:
    return [stop for chapter in chapters() for stop in chapter.stops]


def matches() -> list[Match]:
    return [stop for stop in stops() if isinstance(stop, Match)]
