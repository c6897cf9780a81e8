"""Decides whether the first player can keep from losing by the line at the board's centre.

They draw that line, and then answer each line with its image through the centre. No box touches
both a line and its image, so the image of a safe line is safe. After a gift of one box or two, they
take it and give its image, which leaves the board symmetric and the score level. They give two by
the middle, so nothing is gained by declining. Whoever opens a longer chain, or a chain of two at
its end, gets at most half of what is left.

Taking a gift changes its image only if the gift joins some box to that box's own image. With the
centre drawn, the only such paths of three lines or fewer are halves of the ring of six boxes round
it. Once a line has cut that ring, mirroring is safe for good. Until then every case is gone
through, and the solver is asked wherever mirroring would allow that gift, or would lose.
"""

from collections.abc import Callable
from dataclasses import replace

from dotsboxes.engine.search.reduced import off_centre
from dotsboxes.rules import Grid, Position
from dotsboxes.rules.chains import LONG, Chain, ChainFinder
from dotsboxes.rules.turning import half_turn, opposite_box

Reaches = Callable[[Position, int], bool]  # whether the player to move can get this margin


class MirrorProof:
    def __init__(self, grid: Grid, reaches: Reaches) -> None:
        self._grid, self._reaches = grid, reaches
        self._box_images = {box: opposite_box(grid, box) for box in grid.boxes}
        self._images = half_turn(grid).lines
        (self.centre,) = (line for line, image in self._images.items() if line == image)
        self._ring = {line for line in grid.lines if len({*line} & {*self.centre}) == 1}
        self._bits = {line: 1 << grid.lines.index(min(line, e)) for line, e in self._images.items()}
        self._known: dict[int, bool] = {}  # by a bit for each pair of lines that is drawn

    def holds(self, position: Position) -> bool:
        """Says whether the player to move cannot win.

        The board must be symmetric, with its centre drawn, no box on offer and the score level.
        """
        return self._mirroring_holds(position) or not self._reaches(position, 1)

    def _mirroring_holds(self, position: Position) -> bool:
        """Says whether every move has an image to answer it, and that or another line draws."""
        if position.drawn & self._ring:
            return True
        finder = ChainFinder(position)
        chains = [each for each in finder.chains() if len(each.boxes) < LONG]
        if any(self._spoils_its_image(each, finder) for each in chains):
            return False
        pairs = sum({self._bits[line] for line in position.drawn})
        chains.sort(key=lambda chain: off_centre(self._grid, chain.opening))  # likeliest to win
        return all(self._is_answered(position, pairs, each) for each in chains)

    def _is_answered(self, position: Position, pairs: int, chain: Chain) -> bool:
        if not self._ring.isdisjoint(chain.lines):
            return True
        pairs += sum(self._bits[line] for line in chain.lines)
        if pairs not in self._known:
            self._known[pairs] = self._mirroring_holds(self._after_image(position, chain))
        return self._known[pairs] or self._reaches(position.play(chain.opening), 0)

    def _spoils_its_image(self, chain: Chain, finder: ChainFinder) -> bool:
        """Says whether taking this chain would make its image part of a longer one."""
        one, other = chain.ends
        return bool(one and self._box_images[one] == other and len(finder.open_sides[one]) == 3)

    def _after_image(self, position: Position, chain: Chain) -> Position:
        drawn = position.drawn.union(chain.lines, (self._images[line] for line in chain.lines))
        first, second = position.taken
        taken = first.union(chain.boxes), second.union(self._box_images[e] for e in chain.boxes)
        return replace(position, drawn=drawn, taken=taken)
