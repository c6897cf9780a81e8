"""The learner's way along the path: their stars, their rank, and what comes next."""

from collections.abc import Callable

from dotsboxes.i18n import _
from dotsboxes.model.learn.bookmark import Bookmark, bookmark, keep_bookmark
from dotsboxes.model.learn.course import Course
from dotsboxes.model.learn.progress import Progress
from dotsboxes.model.learn.puzzle_book import PuzzleBook
from dotsboxes.model.play.session import Session
from dotsboxes.model.play.table import Table
from dotsboxes.records.record import Record
from dotsboxes.rules import Player
from dotsboxes.storage.players import GUEST, Kind
from dotsboxes.teaching import path
from dotsboxes.teaching.lessons import Lesson
from dotsboxes.teaching.path import Bout, Match, Practice, Rank, Stop


class Journey:
    """Nothing on the path is locked. A stop with one star is passed, and more can be had later."""

    def __init__(
        self,
        progress: Progress,
        session: Session,
        table: Table,
        course: Callable[[], Course],
        book: Callable[[], PuzzleBook],
        cheer: Callable[[str], object],
    ) -> None:
        """The course and the puzzle book are made only when they are opened."""
        self._cheer = cheer
        self._progress = progress
        self._session = session
        self._table = table
        self._course = course
        self._book = book
        self._last = (progress.owner, self.rank)
        progress.changed.connect(self._watch_rank)

    @property
    def all_stars(self) -> int:
        return sum(map(self.stars, path.stops()))

    @property
    def rank(self) -> Rank:
        return path.rank_for(self.all_stars)

    @property
    def next_stop(self) -> Stop:
        """Where the learner left off. If that is done, the next stop that has no star."""
        stops, place = path.stops(), bookmark(self._progress)
        at = next((n for n, stop in enumerate(stops) if stop.id == place.stop), 0)
        if place.step or self._is_under_way(stops[at]):
            return stops[at]
        return min(stops[at:] + stops[:at], key=self.stars)

    @property
    def next_lesson(self) -> Lesson | None:
        lessons = (stop for stop in path.stops() if isinstance(stop, Lesson))
        return next((each for each in lessons if not self.stars(each)), None)

    @property
    def match_in_play(self) -> Match | None:
        """If the game on the table was begun from the path."""
        place = bookmark(self._progress).stop
        stop = next((each for each in path.stops() if each.id == place), None)
        return stop if isinstance(stop, Match) and self._bout_in_play(stop) else None

    def stars(self, stop: Stop) -> int:
        progress = self._progress
        if isinstance(stop, Practice):
            return path.practice_stars(self.solved_in(stop))
        if isinstance(stop, Match):
            return sum(stop.bout_id(bout) in progress[Kind.BOUT] for bout in stop.bouts)
        return path.lesson_stars(stop, progress[Kind.CLEAN]) * (stop.id in progress[Kind.LESSON])

    def solved_in(self, stop: Practice) -> int:
        solved = self._progress[Kind.PUZZLE]
        return sum(puzzle.id in solved for puzzle in stop.puzzles) if solved else 0

    def next_bout(self, match: Match) -> Bout:
        won = self._progress[Kind.BOUT]
        return next((b for b in match.bouts if match.bout_id(b) not in won), match.bouts[-1])

    def go_on(self) -> None:
        self.open(self.next_stop)

    def open(self, stop: Stop) -> None:
        if isinstance(stop, Lesson):
            self._course().open(stop)
            return
        keep_bookmark(self._progress, Bookmark(stop.id))
        if isinstance(stop, Practice):
            self._book().practise(stop)
        elif self._is_under_way(stop) and self._table.game_id:
            self._table.resume(self._table.game_id)
        else:
            bout = self.next_bout(stop)
            self._table.arranged_game(bout.grid, bout.rung, person_starts=bout.side is Player.FIRST)

    def note_result(self, record: Record) -> None:
        """A win earns the star of any bout that it fits, wherever the game was begun."""
        winner = record.outcome.winner if record.outcome else None
        if winner is None or record.seats[winner].is_computer:
            return
        for match in (stop for stop in path.stops() if isinstance(stop, Match)):
            if won := [bout for bout in match.bouts if bout.fits(record, winner)]:
                unearned = (b for b in won if match.bout_id(b) not in self._progress[Kind.BOUT])
                owner = record.seats[winner].profile_id or GUEST
                self._progress.tick(Kind.BOUT, match.bout_id(next(unearned, won[0])), owner)

    def reset(self) -> None:
        """The lessons and the matches. The puzzles have a page of their own."""
        progress = self._progress
        progress.untick(Kind.CLEAN, progress[Kind.CLEAN] & progress[Kind.STEP])
        for kind in (Kind.LESSON, Kind.STEP, Kind.BOUT, Kind.BOOKMARK):
            progress.untick(kind, progress[kind])

    def _is_under_way(self, stop: Stop) -> bool:
        is_on = not self._session.whole.is_over
        return isinstance(stop, Match) and is_on and self._bout_in_play(stop)

    def _bout_in_play(self, match: Match) -> bool:
        record = self._session.board.whole
        return self._session.credit.counts and any(
            bout.fits(record, bout.side)
            and not record.seats[bout.side].is_computer
            and (record.seats[bout.side].profile_id or GUEST) == self._progress.owner
            for bout in match.bouts
        )

    def _watch_rank(self) -> None:
        (owner, rank), self._last = self._last, (self._progress.owner, self.rank)
        if owner == self._progress.owner and self._last[1] > rank:
            self._cheer(_("New rank: {rank}!").format(rank=self._last[1].label))
