"""Decides when a card is read aloud."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from dotsboxes.i18n import _
from dotsboxes.model.play.seating import Seating
from dotsboxes.model.screens.card import CardMessage

if TYPE_CHECKING:
    from dotsboxes.model.speech.voice_process import VoiceProcess

_SETTLE_MILLISECONDS = 250  # for the move's sound, and for a card that is replaced at once
_LINGER_MILLISECONDS = 120_000  # that the voice stays after a press, for a child who reads


@dataclass
class _Shown:
    message: CardMessage
    is_in_dialog: bool
    is_unread: bool


class Reader(QObject):
    """Reads the card on show: at a press for anyone, and by itself for a player who has asked."""

    changed = Signal()
    voice_wanted = Signal()  # Someone pressed, and this computer has no voice for the language.

    def __init__(self, seating: Seating) -> None:
        super().__init__()
        self.is_automatic = False  # for the player who is here
        self.has_been_tried = False  # by that player, who is then offered it for good
        self._seating, self._preferences = seating, seating.preferences
        self._learner, self._language = seating.learner_id, self._preferences.language
        self._has_sound = self._preferences.settings.sound
        self._voice: VoiceProcess | None = None
        self._has_voice: dict[str, bool] = {}
        self._cards: dict[object, _Shown] = {}
        self._is_covered = self._is_hushed = self._was_pressed = False
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MILLISECONDS)
        self._settle.timeout.connect(self._read_by_itself)
        self._linger = QTimer(self, singleShot=True, interval=_LINGER_MILLISECONDS)
        self._linger.timeout.connect(self._rest)
        seating.changed.connect(self._follow_player)
        self._follow_player()

    @property
    def is_reading(self) -> bool:
        return self._voice is not None and self._voice.is_speaking

    @property
    def has_voice(self) -> bool | None:
        """It is None until a voice for this language has been looked for."""
        return self._has_voice.get(self._language)

    @property
    def offers_automatic(self) -> bool:
        """It is offered once he has been heard. With sound off, he reads only at a press."""
        is_known = self.is_automatic or self.has_been_tried
        return is_known and self._has_sound and self.has_voice is not False

    def show(self, source: object, message: CardMessage, *, is_in_dialog: bool = False) -> None:
        """Takes note of the card that `source` has on show. New words end the old ones."""
        known = self._cards.get(source)
        if known and known.message.to_read == message.to_read:
            return
        self._cards.pop(source, None)  # The newest comes last.
        card = self._cards[source] = _Shown(message, is_in_dialog, _is_worth_reading(message))
        if card is self._front:
            self.stop()
            self._read_soon()

    def hide(self, source: object) -> None:
        front = self._front
        if front and self._cards.pop(source, None) is front:
            self.stop()
            self._read_soon()

    def cover(self, is_covered: bool) -> None:
        """A card that appears under a dialog is read when the dialog has gone."""
        self._is_covered = is_covered
        if is_covered:
            self.stop()
        self._read_soon()

    def hush(self, is_hushed: bool) -> None:
        """He says nothing meanwhile, even in a dialog. A card that he broke off is read again."""
        if is_hushed:
            if self.is_reading and (card := self._front):
                card.is_unread = True
            self.stop()
        self._is_hushed = is_hushed
        self._read_soon()

    def press(self, message: CardMessage) -> None:
        """Reads the card, or stops if he is reading."""
        if self.is_reading:
            self.stop()
        elif self.has_voice is False:
            self.voice_wanted.emit()
        elif self.has_been_tried or self.is_automatic or not self._has_sound:
            self._say(message, is_pressed=True)
        else:
            self.has_been_tried = True
            offer = _("Shall I always read to you? Then press the button with the round arrows.")
            self._say(message, after=offer, is_pressed=True)

    def try_voice(self) -> None:
        """Says hello. It looks for a voice again, since one may have been installed."""
        self._has_voice.pop(self._language, None)
        self._say(CardMessage(title=_("Hello! I am Uncle. Shall we play Dots and Boxes?")))

    def set_automatic(self, is_on: bool) -> None:
        """Keeps the choice for the player who is here."""
        if is_on == self.is_automatic:
            return
        self.has_been_tried = True  # The button stays, to turn it on again.
        others = self._listeners() - {self._learner}
        self._preferences.change(
            read_to=tuple(sorted(others | {self._learner} if is_on else others))
        )
        if is_on and self._has_sound and (card := self._uncovered):
            self._say(card.message, before=_("Good. I will always read to you."), is_pressed=True)

    def stop(self) -> None:
        self._settle.stop()
        self._was_pressed = False
        if self._voice:
            self._voice.say("")

    def close(self) -> None:
        self._cards.clear()
        self.cover(True)
        self._end_voice()

    @property
    def _front(self) -> _Shown | None:
        return max(reversed(self._cards.values()), key=lambda card: card.is_in_dialog, default=None)

    @property
    def _uncovered(self) -> _Shown | None:
        card = None if self._is_hushed else self._front
        return card if card and (card.is_in_dialog or not self._is_covered) else None

    def _listeners(self) -> set[str]:
        """A player's id changes when they are named."""
        find = self._seating.players.find
        kept = self._preferences.settings.read_to
        return {player.id if (player := find(each)) else each for each in kept}

    def _follow_player(self) -> None:
        learner, language = self._seating.learner_id, self._preferences.language
        now = learner, language, learner in self._listeners(), self._preferences.settings.sound
        if now == (self._learner, self._language, self.is_automatic, self._has_sound):
            return
        self.stop()
        if language != self._language:
            self._end_voice()
        if learner != self._learner:
            self.has_been_tried = False
            for card in self._cards.values():
                card.is_unread = _is_worth_reading(card.message)
        self._learner, self._language, self.is_automatic, self._has_sound = now
        if self._voice:
            self._linger.start()
        self._read_soon()
        self.changed.emit()

    def _read_soon(self) -> None:
        if self.is_automatic and self._has_sound:
            self._settle.start()

    def _read_by_itself(self) -> None:
        if (card := self._uncovered) and card.is_unread and self.has_voice is not False:
            self._say(card.message)

    def _say(
        self, message: CardMessage, before: str = "", after: str = "", *, is_pressed: bool = False
    ) -> None:
        from dotsboxes.model.speech.voice_process import VoiceProcess
        from dotsboxes.speech.spoken import script

        self._settle.stop()
        self._was_pressed = is_pressed
        if card := self._uncovered:
            card.is_unread = False
        paragraphs, answers = message.to_read
        parts = script([before, *paragraphs], answers, self._language)
        text = f"{parts} {script([after], (), self._language)}".strip()
        if voice := self._voice:
            voice.say(text)
        else:
            voice = self._voice = VoiceProcess(self._language, self)
            voice.changed.connect(self._follow_voice)
            voice.ended.connect(self._lose_voice)
            voice.say(text)
            voice.start()
        self._linger.start()

    def _follow_voice(self) -> None:
        if self._voice and self._voice.is_ready:
            self._has_voice[self._language] = True
        self.changed.emit()

    def _lose_voice(self) -> None:
        """One that has worked is started again for the next card."""
        is_missing = self._voice is not None and not self._voice.is_ready
        if is_missing:
            self._has_voice[self._language] = self.has_been_tried = False
        self._end_voice()
        if is_missing and self._was_pressed:
            self.voice_wanted.emit()

    def _rest(self) -> None:
        if self.is_reading:
            self._linger.start()
        elif not (self.is_automatic and self._has_sound):
            self._end_voice()

    def _end_voice(self) -> None:
        self._linger.stop()
        if voice := self._voice:
            self._voice = None
            voice.close()
            self.changed.emit()


def _is_worth_reading(message: CardMessage) -> bool:
    """A card with no title and no speaker only counts the boxes, after every move."""
    return bool(message.title or message.face or message.is_spoken)
