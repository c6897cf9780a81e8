"""What a tournament puts on the projector, on paper and into a workbook."""

from dataclasses import replace
from typing import NamedTuple

from dotsboxes.club import knock_out, tournament_reasons, tournament_words
from dotsboxes.club.cross_table import CrossTable
from dotsboxes.club.spreadsheet import Cell, Sheets
from dotsboxes.club.standings import standings
from dotsboxes.club.tournament import System, Tournament
from dotsboxes.club.tournament_words import Rows
from dotsboxes.i18n import _
from dotsboxes.teaching.voice import sentences

_FIRST_TIE_BREAK = 4  # among the columns of the standings
_PROJECTED_STANDINGS = 5  # columns. Any more would only make the names smaller.


class TablePoster(NamedTuple):
    heading: str
    rows: Rows
    note: str = ""  # under the table
    projected_columns: int | None = None  # if the others are only for a closer look
    spare_columns: range = range(0)  # which paper and a small window do without

    @property
    def brief_rows(self) -> Rows:
        return [[e for x, e in enumerate(row) if x not in self.spare_columns] for row in self.rows]


class BracketSeat(NamedTuple):
    name: str  # It is empty for a bye, and while nobody has won the seat.
    has_won: bool  # the next seat too


class BracketPoster(NamedTuple):
    heading: str
    columns: list[list[BracketSeat]]  # Each is half as long as the last. The champion's ends them.

    @property
    def rows(self) -> Rows:
        """Gives the names in each column, for a screen reader."""
        return [[seat.name for seat in seats if seat.name] for seats in self.columns]


Poster = TablePoster | BracketPoster


def state_of(tournament: Tournament) -> str:
    """Says how far it has come."""
    if tournament.system is System.KNOCK_OUT and (winner := knock_out.champion(tournament)):
        return _("{name} has won the tournament.").format(name=tournament.labels[winner])
    if not (games := [each for each in tournament.last_pairings if each.second]):
        return _("Ready for round {number}").format(number=len(tournament.rounds) + 1)
    return _("Round {number}: {done} of {count} results").format(
        number=len(tournament.rounds), done=sum(not e.is_open for e in games), count=len(games)
    )


def of_round(tournament: Tournament, index: int) -> TablePoster:
    """Who is to be kept apart is not for the class to read."""
    size = f"{tournament.grid.columns}×{tournament.grid.rows}"
    heading = _heading(tournament, tournament_words.round_name(index), size)
    rows = tournament_words.round_rows(tournament, index)
    remarks = tournament_reasons.remarks(replace(tournament, apart=frozenset()), index)
    notes = (
        _("Table {number}: {remark}").format(number=cells[0], remark=remark) if cells[0] else remark
        for cells, game in zip(rows[1:], tournament.rounds[index].pairings, strict=True)
        if (remark := remarks.get(game.id))
    )
    return TablePoster(heading, rows, sentences(*notes))


def of_standings(tournament: Tournament) -> TablePoster:
    reasons = tournament_reasons.reasons(tournament)
    if not any(each.result for each in tournament.pairings):
        reasons = [""] * len(reasons)
    table = zip(tournament_words.standings_rows(tournament), [_("Why"), *reasons], strict=True)
    rows = [[*cells, why] for cells, why in table]
    shown = min(_PROJECTED_STANDINGS, len(rows[0]) - 1)
    tie_breaks = range(_FIRST_TIE_BREAK, len(rows[0]) - 1)  # A reason has the one that counts.
    note = tournament_words.coverage(tournament)
    return TablePoster(_heading(tournament, _("Standings")), rows, note, shown, tie_breaks)


def of_cross_table(tournament: Tournament) -> TablePoster:
    table = CrossTable(tournament)
    return TablePoster(_heading(tournament, _("Cross-table")), table.rows(), table.key)


def of_bracket(tournament: Tournament) -> BracketPoster:
    seats = knock_out.bracket(tournament)
    columns = [
        [
            BracketSeat(tournament.labels[one] if one else "", bool(one) and one in later)
            for one in column
        ]
        for column, later in zip(seats, [*seats[1:], *seats[-1:]], strict=True)
    ]
    return BracketPoster(_heading(tournament, _("Bracket")), columns)


def workbook(tournament: Tournament) -> Sheets:
    """Gives the standings and the cross-table with numbers as numbers, and then each round."""
    headings, *rows = of_standings(tournament).rows
    places: list[list[Cell]] = [[*headings]]
    for place, (_rank, name, *_numbers, why) in zip(standings(tournament), rows, strict=True):
        places.append([place.rank, name, place.games, place.points, *place.tie_breaks, why])
    if any(each.is_open for each in tournament.pairings):
        places.append([*[None] * (len(headings) - 1), tournament_words.coverage(tournament)])
    sheets = {_("Standings"): places, _("Cross-table"): CrossTable(tournament).cells()}
    for index in range(len(tournament.rounds)):
        headings, *rows = tournament_words.round_rows(tournament, index)
        games: list[list[Cell]] = [[int(table) if table else None, *rest] for table, *rest in rows]
        sheets[tournament_words.round_name(index)] = [[*headings], *games]
    return sheets


def _heading(tournament: Tournament, *parts: str) -> str:
    return "  ·  ".join((tournament.title, *parts))
