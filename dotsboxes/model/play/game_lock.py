"""Says which window is playing a stored game, so that the computer does not move in two."""

from dotsboxes.storage.ids import derived_id
from dotsboxes.system.lock import Lock


class GameLock(Lock):
    """Where the disk takes no lock, the store still keeps two windows' moves apart."""

    def __init__(self, game_id: str) -> None:
        super().__init__(derived_id("game-", game_id))
