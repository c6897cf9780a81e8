"""The player's choices, and the file they are kept in."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from dotsboxes.i18n import LANGUAGES
from dotsboxes.records.levels import LEVELS
from dotsboxes.records.record import GREEN, ORANGE, SYMBOLS, Colour, Seat
from dotsboxes.rules.starts import STARTS
from dotsboxes.storage import Report
from dotsboxes.storage.json_file import Checks, JsonFile, is_text

VERSION = 1


@dataclass(frozen=True)
class Settings:
    orange_name: str = ""
    green_name: str = ""
    orange_symbol: str = ORANGE.symbol
    green_symbol: str = GREEN.symbol
    orange_level: int | None = None
    green_level: int | None = 1
    pace: str = "normal"
    thinking_seconds: int = 2
    coach: str = "auto"
    chains: bool = False
    start: str = "empty"
    starter: str = "toss"
    language: str = "system"
    theme: str = "system"
    sound: bool = True
    animation: bool = True

    @property
    def seats(self) -> tuple[Seat, Seat]:
        return self.seat(Colour.ORANGE), self.seat(Colour.GREEN)

    def seat(self, colour: Colour) -> Seat:
        """A person's name is kept for them while the computer has their seat."""
        symbol, name, level = (
            getattr(self, f"{colour}_{key}") for key in ("symbol", "name", "level")
        )
        return Seat(colour, symbol, "" if level else name, level)


def _one_of(*choices: object) -> Callable[[Any], bool]:
    return lambda value: any(type(value) is type(choice) and value == choice for choice in choices)


_CHECKS: Checks = {
    "orange_name": is_text,
    "green_name": is_text,
    "orange_symbol": _one_of(*SYMBOLS),
    "green_symbol": _one_of(*SYMBOLS),
    "orange_level": _one_of(None, *LEVELS),
    "green_level": _one_of(None, *LEVELS),
    "pace": _one_of("slow", "normal", "fast", "instant"),
    "thinking_seconds": _one_of(*range(1, 601)),
    "coach": _one_of("auto", "on", "off"),
    "chains": _one_of(True, False),
    "start": _one_of(*STARTS),
    "starter": _one_of("toss", "orange", "green", "alternate"),
    "language": _one_of("system", *LANGUAGES),
    "theme": _one_of("system", "light", "dark"),
    "sound": _one_of(True, False),
    "animation": _one_of(True, False),
}


class SettingsFile(JsonFile):
    def __init__(self, path: Path, report: Report) -> None:
        super().__init__(path, VERSION, _CHECKS, report)

    def settings(self) -> Settings:
        settings = Settings(**self.load())
        if settings.orange_symbol == settings.green_symbol:
            spare = next(symbol for symbol in SYMBOLS if symbol != settings.orange_symbol)
            return replace(settings, green_symbol=spare)
        return settings
