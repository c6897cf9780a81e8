"""Everything fits, on a phone and a tablet, either way up."""

import pytest

from dotsboxes.teaching.course.lessons import course
from tests.page.pages import MISFITS, PHONE, SIZES

VOICES = """speechSynthesis.getVoices = () =>
  ["en-US", "zh-CN"].map((lang) => ({ lang, name: lang, voiceURI: lang, localService: true }));
speechSynthesis.speak = () => {};
window.SpeechSynthesisUtterance = class {};"""


def places(page):
    """Goes to each of the fullest pages, and names it."""
    yield "the door"
    page.type("Alexandra").as_guest()
    yield "the first game"
    page.press("new-game", "opponent-friend", "size-9x9")
    yield "a new game"
    page.press("play", "skip-toss").touch(page.place("e5-e6"))
    yield "aiming"
    page.tap(".aiming button").press("resign")
    yield "a dialog"
    page.press("resign-green")
    yield "a result"
    page.press("tab-flag")
    yield "the path"
    page.press(f"stop-{course()[3].id}", "step-3")
    yield "a question"
    page.press("tab-question", "theme-3", "hint").wait_to_see('[data-action="where"]')
    yield "a hint"


@pytest.mark.parametrize("language", ["en", "zh-CN"])
def test_nothing_overflows_and_every_target_is_large_enough(visit, language):
    page, misfits = visit(language=language, script=VOICES), {}
    if language != "en":
        page.press("settings", "has_pinyin", "back")
        assert page.text("h1 ruby") and page.text("h1 rt") == "nǐ"
    for place in places(page):
        for size in (*SIZES[1:], PHONE):
            page.resize(size)
            if found := page.run(MISFITS):
                misfits[place, size] = found
    assert not misfits
