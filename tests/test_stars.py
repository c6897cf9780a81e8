import pytest

from dotsboxes.players.result import LOSS, WIN
from dotsboxes.players.stars import first_win, stars_for_game
from dotsboxes.rules.ending import Ending


@pytest.mark.parametrize("ending", [Ending.RESIGNATION, Ending.TIME])
def test_a_game_that_was_cut_short_is_not_whole_and_is_a_win_only_if_half_played(ending):
    assert not stars_for_game(None, WIN, ending)
    assert not stars_for_game(None, LOSS, ending, is_half_played=True)
    assert stars_for_game(None, WIN, ending, is_half_played=True) == {first_win(None)}
