"""A tournament as rows of text, for the window, the projector, paper and Excel alike."""

from dotsboxes.club import knock_out
from dotsboxes.club.standings import TIE_BREAKS, Criterion, standings
from dotsboxes.club.tournament import GameResult, Pairing, System, Tournament
from dotsboxes.i18n import N_, _
from dotsboxes.records import words
from dotsboxes.teaching.voice import sentences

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
    tables = _tables(tournament, index)
    for pairing in tournament.rounds[index].pairings:
        first = tournament.labels[pairing.first]
        if pairing.second is None:
            rows.append(["", first, "", _(_BYES[tournament.system])])
        else:
            table = tables[pairing.id]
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


def coverage(tournament: Tournament) -> str:
    """Says which games the standings count."""
    if not (number := len(tournament.rounds)):
        return ""
    if not (count := sum(each.is_open for each in tournament.pairings)):
        return _("After round {number}.").format(number=number)
    so_far = _("So far, up to round {number}. Results still to come: {count}.")
    rests = any(each.second is None for each in tournament.last_pairings)
    waits = rests and tournament.system is System.SWISS and tournament.rounds_over < number
    bye = _("The point for resting comes when the round is over.") if waits else ""
    return sentences(so_far.format(number=number, count=count), bye)


def later_changes(before: Tournament, after: Tournament) -> str:
    """Says what a corrected result has done to the rounds after its own."""
    rounds = enumerate(zip(before.rounds, after.rounds, strict=False))
    said = []
    for index in [index for index, (old, new) in rounds if old != new][1:]:
        old, new = _tables(before, index), _tables(after, index)
        said.append(_("Round {number} has changed.").format(number=index + 1))
        for table in sorted({*old.values()} - {*new.values()}):
            said.append(_("Table {number} has no game now.").format(number=table))
        for game in after.rounds[index].pairings:
            names = [after.labels[one] for one in game.entrants]
            if game.second and game.id not in old:
                now = _("At table {number}, {first} now plays {second}.")
                said.append(now.format(number=new[game.id], first=names[0], second=names[1]))
            elif not game.second and game not in before.rounds[index].pairings:
                said.append(_("{name} now goes through.").format(name=names[0]))
    return sentences(*said)


def _tables(tournament: Tournament, index: int) -> dict[str, int]:
    """Gives each game's table, by its id. A replay is at the table of its drawn game."""
    games = [each for each in tournament.rounds[index].pairings if each.second]
    if tournament.system is System.KNOCK_OUT and index:
        return knock_out.tables(tournament, index, games)
    tables: dict[frozenset[str], int] = {}
    return {e.id: tables.setdefault(frozenset(e.entrants), len(tables) + 1) for e in games}
