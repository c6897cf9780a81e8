"""Who gets a seat in a browser, and what crosses to it."""

import json
import time

import pytest

from dotsboxes import i18n
from dotsboxes.i18n import _
from dotsboxes.model.browsers.first_names import FirstNames
from dotsboxes.network.browsers import server
from dotsboxes.network.host.roster import Roster
from dotsboxes.storage import pupil_codes
from tests.model.class_rooms import open_class, pupil, sign_in
from tests.model.rooms import connection, host, rooms
from tests.model.tablets import Tablet, let_in, open_page
from tests.waiting import wait_until

pytestmark = pytest.mark.usefixtures("no_errors")


@pytest.fixture
def teacher(start):
    open_class(teacher := start("Ms Li"), "Ada Stone", "Ada Brown", "Ben Reed")
    return teacher


def test_a_guest_plays_after_one_tap_and_a_wrong_address_lets_nobody_in(start):
    host(parent := start("Mum"))
    url = open_page(parent)
    guest = Tablet(url).as_guest("<b>Zed</b> Smith").draw("a1-b1")
    wait_until(lambda: [each.name for each in connection(parent).others] == ["<b>Zed</b> Smith"])
    assert "<b>Zed</b>" in guest.traffic and "Smith" not in guest.traffic
    for wrong in (url.partition("#")[0], url[:-4] + "0000"):
        stranger = Tablet(wrong).wait_for("Scan the room's QR code again.")
        stranger.wait(lambda each=stranger: not each.is_linked)
        assert "Mum" not in stranger.traffic


def test_a_pupil_needs_the_teachers_tap_and_nothing_secret_crosses(teacher):
    tablet, claims = Tablet(open_page(teacher)), rooms(teacher).claims
    assert not any(each["id"].startswith("guest") for each in tablet.actions)
    tablet.send(action="guest-fish").press("Ben").wait_for("Wait for your teacher")
    wait_until(lambda: claims.all)
    assert tablet.content["menu"]["big_number"] == str(claims.all[0].number)
    claims.decide(claims.all, agrees=False)
    tablet.wait_for("You were not let in.").press("Ada S.")
    assert not connection(teacher).others
    let_in(teacher, tablet).press("Room").wait_for("You are Ada S.")
    ada, invitation = pupil(teacher, "Ada Stone"), connection(teacher).invitations[0]
    secrets = [row["key"] for row in teacher.store.database.query("SELECT key FROM pupil_keys")]
    secrets += [connection(teacher).ticket.code, f'"{invitation.code}"', "Stone", "Brown", "Reed"]
    assert not [each for each in (*secrets, json.dumps(ada.pictures)) if each in tablet.traffic]


def test_a_name_that_two_have_claimed_is_left_to_the_teacher(teacher):
    url, claims = open_page(teacher), rooms(teacher).claims
    tablets = [Tablet(url).press(name).wait_for("Hello") for name in ("Ben", "Ben", "Ada B.")]
    wait_until(lambda: len(claims.all) == 3)
    assert [each.name for each in claims.undisputed] == ["Ada Brown"]
    assert len({each.number for each in claims.all}) == 3
    tablets[0].sleep()
    wait_until(lambda: len(claims.undisputed) == 2)
    tablets[0].wake().wait_for("Hello, Ben!")


def test_a_waiting_child_keeps_their_number_when_the_register_changes(teacher):
    url = open_page(teacher)
    waiting, other = Tablet(url).press("Ben").wait_for("Hello"), Tablet(url)
    wait_until(lambda: rooms(teacher).claims.all)
    before = rooms(teacher).claims.all
    teacher.classes.enrol(["Cat"])
    other.wait_for("Cat")
    rooms(teacher).claims.decide(before, agrees=True)
    waiting.wait(lambda: waiting.screen)


def test_after_a_long_time_a_tablet_asks_who_has_it(teacher, monkeypatch):
    monkeypatch.setattr(server, "_LONG_AWAY_SECONDS", -1)
    tablet = Tablet(open_page(teacher)).as_pupil(teacher, "Ben Reed")
    tablet.sleep()
    tablet.wake().wait_for("Are you Ben?").send(line="a1-b1").press("Yes, that is me")
    assert not tablet.screen["board"]["lines"]
    tablet.sleep()
    tablet.wake().press("That is not me").wait_for("Who are you?")


