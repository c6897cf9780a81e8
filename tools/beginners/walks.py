"""The ways that a simulated child goes through the program."""

from collections.abc import Iterator

from beginners.child import Child
from dotsboxes.players.levels import LADDER
from dotsboxes.rules import Player
from dotsboxes.rules.grid import WARM_UP
from dotsboxes.rules.starts import winning_side
from dotsboxes.teaching.course.lessons import Lesson
from dotsboxes.teaching.course.next_step import suggestion
from dotsboxes.teaching.course.path import Bout, Match, chapters

GIVES_UP = 20  # tries at one game


def tries_on_the_path(child: Child, bouts: int = 1, *, eases: bool = True) -> Iterator[list[int]]:
    """Takes each chapter's lessons, and counts the tries at the first games of its match."""
    for chapter in chapters():
        for stop in chapter.stops:
            if isinstance(stop, Lesson):
                child.take(stop)
            elif isinstance(stop, Match):
                small = (each for each in stop.bouts[:bouts] if each.grid.columns <= 6)
                yield [_tries(child, each, eases=eases) for each in small]


def free_play(child: Child, games: int) -> list[bool]:
    """Takes every suggestion from the first start on, and a chapter's lessons every ten games."""
    grid, rung, wins = WARM_UP, LADDER[0], []
    for number in range(games):
        if number and number % 10 == 0:
            for stop in chapters()[min(number // 10, len(chapters())) - 1].stops:
                if isinstance(stop, Lesson):
                    child.take(stop)
        side = winning_side(grid)
        wins.append(child.play(Bout(grid, Player(number % 2) if side is None else side, rung)))
        rung, grid = suggestion(child.results, rung, grid) or (rung, grid)
    return wins


def _tries(child: Child, bout: Bout, *, eases: bool) -> int:
    for tries in range(1, GIVES_UP):
        if child.play(bout.eased(child.results) if eases else bout):
            return tries
    return GIVES_UP
