"""Keeps the notes on a stored game that is not in this window's session."""

from dotsboxes.model.play.game_lock import is_on_a_board
from dotsboxes.storage.games import GameStore


class StoredComments:
    """If another window has the game, the notes go on a copy."""

    def __init__(self, store: GameStore, game_id: str) -> None:
        self._store = store
        self._game_id = game_id

    def keep(self, number: int, text: str) -> None:
        if is_on_a_board(self._game_id) and (saved := self._store.get(self._game_id)):
            self._store.add([copy := saved.copy()])
            self._game_id = copy.id
        self._store.comment(self._game_id, number, text)
