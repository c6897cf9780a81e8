"""The pictures with which a pupil signs in: two different ones, in order.

They are drawings from the land, which differ in outline as well as in colour.
"""

import itertools
import random
from collections import Counter
from collections.abc import Iterable

from dotsboxes.i18n import _
from dotsboxes.players.things import THINGS

Pictures = tuple[str, str]

PICTURES = (
    *("house", "tree", "cat", "boat", "sunflower", "rocket"),
    *("panda", "rainbow", "train", "snowman", "mushrooms", "kite"),
)


def picture_name(picture: str) -> str:
    return _(THINGS[picture].name)


def new_pictures(
    taken: Iterable[Pictures], chance: random.Random, old: Pictures | None = None
) -> Pictures:
    """Picks a pair that nobody has, or in a very large class one that the fewest have."""
    counts = Counter(taken)
    pairs = [pair for pair in itertools.permutations(PICTURES, 2) if pair != old]
    fewest = min(counts[pair] for pair in pairs)
    return chance.choice([pair for pair in pairs if counts[pair] == fewest])
