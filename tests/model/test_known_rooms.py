"""What a guest's computer makes of a room in the list, after it has been in one of that name."""

from dotsboxes.network.discovery import Nearby
from tests.model.class_rooms import open_class, sign_in
from tests.model.rooms import connection, host, join, rooms
from tests.waiting import wait_until


def seen(guest, name, invitation):
    return rooms(guest).known.judge(Nearby("1", name, (invitation.url,)))


def visit_by_list(guest, invitation):
    rooms(guest).join([invitation.url], invitation.code, is_nearby=True)
    wait_until(lambda: connection(guest).is_linked)
    leave(guest)


def leave(guest):
    connection(guest).leave()
    wait_until(lambda: not connection(guest).ticket)


def test_a_name_is_refused_on_another_computer_until_its_invitation_is_typed(start):
    first, second = (host(start("Ms Li", home=each)) for each in ("old", "new"))
    ben = start("Ben")
    assert not seen(ben, "Ms Li", second).refusal
    visit_by_list(ben, first)
    ben = start(after=ben)
    moved = first._replace(url=first.url.replace("127.0.0.1", "192.0.2.9"))
    assert seen(ben, "Ms Li", moved).is_known
    assert "type the whole invitation" in seen(ben, "MS LI", second).refusal
    assert not seen(ben, "Mr Wu", second).refusal
    visit_by_list(ben, second)  # It was listed under another name, and has hers inside.
    assert seen(ben, "Ms Li", second).refusal
    leave(join(ben, second))
    assert seen(ben, "Ms Li", second).is_known and seen(ben, "Ms Li", first).is_known


def test_a_classs_room_is_known_by_the_classs_name(start):
    invitation = open_class(teacher := start("Ms Li"), "Mei")
    child = sign_in(start("Ben"), teacher, "Mei")
    assert seen(child, "Friday club", invitation).is_known


def test_an_older_room_and_a_silent_one_say_what_is_wrong(start):
    silent = Nearby("1", None, ("wss://192.0.2.1:1/k7m2-9xqp-4ht3-8cde",))
    older, good = Nearby("2", "Ann", ("ws://192.0.2.1:1",)), silent._replace(name="Zoe")
    listed = rooms(start("Ben")).known.listed([silent, older, good])
    assert [each.room for each in listed] == [good, silent, older]
    assert "firewall" in listed[1].refusal and "older version" in listed[2].refusal
