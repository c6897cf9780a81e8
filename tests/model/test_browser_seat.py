"""What a child does in a browser, and that none of it is lost."""

import gc
import re
import time
import weakref
from random import Random

import psutil
import pytest

from dotsboxes.model.browsers.seat import Seat
from dotsboxes.model.engines.analyst import Analyst
from dotsboxes.model.engines.pool import SharedEngines
from dotsboxes.network.host import work
from dotsboxes.network.host.work import ClassWork
from dotsboxes.network.protocol import requests, wire
from dotsboxes.network.protocol.news import Welcome
from dotsboxes.network.protocol.parts import Terms
from dotsboxes.players.progress import Kind
from dotsboxes.rules import Game, Grid
from dotsboxes.storage.disk import DiskError
from dotsboxes.storage.tickets import Ticket
from dotsboxes.teaching.course.lessons import course
from tests.model.class_rooms import open_class, pupil, sign_in
from tests.model.rooms import WHOLE, connection, host, moves, resume, rooms
from tests.model.tablets import Tablet, let_in, open_page
from tests.waiting import wait_until

pytestmark = pytest.mark.usefixtures("no_errors")


@pytest.fixture
def teacher(start):
    open_class(teacher := start("Ms Li"), "Ada Stone", "Ben Reed")
    return teacher


@pytest.fixture
def ada(teacher):
    return Tablet(open_page(teacher)).as_pupil(teacher, "Ada Stone")


def do_a_step(tablet):
    """Opens the first lesson, and follows the hand to the end of its first step."""
    tablet.press("Learn").press("continue")
    while not tablet.screen["steps"][0]["is_done"]:
        tablet.wait(lambda: tablet.screen["hand"] or tablet.screen["steps"][0]["is_done"])
        target, name = tablet.screen["hand"] or ("action", "")
        if not tablet.screen["steps"][0]["is_done"]:
            tablet.send(**{target: name})
    return tablet


def steps_of(model, player):
    return model.store.progress.ticks(player)[Kind.STEP]


def test_a_lesson_is_kept_in_the_class_even_if_the_room_closes_at_once(teacher, ada):
    do_a_step(ada)
    rooms(teacher).leave()
    ada.wait_for("The room is closed.")
    wait_until(lambda: not connection(teacher).is_in_a_room)
    assert steps_of(teacher, pupil(teacher, "Ada Stone").id) == {course()[0].steps[0].id}


def test_work_that_the_disk_refused_is_kept_when_its_child_signs_out(teacher, ada, monkeypatch):
    monkeypatch.setattr(ClassWork, "_keep", lambda *_: False)
    do_a_step(ada).press("settings").press("leave-now").wait_for("Who are you?")
    wait_until(lambda: steps_of(teacher, pupil(teacher, "Ada Stone").id), 20)


def test_a_seat_is_heard_however_much_it_asks(teacher, monkeypatch):
    monkeypatch.setattr(wire, "REQUESTS_AT_ONCE", 1)
    monkeypatch.setattr(wire, "REQUESTS_A_SECOND", 0.001)
    do_a_step(Tablet(open_page(teacher)).as_pupil(teacher, "Ada Stone"))
    wait_until(lambda: steps_of(teacher, pupil(teacher, "Ada Stone").id), 20)


def test_a_game_that_is_given_up_by_signing_out_counts_for_both(teacher, ada):
    ben = Tablet(ada.url).as_pupil(teacher, "Ben Reed")
    ada.press("Room").press("Ben")
    ben.press("Room").press("accept").press("rock")
    ada.press("paper").draw("a1-b1").press("settings").press("leave-now")
    ids = [pupil(teacher, each).id for each in ("Ada Stone", "Ben Reed")]
    wait_until(lambda: all(map(teacher.store.results.of, ids)), 20)
    assert [teacher.store.results.of(each)[0].points for each in ids] == [0, 1]


def test_a_seat_asks_again_for_work_that_the_room_could_not_read(teacher, monkeypatch):
    def fail_once(*_given):
        monkeypatch.setattr(work, "_fetched", fetched)
        raise DiskError("busy")

    fetched = work._fetched
    monkeypatch.setattr(work, "_fetched", fail_once)
    Tablet(open_page(teacher)).as_pupil(teacher, "Ada Stone").draw("a1-b1")


def test_at_home_a_player_of_the_computer_keeps_their_progress(start):
    host(parent := start("Mei"))
    do_a_step(let_in(parent, Tablet(open_page(parent)).press("Mei")))
    wait_until(lambda: parent.progress[Kind.STEP])
    do_a_step(Tablet(connection(parent).page_url).as_guest("Zed"))
    assert [each.name for each in parent.store.players.profiles()] == ["Mei"]


