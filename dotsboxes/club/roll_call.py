"""Finds the children whom a teacher should hear about before a round is paired."""

from collections.abc import Collection
from typing import NamedTuple

from dotsboxes.club.tournament import Entrant, System, Tournament
from dotsboxes.i18n import _


class Doubt(NamedTuple):
    entrant: str
    reason: str
    plays: bool  # unless the teacher says otherwise


def roll_call(
    tournament: Tournament, leavers: Collection[str], in_room: Collection[str] | None
) -> list[Doubt]:
    """Takes the players who have left their class, and the entrants in its room if it has one."""
    games = [each for each in tournament.last_pairings if each.result and not each.result.is_played]
    missed = {one for each in games for one in each.entrants if one != each.winner}

    def doubt(entrant: Entrant) -> tuple[str, bool] | None:
        if entrant.player in leavers:
            return (_("Has left the class"), False) if entrant.is_here else None
        if not entrant.is_here:
            is_back = entrant.id in (in_room or ())
            return (_("Is back in the room"), True) if is_back else (_("Marked as away"), False)
        if in_room is None:
            return (_("Did not play the last game"), True) if entrant.id in missed else None
        if entrant.id in in_room:
            return None
        if tournament.rounds and not entrant.member:
            return _("Plays on paper"), entrant.id not in missed
        # While the room is still empty, the children are on their way.
        return _("Not in the room"), len(in_room) < 2

    asked = [each for each in tournament.entrants if each.name]
    if tournament.system is System.KNOCK_OUT and tournament.rounds:
        winners = {game.winner for game in tournament.last_pairings}
        asked = [each for each in asked if each.id in winners]
    return [Doubt(each.id, *found) for each in asked if (found := doubt(each))]
