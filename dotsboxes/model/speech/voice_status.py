"""What an adult is told about Uncle's voice."""

from typing import NamedTuple

from dotsboxes.i18n import _
from dotsboxes.model.speech.reader import Reader
from dotsboxes.speech.voices import how_to_get_one


class VoiceStatus(NamedTuple):
    sentence: str
    advice: str = ""
    command: str = ""  # to type in a terminal


def voice_status(reader: Reader) -> VoiceStatus:
    """It advises installing a voice only when one has been looked for in vain."""
    if reader.has_voice:
        return VoiceStatus(_("Uncle has a voice on this computer."))
    if reader.has_voice is False:
        return VoiceStatus(_("This computer has no voice for this language."), *how_to_get_one())
    if reader.is_reading:
        return VoiceStatus(_("Looking for a voice…"))
    return VoiceStatus(
        _("Uncle reads with this computer's own voice. Try it to see if there is one.")
    )
