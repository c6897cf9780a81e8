"""A tournament as rows of text, for the window, the projector, paper and Excel alike."""

from dotsboxes.club.standings import TIE_BREAKS, Criterion, standings
from dotsboxes.club.tournament import GameResult, Pairing, System, Tournament
from dotsboxes.i18n import N_, _
from dotsboxes.records import words

Rows = list[list[str]]  # The first has the headings.

SYSTEMS = {
    System.SWISS: N_("Swiss"),
    System.ROUND_ROBIN: N_("Everyone plays everyone"),
    System.KNOCK_OUT: N_("Knock-out"),
}

_BYES = {
    System.SWISS: N_("Rests, for 1 point"),
    System.ROUND_ROBIN: N_("Rests"),
    System.KNOCK_OUT: N_("Goes through"),
}
_TIE_BREAKS = {
    Criterion.BUCHHOLZ: N_("Opponents' points"),
    Criterion.DIRECT_ENCOUNTER: N_("Among the tied"),
    Criterion.SONNEBORN_BERGER: N_("Beaten opponents' points"),
}


def about(tournament: Tournament) -> str:
    return f"{_(SYSTEMS[tournament.system])}  ·  {words.size(tournament.grid)}"


def round_name(index: int) -> str:
    return _("Round {number}").format(number=index + 1)


def results_of(tournament: Tournament, pairing: Pairing) -> dict[GameResult, str]:
    """Names the ways that a game can end."""
    first, second = (tournament.labels[each] for each in pairing.entrants)
    return {
        GameResult.FIRST: _("{name} won").format(name=first),
        GameResult.DRAW: _("A draw"),
        GameResult.SECOND: _("{name} won").format(name=second),
        GameResult.FIRST_BY_FORFEIT: _("{name} won by forfeit").format(name=first),
        GameResult.SECOND_BY_FORFEIT: _("{name} won by forfeit").format(name=second),
        GameResult.NOT_PLAYED: _("Nobody played"),
    }


def round_rows(tournament: Tournament, index: int) -> Rows:
    rows = [[_("Table"), _("Moves first"), _("Moves second"), _("Result")]]
    tables: dict[frozenset[str], int] = {}  # A replay is at the table of its drawn game.
    for pairing in tournament.rounds[index].pairings:
        first = tournament.labels[pairing.first]
        if pairing.second is None:
            rows.append(["", first, "", _(_BYES[tournament.system])])
        else:
            table = tables.setdefault(frozenset(pairing.entrants), len(tables) + 1)
            result = results_of(tournament, pairing)[pairing.result] if pairing.result else ""
            rows.append([str(table), first, tournament.labels[pairing.second], result])
    return rows


def standings_rows(tournament: Tournament) -> Rows:
    tie_breaks = (_(_TIE_BREAKS[each]) for each in TIE_BREAKS[tournament.system])
    rows = [[_("Place"), _("Name"), _("Played"), _("Points"), *tie_breaks]]
    for place in standings(tournament):
        numbers = (f"{each:g}" for each in (place.games, place.points, *place.tie_breaks))
        rows.append([str(place.rank), tournament.labels[place.entrant], *numbers])
    return rows
