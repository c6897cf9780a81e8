"""Undoes one change to a tournament, and keeps whatever others have changed since."""

from dataclasses import replace

from dotsboxes.club.tournament import Entrant, Pairing, System, Tournament, TournamentError
from dotsboxes.i18n import _

_Games = tuple[Pairing, ...]


def undone(now: Tournament, before: Tournament, after: Tournament) -> Tournament:
    """Takes out of `now` what turned `before` into `after`, which added or changed things.

    It raises `TournamentError` if another window or a room has changed or built on any of it.
    """
    changed = [n for n, each in enumerate(before.rounds) if each != after.rounds[n]]
    if changed and (now.system is System.KNOCK_OUT or _ids(before) != _ids(after)):
        _require(_ids(now)[changed[0] + 1 :] == _ids(after)[changed[0] + 1 :])
    if added := after.rounds[len(before.rounds) :]:
        _require(now.rounds[-len(added) :] == added)
        now = replace(now, rounds=now.rounds[: -len(added)])
    for index in changed:
        old, new = before.rounds[index], after.rounds[index]
        _require(index < len(now.rounds) and now.rounds[index].id == old.id)
        games = _games(now.rounds[index].pairings, old.pairings, new.pairings)
        now = now.with_pairings(index, games)
    newcomers = after.by_id.keys() - before.by_id.keys()
    entrants = (_entrant(each, before, after) for each in now.entrants if each.id not in newcomers)
    apart = now.apart - (after.apart - before.apart) | (before.apart - after.apart)
    now = replace(now, entrants=tuple(entrants), apart=apart)
    _require(all(one in now.by_id for each in now.pairings for one in each.entrants))
    return now


def _games(now: _Games, before: _Games, after: _Games) -> list[Pairing]:
    """A game that comes back takes the place of one that goes, since a bracket goes by places."""
    gone, come = [e for e in before if e not in after], [e for e in after if e not in before]
    _require(all(each in now for each in come))
    games: list[Pairing] = []
    for game in now:
        if game not in come:
            games.append(game)
        elif gone:
            games.append(gone.pop(0))
    for game in gone:
        games.insert(before.index(game), game)
    seated = [one for match in {frozenset(each.entrants) for each in games} for one in match]
    _require(len(seated) == len(set(seated)))
    return games


def _entrant(now: Entrant, before: Tournament, after: Tournament) -> Entrant:
    old, new = before.by_id.get(now.id), after.by_id.get(now.id)
    for field in ("name", "is_here", "player", "member") if old and new else ():
        if (was := getattr(old, field)) != getattr(new, field):
            _require(getattr(now, field) in (was, getattr(new, field)))
            now = replace(now, **{field: was})
    return now


def _ids(tournament: Tournament) -> list[list[str]]:
    return [[game.id for game in each.pairings] for each in tournament.rounds]


def _require(is_untouched: bool) -> None:
    if not is_untouched:
        raise TournamentError(
            _("That cannot be undone, because the tournament has gone on from it.")
        )
