"""The stars that something has just earned, and how a card tells of them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial

from dotsboxes.i18n import _
from dotsboxes.model.navigation import Page
from dotsboxes.model.screens.activity import Activity
from dotsboxes.model.screens.card import CardMessage, StarNote
from dotsboxes.players.land import plot_count, residents
from dotsboxes.players.levels import CHARACTERS, level_name
from dotsboxes.players.progress import Ticks
from dotsboxes.players.stars import Star, StarReason, Stars
from dotsboxes.teaching.course import star_words
from dotsboxes.teaching.course.lessons import Lesson
from dotsboxes.teaching.course.path import Practice
from dotsboxes.teaching.course.stars import MOST_STARS, kept_at


@dataclass(frozen=True)
class Reward:
    """One player's stars before and after a step, a puzzle or a game."""

    owner: str
    before: Stars
    after: Stars
    name: str = ""  # theirs, if two people are at the screen

    @property
    def new(self) -> list[Star]:
        order = list(StarReason)
        return sorted(self.after - self.before, key=lambda each: (order.index(each.reason), each))

    def told_on(
        self, card: CardMessage, activity: Activity, notes: Iterable[StarNote] | None = None
    ) -> CardMessage:
        """Adds these notes, or one for each new star. A new plot adds the way to the land."""
        notes = earned(self.new) if notes is None else notes
        if self.name:
            named = _("To {name}: {words}")
            notes = [StarNote(named.format(name=self.name, words=each.words)) for each in notes]
        card, viewer = replace(card, stars=(*card.stars, *notes)), activity.viewer
        has_land = Page.LAND in viewer.navigation.pages
        has_grown = has_land and plot_count(self.after) > plot_count(self.before)
        if not has_grown or card.second_offer or not viewer.progress.belongs_to(self.owner):
            return card
        visit = partial(viewer.navigation.go, Page.LAND)
        label = _("A new plot!")
        for name in set(residents(self.after)) - set(residents(self.before)):
            label = _("{name} moves in!").format(name=level_name(CHARACTERS.index(name) + 1))
        return replace(card, second_offer=activity.offer("land", label, visit, picture="house"))


def earned(stars: Iterable[Star]) -> list[StarNote]:
    return [StarNote(star_words.earned_for(star)) for star in stars]


def still_to_earn(stop: Lesson | Practice, stars: Stars, ticks: Ticks) -> list[StarNote]:
    """Says what the stop's next star takes, if it has one left."""
    number = kept_at(stop, stars) + 1
    if number > MOST_STARS:
        return []
    return [StarNote(star_words.next_takes(stop, number, ticks), is_earned=False)]