def test_a_code_works_once_for_its_own_pupil_and_guessing_is_slowed(teacher):
    url, ben = open_page(teacher), pupil(teacher, "Ben Reed")
    teacher.store.database.change(
        lambda db: pupil_codes.give(db, {ben.id: "12345678"}, time.time())
    )
    thief = Tablet(url).press("Ada S.").press("code", "12345678").wait_for("not your code")
    Tablet(url).press("Ben").press("code", "１２３４ 5678").wait_for("Your turn")
    thief.press("That is not me").press("Ben").press("code", "12345678").wait_for("not your code")
    for guess in "123":
        thief.press("code", guess)
    thief.wait_for("too many wrong codes")


def test_an_old_code_and_a_replaced_one_do_not_work(model):
    def spend(code, days):
        later = days * 24 * 3600
        return model.store.database.change(lambda db: pupil_codes.spend(db, "p1", code, later))

    for code in ("11111111", "22222222"):
        model.store.database.change(lambda db, code=code: pupil_codes.give(db, {"p1": code}, 1))
    assert [spend("11111111", 1), spend("22222222", 15), spend("22222222", 13)] == [0, 0, 1]


def test_a_seat_moves_with_its_pupil_and_the_old_token_is_spent(teacher, start):
    first = Tablet(url := open_page(teacher)).as_pupil(teacher, "Ben Reed").draw("a1-b1")
    second = Tablet(url).as_pupil(teacher, "Ben Reed")
    assert "a1-b1" in second.screen["board"]["lines"]
    first.wait_for("somewhere else").wake().wait_for("Who are you?")
    sign_in(start("Computer"), teacher, "Ben Reed")
    second.wait_for("somewhere else").sleep()
    second.wake().wait_for("Who are you?")


def test_signing_out_and_being_taken_out_end_the_seat(teacher):
    tablet = Tablet(open_page(teacher)).as_pupil(teacher, "Ben Reed")
    old = tablet.memo
    tablet.press("settings").press("leave-now").wait_for("Who are you?")
    Tablet(tablet.url, memo=old).wait_for("Who are you?")
    tablet.as_pupil(teacher, "Ada Stone")
    wait_until(lambda: [each.name for each in connection(teacher).others] == ["Ada Stone"])
    rooms(teacher).lobby.remove(connection(teacher).others[0])
    tablet.wait_for("Scan the room's QR code again.")
    wait_until(lambda: connection(teacher).page_url != tablet.url)


def test_past_the_limit_the_next_is_refused_but_a_sleeper_comes_back(start, monkeypatch):
    monkeypatch.setattr(server, "MOST_BROWSERS", 2)
    host(parent := start("Mum"))
    url = open_page(parent)
    sleeper, _other = Tablet(url).as_guest().draw("a1-b1"), Tablet(url)
    sleeper.sleep()
    Tablet(url).wait_for("This room is full.")
    assert "a1-b1" in sleeper.wake().screen["board"]["lines"]


def test_a_child_at_home_is_told_of_codes(teacher, monkeypatch):
    monkeypatch.setattr(Roster, "is_behind_proxy", property(lambda _roster: True), raising=False)
    tablet = Tablet(url := open_page(teacher)).press("Ben").wait_for("Type your code.")
    assert tablet.content["menu"]["field"] and not tablet.content["menu"]["big_number"]
    let_in(teacher, tablet).press("settings").wait_for("you will need a new code")
    assert "QR" not in Tablet(url[:-4] + "0000").wait_for("does not let you in").words


def test_an_initial_does_not_double_the_end_of_a_sentence(teacher):
    Tablet(open_page(teacher)).press("Ada S.").wait_for("Hello, Ada S!")


def test_shutting_browsers_out_ends_their_links(teacher):
    tablet = Tablet(open_page(teacher)).as_pupil(teacher, "Ben Reed")
    connection(teacher).let_browsers_in(False)
    tablet.wait_for("Tablets and phones cannot come in now.")
    wait_until(lambda: not (connection(teacher).page_url or teacher.today.present))
    assert open_page(teacher) == tablet.url
    tablet.wake().wait(lambda: tablet.screen)


