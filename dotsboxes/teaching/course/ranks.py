"""The ranks that a player's stars lead up."""

from itertools import pairwise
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


def share_of_ranks(stars: int) -> float:
    """Measures the way to the highest rank. Each rank is an equal part, and it never goes down."""
    steps = [
        min(max((stars - rank.stars) / (above.stars - rank.stars), 0), 1)
        for rank, above in pairwise(RANKS)
    ]
    return sum(steps) / len(steps)
