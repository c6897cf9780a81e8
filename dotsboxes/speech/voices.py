"""Chooses among a computer's voices, and says how to get one."""

import sys
from collections.abc import Sequence
from typing import NamedTuple

from dotsboxes.i18n import _, is_chinese
from dotsboxes.system import libraries

# Those of Hong Kong and Macau speak Cantonese.
_MANDARIN = {"zh": ("zh_CN", "zh_SG", "zh_TW"), "zh_TW": ("zh_TW", "zh_CN", "zh_SG")}
# Qt does not know eSpeak's code for Mandarin, and so files it under no language. Its other voice,
# "latin as English", turns each character into pinyin and then reads that as English.
_ESPEAK_MANDARIN = ("Chinese (Mandarin, latin as Pinyin)", "Chinese (Mandarin)")
_PLAIN_ENGLISH = ("English (America)", "English (Great Britain)")  # among eSpeak's 800


class SystemVoice(NamedTuple):
    name: str
    locale: str  # such as "en_GB"
    is_male: bool = False
    is_default: bool = False


def best_voice(voices: Sequence[SystemVoice], language: str) -> SystemVoice | None:
    """Returns None rather than a voice of another language."""
    if language == "en":
        english = (each for each in voices if each.locale.startswith("en_"))
        return max(english, key=_merit, default=None)
    for locale in _MANDARIN[language]:
        found = [each for each in voices if each.locale == locale and "as English" not in each.name]
        if found:
            return max(found, key=_merit)
    return next((each for each in voices if each.name in _ESPEAK_MANDARIN), None)


def _merit(voice: SystemVoice) -> tuple[bool, ...]:
    """The one that was chosen for the computer comes first, and then one that suits an uncle."""
    is_variant = "+" in voice.name  # eSpeak's whispers and robots
    return not is_variant, voice.is_default, voice.name in _PLAIN_ENGLISH, voice.is_male


def how_to_get_one(platform: str = sys.platform) -> tuple[str, str]:
    """Returns advice on a voice for the language in force, and a command to type if it has one."""
    language = _("Mandarin Chinese") if is_chinese() else _("English")
    if platform == "win32":
        advice = _(
            "In Windows, open Settings > Time & language > Speech, choose Add voices, "
            "and add {language}."
        )
    elif platform == "darwin":
        advice = _(
            "Open System Settings > Accessibility > Spoken Content > System voice > "
            "Manage Voices, and add a voice for {language}."
        )
    elif command := libraries.voice_command():
        return _("To install a voice, type this in a terminal:"), libraries.as_typed(command)
    else:
        advice = _("Install Speech Dispatcher and eSpeak NG, and the libraries libva and libpulse.")
    return advice.format(language=language), ""