@pytest.mark.parametrize(
    ("names", "short"),
    [
        (["Ada Stone", "Ben Lee Reed"], ["Ada", "Ben"]),
        (["Ada Stone", "Ada Smith", "Ada"], ["Ada S. 1", "Ada S. 2", "Ada"]),
        (["Ada Stone (1)", "Ada Stone (2)", "Fish 2"], ["Ada (1)", "Ada (2)", "Fish 2"]),
        (["Ada Stone", "Ada Stone-Reed", "Ada Brown"], ["Ada S. 1", "Ada S. 2", "Ada B."]),
        (["Ms Li", "李老师", "小红", "豆豆", "妈妈"], ["Ms Li", "李老师", "小红", "豆豆", "妈妈"]),
        (["王小明 (2)", "欧阳明", "司马相如", "阚思思"], ["小明 (2)", "明", "相如", "思思"]),
        (["李华", "王华", "阚子轩", "訾子轩"], ["华 L.", "华 W.", "子轩 1", "子轩 2"]),
        (["Wang Fang", "Li Wei", "Zhang Li", "Chen Xiao Yu"], ["Fang", "Wei", "Li", "Xiao Yu"]),
        (["Fang Wang", "Wei Li", "Li Zhang", "Lin Baker"], ["Fang", "Wei", "Li", "Lin"]),
        (["葛亮", "倪虹", "Ruan Xiaoyu", "苗苗", "方方"], ["亮", "虹", "Xiaoyu", "苗苗", "方方"]),
        (["Kim Minjun", "Park Ji-woo", "Seoyeon Lee"], ["Minjun", "Ji-woo", "Seoyeon"]),
        (["Kim Hanson", "Lee Young", "Mina Kim"], ["Kim", "Lee", "Mina"]),
        (["Le Van An", "Hoàng Minh", "Nguyễn Lan", "Đỗ Mai"], ["Van An", "Minh", "Lan", "Mai"]),
        (["Hoang Nguyen", "Minh Le", "Dai Jones", "Do Parker"], ["Hoang", "Minh", "Dai", "Do"]),
        (["Kim Minseok", "Tanaka Yuki", "Haru Sato"], ["Minseok", "Yuki", "Haru"]),
        (
            ["김민준", "이 서연", "지우", "田中ゆき", "さくら"],
            ["민준", "서연", "지우", "ゆき", "さくら"],
        ),
        (["Xin Lee", "Wei Ong", "Bao Le", "Hoang Vu"], ["Xin", "Wei", "Bao", "Hoang"]),
        (["Ly Chen", "Dai Wei", "Yu Dai", "Li Le"], ["Ly", "Wei", "Yu", "Le"]),
        (["田中 太郎", "佐々木花子", "花子ちゃん"], ["太郎", "花子", "花子ちゃん"]),
        (["남궁민수", "김훈", "하늘이", "小林"], ["민수", "훈", "하늘이", "小林"]),
        (["Wang Amy", "Amy Chen", "Nguyen Van An"], ["Amy W.", "Amy C.", "Van An"]),
    ],
)
def test_names_are_cut_to_what_tells_children_apart(names, short):
    (known := FirstNames()).learn(*names)
    assert known.shorten(f"{', '.join(names)} won") == f"{', '.join(short)} won"


def test_a_name_stays_whole_where_it_is_a_word_of_ours():
    (known := FirstNames()).learn("石头", "猫头鹰", "高兴")
    with i18n.speaking("zh"):
        for sentence in (_("Rock-paper-scissors"), _("Owl")):
            assert known.shorten(sentence) == sentence
        assert known.shorten(_("Hello, {name}!").format(name="高兴")) == "你好，兴！"


def test_no_chinese_family_name_crosses_to_a_tablet(start):
    open_class(teacher := start("Ms Li"), "王小明", "Zhang Wei")
    tablet = Tablet(open_page(teacher), "zh").wait_for("Wei").as_pupil(teacher, "王小明")
    tablet.draw("a1-b1").press("房间").wait_for("小明")
    assert "王" not in tablet.traffic and "Zhang" not in tablet.traffic