def test_a_tablet_comes_back_to_its_place_after_sleep_a_crash_and_a_restart(teacher, ada, start):
    before = do_a_step(ada).screen
    ada.sleep()
    wait_until(lambda: not teacher.today.present)
    assert ada.wake().screen == before
    wait_until(lambda: steps_of(teacher, pupil(teacher, "Ada Stone").id))
    next(e for e in psutil.Process().children() if e.cmdline()[-1] == "seats").kill()
    ada.wait(lambda: not ada.is_linked).wake().wait(lambda: ada.screen)
    assert ada.screen["steps"][0]["is_done"]
    teacher.today.set_eyes_up(True)
    ada.wait_for("Eyes up!").wait(lambda: rooms(teacher).lead.is_class_waiting)
    teacher = resume(start(after=teacher))
    ada.wake().wait_for("Eyes up!").wait(lambda: ada.screen)
    assert ada.screen["steps"][0]["is_done"]


def test_a_tablet_plays_a_computer_and_the_clock_waits_while_it_sleeps(teacher, ada, start):
    ben = sign_in(start("Computer"), teacher, "Ben Reed")
    ada.press("Room").press("size-3x3").press("Ben")
    wait_until(lambda: rooms(ben).lobby.askers)
    rooms(ben).lobby.accept(rooms(ben).lobby.askers[0])
    ada.press("paper")
    wait_until(lambda: ben.game.take("rock"))
    ada.sleep()
    wait_until(lambda: rooms(ben).playing.friend.is_away)
    ada.wake()
    assert not {"Learn", "Hint"} & {each["label"] for each in ada.actions}
    game = Game.new("3x3")
    for line in WHOLE:
        if game.turn:
            wait_until(lambda: ben.session.board.is_open and moves(ben) == [*map(str, game.lines)])  # noqa: B023
            ben.session.board.join(*game.play(line).lines[-1])
        else:
            ada.wait(lambda: len(ada.screen["board"]["lines"]) == len(game.moves)).draw(line)  # noqa: B023
        game = game.play(line)
    ada.wait_for("Ada wins 3–1!")
    wait_until(lambda: teacher.store.results.of(pupil(teacher, "Ada Stone").id))
    assert "Reed" not in ada.traffic


def test_it_obeys_the_teacher(teacher, ada):
    teacher.today.set_eyes_up(True)
    ada.wait_for("Eyes up!").send(line="a1-b1").send(action="tab-flag")
    assert not ada.screen["board"]["lines"]
    ada.press("settings")
    teacher.today.ask(Game.new("3x3").play("a1-b1", "a1-a2", "a2-b2"), "<i>Where?")
    ada.wait_for("<i>Where?").draw("b1-b2").wait_for("Your teacher has your line.")
    wait_until(lambda: list(teacher.today.replies.values()) == ["b1-b2"])
    teacher.today.send(course()[1])
    ada.wait_for(course()[1].title)


@pytest.mark.parametrize("level", ["Chick", "Owl", "Dragon"])
def test_a_character_answers(ada, level):
    ada.press("New game").press(level).press("size-4x4").press("Start")
    ada.wait(lambda: ada.screen)
    if ada.screen["toss"]:
        ada.press("skip-toss")
    ada.wait(lambda: not ada.screen["board"]["refusal"])
    drawn = ada.screen["board"]["lines"]
    ada.draw(next(each for each in ("a1-b1", "d3-d4") if each not in drawn))
    ada.wait(lambda: len(ada.screen["board"]["lines"]) >= len(drawn) + 2)
    assert level in ada.words


def test_random_taps_in_chinese_meet_no_english_no_dead_end_and_no_error(teacher):
    english = Tablet(url := open_page(teacher)).as_pupil(teacher, "Ben Reed")
    tablet, dice = Tablet(url, "zh-CN").as_pupil(teacher, "Ada Stone"), Random(1)
    tablet.press("settings").press("has_pinyin").press("back")
    places, names = set(), {"Ada", "Ben", "Ms", "Li", "English"}
    everywhere = {"PLAY", "PATH", "LESSON", "PUZZLES", "PUZZLE", "ROOM"}
    for tap in range(2000):
        if tap >= 120 and places >= everywhere:  # Timing changes its path.
            break
        ids = [each["id"] for each in tablet.actions]
        ids = [each for each in ids if not each.startswith(("language", "leave-", "has_"))]
        if tablet.screen and dice.random() < 0.6:
            grid = Grid(tablet.screen["board"]["columns"], tablet.screen["board"]["rows"])
            tablet.send(line=str(dice.choice(grid.lines)))
        else:
            tablet.send(action=dice.choice(ids))
        time.sleep(0.05)  # as fast as a room lets a page tap
        places.add(tablet.content["place"])
        told = tablet.words + tablet.view["effects"]["refusal"] + tablet.view["effects"]["cheer"]
        assert set(re.findall("[A-Za-z]{2,}", told)) <= names
    assert places >= everywhere
    assert tablet.view["pinyin"]["学习"] == ["xué", "xí"]
    assert "Learn" in english.press("Puzzles").words


