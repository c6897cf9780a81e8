"""The path's matches, which are played as ordinary games."""

from dotsboxes.model.learn.progress import Progress
from dotsboxes.model.play.current_game import CurrentGame
from dotsboxes.players.progress import Kind
from dotsboxes.players.result import Result
from dotsboxes.records.record import Record, Seat
from dotsboxes.rules import Player
from dotsboxes.teaching.course.path import Bout, Match, matches
from dotsboxes.teaching.course.stars import bouts_to_win, next_bout


class Matches:
    def __init__(self, progress: Progress, current_game: CurrentGame) -> None:
        self._progress = progress
        self._session = current_game.session
        self._current_game = current_game

    @property
    def in_play(self) -> Match | None:
        """The game in play is a match if it was begun from the path and still has its players."""
        if self._current_game.game_id != self._progress.match_game:
            return None
        record = self._session.board.whole
        for match in matches():
            sides = (bout.side for bout in match.bouts if bout.is_like(record, bout.side))
            if any(self._progress.is_learner(record.seats[side]) for side in sides):
                return match
        return None

    def is_under_way(self, match: Match) -> bool:
        return match == self.in_play and not self._session.whole.is_over

    def next_bout(self, match: Match) -> Bout:
        """Returns the first game that has not been won, as easy as the learner now needs it."""
        results = self._current_game.seating.players.results(self._progress.owner)
        return next_bout(match, self._progress.ticks).eased(results)

    def play(self, match: Match) -> None:
        """Resumes the match's game, or else begins the first that has not been won."""
        if not self.is_under_way(match):
            bout = self.next_bout(match)
            self._current_game.arranged_game(
                bout.grid,
                bout.rung,
                person_starts=bout.side is Player.FIRST,
                head_start=bout.head_start,
            )
        if game_id := self._current_game.game_id:
            self._progress.keep_match_game(game_id)
            self._current_game.resume(game_id)

    def note_result(self, record: Record) -> None:
        """A win earns the star of a bout that it fits, wherever the game was begun."""
        if (winner := record.winner) is None or (seat := record.seats[winner]).is_computer:
            return
        earlier = self._earlier_results(seat)
        for match in matches():
            unwon = bouts_to_win(match, self._progress.ticks_of(seat))
            if bout := next(
                (each for each in unwon if each.eased(earlier).fits(record, winner)), None
            ):
                self._progress.tick(Kind.BOUT, match.bout_id(bout), seat)

    def _earlier_results(self, seat: Seat) -> list[Result]:
        saved, players = self._current_game.saved, self._current_game.seating.players
        results = players.results(seat.profile_id) if seat.profile_id else []
        return [each for each in results if not saved or each.game_id != saved.result_id]
