"""A proven mistake from a player's own game, kept to come back as a puzzle."""

import datetime
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from dotsboxes.players.stars import Star, StarReason
from dotsboxes.rules import Game
from dotsboxes.teaching.course.steps import DrawStep, Step, seated
from dotsboxes.teaching.judging.judge import sign
from dotsboxes.teaching.knowledge import Concept, Knowledge
from dotsboxes.teaching.story.story import Story

DAYS = 2  # on which it has to be solved, before it stops coming back


class OwnMistake(NamedTuple):
    """The game before a mistake, and the result thrown away: 1 for a win, 0 for a draw."""

    game: Game
    goal: int
    needs: Concept | None

    @property
    def id(self) -> str:
        position = self.game.position
        facts = (str(position.grid), sorted(map(str, position.drawn)), position.lead)
        return f"{zlib.crc32(repr(facts).encode()):08x}"

    @property
    def step(self) -> Step:
        is_deep = self.needs in (Concept.CHAIN_RULE, Concept.ORDER)
        return Step(seated(self.game), DrawStep(goal=self.goal, forgives=not is_deep), self.id)

    def stars(self, days: int) -> set[Star]:
        """Mending it earns one star, and mending it again on another day earns a second."""
        return {Star(StarReason.MISTAKE, self.id, number + 1) for number in range(min(days, DAYS))}

    def is_mastered(self, kept: "SolvedOn") -> bool:
        return any(each.id == self.id and len(days) >= DAYS for each, days in kept.items())


SolvedOn = dict[OwnMistake, set[datetime.date]]  # a player's mistakes, and the days of solving each


def mistakes_in(story: Story) -> Iterator[OwnMistake]:
    for number, verdict, _told in story.slips:
        if verdict.best is not None and verdict.changes_result:
            needs = None if verdict.is_taught(frozenset()) else verdict.concept
            yield OwnMistake(story.record.game.until(number), sign(verdict.best), needs)


def due(kept: SolvedOn, knows: Knowledge, today: datetime.date) -> list[OwnMistake]:
    """The smallest comes first. One that needs a lesson waits until the player has had it."""
    waiting = (each for each, days in kept.items() if len(days) < DAYS and today not in days)
    ready = (each for each in waiting if not each.game.is_over and each.needs in (None, *knows))
    return sorted(ready, key=lambda each: len(each.game.position.drawn))
