"""Whatever arrives is a message or a clear refusal. `FUZZ_EXAMPLES=20000` gives a long run."""

import contextlib
import json
import os
import re
from typing import get_args

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from dotsboxes.network.protocol import wire
from dotsboxes.network.protocol.invitation import Invitation, InvitationError
from dotsboxes.network.protocol.news import Board, News
from dotsboxes.network.protocol.refusals import Reason, RefusalError
from dotsboxes.network.protocol.requests import Request
from tests.games import ROOT

PAGE = (ROOT / "docs" / "room-protocol.md").read_text("utf-8")
EXAMPLES = [json.loads(text) for text in re.findall(r"^\{.*?\}$(?!\n )", PAGE, re.M | re.S)]
REQUESTS = {kind.__name__.lower() for kind in get_args(Request)}
NEWS = {kind.__name__.lower() for kind in get_args(News)}

fuzzing = settings(
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", 150)),
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
letters = st.text(st.characters() | st.sampled_from("\ud800\0\n"), max_size=30)
likely = st.sampled_from(
    ["3x3", "99x99", "a1-b1", "180+2", "undo", "over", "time", "green", "0" * 32]
)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(0, 3) | st.floats() | letters | likely,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(letters, inner, max_size=3),
    max_leaves=4,
)


@st.composite
def damaged(draw, whole):
    """With one part, however deep, replaced or left out."""
    if not isinstance(whole, dict | list) or not whole or not draw(st.integers(0, 9)):
        return draw(values)
    copy = whole.copy()
    key = draw(st.sampled_from(list(whole) if isinstance(whole, dict) else range(len(whole))))
    if draw(st.integers(0, 5)):
        copy[key] = draw(damaged(whole[key]))
    else:
        del copy[key]
    return copy


near_misses = st.sampled_from(EXAMPLES).flatmap(damaged).map(json.dumps)


def test_the_docs_show_every_message_and_every_reason_truly():
    assert {each["type"] for each in EXAMPLES} == REQUESTS | NEWS
    for each in EXAMPLES:
        read = wire.read_request if each["type"] in REQUESTS else wire.read_news
        assert json.loads(wire.write(read(json.dumps(each)))) == each
    sent = list(Reason)[: list(Reason).index(Reason.UNREACHABLE)]
    assert all(f"`{reason}`" in PAGE for reason in sent)


@fuzzing
@given(st.binary() | st.text() | values.map(json.dumps) | near_misses)
@example("[" * 60000)
@example('{"version": 2, "x": ' + "[" * 60000)
@example(b'{"version": 2, "type": "\xff"}')
@example('{"version": 2' + "0" * 5000 + "}")
def test_a_reader_gives_a_message_or_a_refusal_that_can_be_sent(text):
    for read in (wire.read_request, wire.read_news):
        try:
            message = read(text)
        except RefusalError as error:
            assert wire.read_news(wire.write(wire.refusal(error))).reason is error.reason
        else:
            assert read(wire.write(message)) == message
            if isinstance(message, Board):
                with contextlib.suppress(ValueError):
                    message.game.record()


@fuzzing
@given(st.sampled_from([each for each in EXAMPLES if each["type"] in REQUESTS]), st.data())
def test_nothing_that_a_guest_sends_disturbs_anothers_game(club, request_, data):
    club.heard.clear()  # or a long run would slow down
    club.enter("Ann")
    if not club.room.roster.is_present(club.members["Cat"].id):
        club.enter("Cat")
    if not club.people("Ann")["Ann"].game:
        club.start("Ann", "Ben")
        club.draw("Ann", "a1-b1")
    before = club.game("Ann")
    aimed = request_ | {"game": before.id, "person": club.members["Ben"].id}
    text = json.dumps(data.draw(st.just(aimed) | damaged(aimed)))
    with contextlib.suppress(RefusalError):
        club.send("Cat", wire.read_request(text))
    club.enter("Ann")
    assert club.game("Ann") == before and before.lines == ["a1-b1"]


@pytest.mark.parametrize(
    ("text", "reason", "cause"),
    [
        ('{"version": 1, "type": "fly"}', Reason.VERSION, "version 2"),
        ('{"type": "leave"}', Reason.BAD_MESSAGE, "version"),
        ('{"version": 2, "type": "chat"}', Reason.BAD_MESSAGE, "chat"),
        (
            '{"version":2,"type":"say","game":"00000000","phrase":"boo"}',
            Reason.BAD_MESSAGE,
            "phrase",
        ),
    ],
)
def test_a_refusal_names_its_cause(text, reason, cause):
    with pytest.raises(RefusalError, match=cause) as caught:
        wire.read_request(text)
    assert caught.value.reason is reason


@pytest.mark.parametrize(
    "typed",
    [
        "wss://192.168.1.20:27182/k7m2-9xqp-4ht1-8cd0#0821",
        "invitation: wss://192.168.1.20:27182/k7m2-9xqp-4ht1-8cd0#0821\r\n",
        "Come and play! WSS://192.168.1.20:27182/K7M2-9XQP-4HT1-8CD0/#0821. See you",
        "“192.168.1.20/k7m2-9xqp-4ht1-8cd0#0821”",
        " 192.168.1.20 : 27182  k7m2 9xqp 4htl 8cdO  08 21 ",
        "１９２。１６８。１。２０：２７１８２／ｋ７ｍ２9xqp4ht18cd0＃０８２１",
        "\ufeff192.168.1.20/k7m2-9xqp-4htI-8cd0\u00a00821",
    ],
)
def test_an_invitation_reads_the_same_however_it_is_typed(typed):
    invitation = Invitation.parse(typed)
    assert str(invitation) == "wss://192.168.1.20:27182/k7m2-9xqp-4ht1-8cd0#0821"
    assert invitation.short == "192.168.1.20/k7m2-9xqp-4ht1-8cd0#0821"


@pytest.mark.parametrize(
    "text",
    [
        "wss://club.example/room#123456",
        "wss://club.example/dotsandboxesroom#1",
        "ws://[::1]:9#1234",
    ],
)
def test_other_kinds_of_address_are_kept(text):
    assert str(Invitation.parse(text)) == text


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("4821", "only a code"),
        ("192.168.1.20", "code is missing"),
        ("192.168.1.20#4821", "letters are wrong or missing"),
        ("192.168.1.20/k7m2-9xqp-4ht-8cd0#4821", "letters are wrong or missing"),
        ("192.168.1#4821", "not an invitation"),
        ("192.168.1.020#4821", "not an invitation"),
        ("ws://192.168.1.20:99999#4821", "not an invitation"),
        ("https://club.example#4821", "not an invitation"),
        ("hello", "not an invitation"),
    ],
)
def test_a_bad_invitation_says_why(typed, cause):
    with pytest.raises(InvitationError, match=cause):
        Invitation.parse(typed)


@fuzzing
@given(st.text() | st.text("ws:/[]#.019a ", max_size=20).map("ws://{}#1".format))
@example("A//#0")
def test_any_text_is_an_invitation_or_is_refused(typed):
    with contextlib.suppress(InvitationError):
        invitation = Invitation.parse(typed)
        assert Invitation.parse(str(invitation)) == invitation


def test_a_name_from_a_host_is_one_plain_line():
    text = r'{"version": 2, "type": "people", "people": [{"id": "0123abcd", "symbol": "", "name": '
    (person,) = wire.read_news(text + r'"A\nB\u202e\u001b"}]}').people
    assert person.name == "A B"
