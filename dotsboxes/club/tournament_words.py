"""A tournament as rows of text, for the window, the projector, paper and Excel alike."""

from collections.abc import Sequence

from dotsboxes.club.spreadsheet import Cell, Sheets
from dotsboxes.club.standings import standings
from dotsboxes.club.tournament import GameResult, Pairing, System, Tournament
from dotsboxes.i18n import N_, _
from dotsboxes.records import words

Rows = list[list[str]]  # The first has the headings.

SYSTEMS = {System.SWISS: N_("Swiss"), System.ROUND_ROBIN: N_("Everyone plays everyone")}


def about(tournament: Tournament) -> str:
    return f"{_(SYSTEMS[tournament.system])}  ·  {words.size(tournament.grid)}"


def round_name(index: int) -> str:
    return _("Round {number}").format(number=index + 1)


def results_of(tournament: Tournament, pairing: Pairing) -> dict[GameResult, str]:
    """Names the three ways that a game can end."""
    first, second = (tournament.labels[each] for each in pairing.entrants)
    return {
        GameResult.FIRST: _("{name} won").format(name=first),
        GameResult.DRAW: _("A draw"),
        GameResult.SECOND: _("{name} won").format(name=second),
    }


def round_rows(tournament: Tournament, index: int) -> Rows:
    rows = [[_("Table"), _("Moves first"), _("Moves second"), _("Result")]]
    for table, pairing in enumerate(tournament.rounds[index].pairings, 1):
        first = tournament.labels[pairing.first]
        if pairing.second is None:
            is_swiss = tournament.system is System.SWISS
            rows.append(["", first, "", _("Rests, for 1 point") if is_swiss else _("Rests")])
        else:
            result = results_of(tournament, pairing)[pairing.result] if pairing.result else ""
            rows.append([str(table), first, tournament.labels[pairing.second], result])
    return rows


def standings_rows(tournament: Tournament) -> Rows:
    is_swiss = tournament.system is System.SWISS
    tie_break = _("Opponents' points") if is_swiss else _("Among the tied")
    rows = [
        [_("Place"), _("Name"), _("Played"), _("Points"), tie_break, _("Beaten opponents' points")]
    ]
    for rank, entrant, games, points, tie_breaks in standings(tournament):
        numbers = (f"{each:g}" for each in (games, points, *tie_breaks))
        rows.append([str(rank), tournament.labels[entrant], *numbers])
    return rows


def sheets(tournament: Tournament) -> Sheets:
    """Gives the standings with their numbers as numbers, and then each round."""
    headings, *rows = standings_rows(tournament)
    table: list[Sequence[Cell]] = [headings]
    table += ([int(place), name, *map(float, numbers)] for place, name, *numbers in rows)
    rounds = range(len(tournament.rounds))
    return {_("Standings"): table} | {
        round_name(index): round_rows(tournament, index) for index in rounds
    }
