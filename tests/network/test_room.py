"""Who gets in, what only a host may do, and tournaments."""

import pytest

from dotsboxes.network.protocol.game_state import Status
from dotsboxes.network.protocol.news import Board, Refused, Results, Round, Welcome
from dotsboxes.network.protocol.parts import Fixture, Terms, Wish
from dotsboxes.network.protocol.refusals import Reason, RefusalError
from dotsboxes.network.protocol.requests import (
    Answer,
    Arrange,
    Ask,
    Decline,
    Draw,
    Invite,
    Leave,
    Remove,
    Rename,
    Resign,
    Watch,
)
from dotsboxes.records.record import Colour

ROUND = Arrange([Fixture("one", "ben", "Ann"), Fixture("two", "Cat", "Dan")], Terms("4x4"))


def knock(club, code, address="there", name="Eve"):
    try:
        club.enter(name, code, address)
    except RefusalError as error:
        return error.reason


def test_wrong_codes_slow_down_their_guest_even_for_the_right_one_but_nobody_beside_them(club):
    code = club.room.room_state.code
    assert [knock(club, "x") for _ in range(6)] == [Reason.WRONG_CODE] * 5 + [Reason.WAIT]
    assert knock(club, code) is Reason.WAIT
    assert knock(club, "", name="Ann") is None  # She has her key.
    assert knock(club, code, name="Dan") is None
    club.wait(10)
    assert knock(club, code) is None


def test_a_new_name_at_every_guess_slows_down_only_that_address(club):
    answers = [knock(club, "x", name=str(n)) for n in range(51)]
    assert answers == [Reason.WRONG_CODE] * 50 + [Reason.WAIT]
    assert knock(club, club.room.room_state.code, "elsewhere") is None


def test_many_addresses_get_no_more_than_a_guess_in_two_seconds(club):
    guesses = 0
    for second in range(600):
        club.now = second
        guesses += sum(knock(club, "x", f"{second} {n}") is Reason.WRONG_CODE for n in range(5))
    assert 300 <= guesses <= 400


def test_a_name_gets_nobody_into_anothers_seat(club):
    game = club.start("Ann", "Ben")
    club.lose("Ann")
    assert club.enter("ＡＮＮ", key="thief").name == "ＡＮＮ 2"
    assert club.send("thief", Draw(game, "a1-b1", 1)) is Reason.NOT_YOUR_GAME


def test_a_name_stays_text_on_one_line(club):
    assert club.enter("<b>&\x1b[2J\n\u202e美").name == "<b>&[2J 美"


def test_only_the_host_is_told_the_code_or_may_do_a_hosts_things(club):
    assert (club.last("Host", Welcome).code, club.last("Ann", Welcome).code) == (
        club.room.room_state.code,
        "",
    )
    for request in (Remove(club.members["Ben"].id), Watch(None), ROUND):
        assert club.send("Ann", request) is Reason.NOT_HOST


def test_a_removed_guest_cannot_come_back_with_their_key_or_the_old_code(club):
    old = club.room.room_state.code
    club.start("Ann", "Ben")
    club.draw("Ann", "a1-b1")
    club.send("Host", Remove(club.members["Ben"].id))
    assert club.last("Ben", Refused).reason is Reason.REMOVED
    assert club.game("Ann").status is Status.CALLED_OFF and "Ben" not in club.people("Cat")
    club.restart()
    assert knock(club, club.last("Host", Welcome).code, name="Ben") is Reason.REMOVED
    assert knock(club, old) is Reason.WRONG_CODE


def test_a_game_starts_only_on_terms_that_both_have_named(club):
    ann, ben = club.members["Ann"].id, club.members["Ben"].id
    club.send("Ann", Invite(ben, Terms("5x5")))
    club.send("Ben", Invite(ann, Terms("4x4")))
    assert club.people("Cat")["Ann"].offer.to == ben and not club.people("Cat")["Ann"].game
    club.send("Ben", Decline(ann))
    assert not any(each.offer for each in club.people("Ann").values())
    club.send("Cat", Invite(ann, Terms("5x5")))
    club.agree("Ann", "Ben")
    assert not club.people("Cat")["Cat"].offer
    assert club.send("Cat", Invite(ann, Terms("5x5"))) is Reason.NOT_FREE


def test_a_round_starts_each_game_when_both_are_there(club):
    friendly = club.start("Ann", "Cat")
    club.send("Host", ROUND)
    assert (club.game("Cat").id, club.game("Cat").status) == (friendly, Status.CALLED_OFF)
    assert (club.mover("Ann"), club.game("Ann").terms.size) == ("Ben", "4x4")
    club.enter("Dan")
    assert club.game("Cat").fixture == "two"
    first = club.game("Ann").id
    club.send("Host", ROUND)
    assert club.game("Ann").id == first


def test_a_result_is_kept_for_the_host_until_she_has_taken_it(club):
    club.send("Host", ROUND)
    club.lose("Host")
    club.send("Ben", Resign(club.game("Ben").id))
    for name in ("Ann", "Ben"):
        club.send(name, Leave())
    club.wait(120)
    club.restart()
    club.enter("Host")
    assert club.last("Host", Results).winners == {"one": Colour.GREEN}
    club.send("Host", Arrange(ROUND.fixtures[1:], ROUND.terms))
    assert club.last("Host", Results).winners == {}


