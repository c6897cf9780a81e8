"""Decides whether the first player can keep from losing by the line at the board's centre.

They draw that line, and then answer each line with its image through the centre. No box touches
both a line and its image, so the image of a safe line is safe. After a gift of one box or two, they
take it and give its image, which leaves the board symmetric and the score level. They give two by
the middle, so nothing is gained by declining. Whoever opens a longer chain, or a chain of two at
its end, gets at most half of what is left.

Only one gift cannot be given back: a chain that joins a box to that box's own image. It is then two
of the six boxes round the centre. While their ring is whole, every case is gone through, and
wherever mirroring fails the solver is asked.
"""

from collections.abc import Callable
from dataclasses import replace

from dotsboxes.rules import Box, Dot, Grid, Line, Position
from dotsboxes.rules.chains import LONG, Chain, ChainFinder

Reaches = Callable[[Position, int], bool]  # whether the player to move can get this margin


class MirrorProof:
    def __init__(self, grid: Grid, reaches: Reaches) -> None:
        self._grid, self._reaches = grid, reaches
        (self.centre,) = (line for line in grid.lines if self._line_image(line) == line)
        self._ring = {line for line in grid.lines if len({*line} & {*self.centre}) == 1}
        self.known: dict[frozenset[Line], bool] = {}

    def holds(self, position: Position) -> bool:
        """Says whether the player to move cannot win.

        The board must be symmetric, with its centre drawn, no box on offer and the score level.
        """
        if position.drawn & self._ring:
            return True
        if position.drawn not in self.known:
            chains = (e for e in ChainFinder(position).chains() if len(e.boxes) < LONG)
            self.known[position.drawn] = all(self._is_answered(position, e) for e in chains)
        return self.known[position.drawn]

    def _is_answered(self, position: Position, chain: Chain) -> bool:
        one, other = chain.ends
        has_image = not (one and self._box_image(one) == other)
        if has_image and self.holds(self._mirrored(position, chain)):
            return True
        return self._reaches(position.play(chain.opening), 0)

    def _mirrored(self, position: Position, chain: Chain) -> Position:
        drawn = position.drawn.union(chain.lines, map(self._line_image, chain.lines))
        ours, theirs = position.taken
        taken = ours.union(chain.boxes), theirs.union(map(self._box_image, chain.boxes))
        return replace(position, drawn=drawn, taken=taken)

    def _line_image(self, line: Line) -> Line:
        columns, rows = self._grid.columns, self._grid.rows
        return Line.between(*(Dot(columns - 1 - dot.column, rows - 1 - dot.row) for dot in line))

    def _box_image(self, box: Box) -> Box:
        return Box(self._grid.columns - 2 - box.column, self._grid.rows - 2 - box.row)
