"""Pairs the rounds of a tournament of any system, among those who are here."""

import itertools
from dataclasses import replace
from random import Random

from dotsboxes.club import knock_out, round_robin, swiss
from dotsboxes.club.history import History
from dotsboxes.club.tournament import (
    GameResult,
    Pairing,
    Round,
    System,
    Tournament,
    TournamentError,
    changed_elsewhere,
)
from dotsboxes.i18n import _

_NEXT_ROUND = {
    System.SWISS: swiss.next_round,
    System.ROUND_ROBIN: round_robin.next_round,
    System.KNOCK_OUT: knock_out.next_round,
}


def with_next_round(tournament: Tournament) -> Tournament:
    """A Swiss always has one. `history.flaws` tells of any rule that it had to break."""
    here = _here(tournament)
    waits = tournament.system is not System.ROUND_ROBIN
    if waits and any(each.is_open for each in tournament.pairings):
        raise TournamentError(_("Put in every result first. The next round depends on them."))
    pairings = _NEXT_ROUND[tournament.system](tournament, here)
    if not pairings:
        raise TournamentError(_why_no_round(tournament))
    return replace(tournament, rounds=(*tournament.rounds, Round(tuple(pairings))))


def can_shuffle(tournament: Tournament) -> bool:
    return len(tournament.rounds) <= 1 and not any(each.result for each in tournament.pairings)


def with_shuffle(tournament: Tournament, dice: Random | None = None) -> Tournament:
    """Pairs the first round by lot, in place of the one that it has, if any."""
    if not can_shuffle(tournament):
        raise TournamentError(_("Only the first round can be shuffled, before it has a result."))
    here = _here(tournament)
    (dice or Random()).shuffle(here)
    pairings = _NEXT_ROUND[tournament.system](replace(tournament, rounds=()), here)
    if not pairings:
        raise TournamentError(_why_no_round(tournament))
    if tournament.rounds:
        return tournament.with_pairings(0, pairings)
    return replace(tournament, rounds=(Round(tuple(pairings)),))


def can_swap(tournament: Tournament, one: str, other: str) -> bool:
    try:
        with_swap(tournament, one, other)
    except TournamentError:
        return False
    return True


def with_swap(tournament: Tournament, one: str, other: str) -> Tournament:
    """Two change places in the last round. One may have its bye, or not be in it at all.

    Two opponents change sides. A changed game gets a new id, so a room starts it afresh.
    """
    swapped = {one: other, other: one}
    games = [each for each in tournament.last_pairings if swapped.keys() & {*each.entrants}]
    if one == other or not games or not swapped.keys() <= tournament.by_id.keys():
        raise changed_elsewhere()
    if any(each.result for each in games):
        raise TournamentError(_("That game has a result. Take it out first."))
    are_opponents = {*games[0].entrants} == {one, other}
    if tournament.system is System.KNOCK_OUT and len(tournament.rounds) > 1 and not are_opponents:
        raise TournamentError(_("In a knock-out, only the first round can be changed."))

    def changed(game: Pairing) -> Pairing:
        second = swapped.get(game.second, game.second) if game.second else None
        return Pairing(swapped.get(game.first, game.first), second) if game in games else game

    after = list(map(changed, tournament.last_pairings))
    if tournament.system is System.ROUND_ROBIN:
        earlier = {frozenset(e.entrants) for r in tournament.rounds[:-1] for e in r.pairings}
        if any(each.second and frozenset(each.entrants) in earlier for each in map(changed, games)):
            raise TournamentError(_("Two of them would meet for the second time."))
    return tournament.with_pairings(len(tournament.rounds) - 1, after)


def with_result(tournament: Tournament, pairing_id: str, result: GameResult | None) -> Tournament:
    """Puts in, corrects or takes out a result. Later rounds stand, except in a knock-out."""
    if tournament.system is System.KNOCK_OUT:
        return knock_out.with_result(tournament, pairing_id, result)
    for index, each in enumerate(tournament.rounds):
        if any(game.id == pairing_id and game.second for game in each.pairings):
            games = (replace(e, result=result) if e.id == pairing_id else e for e in each.pairings)
            return tournament.with_pairings(index, games)
    return tournament


def with_latecomers(tournament: Tournament) -> Tournament:
    """While the last round is on, those who have no game in it are paired if they have not met."""
    if not any(each.is_open for each in tournament.last_pairings):
        return tournament
    if tournament.system is System.KNOCK_OUT:
        return knock_out.with_latecomers(tournament)
    games = [each for each in tournament.last_pairings if each.second is not None]
    busy, history = {one for each in games for one in each.entrants}, History(tournament.rounds)
    barred = tournament.apart | {frozenset(each.entrants) for each in tournament.pairings}
    idle = [each.id for each in tournament.entrants if each.is_here and each.id not in busy]
    for pair in itertools.combinations(idle, 2):
        if frozenset(pair) not in barred and busy.isdisjoint(pair):
            games.append(history.seated(*pair))
            busy.update(pair)
    byes = [each for each in tournament.last_pairings if each.first not in busy]
    return tournament.with_pairings(len(tournament.rounds) - 1, (*games, *byes))


def _here(tournament: Tournament) -> list[str]:
    here = [each.id for each in tournament.entrants if each.is_here]
    if len(here) < 2:
        raise TournamentError(_("A round needs at least two players."))
    return here


def _why_no_round(tournament: Tournament) -> str:
    if tournament.system is System.ROUND_ROBIN:
        return _("There is no new round in which everyone meets someone new.")
    if winner := knock_out.champion(tournament):
        return _("{name} has won the tournament.").format(name=tournament.labels[winner])
    return _("A round needs at least two players.")
