"""The player's choices, and the file they are kept in."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated

from msgspec import Meta

from dotsboxes.i18n import LANGUAGES
from dotsboxes.players.levels import LADDER, LEVELS, Rung
from dotsboxes.players.profile import KNOWN_SYMBOLS
from dotsboxes.records.clock import TimeControl
from dotsboxes.records.record import GREEN, ORANGE, Colour
from dotsboxes.rules.starts import STARTS
from dotsboxes.storage.disk import Disk
from dotsboxes.storage.json_file import JsonFile
from dotsboxes.system import folders


def _one_of(choices: Iterable[str]) -> Meta:
    return Meta(pattern=f"^({'|'.join(map(re.escape, choices))})\\Z")


Symbol = Annotated[str, _one_of(KNOWN_SYMBOLS)]
Level = Annotated[int, Meta(ge=min(LEVELS), le=max(LEVELS))]
Stars = Annotated[int, Meta(ge=1, lt=len(LADDER))]


@dataclass(frozen=True)
class Settings:
    # Who sits where: a player's id, "guest", or nothing if nobody has chosen yet.
    orange_player: str = ""
    green_player: str = ""
    # Who sat there before there were players. These only say where to seat them at first.
    orange_name: str = ""
    green_name: str = ""
    # For a guest or the computer. A player has their own.
    orange_symbol: Symbol = ORANGE.symbol
    green_symbol: Symbol = GREEN.symbol
    orange_level: Level | None = None
    green_level: Level | None = 1
    orange_stars: Stars | None = None  # of the level; None is its usual step
    green_stars: Stars | None = None
    pace: Annotated[str, _one_of(("slow", "normal", "fast", "instant"))] = "normal"
    thinking_seconds: Annotated[int, Meta(ge=1, le=600)] = 2
    coach: Annotated[str, _one_of(("auto", "on", "off"))] = "auto"
    chains: bool = False
    moves: bool = False  # whether they are listed during play
    start: Annotated[str, _one_of(STARTS)] = "empty"
    clock: str = ""  # a `TimeControl` as text
    handicap: Annotated[int, Meta(ge=0, le=4)] = 0  # boxes
    # Between two people. Against the computer it is the person.
    handicap_for: Annotated[str, _one_of(Colour)] = "orange"
    starter: Annotated[str, _one_of(("toss", *Colour, "alternate"))] = "toss"
    language: Annotated[str, _one_of(("system", *LANGUAGES))] = "system"
    pinyin: bool = False  # above Chinese
    theme: Annotated[str, _one_of(("system", "light", "dark"))] = "system"
    text_size: Annotated[int, Meta(ge=100, le=150)] = 100  # per cent
    sound: bool = True
    read_to: tuple[str, ...] = ()  # the ids of the players to whom Uncle reads by himself
    animation: bool = True
    shows_rating: bool = False
    # The door for parents and teachers. While it is shut, the pages hide what is for adults.
    door_open: bool = False
    has_asked_name: bool = False  # Uncle asks the nameless first player only once.
    printed_puzzles: tuple[str, ...] = ()  # their ids, oldest first

    def __post_init__(self) -> None:
        if self.clock:
            TimeControl.parse(self.clock)  # It raises for a bad one.

    @property
    def home_colour(self) -> Colour:
        """The seat of whoever this computer is being used by. The other is for their opponent."""
        return Colour.GREEN if self.orange_level and not self.green_level else Colour.ORANGE

    @property
    def time_control(self) -> TimeControl | None:
        return TimeControl.parse(self.clock) if self.clock else None

    def rung(self, colour: Colour) -> Rung | None:
        is_orange = colour is Colour.ORANGE
        level = self.orange_level if is_orange else self.green_level
        stars = self.orange_stars if is_orange else self.green_stars
        return Rung.at_step(level, stars) if level else None

    def with_rung(self, colour: Colour, rung: Rung | None) -> "Settings":
        level, stars = (rung.level, rung.unusual_step) if rung else (None, None)
        if colour is Colour.ORANGE:
            return replace(self, orange_level=level, orange_stars=stars)
        return replace(self, green_level=level, green_stars=stars)

    def player(self, colour: Colour) -> str:
        return self.orange_player if colour is Colour.ORANGE else self.green_player

    def symbol(self, colour: Colour) -> str:
        return self.orange_symbol if colour is Colour.ORANGE else self.green_symbol

    def old_name(self, colour: Colour) -> str:
        return self.orange_name if colour is Colour.ORANGE else self.green_name


class SettingsFile(JsonFile[Settings]):
    def __init__(self, disk: Disk) -> None:
        super().__init__(folders.settings_file(), Settings, disk)

    def load(self) -> Settings:
        settings = super().load()
        if settings.orange_symbol == settings.green_symbol:
            spare = next(symbol for symbol in KNOWN_SYMBOLS if symbol != settings.orange_symbol)
            return replace(settings, green_symbol=spare)
        return settings
