"""Holds each rung below the top one to its strength."""

from random import Random

from dotsboxes.players.levels import Rung

# For each level's lower rungs, weakest first: the chance that, for one move, it forgets what it
# knows and plays as the level below. `tools/bench_engine.py rungs` measures their spacing.
_FORGETS = {
    2: (0.78, 0.58, 0.4, 0.21),
    3: (0.66, 0.4, 0.18),
    4: (0.7, 0.43, 0.2),
    5: (0.48,),
    6: (0.66, 0.33),
}
FIXED_NODES = {4: 3_100, 5: 82_000}


def forgets(rung: Rung, dice: Random) -> bool:
    """A level at full strength throws no dice, so that its seeded games stay the same."""
    return rung.is_forgetful and dice.random() < _FORGETS[rung.level][rung.step - 1]
