"""The rules of Dots and Boxes. Everything named here is public, and immutable.

>>> game = Game.new("3x3").play("a1-b1", "a1-a2", "b1-b2", "a2-b2")
>>> game.score, game.turn.name
((0, 1), 'SECOND')
"""

from dotsboxes.rules.errors import IllegalMoveError, NotationError, RulesError
from dotsboxes.rules.game import Game, Move
from dotsboxes.rules.grid import Box, Dot, Grid, Line
from dotsboxes.rules.position import Player, Position

__all__ = [
    "Box",
    "Dot",
    "Game",
    "Grid",
    "IllegalMoveError",
    "Line",
    "Move",
    "NotationError",
    "Player",
    "Position",
    "RulesError",
]
