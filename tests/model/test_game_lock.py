from dotsboxes.model.play.game_lock import GameLock
from dotsboxes.system import folders


def test_a_lock_from_before_a_restart_is_stale_even_if_the_process_has_the_same_id():
    held, file = GameLock("game"), folders.locks_folder() / "game"
    left_behind = file.read_bytes()
    assert held.is_ours and not GameLock("game").is_ours
    held.release()
    file.write_bytes(left_behind)
    assert GameLock("game").is_ours
