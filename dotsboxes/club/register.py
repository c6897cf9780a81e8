"""A class and its pupils."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from dotsboxes.club.sign_in_pictures import Pictures
from dotsboxes.i18n import _
from dotsboxes.players.profile import LONGEST_NAME, Profile, name_key
from dotsboxes.records.words import printable

MOST_PUPILS = 200  # in one class, besides those who are archived
LONGEST_PUPIL_NAME = 60
LONGEST_TITLE = 40


@dataclass(frozen=True)
class Pupil:
    id: str  # their player's
    name: str  # in full, as the register has it
    label: str  # to show: it fits a room, and nobody else in the class has it
    symbol: str
    pictures: Pictures
    is_archived: bool = False

    @property
    def profile(self) -> Profile:
        return Profile(self.label, self.symbol, self.id)

    @property
    def full_label(self) -> str:
        """It is the whole name, and their number if they have a namesake."""
        number = re.search(r" \(\d+\)$", self.label)
        return self.name + number[0] if number and self.label != self.name else self.name


@dataclass(frozen=True)
class SchoolClass:
    id: str
    title: str
    pupils: tuple[Pupil, ...] = ()  # in the order of their adding, without those archived
    archived: tuple[Pupil, ...] = ()

    @property
    def everyone(self) -> tuple[Pupil, ...]:
        return *self.pupils, *self.archived

    def find(self, player: str | None) -> Pupil | None:
        """It finds nobody who is archived."""
        return next((each for each in self.pupils if each.id == player), None)


class Newcomer(NamedTuple):
    name: str
    listed_as: str  # before the teacher corrected it


def tidy_title(typed: str) -> str:
    return printable(" ".join(typed.split()))[:LONGEST_TITLE].strip()


def tidy_name(typed: str) -> str:
    return printable(" ".join(typed.split()))[:LONGEST_PUPIL_NAME].strip()


def objection_to(name: str) -> str:
    """Says why a name that the teacher has typed cannot be kept, if it cannot."""
    if not name:
        return _("Type a name.")
    if len(re.findall(r"\d", name)) > 3 or "@" in name:
        return _("Only names are kept: no dates, telephone numbers or addresses.")
    return ""


def no_room() -> str:
    return _("A class can have {count} pupils at most.").format(count=MOST_PUPILS)


def labels(people: Sequence[tuple[str, int]]) -> list[str]:
    """Takes each name with its number among its namesakes, which shows only if there are any."""
    counts = Counter(name_key(name) for name, _number in people)
    found: dict[str, str] = {}
    for name, number in people:
        label = _fitted(name, f" ({number})" if counts[name_key(name)] > 1 else "")
        while name_key(label) in found:  # Two long names may be cut to one.
            label = _fitted(name, f" ({(number := number + 1)})")
        found[name_key(label)] = label
    return list(found.values())


def possible_labels(name: str, number: int) -> set[str]:
    """A label gains and loses its number as namesakes come and go."""
    return {_fitted(name, ""), _fitted(name, f" ({number})")}


def _fitted(name: str, end: str) -> str:
    """A long name's later words become initials, from the second on."""
    words, room = name.split(), LONGEST_NAME - len(end)
    for place in range(1, len(words)):
        if len(" ".join(words)) > room:
            words[place] = f"{words[place][0]}."
    short = " ".join(words)
    return (short if len(short) <= room else f"{short[: room - 1]}…") + end
