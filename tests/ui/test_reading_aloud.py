import pytest
from PySide6.QtTest import QTest

from dotsboxes.model.navigation import Page
from dotsboxes.model.speech import reader
from dotsboxes.speech.voices import how_to_get_one
from dotsboxes.ui.dialogs.question import Choice, ask
from tests.ui.driver import LEFT
from tests.waiting import wait_until


@pytest.fixture(autouse=True)
def at_once(monkeypatch):
    monkeypatch.setattr(reader, "_SETTLE_MILLISECONDS", 0)


def test_the_speaker_reads_and_then_offers_to_do_so_always(app, read_aloud):
    buttons = app.page.card.speaker
    assert not buttons.always.isVisible()
    QTest.mouseClick(buttons.once, LEFT)
    assert read_aloud[0].startswith(app.page.card.message.title)
    assert "round arrows" in read_aloud[0] and buttons.always.isVisible()
    QTest.mouseClick(buttons.once, LEFT)
    assert read_aloud[-1] == ""
    QTest.mouseClick(buttons.always, LEFT)
    app.click("a1-b1")
    wait_until(lambda: read_aloud[-1].startswith(app.page.card.message.title))


@pytest.mark.parametrize("way", ["page", "dialog", "minimised", "closed"])
def test_he_stops_when_the_card_is_out_of_sight(app, read_aloud, way):
    QTest.mouseClick(app.page.card.speaker.once, LEFT)
    assert app.model.reader.is_reading
    {
        "page": lambda: app.model.navigation.go(Page.GAMES),
        "dialog": lambda: app.contents.commands.settings(),
        "minimised": app.window.showMinimized,
        "closed": app.window.close,
    }[way]()
    wait_until(lambda: read_aloud[-1] == "", 5)


def test_the_settings_turn_it_on_and_turning_sound_off_silences_it(app, read_aloud, qapp):
    app.contents.commands.settings()
    app.dialog.reads_aloud.setChecked(True)
    app.dialog.accept()
    wait_until(lambda: read_aloud and app.page.card.message.title in read_aloud[-1], 5)
    app.model.preferences.change(sound=False)
    app.click("a1-b1")
    qapp.processEvents()
    assert read_aloud[-1] == ""


def test_a_question_in_a_dialog_is_read_with_its_answers(app, read_aloud):
    app.model.reader.set_automatic(True)
    ask(app.window, "Give up?", "", Choice("Yes", print))
    wait_until(lambda: read_aloud[-1] == "Give up? Yes, or No?", 5)
    app.dialog.reject()
    assert read_aloud[-1] == ""


def test_with_no_voice_the_speaker_leads_to_advice_until_there_is_one(app, monkeypatch):
    monkeypatch.setenv("DOTSBOXES_SPEECH", "no such engine")
    speaker = app.page.card.speaker.once
    QTest.mouseClick(speaker, LEFT)
    app.wait_for("This computer has no voice for this language.")
    assert app.model.navigation.page is Page.GROWN_UPS
    assert how_to_get_one()[0] in app.text and speaker.picture == "no_voice"
    monkeypatch.setenv("DOTSBOXES_SPEECH", "mock")
    app.press("Try the voice")
    app.wait_for("Uncle has a voice on this computer.")
    assert how_to_get_one()[0] not in app.text
