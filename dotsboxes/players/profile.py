"""Someone who plays on this computer. It is not called a player, which in `rules` is a side."""

import os
import re
import unicodedata
from dataclasses import dataclass, field

from dotsboxes.i18n import _

SYMBOLS = ("fish", "leaf", "heart", "moon", "flower", "bolt", "diamond")  # to choose from
KNOWN_SYMBOLS = (*SYMBOLS, "star")  # A star is now only earned, but whoever has it keeps it.
GUEST = "guest"  # instead of a player's id. Guests share one set of ticks, and have no results.
LONGEST_NAME = 24
PLAYER_SUFFIX = "dabplayer"  # of the file that takes one to another computer


def symbols_for(current: str) -> tuple[str, ...]:
    """Lists the symbols to offer someone, which include the one that they have."""
    return SYMBOLS if current in SYMBOLS else KNOWN_SYMBOLS


def symbol_name(symbol: str) -> str:
    return {
        "fish": _("Fish"),
        "leaf": _("Leaf"),
        "heart": _("Heart"),
        "moon": _("Moon"),
        "flower": _("Flower"),
        "bolt": _("Lightning"),
        "diamond": _("Diamond"),
        "star": _("Star"),
    }[symbol]


def new_player_id() -> str:
    return f"p{os.urandom(8).hex()}"


@dataclass(frozen=True)
class Profile:
    name: str  # Only the one who is there from the first start may have none.
    symbol: str
    id: str = field(default_factory=new_player_id)  # the same on any computer

    @property
    def label(self) -> str:
        return " ".join(self.name.split()) or _("Player 1")


def is_same_name(one: str, other: str) -> bool:
    return name_key(one) == name_key(other)


def may_be_one_name(one: str, other: str) -> bool:
    """One may be the other's short form: `Mei` of `Mei Lin (2)`, or `小明` of `王小明`."""
    short, long = sorted((re.findall(r"[^\W\d]+", name_key(e)) for e in (one, other)), key=_letters)
    is_wide = (
        len(short) == 1 and len(short[0]) > 1 and unicodedata.east_asian_width(short[0][0]) == "W"
    )
    return bool(short) and (
        set(short) <= set(long) or (is_wide and "".join(long).endswith(short[0]))
    )


def _letters(words: list[str]) -> int:
    return sum(map(len, words))


def name_key(name: str) -> str:
    """The same for names that a reader would take for one: `ＭＥＩ` is `Mei`."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
