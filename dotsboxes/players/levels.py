"""The computer's six levels as players know them, and the ladder of rungs that leads up them."""

from typing import NamedTuple

from dotsboxes.i18n import N_, _, ngettext

LEVELS = range(1, 7)
CHARACTERS = ("chick", "rabbit", "fox", "owl", "tiger", "dragon")  # in the order of their levels

_LEVELS = {
    1: (N_("Chick"), N_("just learning")),
    2: (N_("Rabbit"), N_("avoids the third side")),
    3: (N_("Fox"), N_("knows the trick")),
    4: (N_("Owl"), N_("looks ahead")),
    5: (N_("Tiger"), N_("looks far ahead")),
    6: (N_("Dragon"), N_("plays its very best")),
}


def level_name(level: int) -> str:
    return _(_LEVELS[level][0])


def describe_level(level: int) -> str:
    return _("{level}. {name}: {skill}").format(
        level=level, name=level_name(level), skill=_(_LEVELS[level][1])
    )


_STEPS = {1: 1, 2: 5, 3: 4, 4: 4, 5: 2, 6: 4}  # how many rungs each level has
_USUAL_STEPS = _STEPS | {6: 3}  # what a file means that gives a level and no step


class Rung(NamedTuple):
    """A level at its full strength, or so many rungs down towards the level below."""

    level: int
    down: int = 0

    @classmethod
    def at_step(cls, level: int, step: int | None) -> "Rung":
        """With no step, it is the level's usual one, whatever rungs have been put on top."""
        step = _USUAL_STEPS[level] if step is None else step
        return cls(level, _STEPS[level] - min(max(step, 1), _STEPS[level]))

    @property
    def step(self) -> int:
        """Counts from 1 within its level. Files and tables keep it under the name `stars`."""
        return _STEPS[self.level] - self.down

    @property
    def usual_step(self) -> int:
        return _USUAL_STEPS[self.level]

    @property
    def is_forgetful(self) -> bool:
        """Says whether it sometimes plays as the level below."""
        return self.step < self.usual_step

    @property
    def unusual_step(self) -> int | None:
        """Gives the step, unless a file may leave it out."""
        return None if self.step == self.usual_step else self.step

    @property
    def number(self) -> int:
        """Counts from 1, for the weakest rung of the whole ladder. Players see it as paws."""
        return LADDER.index(self) + 1

    @property
    def label(self) -> str:
        text = ngettext("{name} ({count} paw)", "{name} ({count} paws)", self.number)
        return text.format(name=level_name(self.level), count=self.number)


def rungs_of(level: int) -> list[Rung]:
    """Lists the level's rungs, weakest first."""
    return [Rung(level, down) for down in reversed(range(_STEPS[level]))]


LADDER = tuple(rung for level in LEVELS for rung in rungs_of(level))
