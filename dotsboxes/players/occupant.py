"""Who has a seat."""

from __future__ import annotations

from typing import NamedTuple

from dotsboxes.players.levels import Rung


class Occupant(NamedTuple):
    """Who has a seat: a level, or one of this computer's players, or with neither a guest."""

    level: int | None = None
    profile_id: str | None = None
    rungs_down: int = 0  # from the level's full strength

    @classmethod
    def at(cls, rung: Rung) -> Occupant:
        return cls(rung.level, None, rung.down)

    @property
    def rung(self) -> Rung | None:
        return Rung(self.level, self.rungs_down) if self.level else None

    @property
    def character(self) -> Occupant:
        """A record against the computer is kept for each level, whatever its paws."""
        return Occupant(self.level, self.profile_id)
