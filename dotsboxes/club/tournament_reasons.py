"""Says why one entrant is above another, and which rules a round's games break."""

import itertools

from dotsboxes.club.history import Flaw, flaws
from dotsboxes.club.standings import TIE_BREAKS, Criterion, Place, standings
from dotsboxes.club.tournament import Tournament
from dotsboxes.i18n import N_, _
from dotsboxes.teaching.voice import sentences

_REASONS = {
    Criterion.ROUND: N_("Above {name}: got further."),
    Criterion.POINTS: N_("Above {name}: more points, {ours} to {theirs}."),
    Criterion.BUCHHOLZ: N_("Above {name}: opponents have more points, {ours} to {theirs}."),
    Criterion.DIRECT_ENCOUNTER: N_("Above {name}: did better in the games among the tied."),
    Criterion.SONNEBORN_BERGER: N_(
        "Above {name}: scored against stronger players, {ours} to {theirs}."
    ),
}
_BY_RULE = N_(
    "Above {name}: tie-break of {ours} to {theirs}, with unplayed rounds counted by FIDE's rule."
)


def reasons(tournament: Tournament) -> list[str]:
    """Gives a sentence for each row of the standings, which compares it with the next."""
    places = standings(tournament)
    found = [_reason(tournament, *pair) for pair in itertools.pairwise(places)]
    return [*found, ""][: len(places)]


def remarks(tournament: Tournament, index: int) -> dict[str, str]:
    """Says which of a round's games are replays or break a rule, by their ids."""
    found, remarks = flaws(tournament, index), {}
    met: set[frozenset[str]] = set()
    for pairing in tournament.rounds[index].pairings:
        said = [
            _remark(flaw, one == pairing.first).format(name=tournament.labels[one])
            for flaw, one in found.get(pairing.id, ())
        ]
        if frozenset(pairing.entrants) in met:
            said.insert(0, _("A replay after the draw."))
        met.add(frozenset(pairing.entrants))
        if said:
            remarks[pairing.id] = sentences(*said)
    return remarks


def _reason(tournament: Tournament, above: Place, below: Place) -> str:
    name = tournament.labels[below.entrant]
    if not above.reason:
        return _("Level with {name}.").format(name=name)
    criteria = (Criterion.POINTS, *TIE_BREAKS[tournament.system])
    at = criteria.index(above.reason) if above.reason in criteria else 0
    ours, theirs = (f"{(each.points, *each.tie_breaks)[at]:g}" for each in (above, below))
    is_by_rule = at > 0 and (above.has_unplayed or below.has_unplayed)
    sentence = _(_BY_RULE if is_by_rule else _REASONS[above.reason])
    return sentence.format(name=name, ours=ours, theirs=theirs)


def _remark(flaw: Flaw, is_first: bool) -> str:
    match flaw:
        case Flaw.APART:
            return _("These two were to be kept apart.")
        case Flaw.REMATCH:
            return _("These two have met before.")
        case Flaw.SECOND_BYE:
            return _("{name} has rested before.")
        case Flaw.THIRD_TIME if is_first:
            return _("{name} moves first for the third time in a row.")
        case Flaw.THIRD_TIME:
            return _("{name} moves second for the third time in a row.")
