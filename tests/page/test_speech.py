"""Reading aloud, with a stand-in for the browser's voices."""

STAND_IN = """
window.said = [];
window.voices = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => voices,
  speak: ({ text, voice }) => text && said.push(`${voice.name}: ${text}`),
  cancel: () => said.push("stop"),
} });
"""


def add_voice(page, name, lang, is_local=True):
    voice = {"name": name, "voiceURI": name, "lang": lang, "localService": is_local}
    page.run("(voice) => { voices.push(voice); speechSynthesis.onvoiceschanged() }", voice)


def said(page):
    return page.run("() => said.splice(0)")


def test_only_a_local_voice_of_the_right_language_reads(visit):
    page = visit(language="zh-CN", script=STAND_IN)
    add_voice(page, "English", "en-US")
    add_voice(page, "Cantonese", "zh-HK")
    add_voice(page, "Remote", "zh-CN", is_local=False)
    assert not page.count(".speaker")
    add_voice(page, "Taiwan", "zh-TW")
    add_voice(page, "Mandarin", "zh_CN")
    assert said(page.tap(".speaker")) == [f"Mandarin: {page.view['speech']}"]
    assert said(page.tap(".speaker")) == ["stop"]


def test_it_reads_each_new_card_once_to_a_child_who_asks(visit):
    page = visit(script=STAND_IN)
    add_voice(page, "Uncle", "en-GB")
    assert not said(page.as_guest())
    said(page.press("settings", "reads_aloud"))
    assert said(page.press("back")) == [
        "stop",
        "Uncle: Click or tap between two dots to draw a line.",
    ]
    assert not said(page.press("opponent-friend"))
