"""A host lets tablets in, shows them the QR code, and answers their claims, with clicks."""

import pytest
import zxingcpp
from PySide6.QtCore import QPoint
from PySide6.QtGui import QImage, QRegion
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from dotsboxes.model.club.classes import Tab
from dotsboxes.model.navigation import Page
from dotsboxes.network import addresses
from dotsboxes.network.protocol.invitation import Invitation
from dotsboxes.ui.paper.sheet import to_pdf
from dotsboxes.ui.shell.heading import ROOM
from dotsboxes.ui.style import metrics
from dotsboxes.ui.widgets.qr_code import QrCode
from tests.model.class_rooms import open_class
from tests.model.rooms import connection, join, rooms
from tests.model.tablets import Tablet, open_page
from tests.network.test_links import served
from tests.ui import friends
from tests.ui.driver import LEFT
from tests.ui.test_leading import words_on
from tests.waiting import wait_until


def scanned(widget):
    """What a camera would read from the widget as it is painted."""
    QApplication.processEvents()
    image = widget.grab().toImage().convertToFormat(QImage.Format.Format_Grayscale8)
    rows = memoryview(image.constBits()).cast("B", (image.height(), image.bytesPerLine()))
    return [each.text for each in zxingcpp.read_barcodes(rows)]


def claim(host, *names):
    """Returns a waiting tablet for each name."""
    url, claims = open_page(host.model), rooms(host.model).claims
    count = len(claims.all) + len(names)
    tablets = [Tablet(url).press(name).wait_for("Hello") for name in names]
    wait_until(lambda: len(claims.all) == count)
    return tablets


def number(tablet):
    return tablet.content["menu"]["big_number"]


def is_seated(tablet):
    return tablet.wait(lambda: tablet.screen)


def click_tile(teacher, name, words):
    tile = next(e for e in teacher.page.tab.tiles.tiles if e.state.pupil.label == name)
    wait_until(lambda: words in tile.accessibleName() + tile.accessibleDescription())
    QTest.mouseClick(tile, LEFT)


def row_of(host, tablet):
    return next(row for e, row in host.dialog.rows.items() if str(e.number) == number(tablet))


@pytest.fixture
def teacher(app):
    open_class(app.model, "Ada", "Ben", "<b>Cy", "Dev")
    app.model.classes.open(Tab.TODAY)
    return app


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_parent_lets_phones_in_and_stops(app, theme):
    app.model.preferences.change(theme=theme)
    friends.open_room(app, "Ann")
    app.press("Let tablets and phones in…")
    assert "not encrypted" in words_on(app.dialog) and not scanned(app.dialog)
    assert not connection(app.model).page_url
    app.press("Let tablets and phones in")
    app.wait_for("http://")
    url = connection(app.model).page_url
    assert scanned(app.dialog) == [url] and url in words_on(app.dialog)
    assert "on no network" in words_on(app.dialog)
    app.press("Copy", -1)
    assert QApplication.clipboard().text() == url
    app.press("Close")
    assert scanned(app.window) == [url]
    phone = Tablet(url).as_guest("Zed")
    wait_until(lambda: connection(app.model).others)
    app.press("Tablets and phones…")
    app.press("Stop letting them in")
    app.press("Yes")
    phone.wait_for("Tablets and phones cannot come in now.")
    wait_until(lambda: app.buttons("Let tablets and phones in…"))
    assert not scanned(app.window)


