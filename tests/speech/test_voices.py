from dotsboxes.i18n import speaking
from dotsboxes.speech.voices import SystemVoice, best_voice, how_to_get_one
from dotsboxes.system import libraries

# As Qt lists eSpeak NG 1.51 behind Speech Dispatcher.
ESPEAK = [
    SystemVoice("Bishnupriya Manipuri", "C", is_default=True),
    SystemVoice("English (Caribbean)", "en_US"),
    SystemVoice("English (America)+Adam", "en_US", is_male=True),
    SystemVoice("English (America)", "en_US"),
    SystemVoice("Chinese (Mandarin, latin as English)", "C"),
    SystemVoice("Chinese (Cantonese)", "yue_HK"),
    SystemVoice("Hakka Chinese", "C"),
    SystemVoice("Chinese (Mandarin, latin as Pinyin)+Adam", "C"),
    SystemVoice("Chinese (Mandarin, latin as Pinyin)", "C"),
]


def test_espeaks_mandarin_is_found_though_qt_gives_it_no_language():
    assert best_voice(ESPEAK, "zh") == best_voice(ESPEAK, "zh_TW") == ESPEAK[-1]
    assert best_voice(ESPEAK, "en").name == "English (America)"


def test_no_voice_is_better_than_one_of_another_language():
    assert best_voice([*ESPEAK[:-2], SystemVoice("Tracy", "zh_HK")], "zh") is None
    assert best_voice([SystemVoice("Huihui", "zh_CN")], "en") is None


def test_each_script_prefers_its_own_voice_and_takes_the_other():
    mainland, taiwan = SystemVoice("Huihui", "zh_CN"), SystemVoice("Hanhan", "zh_TW")
    assert best_voice([*ESPEAK, taiwan, mainland], "zh") == mainland
    assert best_voice([*ESPEAK, mainland, taiwan], "zh_TW") == taiwan
    assert best_voice([mainland], "zh_TW") == mainland


def test_the_advice_is_for_this_system_and_language(monkeypatch):
    assert "Add voices, and add English" in how_to_get_one("win32")[0]
    with speaking("zh"):
        assert "普通话" in how_to_get_one("darwin")[0]
    monkeypatch.setattr(libraries, "install_command", lambda _names: ["pacman", "-S"])
    assert how_to_get_one("linux")[1] == "sudo pacman -S speech-dispatcher espeak-ng"
    monkeypatch.setattr(libraries, "install_command", lambda _names: None)
    assert "eSpeak NG" in how_to_get_one("linux")[0]
