"""A knock-out. Its first round is the bracket: the winners of neighbouring matches meet.

A match is a bye or a game, with that game's replays after draws. A replay changes sides.
"""

from collections.abc import Sequence
from dataclasses import replace

from dotsboxes.club.history import History
from dotsboxes.club.tournament import GameResult, Pairing, Tournament, TournamentError
from dotsboxes.i18n import _

_Match = list[Pairing]


def next_round(tournament: Tournament, here: Sequence[str]) -> list[Pairing]:
    """The order of `here` gives the seeds. It is empty when fewer than two are left.

    Whoever is away is out, and their opponent goes through.
    """
    if not tournament.rounds:
        return _first_round(here, tournament.apart)
    index = len(tournament.rounds)
    winners = _winners(tournament, index)
    if sum(map(len, winners.values())) < 2:
        return []
    matches = ([one for one in winners[slot] if one in here] for slot in sorted(winners))
    return [_match(tournament, index, each) for each in matches if each]


def round_count(tournament: Tournament) -> int:
    """Returns how many rounds there will be, once the first is paired."""
    return (max(_slots(tournament).values(), default=0)).bit_length() + 1


def champion(tournament: Tournament) -> str | None:
    """Returns the entrant who alone is left, once the last round has every result."""
    if not tournament.rounds or any(each.is_open for each in tournament.pairings):
        return None
    left = [each.winner for each in tournament.last_pairings if each.winner]
    return left[0] if len(left) == 1 else None


def bracket(tournament: Tournament) -> list[list[str | None]]:
    """Gives the first round's seats, and then the winner of each match of each round, if known."""
    if not tournament.rounds:
        return []
    count, opening = round_count(tournament), _matches(tournament, 0)
    games = [opening[slot][0] if slot in opening else None for slot in range(2 ** (count - 1))]
    columns = [[one for e in games for one in ((e.first, e.second) if e else (None, None))]]
    for index in range(count):
        matches = _matches(tournament, index) if index < len(tournament.rounds) else {}
        slots = range(len(columns[-1]) // 2)
        columns.append([matches[slot][-1].winner if slot in matches else None for slot in slots])
    if winner := champion(tournament):  # Their last opponents may all have dropped out.
        for index in range(len(tournament.rounds), count):
            columns[index + 1][_slots(tournament)[winner] >> index] = winner
    return columns


def tables(tournament: Tournament, index: int, games: Sequence[Pairing]) -> dict[str, int]:
    """Numbers games by their places in the bracket, which no correction moves."""
    slots = _slots(tournament)
    return {each.id: (slots.get(each.first, 0) >> index) + 1 for each in games}


def with_result(tournament: Tournament, pairing_id: str, result: GameResult | None) -> Tournament:
    """Puts in or corrects a result, and pairs afresh the games that hang on it.

    It is refused if one of those has a result of its own.
    """
    for index in range(len(tournament.rounds)):
        matches = _matches(tournament, index)
        for slot, match in matches.items():
            for at, game in enumerate(match):
                if game.id == pairing_id and game.second and game.result != result:
                    _check_unplayed(tournament, index, match[at + 1 :])
                    matches[slot] = [*match[:at], replace(game, result=result)]
                    if result is GameResult.DRAW:
                        matches[slot].append(Pairing(game.second, game.first))
                    return _followed(_with(tournament, index, matches), index, slot)
    return tournament


def with_latecomers(tournament: Tournament) -> Tournament:
    """A newcomer takes on a first round's bye. Later, a winner who is back gets their game."""
    index = len(tournament.rounds) - 1
    matches = _matches(tournament, index)
    paired = {one for each in tournament.last_pairings for one in each.entrants}
    late = [each.id for each in tournament.entrants if each.is_here and each.id not in paired]
    if index:
        for slot, winners in _winners(tournament, index).items():
            if any(one in late for one in winners) and _is_decided(tournament, index, slot):
                seated = [one for one in winners if one in late or one in paired]
                matches[slot] = [_match(tournament, index, seated)]
    else:
        for slot in reversed(_seed_order(len(matches))):
            game = matches[slot][0]
            suitable = [e for e in late if frozenset((game.first, e)) not in tournament.apart]
            if game.second is None and suitable:
                matches[slot] = [Pairing(game.first, suitable[0])]
                late.remove(suitable[0])
    return _with(tournament, index, matches)


def _first_round(seeds: Sequence[str], apart: frozenset[frozenset[str]]) -> list[Pairing]:
    """The best seeds get the byes, and meet the latest."""
    count = 1 << (len(seeds) - 1).bit_length() - 1
    highs, lows = seeds[:count], [*seeds[count:], *[None] * (2 * count - len(seeds))][::-1]
    for seed in range(count):  # Two who are kept apart change opponents with the nearest seed.
        for other in sorted(range(count), key=lambda other: abs(other - seed)):
            if not apart & {
                frozenset((highs[a], lows[b])) for a, b in ((seed, other), (other, seed))
            }:
                lows[seed], lows[other] = lows[other], lows[seed]
                break
    by_slot = {slot: seed for seed, slot in enumerate(_seed_order(count))}
    return [Pairing(highs[by_slot[slot]], lows[by_slot[slot]]) for slot in range(count)]


def _seed_order(count: int) -> list[int]:
    """Lists the matches of a first round, from the best seed's to the worst's."""
    seeds = [0]
    while len(seeds) < count:
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) - 1 - seed)]
    return sorted(range(count), key=lambda slot: seeds[slot])


