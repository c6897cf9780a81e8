"""What to try after a run of wins or of losses."""

from collections.abc import Collection, Sequence

from dotsboxes.records.levels import LEVELS
from dotsboxes.rules import Grid
from dotsboxes.teaching.lessons import Lesson, course

RUN = 3  # games

_BOARDS = (4, 6, 8, 9)  # the article's, after one where the trick first matters
_LESSONS_TO_BEAT = {1: 2, 2: 5, 3: 10}  # how much of the course a level calls for
_BIGGEST_BOARD_FOR = {1: 3, 2: 4, 3: 6}  # winning on it, one is ready for the next level


def next_step(
    margins: Sequence[float], level: int, grid: Grid, lessons_done: Collection[str]
) -> int | Grid | Lesson | None:
    """A level, a board or a lesson. The margins, latest first, are on this board and level."""
    if len(margins) < RUN:
        return None
    if all(margin > 0 for margin in margins[:RUN]):
        size = max(grid.columns, grid.rows)
        bigger = next((Grid(each, each) for each in _BOARDS if each > size), None)
        is_board_outgrown = size < _BIGGEST_BOARD_FOR.get(level, 6) or level == LEVELS[-1]
        return bigger if is_board_outgrown else level + 1
    if all(margin < 0 for margin in margins[:RUN]):
        useful = course()[: _LESSONS_TO_BEAT.get(level)]
        lesson = next((each for each in useful if each.id not in lessons_done), None)
        return lesson or (level - 1 if level > LEVELS[0] else None)
    return None
