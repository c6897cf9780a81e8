"""What the play page is handed."""

from collections.abc import Callable
from typing import NamedTuple

from dotsboxes.model.analysis.hinter import Hinter
from dotsboxes.model.learn.progress import Progress
from dotsboxes.model.play.coach import Coach
from dotsboxes.model.play.session import Session
from dotsboxes.model.play.table import Table
from dotsboxes.model.players import Players
from dotsboxes.model.preferences import Preferences
from dotsboxes.records.record import Colour, Record
from dotsboxes.rules import Line
from dotsboxes.teaching.lessons import Lesson


class PlayParts(NamedTuple):
    session: Session
    table: Table
    coach: Coach
    hinter: Hinter
    players: Players
    progress: Progress
    preferences: Preferences
    # The commands that lead elsewhere.
    new_game: Callable[[], object]
    hint: Callable[[], object]
    review: Callable[[], object]
    learn: Callable[[Lesson | None], object]  # None is the next lesson
    demonstrate: Callable[[Record, Line, Line | None], object]  # a line, and one to compare it with
    choose_player: Callable[[Colour], object]
    resign: Callable[[], object]
    finish: Callable[[], object]
