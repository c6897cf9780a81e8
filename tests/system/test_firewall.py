import sys
from concurrent.futures import ThreadPoolExecutor

from dotsboxes.system import firewall


def test_the_firewall_can_be_asked_again_and_again_on_any_system():
    with ThreadPoolExecutor(1) as thread:
        answers = set(thread.map(firewall.is_blocking, [27182] * 3))
    assert answers == {False} or (answers == {True} and sys.platform == "win32")


def test_a_firewall_that_does_not_answer_is_not_blamed(monkeypatch):
    def fail(_port):
        raise OSError("The service is not running.")

    monkeypatch.setattr(firewall, "_is_blocking", fail)
    assert not firewall.is_blocking(27182)
