"""What a host is told of Windows' firewall, for which a stand-in answers here."""

import threading
from types import SimpleNamespace

import pytest

from dotsboxes.model.room import firewall_notice
from dotsboxes.system import firewall
from tests.model.rooms import connection, host, join
from tests.waiting import wait_until


@pytest.fixture
def wall(monkeypatch):
    wall = SimpleNamespace(is_blocking=True, questions=[], may_answer=threading.Event())
    wall.may_answer.set()

    def is_blocking(port):
        wall.questions.append((port, threading.current_thread()))
        wall.may_answer.wait(30)
        return wall.is_blocking

    monkeypatch.setattr(firewall, "CAN_BE_ASKED", True)
    monkeypatch.setattr(firewall, "is_blocking", is_blocking)
    monkeypatch.setattr(firewall_notice, "is_shut_off", lambda: False)  # The room stays shut off.
    monkeypatch.setattr(firewall_notice, "_MILLISECONDS", 5)
    return wall


def blocked_host(start):
    invitation = host(ann := start("Ann"))
    wait_until(lambda: "Windows Firewall is keeping" in ann.notices.trouble)
    return ann, invitation


def test_a_blocked_host_is_told_what_to_do_until_it_is_done(start, wall):
    ann, _ = blocked_host(start)
    assert "Allow an app through firewall" in ann.notices.trouble
    port, thread = wall.questions[0]
    assert port == connection(ann).ticket.port and thread is not threading.main_thread()
    wall.is_blocking = False
    wait_until(lambda: not ann.notices.trouble)


def test_a_guest_who_gets_in_ends_the_notice_and_is_told_nothing(start, wall):
    ann, invitation = blocked_host(start)
    ben = join(start("Ben"), invitation)
    wait_until(lambda: not ann.notices.trouble)
    assert not ben.notices.trouble


def test_a_dismissed_notice_stays_away(start, wall):
    ann, _ = blocked_host(start)
    ann.notices.dismiss_trouble()
    asked = len(wall.questions)
    wait_until(lambda: len(wall.questions) > asked + 2)
    assert not ann.notices.trouble


def test_a_slow_answer_is_awaited_alone_and_dropped_once_the_room_has_closed(start, wall, qapp):
    wall.may_answer.clear()
    host(ann := start("Ann"))
    wait_until(lambda: wall.questions)
    connection(ann).leave()
    wait_until(lambda: not connection(ann).ticket)
    wall.may_answer.set()
    [(_, thread)] = wall.questions
    thread.join()
    qapp.processEvents()
    assert not ann.notices.trouble
