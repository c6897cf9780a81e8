"""Which engine processes a window pays for."""

from dotsboxes.model.engines.pool import EnginePool


def test_a_warm_up_that_is_no_longer_wanted_is_dropped(qapp, monkeypatch):
    pool, waiting = EnginePool(), []
    monkeypatch.setattr(pool, "start_soon", lambda _engine, task: waiting.append(task))
    pool.warm_up(2), pool.warm_up(5)
    pool.for_move(5)
    pool.warm_up(2)
    assert [task.is_dropped.is_set() for task in waiting] == [True, False, False]
