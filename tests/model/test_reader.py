import sys
from dataclasses import replace

import pytest

from dotsboxes.model.screens.card import Action, CardMessage
from dotsboxes.model.speech import reader as reader_module
from dotsboxes.model.speech import voice_process
from dotsboxes.model.speech.voice_process import VoiceProcess
from dotsboxes.system import programs
from tests.waiting import wait_until

QUESTION = CardMessage(
    "Lesson 1", "Who wins 7–2?", answers=(Action("a", "Orange"), Action("b", "Green"))
)


@pytest.fixture(autouse=True)
def at_once(monkeypatch):
    monkeypatch.setattr(reader_module, "_SETTLE_MILLISECONDS", 0)


def test_the_mock_engine_speaks_to_the_end_and_the_window_loads_none_of_it(model):
    reader = model.reader
    reader.has_been_tried = True
    reader.press(CardMessage(title="Hello"))
    assert reader.is_reading and reader.has_voice is None
    wait_until(lambda: not reader.is_reading)
    assert reader.has_voice
    assert "PySide6.QtTextToSpeech" not in sys.modules


def test_an_english_voice_is_not_given_chinese(model):
    model.preferences.change(language="zh")
    wanted = []
    model.reader.voice_wanted.connect(lambda: wanted.append(True))
    model.reader.press(CardMessage(title="你好"))
    wait_until(lambda: wanted)
    assert model.reader.has_voice is False and not model.reader.is_reading


@pytest.mark.parametrize("command", [["/no/such/program"], [sys.executable, "-c", "1/0"]])
def test_a_voice_that_cannot_start_does_not_take_a_child_from_the_game(model, monkeypatch, command):
    model.preferences.change(read_to=(model.seating.learner_id,))
    monkeypatch.setattr(programs, "dotsboxes", lambda *_arguments: command)
    wanted = []
    model.reader.voice_wanted.connect(lambda: wanted.append(True))
    model.reader.show("card", QUESTION)
    wait_until(lambda: model.reader.has_voice is False)
    assert not wanted


def test_nothing_starts_for_a_child_who_has_not_asked(model, qapp):
    model.reader.show("card", QUESTION)
    qapp.processEvents()
    assert not model.reader.findChildren(VoiceProcess)


def test_each_new_card_is_read_once_but_not_under_a_dialog(model, read_aloud, qapp):
    reader = model.reader
    reader.cover(True)
    reader.set_automatic(True)
    reader.show("card", QUESTION)
    qapp.processEvents()
    assert not read_aloud
    reader.cover(False)
    wait_until(lambda: read_aloud)
    reader.show("card", replace(QUESTION, primary=Action("on", "Go on")))
    assert reader.is_reading
    reader.show("card", CardMessage(body="3 boxes are still to be won."))
    qapp.processEvents()
    assert read_aloud == ["Who wins 7 to 2? Orange, or Green?", ""]


def test_the_choice_is_each_players_own_and_outlasts_naming_and_a_restart(start, read_aloud):
    model = start("Mei", is_named=False)
    model.reader.set_automatic(True)
    model.seating.choose_learner_called("Mei")
    assert model.reader.is_automatic
    model.seating.choose_learner_called("Ben")
    assert not model.reader.is_automatic
    model = start(after=model)
    model.seating.choose_learner_called("Mei")
    assert model.reader.is_automatic


def test_a_card_in_a_dialog_is_read_and_then_the_new_one_beneath_it(model, read_aloud):
    reader = model.reader
    reader.set_automatic(True)
    reader.show("dialog", CardMessage(title="Who are you?"), is_in_dialog=True)
    reader.cover(True)
    wait_until(lambda: read_aloud, 5)
    reader.show("card", CardMessage(title="You won!"))
    assert reader.is_reading
    reader.hide("dialog")
    reader.cover(False)
    wait_until(lambda: len(read_aloud) == 3, 5)
    assert read_aloud == ["Who are you?", "", "You won!"]


def test_a_voice_that_hangs_is_given_up(model, monkeypatch):
    monkeypatch.setattr(voice_process, "_START_MILLISECONDS", 50)
    monkeypatch.setattr(
        programs, "dotsboxes", lambda *_arguments: [sys.executable, "-c", "input()"]
    )
    model.reader.try_voice()
    wait_until(lambda: model.reader.has_voice is False, 10)