@pytest.mark.parametrize("ratio", [1, 1.25, 1.5, 2])
def test_a_qr_code_has_whole_pixels_and_a_quiet_zone_at_any_scale(qtbot, monkeypatch, ratio):
    qtbot.addWidget(code := QrCode())
    monkeypatch.setattr(code, "devicePixelRatioF", lambda: ratio)
    code.show_text("http://192.168.100.200:27182/#k7m2-9xqp-4ht3-8cde")
    code.resize(132, 156)
    image = QImage(code.size() * ratio, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    image.fill("red")
    code.render(image, QPoint(), QRegion(), code.RenderFlag.DrawChildren)
    letters = {"#ff0000": "", "#ffffff": ".", "#000000": "#"}
    rows = [
        "".join(letters[image.pixelColor(x, y).name()] for x in range(image.width()))
        for y in range(image.height())
    ]
    rows, pixels = list(filter(None, rows)), int(132 * ratio) // 37
    modules = [row[::pixels] for row in rows[::pixels]]
    assert rows == ["".join(e * pixels for e in row) for row in modules for _ in range(pixels)]
    assert modules[:4] == modules[-4:] == ["." * 37] * 4 and modules[4].startswith("....#######.")


def test_a_computer_that_joins_a_network_shows_its_new_address(teacher, monkeypatch):
    open_page(teacher.model)
    friends.press(teacher, "Tablets and phones…")
    monkeypatch.setattr(addresses, "urls_for_guests", lambda *_: ["ws://192.0.2.7:1"])  # only shown
    wait_until(lambda: "http://192.0.2.7:1/#" in words_on(teacher.dialog))
    assert "on no network" not in words_on(teacher.dialog)
    teacher.press("Close")
    wait_until(lambda: scanned(teacher.window) == [connection(teacher.model).page_url])


def test_the_names_that_tablets_would_get_are_shown_before_any_is_sent(teacher):
    teacher.model.classes.enrol(["Kovács Anna", "王小明", *(f"Zed Z{e}" for e in range(150))])
    friends.press(teacher, "Let tablets and phones in…")
    assert "Ada, Ben, <b>Cy, Dev, Kovács, 小明, Zed Z." in words_on(teacher.dialog)
    for words in filter(QLabel.isVisible, teacher.dialog.findChildren(QLabel)):
        assert words.height() >= words.heightForWidth(words.width())
    teacher.press("Let tablets and phones in")
    wait_until(lambda: "小明" not in words_on(teacher.dialog))


def test_the_projector_has_the_qr_code_and_a_count_but_no_names(teacher):
    friends.press(teacher, "Let tablets and phones in…")
    teacher.press("Let tablets and phones in")
    teacher.press("Close")
    ada, *bens = claim(teacher, "Ada", "Ben", "Ben")
    teacher.keys("F5")
    shown = words_on(projector := teacher.dialog)
    assert scanned(projector) == [connection(teacher.model).page_url]
    assert "3 children are waiting" in shown and "Ada" not in shown and "Ben" not in shown
    teacher.press("Let 1 of them in", -1)
    is_seated(ada)
    wait_until(lambda: "2 children are waiting" in words_on(projector))
    assert not any(each.screen for each in bens) and len(teacher.buttons("See who…")) == 1
    connection(teacher.model).let_browsers_in(False)
    wait_until(lambda: not scanned(projector))


@pytest.mark.parametrize("page", [Page.ROOM, Page.CLASS])
def test_the_smallest_window_has_room_for_the_qr_code_and_a_claim(teacher, page):
    teacher.window.resize(metrics.SMALLEST)
    teacher.model.navigation.go(page)
    _tablets = claim(teacher, "Ada", "Ben", "Ben")
    teacher.wait_for("3 children are waiting")
    assert scanned(teacher.window) == [connection(teacher.model).page_url]
    assert teacher.window.size() == metrics.SMALLEST
    (code,) = (each for each in teacher.window.findChildren(QrCode) if each.isVisible())
    labels = (each for each in code.parent().findChildren(QLabel) if each.isVisible())
    assert not any(each.geometry().intersects(code.geometry()) for each in labels)


def test_a_click_on_a_tile_lets_a_child_in_and_a_dispute_shows_the_numbers(teacher):
    ada, joker, ben = claim(teacher, "Ada", "Ben", "Ben")
    click_tile(teacher, "Ada", f"on tablet {number(ada)}")
    is_seated(ada)
    click_tile(teacher, "Ben", number(ben))
    assert len(teacher.dialog.rows) == 2 and "Another tablet has this name" in teacher.text
    QTest.mouseClick(row_of(teacher, ben).let_in, LEFT)
    is_seated(ben)
    joker.wait_for("You were not let in.").press("Ada").wait_for("Hello, Ada")
    teacher.wait_for("Ada is here already")
    click_tile(teacher, "Ada", "Ada: HereHere already")
    QTest.mouseClick(row_of(teacher, joker).refuse, LEFT)
    joker.wait_for("You were not let in.")
    wait_until(lambda: not QApplication.activeModalWidget())
    assert len(teacher.model.today.present) == 2


@pytest.mark.parametrize("style", ["", "QPushButton { font-size: 30px }"])
def test_one_is_refused_and_the_rest_come_in_with_one_button_while_no_tile_moves(teacher, style):
    teacher.page.tab.claims.setStyleSheet(style)
    open_page(teacher.model)
    wait_until(lambda: teacher.buttons("Tablets and phones…") and scanned(teacher.window))
    tiles = teacher.page.tab.tiles.tiles
    before = [each.mapToGlobal(each.rect().center()) for each in tiles]
    ada, ben, cy = claim(teacher, "Ada", "Ben", "<b>Cy")
    friends.press(teacher, "See who…")
    assert [each.mapToGlobal(each.rect().center()) for each in tiles] == before
    assert "<b>Cy" in words_on(teacher.dialog)
    QTest.mouseClick(row_of(teacher, cy).refuse, LEFT)
    cy.wait_for("You were not let in.")
    teacher.press("Close")
    friends.press(teacher, "Let them all in")
    assert is_seated(ada) and is_seated(ben)
    wait_until(lambda: "waiting" not in teacher.text)


def test_a_host_who_is_elsewhere_is_told_but_a_childs_page_has_only_a_dot(teacher):
    teacher.press("Pupils")
    (ada,) = claim(teacher, "Ada")
    teacher.wait_for(f"Ada is waiting on tablet {number(ada)}.")
    teacher.model.navigation.go(Page.PLAY)
    assert "waiting" not in teacher.text and teacher.contents.heading.pills[ROOM].has_news
    teacher.keys("F5")
    assert "1 child is waiting" in teacher.text and "Ada" not in teacher.text
    teacher.press("Let in")
    is_seated(ada)
    wait_until(lambda: "waiting" not in teacher.text)
    assert not teacher.contents.heading.pills[ROOM].has_news


def test_a_tournaments_projector_lets_latecomers_in_and_stays_up(teacher):
    teacher.press("Tournaments")
    teacher.press("New tournament")
    teacher.press("OK")
    teacher.keys("F5")
    projector, (ada,) = teacher.dialog, claim(teacher, "Ada")
    assert words_on(projector) == "1 child is waiting on a tablet."
    teacher.press("Let in", teacher.buttons("Let in").index(projector.claims._buttons[0]))
    assert is_seated(ada) and projector.isVisible()


def test_a_player_of_the_hosts_computer_is_let_in_on_the_room_page(app):
    app.add_player("Kit", app.scene.board.record.seats[1].colour)
    friends.open_room(app, "Mum")
    (kit,) = claim(app, "Kit")
    app.wait_for(f"Kit is waiting on tablet {number(kit)}.")
    app.press("Refuse")
    kit.wait_for("You were not let in.").press("Kit")
    friends.press(app, "Let in")
    is_seated(kit)


def test_the_host_of_a_server_has_its_qr_code_and_its_claims_but_not_the_choice(
    start, monkeypatch, home
):
    (office := start()).model.classes.add("Oak")
    office.model.classes.enrol(["Ada"])
    with served("--port", "0", "--class", "Oak", "--browsers") as server:
        _guests, hosts, page = (server.stdout.readline().split()[1] for _row in range(3))
        monkeypatch.setenv("DOTSBOXES_HOME", str(home.parent / "laptop"))
        join((app := start()).model, Invitation.parse(hosts))
        ada = Tablet(page).press("Ada")
        friends.press(app, "Let in")
        is_seated(ada)
        app.press("Tablets and phones…")
        assert scanned(app.dialog) == [page] and not app.buttons("Stop letting them in")


def test_a_code_is_made_for_one_pupil_and_the_printed_ones_take_its_place(teacher):
    teacher.press("Pupils")
    view = teacher.page.tab.register
    place = view.visualItemRect(view.item(0)).center()
    QTest.mouseClick(view.viewport(), LEFT, pos=place)
    name = view.chosen.label
    teacher.press("One-time code…")
    assert "14 days. A new code ends the pupil's old one." in teacher.text
    teacher.press("Make the code")
    teacher.press("Copy")
    old = QApplication.clipboard().text()
    assert old in teacher.text and "Expires on" in teacher.text
    teacher.press("Print this card…", -1)
    assert [each.label for each in teacher.dialog.sheet().codes.by_pupil] == [name]
    teacher.press("Close")
    teacher.press("Print one-time codes…")
    teacher.press("Make the codes")
    sheet = teacher.dialog.sheet()
    assert len(sheet.codes.by_pupil) == 4 and to_pdf(sheet).count(b"/Type /Page\n") == 1
    (tablet,) = claim(teacher, name)
    tablet.press("code", old).wait_for("not your code")
    is_seated(tablet.press("code", sheet.codes.spaced(view.chosen)))
