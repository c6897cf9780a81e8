from dotsboxes.model.engines.analyst import Analyst
from dotsboxes.model.engines.pool import EnginePool
from dotsboxes.rules import Grid, Position
from tests.waiting import wait_until


def test_work_that_fails_before_the_engine_is_ready_is_reported(qapp, monkeypatch):
    bugs, reports, failures = [], [], []
    monkeypatch.setattr("sys.excepthook", lambda kind, *_rest: bugs.append(kind))
    monkeypatch.setattr(Analyst, "prepare_for", lambda *_arguments: None)
    engines = EnginePool()
    try:
        Analyst(engines, reports.append).start_at_once(
            Position(Grid(5, 5)), lambda _analyse: 1 / 0, print, lambda: failures.append(True)
        )
        wait_until(lambda: failures)
    finally:
        engines.close()
    assert bugs == [ZeroDivisionError]
    assert "cannot work this out" in reports[0]
