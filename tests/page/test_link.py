"""A class's room, and coming back to the same place."""

from dotsboxes.rules import Game
from tests.model.class_rooms import open_class, pupil
from tests.model.rooms import resume, rooms
from tests.model.tablets import open_page
from tests.page.pages import MISFITS
from tests.waiting import wait_until

HOSTILE = "<img/src=x/onerror=x()>"
# Lets a test deafen the newest link, and skip the wait for a pulse.
LINKS = """
window.links = [];
window.WebSocket = class extends WebSocket {
  constructor(url) { super(url); links.push(this); }
};
const realTimeout = setTimeout;
window.setTimeout = (then, milliseconds) => {
  if (milliseconds === 6000) window.endSilence = then;
  return realTimeout(then, milliseconds);
};
"""
NO_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw Error(); } });"


def test_a_pupil_obeys_the_teacher_and_waits_for_her_room(
    visit, start, open_model, home, monkeypatch
):
    open_class(teacher := start("Ms Li"), "Ada Stone", "Ben Reed")
    page = visit(open_page(teacher)).press(f"pupil-{pupil(teacher, 'Ada Stone').id}")
    claims = rooms(teacher).claims
    page.wait(lambda: claims.all and page.text(".big-number") == str(claims.all[0].number))
    claims.decide(claims.all, agrees=True)
    page.wait_to_see(".board")
    teacher.today.set_eyes_up(True)
    assert not page.wait_for("Eyes up!").count("button:not(.speaker)")
    teacher.today.ask(Game.new("3x3").play("a1-b1", "a1-a2", "a2-b2"), HOSTILE)
    page.wait_for(HOSTILE).draw("b1-b2").wait_for("Your teacher has your line.")
    wait_until(lambda: list(teacher.today.replies.values()) == ["b1-b2"])
    monkeypatch.setenv("DOTSBOXES_HOME", str(home))
    open_model(after=teacher)  # Another computer's, which does not open her room again.
    assert "b1-b2" in page.wait_to_see(".lost").wait_for("The room does not answer.").lines()
    resume(start(home="Ms Li"))
    page.wait(lambda: not page.count(".lost")).press("try-again").wait_for(HOSTILE)


def test_a_reload_comes_back_to_the_same_place(visit):
    page = visit().as_guest().start_game("4x4").draw("a1-b1").draw("c2-c3")
    assert page.reload().wait_to_see(".board").lines() == ["a1-b1", "c2-c3"]


def test_a_silent_link_is_replaced_even_where_nothing_can_be_stored(visit):
    page = visit(script=LINKS + NO_STORAGE).as_guest().start_game("3x3").draw("a1-b1")
    page.run("() => { links[0].onmessage = null }")
    page.touch(page.place("b1-c1"))
    page.run("() => endSilence()")
    page.wait(lambda: page.lines() == ["a1-b1", "b1-c1"]).draw("a2-b2")


def test_a_shut_door_is_tried_again_only_at_a_tap_or_a_new_address(visit, room):
    address, _, key = room.partition("#")
    page = visit(address, script=LINKS).wait_for("Scan the room's QR code again.")
    page.run("() => { dispatchEvent(new Event('online')) }")
    assert page.run("() => links.length") == 1
    page.press("try-again").wait(lambda: page.run("() => links.length") == 2)
    page.run("(key) => { location.hash = key }", key)
    page.wait_for("Who are you?")


def test_a_hostile_name_stays_text(visit):
    page = visit().type(HOSTILE).as_guest().start_game("3x3").draw("a1-b1").press("resign")
    assert HOSTILE in page.text(".seats") and HOSTILE in page.text(".dialog")
    assert not page.run(MISFITS)
    page.press("resign-green").wait(lambda: HOSTILE in page.text(".cheer"))
    other = visit().as_guest().press("tab-room").wait_for(HOSTILE)
    assert not page.count("img") and not other.count("img")