def _slots(tournament: Tournament) -> dict[str, int]:
    """Gives the number of each entrant's first match. Each round halves it."""
    opening = tournament.rounds[0].pairings if tournament.rounds else ()
    matches = dict.fromkeys(frozenset(each.entrants) for each in opening)
    return {one: slot for slot, match in enumerate(matches) for one in match}


def _matches(tournament: Tournament, index: int) -> dict[int, _Match]:
    slots, matches = _slots(tournament), dict[int, _Match]()
    for each in tournament.rounds[index].pairings:
        matches.setdefault(slots.get(each.first, 0) >> index, []).append(each)
    return matches


def _winners(tournament: Tournament, index: int) -> dict[int, list[str]]:
    """Gives those who have won their way into each match of this round."""
    winners: dict[int, list[str]] = {}
    for slot, match in _matches(tournament, index - 1).items():
        if winner := match[-1].winner:
            winners.setdefault(slot // 2, []).append(winner)
    return winners


def _is_decided(tournament: Tournament, index: int, slot: int) -> bool:
    """Whether every game that leads to this match has its result."""
    slots = _slots(tournament)
    games = (game for each in tournament.rounds[:index] for game in each.pairings)
    return not any(game.is_open and slots.get(game.first, 0) >> index == slot for game in games)


def _followed(tournament: Tournament, changed: int, slot: int) -> Tournament:
    """Makes the later rounds agree with a match. One that waits for a result has no game yet."""
    for index in range(changed + 1, len(tournament.rounds)):
        slot //= 2
        matches = _matches(tournament, index)
        match = matches.pop(slot, [])
        seated = {one for game in match for one in game.entrants}
        winners = _winners(tournament, index).get(slot, [])
        wanted = [one for one in winners if one in seated or tournament.by_id[one].is_here]
        if not _is_decided(tournament, index, slot):
            wanted = []
        if seated != set(wanted):
            _check_unplayed(tournament, index, match)
            matches[slot] = [_match(tournament, index, wanted)] if wanted else []
            tournament = _with(tournament, index, matches)
    return tournament


def _match(tournament: Tournament, index: int, entrants: list[str]) -> Pairing:
    if len(entrants) == 1:
        return Pairing(entrants[0], None)
    return History(tournament.rounds[:index]).seated(*entrants[:2])


def _check_unplayed(tournament: Tournament, index: int, games: _Match) -> None:
    if game := next((each for each in reversed(games) if each.result), None):
        message = _(
            "A later game has a result: {first} and {second}, in round {number}. Take it out first."
        )
        first, second = (tournament.labels[each] for each in game.entrants)
        raise TournamentError(message.format(first=first, second=second, number=index + 1))


def _with(tournament: Tournament, index: int, matches: dict[int, _Match]) -> Tournament:
    games = (game for slot in sorted(matches) for game in matches[slot])
    return tournament.with_pairings(index, games)
