"""The value of a position by trying every order of its lines, with no theory of the game."""

from functools import cache
from random import Random

from dotsboxes.rules import Game, Grid
from dotsboxes.rules.chains import safe_lines


def margins(position):
    """The final margin for the player to move, after each open line."""
    lines = position.open_lines
    bits = {line: 1 << index for index, line in enumerate(lines)}
    needs = [
        [sum(bits.get(side, 0) for side in box.sides) for box in position.grid.boxes_beside(line)]
        for line in lines
    ]

    values = [0] * (1 << len(lines))  # by the lines that are left

    def after(left, index):
        rest, taken = left ^ 1 << index, 0
        for need in needs[index]:
            taken += not rest & need
        return taken + values[rest] if taken else -values[rest]

    for left in range(1, len(values)):
        values[left] = max([after(left, i) for i in range(len(lines)) if left >> i & 1])

    lead = position.score[position.turn] - position.score[position.turn.other]
    return {line: lead + after((1 << len(lines)) - 1, i) for i, line in enumerate(lines)}


def late_game(seed, open_lines):
    """On any board, reached by a mixture of careful and wild play."""
    dice = Random(seed)
    game = Game.new(Grid(dice.choice([3, 4, 4, 5, 5, 6, 9]), dice.choice([3, 4, 4, 5, 9])))
    care = dice.choice([0, 0.8, 1])
    while len(lines := game.position.open_lines) > open_lines:
        sensible = [line for line in lines if game.position.closed_by(line)] or safe_lines(
            game.position
        )
        game = game.play(dice.choice(sensible if sensible and dice.random() < care else lines))
    return game


def nimber(position, lines=None):
    """In Nimstring, where whoever takes the last box loses. Only these lines may be drawn."""
    sides = [frozenset(box.sides) for box in position.grid.boxes]

    @cache
    def value(left):
        options = set()
        for line in left:
            rest = left - {line}
            if any(line in box and rest.isdisjoint(box) for box in sides):
                return None if _can_decline(left, sides) else value(rest)
        for line in left if lines is None else left & lines:
            options.add(value(left - {line}))
        return next(each for each in range(99) if each not in options)

    return value(frozenset(position.open_lines))


def _can_decline(left, sides):
    """A box is on offer, and the one behind it has two open sides and leads to no such box."""
    for box in (box for box in sides if len(box & left) == 1):
        for behind in (each for each in sides if each != box and each & box & left):
            if len(behind & left) == 2:
                beyond = (each for each in sides if each not in (box, behind))
                if not any(each & behind & left and len(each & left) == 1 for each in beyond):
                    return True
    return False
