"""Friends on two computers, here as two windows."""

import asyncio
import subprocess
import sys
from types import SimpleNamespace

import pytest
from PySide6.QtWidgets import QApplication

from dotsboxes.model.navigation import Page
from dotsboxes.model.room import finder
from dotsboxes.network import discovery
from dotsboxes.network.client.link import Client
from dotsboxes.network.discovery import Nearby
from dotsboxes.network.protocol.invitation import Invitation
from dotsboxes.records.record import Colour
from dotsboxes.rules import Grid
from dotsboxes.rules.ending import Ending
from dotsboxes.storage.known_rooms import KnownRoomStore
from tests.games import ROOT
from tests.network.test_games import DECIDED
from tests.ui import friends
from tests.ui.driver import choose, wait_until
from tests.ui.friends import REST, play, points, press


def test_a_plain_start_loads_nothing_of_the_network_and_leaves_no_window_at_the_exit(home):
    script = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from dotsboxes.cli.main import main
QApplication.exec = lambda _app: print(
    sorted({"websockets", "zeroconf", "dotsboxes.network"} & set(sys.modules)))
main([])
print([each for each in QApplication.topLevelWidgets() if each.isVisible()])
"""
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert printed == "[]\n[]\n"


def test_a_whole_game_is_kept_by_both_and_can_be_played_again(game):
    ann, ben = game
    ben.click("a1-b1")
    play(game, DECIDED + REST)
    for app in game:
        app.wait_for("Ann wins 3–1!")
        assert (
            app.model.store.games.get(app.model.current_game.game_id).whole.game == ann.board.game
        )
    assert (points(ann), points(ben)) == ([1], [0])
    ben.reactivate()
    ben.keys("Ctrl+5")
    assert ben.page.opponents.item(0).text() == "Against Ann: 0 won, 1 lost"
    ben.keys("Ctrl+1", "Ctrl+R")
    assert ben.model.navigation.page is Page.REVIEW
    press(ann, "Play again")
    ben.wait_for("Ann wants to play with you")
    ben.reactivate()
    ben.keys("Ctrl+1")
    press(ben, "Play again")
    friends.wait_for_game(ann, ben)
    assert ann.moves == ben.moves == [] and ann.buttons("1 Rock")


def test_there_is_no_help_and_no_way_round_until_the_game_ends(game):
    ann, ben = game
    ann.model.preferences.change(coach="on", chains=True)
    play(game, DECIDED[:2])
    ann.reactivate()
    QApplication.clipboard().setText("4x4 a1-b1")
    for keys in ("T", "R", "U", "N", "V", "O", "2", "3", "4"):
        ann.keys(f"Ctrl+{keys}")
        assert ann.model.navigation.page is Page.PLAY and not QApplication.activeModalWidget()
    ann.model.current_game.new_game()
    assert "First finish the game" in ann.text and "safe line" not in ann.text
    assert (
        ann.moves == DECIDED[:2]
        and not ann.model.game.hinter.step
        and not ann.model.game.coach.is_on
    )
    press(ben, "Give up")
    ben.press("Give up", -1)
    ann.wait_for("Ben gave up. Ann wins!")
    ann.reactivate()
    ann.keys("Ctrl+R")
    assert ann.model.navigation.page is Page.REVIEW


def test_undo_and_finishing_early_need_a_yes(game):
    ann, ben = game
    play(game, DECIDED[:3])
    press(ann, "Undo")
    press(ben, "No")
    ann.wait_for("Ben said no.")
    assert ann.moves == DECIDED[:3] and not ann.buttons("Undo")[0].isEnabled()
    press(ben, "Undo")
    ann.wait_for("May Ben take back a line?")
    assert "What you have drawn since then goes too." in ann.text
    press(ann, "Yes")
    wait_until(lambda: ann.moves == ben.moves == DECIDED[:1])
    assert ben.model.session.credit.helped == {Colour.GREEN}
    play(game, DECIDED[1:])
    press(ben, "Ask to finish now")
    press(ann, "Yes")
    wait_until(lambda: ben.board.record.outcome == (Ending.STOPPED, 0))


def test_a_phrase_reaches_the_friend(game):
    play(game, DECIDED[:1])
    friends.say(game[0], "Oops!")
    game[1].wait_for("Ann: “Oops!”")


def test_the_terms_are_shown_before_they_are_agreed_and_a_tie_is_tossed_again(pair):
    ann, ben = pair
    terms = ann.page.people_view.terms
    choose(terms.board, "5×5 dots")
    choose(terms.clock, "5 min")
    choose(terms.handicap, "2 boxes for my friend")
    press(ann, "Play with Ben")
    ben.wait_for("5×5 dots, 16 boxes\n5 min\nBen starts with 2 boxes")
    press(ben, "Let's play!")
    for app in pair:
        press(app, "1 Rock")
    for app in pair:
        press(app, "Again")
    friends.toss(ben, ann)
    play(pair, ["b3-c3"])
    assert ann.board.record.score(Colour.GREEN) == 2 and ann.board.is_open
    assert ann.model.session.clock.running == ben.model.session.clock.running == 1
    assert not ann.model.notices.trouble


def test_a_child_picks_the_room_in_the_list_and_types_its_code(start):
    url, code = Invitation.parse(friends.open_room(start(), "Ann"))
    ben = start()
    join_view = friends.open_join_view(ben, "<b>&Ben")
    friends.type_code(ben, code)
    assert "No room can be seen" in ben.text
    ben.model.room_loader.rooms.finder.note([Nearby("1", "Ann", (url,))])
    assert join_view.list.item(0).text() == "Ann's room"
    friends.type_code(ben, "12")
    ben.wait_for("That is not the code")
    friends.type_code(ben, f" {code[:2]} {code[2:]}")
    ben.wait_for("You are <b>&Ben.")
    assert not ben.buttons("Take out of the room") and code not in ben.text


def test_a_known_name_on_another_computer_is_marked_and_not_entered(app):
    KnownRoomStore(app.model.store.database).add("Ann", "0000-0000-0000-0000")
    join_view, rooms = friends.open_join_view(app, "Ben"), app.model.room_loader.rooms
    rooms.finder.note([Nearby("1", "Ann", ("wss://127.0.0.1:9/k7m2-9xqp-4ht3-8cde",))])
    assert "a different computer!" in join_view.list.item(0).text()
    friends.type_code(app, "1234")
    assert "type the whole invitation" in app.text and not rooms.connection.ticket


def test_rooms_are_looked_for_only_while_the_join_view_is_on_show(start, monkeypatch):
    searches = []

    async def browse(tell):
        searches.append("on")
        tell([Nearby("1", "Ann", ("wss://127.0.0.1:9/k7m2-9xqp-4ht3-8cde",))])
        try:
            await asyncio.Event().wait()
        finally:
            searches.append("off")

    monkeypatch.setattr(discovery, "browse", browse)
    monkeypatch.setattr(finder, "addresses", SimpleNamespace(is_shut_off=lambda: False))
    app = start()
    assert searches == []
    join_view = friends.open_join_view(app, "Ben")
    wait_until(lambda: join_view.list.count() == 1)
    assert join_view.list.item(0).text() == "Ann's room"
    app.press("Back")
    assert searches == ["on", "off"]


def test_the_host_removes_a_guest_and_the_code_changes(game):
    ann, ben = game
    play(game, DECIDED[:2])
    ann.press("Room")
    old = ann.page.people_view.code.code.text()
    friends.pick(ann, "Ben")
    ann.press("Take out of the room")
    ann.press("Yes")
    ben.wait_for("The host has taken you out of the room.")
    wait_until(lambda: ann.page.people_view.code.code.text() != old)
    kept = ben.model.store.games.get(ben.model.current_game.game_id)
    assert (
        len(kept.whole.game.moves) == 2 and not ben.model.session.credit.counts and not points(ben)
    )


def test_closing_the_room_gives_up_the_hosts_game_and_leaves_no_ticket(game):
    ann, ben = game
    play(game, DECIDED[:2])
    ann.press("Room")
    ann.press("Close the room")
    assert "You give up your game." in ann.text
    ann.press("Close it")
    ben.wait_for("The room is closed.")
    wait_until(lambda: not ann.model.room_loader.current)
    assert (points(ann), points(ben)) == ([0], [1])
    assert not ann.model.store.tickets.listed()


def test_the_board_that_was_chosen_for_a_new_game_is_offered_in_the_room(app):
    app.model.current_game.plain_game(Grid(6, 6))
    friends.open_room(app, "Ann")
    assert app.page.people_view.terms.board.currentText() == "6×6 dots"


def test_a_no_is_told_and_enter_is_a_yes(pair, start):
    ann, ben = pair
    cat = friends.join(start(), "Cat", ann.page.people_view.code.invitation.text())
    friends.pick(ben, "Cat")
    press(ben, "Play with Cat")
    press(cat, "No, thank you")
    ben.wait_for("Cat cannot play just now.")
    press(ben, "Play with Cat")
    cat.wait_for("Ben wants to play with you.")
    cat.reactivate()
    cat.keys("Return")
    friends.wait_for_game(ben, cat)
    ann.wait_for("Nobody is free to play just now.")
    ann.reactivate()
    ann.keys("Ctrl+Q")
    assert "Others are playing in your room." in ann.text
    ann.press("Stay")
    press(ben, "Stop this game")  # in the toss
    cat.wait_for("The game was stopped")


def test_the_rooms_page_says_when_it_is_your_turn(game):
    ann, ben = game
    play(game, DECIDED[:1])
    ann.reactivate()
    ann.keys("Ctrl+6")
    assert "You are in a game." in ann.text
    ben.click(DECIDED[1])
    ann.wait_for("It is your turn!")


def test_stopping_a_game_asks_first_and_leaving_asks_again_if_its_cost_has_changed(game, start):
    ann, ben = game
    play(game, DECIDED[:2])
    ben = start(after=ben)
    press(ann, "Stop this game")
    ann.press("Keep waiting")
    ann.press("Room")
    ann.press("Close the room")
    assert "You give up" not in ann.text
    ben.model.room_loader.resume()
    wait_until(lambda: not ann.model.room_loader.rooms.playing.friend.is_away)
    ann.press("Close it")
    assert "You give up your game." in ann.text and ann.model.session.is_bound


@pytest.mark.parametrize(
    ("gone", "words"), [(0, "The room does not answer."), (1, "The connection to Ben is lost.")]
)
def test_the_card_says_who_is_missing_until_they_are_back(game, start, gone, words):
    apps, stays = list(game), game[1 - gone]
    play(apps, DECIDED[:2])
    apps[gone] = start(after=apps[gone])
    stays.wait_for(words)
    apps[gone].model.room_loader.resume()
    play(apps, DECIDED[2:4])
    assert words not in stays.text


def test_a_bug_on_the_networks_thread_leaves_the_page_usable(start, qtbot, monkeypatch):
    monkeypatch.setattr(Client, "_try", lambda *_: 1 / 0)
    friends.open_join_view(app := start(), "Ann")
    with qtbot.captureExceptions() as bugs:
        friends.type_code(app, "127.0.0.1:9#1234")
        wait_until(lambda: bugs)
    assert app.buttons("Join")[0].isEnabled()
