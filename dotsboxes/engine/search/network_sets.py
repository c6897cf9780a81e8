"""Which networks the tree asks, and how much they are told."""

import math
from pathlib import Path
from typing import NamedTuple

from dotsboxes.engine.native import trained_data
from dotsboxes.engine.native.layout import NETWORKS, SMALL_BOXES
from dotsboxes.rules import Grid

_SMALL_REGION, _MOST_MOVES = 12, 17
_DOUBLINGS_SPARED = 4  # of the budget, by a region's nimber, which may take 2 ** moves nodes


class NetworkSet(NamedTuple):
    file: Path
    amount: int  # of networks in it
    small_region: int  # the most moves of a region whose nimber is worked out for them
    least_prior: float  # of the likeliest move's; below the root, the tree leaves rarer moves out


# It never learns any more, so that the rungs which ask it keep their strength.
LADDER_NETWORK = NetworkSet(trained_data.LADDER_NETWORK_FILE, 1, 8, 0.002)
BEST_NETWORKS = NetworkSet(trained_data.NETWORKS_FILE, NETWORKS, _SMALL_REGION, 0.03)


def best_networks(grid: Grid, nodes: float) -> NetworkSet:
    """On a large board control decides, so a long search can afford larger regions' nimbers."""
    if len(grid.boxes) <= SMALL_BOXES:
        return BEST_NETWORKS
    moves = min(math.log2(nodes + 1) - _DOUBLINGS_SPARED, _MOST_MOVES)
    return BEST_NETWORKS._replace(small_region=max(_SMALL_REGION, int(moves)))