def test_a_seat_that_is_closed_is_freed(qapp):
    analyst = Analyst(SharedEngines(), print)
    seat = Seat(Ticket([], "", "Zed", "fish", ""), "en", analyst, print)
    seat.hear(Welcome("0" * 8, "1" * 8))
    for action in ("tab-flag", "continue", "tab-question", "daily", "tab-board"):
        seat.take(action)
    parts = [weakref.ref(each) for each in (seat, seat.model.store, seat.model.activities.lesson)]
    seat.close()
    del seat
    gc.collect()
    analyst.engines.close()
    assert [each() for each in parts] == [None] * 3


def test_a_pupil_with_a_bye_is_told_and_can_go_back_to_sent_work(teacher, ada):
    teacher.today.send(course()[1])
    ada.wait_for(course()[1].title).press("Play")
    (resting,) = connection(teacher).others
    connection(teacher).send(requests.Arrange([], Terms("3x3"), [resting.name], [resting.id]))
    ada.wait(lambda: "You rest in this round." in ada.content["notice"])
    ada.press("Room").wait_for("You rest in this round.").press("go-on")
    assert ada.content["place"] == "LESSON"


def test_a_new_seat_opens_sent_work_only_if_it_is_new_or_was_on_show(teacher, ada):
    def anew():
        next(e for e in psutil.Process().children() if e.cmdline()[-1] == "seats").kill()
        return ada.wait(lambda: not ada.is_linked).wake().wait(lambda: ada.screen)

    teacher.today.send(course()[1])
    ada.wait_for(course()[1].title)
    anew().wait_for(course()[1].title).press("Play")
    assert anew().content["place"] == "PLAY"
    teacher.today.send(course()[2])
    ada.wait_for(course()[2].title)


def test_the_windows_player_keeps_her_name_on_a_phone_and_has_only_that_result(start):
    host(home := start("Mia"))
    mia = let_in(home, Tablet(open_page(home)).press("Mia"))
    mia.press("Room").wait_for("You are Mia.").press("Grown-up")
    wait_until(lambda: rooms(home).lobby.askers)
    rooms(home).lobby.accept(rooms(home).lobby.askers[0])
    mia.press("paper")
    wait_until(lambda: home.game.take("rock"))
    assert not any(each.profile_id for each in home.session.board.whole.seats)
    mia.draw("a1-b1").press("settings").press("leave-now")
    player = home.seating.learner_id
    wait_until(lambda: home.store.results.of(player) and connection(home).me.name == "Mia", 20)
    assert [each.points for each in home.store.results.of(player)] == [0]


def test_a_pupil_cannot_invite_the_teacher_but_can_answer_her(teacher, ada):
    assert not any(each["id"].startswith("person") for each in ada.press("Room").actions)
    rooms(teacher).lobby.invite(connection(teacher).others[0], Terms("3x3"))
    ada.press("accept").press("rock")


def test_the_notice_of_an_invitation_goes_with_it(teacher, ada):
    ben = Tablet(ada.url).as_pupil(teacher, "Ben Reed")
    ada.press("Room").press("Ben")
    ben.wait_for("Ada wants to play with you.")
    ada.press("cancel")
    ben.wait(lambda: not ben.content["notice"])


def test_a_friend_who_leaves_after_one_line_gives_no_star(teacher, ada):
    ben = Tablet(ada.url).as_pupil(teacher, "Ben Reed")
    ada.press("Room").press("Ben")
    ben.press("Room").press("accept").press("rock")
    ada.press("paper").draw("a1-b1").press("settings").press("leave-now")
    wait_until(lambda: teacher.store.results.of(pupil(teacher, "Ben Reed").id), 20)
    assert "★ 0" in ben.press("Learn").words and "Your first" not in ben.traffic
