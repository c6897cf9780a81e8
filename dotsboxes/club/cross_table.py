"""Every result of a tournament in one table, with a row for each entrant by their standing."""

from dotsboxes.club.spreadsheet import Cell
from dotsboxes.club.standings import standings
from dotsboxes.club.tournament import Pairing, System, Tournament
from dotsboxes.club.tournament_words import Rows, results_of, round_name
from dotsboxes.i18n import _


class CrossTable:
    """Where everyone plays everyone, it has a column for each opponent, and else for each round."""

    def __init__(self, tournament: Tournament) -> None:
        self._tournament = tournament
        self._labels, self._places = tournament.labels, standings(tournament)
        self._is_square = is_square = tournament.system is System.ROUND_ROBIN
        self._is_swiss = tournament.system is System.SWISS
        self._numbers = {each.entrant: n for n, each in enumerate(self._places, 1)}
        self._columns = range(1, len(self._places if is_square else tournament.rounds) + 1)
        self._games: dict[tuple[str, int], list[Pairing]] = {}  # Any after the first are replays.
        for number, each in enumerate(tournament.rounds, 1):
            for game in (e for e in each.pairings if e.second or not is_square):
                for one in game.entrants:
                    column = self._opponent(game, one) if is_square else number
                    self._games.setdefault((one, column), []).append(game)

    @property
    def key(self) -> str:
        """Says how to read it."""
        how = (
            _("Each row has a player's points against each number.")
            if self._is_square
            else _("Each round has the points, and the opponent's number in brackets.")
        )
        return how + "  " + _("+ is a win by forfeit, and − is a game not played.")

    def rows(self) -> Rows:
        """Gives it as text, for the wall."""
        rows = [[_("No."), _("Name"), *map(str, self._columns), _("Points"), _("Place")]]
        for number, place in enumerate(self._places, 1):
            marks = (self._mark(place.entrant, column) for column in self._columns)
            name = self._labels[place.entrant]
            rows.append([str(number), name, *marks, _in_halves(place.points), str(place.rank)])
        return rows

    def cells(self) -> list[list[Cell]]:
        """Gives it with numbers as numbers, so a round has its opponent in a column of its own."""
        by_round = [_("Round {number}: opponent"), _("Round {number}: points")]
        titles = ["{number}"] if self._is_square else by_round
        headings = (title.format(number=column) for column in self._columns for title in titles)
        rows: list[list[Cell]] = [
            [_("No."), _("Name"), *headings, _("Points"), _("Place"), _("Forfeits and replays")]
        ]
        for number, place in enumerate(self._places, 1):
            values = (e for column in self._columns for e in self._values(place.entrant, column))
            name, notes = self._labels[place.entrant], self._notes(place.entrant)
            rows.append([number, name, *values, place.points, place.rank, notes or None])
        return rows

    def _mark(self, one: str, column: int) -> str:
        if not (games := self._games.get((one, column))):
            return "×" if self._is_square and self._numbers[one] == column else ""
        if (game := games[-1]).second is None:
            return _("1 (rests)") if self._bye_points(column) else _("Rests")
        if not game.result:
            mark = ""
        elif game.result.is_played:
            mark = _in_halves(game.result.points[one == game.second])
        else:
            mark = "+" if game.winner == one else "−"
        return mark if self._is_square else f"{mark} ({self._opponent(game, one)})".strip()

    def _values(self, one: str, column: int) -> list[float | None]:
        opponent, points = None, None
        if (games := self._games.get((one, column))) and games[0].second is None:
            points = self._bye_points(column)
        elif games:
            opponent = self._opponent(games[0], one)
            won = [each.result.points[one == each.second] for each in games if each.result]
            points = sum(won) if won else None
        return [points] if self._is_square else [opponent, points]

    def _bye_points(self, number: int) -> float | None:
        return float(self._is_swiss) if number <= self._tournament.rounds_over else None

    def _notes(self, one: str) -> str:
        """Tells the results of each round that its points alone would misreport."""
        notes = []
        for index, each in enumerate(self._tournament.rounds):
            games = [game for game in each.pairings if one in game.entrants]
            if len(games) > 1 or any(game.result and not game.result.is_played for game in games):
                results = (results_of(self._tournament, e)[e.result] for e in games if e.result)
                notes.append(f"{round_name(index)}: {' → '.join(results)}")
        return "  ·  ".join(notes)

    def _opponent(self, game: Pairing, one: str) -> int:
        return self._numbers[game.entrants[one == game.first]]


def _in_halves(points: float) -> str:
    return f"{int(points) or ''}½" if points % 1 else str(int(points))
