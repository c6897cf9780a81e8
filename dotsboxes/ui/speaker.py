"""Drives QtTextToSpeech. Only `dotsboxes voice` loads this, never a window."""

import os
from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QObject, Signal
from PySide6.QtTextToSpeech import QTextToSpeech, QVoice

from dotsboxes.speech.voices import SystemVoice, best_voice

_RATE = -0.1  # a little slower than usual, for a child


class Speaker(QObject):
    """Its signals may be emitted from any thread."""

    asked = Signal(str)  # to say this instead of whatever it is saying
    dismissed = Signal()

    def __init__(self, engine: QTextToSpeech, report: Callable[[str], None]) -> None:
        super().__init__()
        self.description = f"{engine.engine()}: {engine.voice().name()}"
        self._engine, self._report = engine, report
        self._is_wanted = False
        engine.setRate(_RATE)
        engine.stateChanged.connect(self._follow)
        self.asked.connect(self._say)
        self.dismissed.connect(self._leave)

    def _say(self, text: str) -> None:
        # Stopping Speech Dispatcher also stops a screen reader, so it is never done for nothing.
        if self._is_wanted or self._engine.state() == QTextToSpeech.State.Speaking:
            self._engine.stop(QTextToSpeech.BoundaryHint.Immediate)
        self._is_wanted = bool(text)
        if text:
            self._engine.say(text)

    def _follow(self, state: QTextToSpeech.State) -> None:
        if state == QTextToSpeech.State.Error:
            QCoreApplication.exit(1)
        elif state == QTextToSpeech.State.Speaking:
            self._is_wanted = False  # From here on, the state tells.
            self._report("speaking")
        elif state == QTextToSpeech.State.Ready:
            self._report("quiet")

    def _leave(self) -> None:
        self._say("")
        QCoreApplication.exit(0)


def engines() -> list[str]:
    """SAPI comes before WinRT, since it plays its own sound. The mock one has to be asked for."""
    available = QTextToSpeech.availableEngines()
    if chosen := os.environ.get("DOTSBOXES_SPEECH"):
        return [name for name in available if name == chosen]
    return sorted(name for name in available if name != "mock")


def find(language: str, report: Callable[[str], None]) -> Speaker | None:
    """Takes the first engine that has a voice for the language. This can block for seconds."""
    for name in engines():
        engine = QTextToSpeech(name)
        if engine.state() != QTextToSpeech.State.Ready:
            continue
        default = engine.voice()
        listed = engine.allVoices(None)  # type: ignore[arg-type]  # None is every language.
        voices = {_described(each, each == default): each for each in listed}
        if best := best_voice(list(voices), language):
            engine.setVoice(voices[best])
            if engine.state() == QTextToSpeech.State.Ready and engine.voice().name() == best.name:
                return Speaker(engine, report)
    return None


def _described(voice: QVoice, is_default: bool) -> SystemVoice:
    is_male = voice.gender() == QVoice.Gender.Male
    return SystemVoice(voice.name(), voice.locale().name(), is_male, is_default)
