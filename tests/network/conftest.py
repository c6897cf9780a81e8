import pytest

from dotsboxes.network import addresses
from dotsboxes.network.client.thread import NetworkThread
from dotsboxes.network.host.hosting import Hosting
from dotsboxes.network.host.listener import listen
from dotsboxes.network.host.saved_room import SavedRoom
from dotsboxes.network.host.state import RoomState
from dotsboxes.network.protocol.parts import Terms
from dotsboxes.system import folders
from tests.network.club import Club


@pytest.fixture
def club():
    club = Club("Host", "Ann", "Ben", "Cat")
    yield club
    club.saved_room.close()


@pytest.fixture
def run():
    """Runs a coroutine until the test ends."""
    running, bugs = [], []
    yield lambda work: running.append(NetworkThread(work, bugs.append)) or running[-1]
    for each in reversed(running):
        each.stop()
        each.wait()
    assert not bugs


@pytest.fixture
def room(run):
    room_state = RoomState.new(first_game=Terms("3x3"))
    listener = listen(addresses.EVERYWHERE, 0)
    saved_room = SavedRoom(folders.games_file(), {"port": 1}, print, print)
    hosting = Hosting(listener, saved_room, room_state, proxy="wss://club.example.org/room")
    run(hosting.run("Host"))
    return hosting
