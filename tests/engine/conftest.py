import pytest

from dotsboxes.engine.client import EngineClient


@pytest.fixture(scope="session")
def engine():
    with EngineClient() as client:
        yield client