def test_a_result_on_the_wrong_row_can_be_taken_out_and_the_game_still_counts(club):
    club.send("Host", ROUND)
    club.draw("Ben", "a1-b1")
    club.send("Host", Arrange([], ROUND.terms))
    assert club.game("Ann").fixture == ""
    club.restart()
    for name in ("Host", "Ann", "Ben"):
        club.enter(name)
    club.send("Host", ROUND)
    assert (club.game("Ann").fixture, club.game("Ann").lines) == ("one", ["a1-b1"])


def test_a_result_that_is_taken_out_has_the_game_played_again(club):
    club.send("Host", ROUND)
    club.send("Ben", Resign(first := club.game("Ben").id))
    for arrangement in (Arrange([], ROUND.terms), ROUND):
        club.send("Host", arrangement)
    assert club.game("Ann").id != first and club.game("Ann").fixture == "one"


def test_leaving_a_tournament_game_loses_it_even_while_the_other_is_away(club):
    club.send("Host", ROUND)
    club.draw("Ben", "a1-b1")
    club.lose("Ann")
    club.send("Ben", Leave())
    assert club.last("Host", Results).winners == {"one": Colour.GREEN}


def test_in_a_full_room_only_someone_away_with_no_game_makes_way(club, monkeypatch):
    monkeypatch.setattr("dotsboxes.network.host.roster.MOST_PEOPLE", len(club.members))
    club.start("Ann", "Ben")
    for name in ("Ann", "Cat"):
        club.lose(name)
    club.enter("Dan")
    assert set(club.people("Host")) == {"Host", "Ann", "Ben", "Dan"}
    with pytest.raises(RefusalError, match="full"):
        club.enter("Eve")


def test_each_guest_is_told_what_the_round_holds_for_them(club):
    club.send("Host", Arrange(ROUND.fixtures[1:], ROUND.terms, ["ann"]))
    assert (club.last("Ann", Round), club.last("Cat", Round)) == (Round(rests=True), Round("Dan"))
    club.lose("Cat")
    club.heard.clear()
    club.enter("Cat")
    assert club.last("Cat", Round) == Round("Dan")
    club.send("Host", Arrange([], ROUND.terms))
    assert club.last("Ann", Round) == club.last("Cat", Round) == Round()


def test_a_child_on_another_computer_gets_their_name_back_but_nobody_gets_a_seat(club):
    club.send("Host", ROUND)
    club.draw("Ben", "a1-b1")
    rename = Rename(club.enter("Ben", key="other").id, "Ben")
    assert club.send("Host", rename) is Reason.NOT_NOW
    club.lose("Ben")
    assert club.send("other", rename) is Reason.NOT_HOST
    club.send("Host", rename)
    game = club.game("other")
    assert (game.fixture, game.lines, game.orange.name) == ("one", [], "Ben")


def by_ids(club, first, second, resting):
    ids = [club.members[each].id for each in (first, second, resting)]
    return Arrange([Fixture("one", "Cat", "Cat", *ids[:2])], ROUND.terms, ["Ann"], ids[2:])


def test_ids_say_who_plays_and_who_rests_whatever_the_names(club):
    club.send("Host", by_ids(club, "Ben", "Ann", "Cat"))
    assert (club.game("Ann").orange.name, club.game("Ann").green.name) == ("Ben", "Ann")
    assert club.last("Cat", Round).rests and not club.last("Ann", Round).rests


def test_a_game_starts_again_when_its_seat_goes_to_someone_else(club):
    club.send("Host", by_ids(club, "Ben", "Ann", "Cat"))
    club.draw("Ben", "a1-b1")
    club.send("Host", by_ids(club, "Cat", "Ann", "Ben"))
    game = club.game("Ann")
    assert (game.fixture, game.lines, game.orange.name) == ("one", [], "Cat")
    assert club.game("Ben").status is Status.CALLED_OFF


def test_a_name_never_seats_the_host(club):
    club.send("Host", Arrange([Fixture("one", "Host", "Ann")], ROUND.terms))
    assert not club.people("Host")["Ann"].game


def test_only_a_host_is_told_a_childs_own_id(club):
    club.enter("Dan", player="p01")
    club.enter("Eve")
    told = [club.people(name)["Dan"].player for name in ("Host", "Ann", "Eve")]
    assert told == ["p01", "", ""]


def test_the_clock_waits_for_the_answer_to_a_question(club):
    game = club.start("Ann", "Ben", clock="60")
    club.draw("Ann", "a1-b1")
    club.send("Ann", Ask(game, Wish.UNDO))
    club.wait(70)
    club.send("Ben", Answer(game, Wish.UNDO, 1, agrees=False))
    assert club.game("Ben").green.seconds == 60
    club.wait(70)
    assert club.game("Ben").winner is Colour.ORANGE


def test_the_host_sees_the_board_that_she_watches_and_no_other(club):
    game = club.start("Ann", "Ben")
    club.draw("Ann", "a1-b1")
    assert not any(isinstance(news, Board) for news in club.heard[club.members["Host"].id])
    club.send("Host", Watch(game))
    club.draw("Ben", "a1-a2")
    club.send("Host", Watch(None))
    club.draw("Ann", "b1-c1")
    assert club.game("Host").lines == ["a1-b1", "a1-a2"]


def test_a_place_is_given_up_after_a_day(club):
    club.start("Ann", "Ben")
    club.lose("Ben")
    club.now += 24 * 3600
    assert "Ben" not in club.people("Ann") and club.game("Ann").status is Status.CALLED_OFF
