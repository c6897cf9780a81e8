"""The path: chapters of lessons, practice and a match."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from dotsboxes.i18n import N_
from dotsboxes.players.levels import Rung
from dotsboxes.players.result import WIN, Result
from dotsboxes.records.record import Record
from dotsboxes.rules import Grid, Player, Position
from dotsboxes.rules.starts import handicap_position, handicaps
from dotsboxes.teaching.course.lessons import Lesson, lesson_called
from dotsboxes.teaching.judging.advice import Idea
from dotsboxes.teaching.puzzles.built_in import Puzzle, puzzles

_TRIES = 2  # that are not won, after which a bout gets easier
_BOXES = 2  # A head start grows by two, since one box would turn 4x4 into a loss.


class Bout(NamedTuple):
    """One game of a match. The child's side is never one that is known to lose."""

    grid: Grid
    side: Player
    rung: Rung
    head_start: int = 0  # the child's, in boxes

    @property
    def start(self) -> Position:
        return handicap_position(self.grid, self.head_start, self.side)

    def eased(self, results: Sequence[Result]) -> "Bout":
        """Makes it easier for a player who keeps losing it. Results must come oldest first.

        The character loses paws until it is at its weakest, and then gives a head start.
        """
        misses = 0
        for result in results:
            if (result.opponent.level, result.size) == (self.rung.level, str(self.grid)):
                misses = 0 if result.points == WIN else misses + 1
        step = self.rung.step - misses // _TRIES
        boxes = min(_BOXES * max(0, 1 - step), handicaps(self.grid)[-1] // _BOXES * _BOXES)
        return self._replace(rung=Rung.at_step(self.rung.level, step), head_start=boxes)

    def is_like(self, record: Record, player: Player) -> bool:
        """Says whether the player's game has this bout's character, board and side."""
        level = record.seats[player.other].level
        return (level, record.game.grid, player) == (self.rung.level, self.grid, self.side)

    def fits(self, record: Record, player: Player) -> bool:
        """Says whether the game was this bout, or the same with more paws or less head start."""
        rung = record.seats[player.other].rung
        if not rung or not self.is_like(record, player) or rung.step < self.rung.step:
            return False
        starts = (self._replace(head_start=boxes).start for boxes in range(self.head_start + 1))
        return record.game.start in starts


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


def chapter_of(stop_id: str) -> Chapter | None:
    return next((each for each in chapters() if stop_id in (s.id for s in each.stops)), None)


def matches() -> list[Match]:
    return [stop for stop in stops() if isinstance(stop, Match)]
