"""The stars that a finished game earns for the people who played it here."""

from dotsboxes.model.activities import Activities
from dotsboxes.model.land.reward import Reward
from dotsboxes.players.profile import GUEST
from dotsboxes.players.result import DRAW, LOSS, WIN
from dotsboxes.players.stars import stars_for_game
from dotsboxes.records import words
from dotsboxes.rules import Player


def reward_players(activities: Activities) -> list[Reward]:
    """Call it once, as a game that counts ends. A guest beside a player is only company."""
    session, progress = activities.current_game.session, activities.viewer.progress
    record, rewards = session.board.record, []
    assert record.outcome
    sides = [side for side in Player if session.is_here(record.seats[side])]
    before = {side: progress.stars_of(record.seats[side]) for side in sides}
    is_half_played = 2 * len(record.game.position.drawn) >= len(record.game.grid.lines)
    activities.path.matches.note_result(record)
    for side in sides:
        seat = record.seats[side]
        if len(sides) > 1 and not seat.profile_id:
            continue
        points = {side: WIN, None: DRAW, side.other: LOSS}[record.winner]
        level = record.seats[side.other].level
        stars = stars_for_game(level, points, record.outcome.ending, is_half_played=is_half_played)
        progress.earn(stars, seat)
        name = words.name(record, seat) if len(sides) > 1 else ""
        rewards.append(
            Reward(seat.profile_id or GUEST, before[side], progress.stars_of(seat), name)
        )
    return rewards
