"""The ranks that a player's stars lead up."""

from typing import NamedTuple

from dotsboxes.i18n import N_, _


class Rank(NamedTuple):
    stars: int  # that it takes
    name: str

    @property
    def label(self) -> str:
        return _(self.name)


RANKS = (
    Rank(0, N_("New ranger")),
    Rank(5, N_("Young ranger")),
    Rank(14, N_("Clever ranger")),
    Rank(25, N_("Brave ranger")),
    Rank(38, N_("Wise ranger")),
    Rank(52, N_("Master ranger")),
    Rank(66, N_("Great ranger")),
)


def rank_for(stars: int) -> Rank:
    return max(rank for rank in RANKS if rank.stars <= stars)


def share_to_next_rank(stars: int) -> float:
    """Measures the way from this rank to the next. At the highest, it is 1."""
    rank = rank_for(stars)
    goal = next((each.stars for each in RANKS if each > rank), None)
    return (stars - rank.stars) / (goal - rank.stars) if goal else 1.0
