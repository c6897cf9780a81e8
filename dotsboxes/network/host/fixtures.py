"""A tournament's games in the room: which can start, and how they ended."""

from collections.abc import Iterator

from dotsboxes.network.game_state import Status
from dotsboxes.network.host.games import Games
from dotsboxes.network.host.kept import Member
from dotsboxes.network.host.roster import Roster
from dotsboxes.network.news import Results
from dotsboxes.network.parts import Fixture


def due(
    fixtures: list[Fixture], roster: Roster, games: Games
) -> Iterator[tuple[str, Member, Member]]:
    """Each label, with its two players. Both are there, and in no other game of the tournament."""

    def is_ready(member: Member) -> bool:
        game = games.live_of(member)
        return roster.is_present(member.id) and not (game and game.state.fixture)

    begun = {game.state.fixture for game in games} if fixtures else set()
    for fixture in fixtures:
        if fixture.label and fixture.label not in begun:
            first, second = roster.called(fixture.first), roster.called(fixture.second)
            if first and second and first is not second and is_ready(first) and is_ready(second):
                begun.add(fixture.label)
                yield fixture.label, first, second


def results(games: Games) -> Results:
    over = (game.state for game in games if game.state.status is Status.OVER)
    return Results({state.fixture: state.winner for state in over if state.fixture})
